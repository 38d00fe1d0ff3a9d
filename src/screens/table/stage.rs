//! The middle of the table: the armadillo, his caption, the cup, and his bowl when he deals.

use leptos::prelude::*;

use super::{
    actions::Actions,
    anchors::AnchorRef,
    layout::{TableLayout, bind_area, format_rems},
    narrator::use_caption,
    seat::use_seat_view,
    square::Stash,
    use_table,
};
use crate::{
    animation::{Beat, Location, Mood},
    components::{Character, Confetti, CupStage, Prop},
    layout::Echo,
    rules::SeatId,
};

#[component]
pub fn Stage() -> impl IntoView {
    let (table, layout, bag) = (use_table(), expect_context::<TableLayout>(), NodeRef::new());
    table.anchors.register(Location::Bag, AnchorRef::Span(bag));
    let presentation = table.presentation;
    let (dice_set, tablet_deals) = presentation
        .with_untracked(|shown| (shown.game().settings.dice_set, shown.game().seat(SeatId::TABLET).is_some()));
    let placement = Memo::new(move |_| layout.plan.read().stage);
    let beat = Memo::new(move |_| presentation.read().beat());
    let caption = use_caption(table);
    let (title, detail) = (move || caption.read().title.clone(), move || caption.read().detail.clone());
    let get_caption_length =
        move || match caption.with(|caption| 2 * caption.title.chars().count() + caption.detail.chars().count()) {
            ..=64 => "short",
            65..=115 => "medium",
            _ => "long",
        };
    let (seat_view, name) = use_seat_view(SeatId::TABLET);
    // When a person deals, the armadillo only calls the dice.
    let mood = Memo::new(move |_| match beat.get() {
        _ if tablet_deals => seat_view.read().mood,
        Some(Beat::Uncover(_) | Beat::Announce(_)) => Mood::Gasp,
        Some(Beat::Swirl | Beat::Call) => Mood::Happy,
        _ => Mood::Neutral,
    });
    let face = layout.use_face(SeatId::TABLET, mood);
    let render_echo =
        move |edge: &'static str| view! { <p class="echo" data-edge=edge aria-hidden="true" prop:textContent=title /> };
    view! {
        <div
            class="stage"
            data-shape=move || placement.get().shape.code()
            data-echo=move || placement.get().echo.code()
            {..bind_area(Signal::derive(move || Some(placement.get().area)))}
            style:font-size=move || format_rems(placement.get().unit, 160)
        >
            <div class="stage-box">
                <Show when=move || placement.get().echo != Echo::None>{["top", "left", "right"].map(render_echo)}</Show>
                <div
                    class="stage-dealer dealer"
                    data-seat=tablet_deals.then_some(SeatId::TABLET.0)
                    data-dealer=tablet_deals
                    data-mood=move || mood.get().code()
                >
                    <Character mood=face />
                    {tablet_deals.then(|| view! { <Stash seat=SeatId::TABLET seat_view name /> })}
                </div>
                <span node_ref=bag class="stage-bag">
                    <Prop name="bag" />
                </span>
                <div class="stage-cup">
                    <CupStage
                        dice_set
                        beat
                        is_covering=Memo::new(move |_| presentation.read().is_cup_covering())
                        dice=Memo::new(move |_| presentation.read().list_uncovered_dice())
                        on_press=move || table.press_cup()
                    />
                    <Show when=move || layout.hinted_seat.get() == Some(SeatId::TABLET)>
                        <Prop name="hand" />
                    </Show>
                    <Show when=move || presentation.read().is_celebrating()>
                        <Confetti />
                    </Show>
                </div>
                <p class="caption" data-length=get_caption_length>
                    <b prop:textContent=title />
                    <span prop:textContent=detail />
                </p>
                <Show when=move || !layout.are_actions_on_mat.get() && layout.plan.read().console.is_none()>
                    <Actions />
                </Show>
            </div>
        </div>
    }
}
