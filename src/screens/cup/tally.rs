//! How often each face has come up.

use leptos::prelude::*;

use super::CupController;
use crate::{
    components::{Button, Die, Icon, Problem, probability::format_css_percent},
    i18n::{format_face_name, format_integer},
    persistence::classroom::CupTally,
    rules::{DiceSet, Face},
    state::StorageFault,
    t,
};

#[component]
pub fn TallyCard(
    cup: CupController,
    dice_set: Memo<DiceSet>,
    /// Called after Clear and Undo.
    #[prop(into)]
    on_change: Callback<()>,
    /// Further buttons.
    children: Children,
) -> impl IntoView {
    // A roll is stored at the lift, but is shown only after the animation, which must be the first to reveal it.
    let tally = Memo::new(move |previous: Option<&CupTally>| match previous {
        Some(&previous) if cup.beat.get().is_some() => previous,
        _ => {
            cup.beat.track();
            cup.tally.with(|&tally| tally)
        }
    });
    let change_tally = move |change: fn(&mut CupTally)| {
        cup.tally.update(change);
        on_change.run(());
    };
    let render_face = move |face: Face| {
        let get_count = move || tally.get().face_counts[face.index()];
        let get_height =
            move || f64::from(get_count()) / f64::from(tally.get().face_counts.into_iter().fold(1, u32::max));
        view! {
            <div
                role="img"
                aria-label=t!(cup.face_count, face = format_face_name(dice_set.get(), face), count = get_count())
            >
                <Die dice_set face />
                <span class="cup-tally-track">
                    <i style:height=move || format_css_percent(get_height()) />
                </span>
                <b prop:textContent=move || format_integer(get_count().into()) />
            </div>
        }
    };
    view! {
        <div class="card cup-tally" data-roll-count=move || tally.get().roll_count()>
            <h2 prop:textContent=t!(cup.rolls, count = tally.get().roll_count()) />
            <div class="cup-tally-faces" dir="ltr">
                {Face::ALL.map(render_face)}
            </div>
            <div class="button-row screen-only">
                {children()}
                <Button
                    action="undo"
                    icon=Icon::UNDO
                    label=t!(odds.undo)
                    disabled=Signal::derive(move || !tally.get().can_undo_clear())
                    on_press=move || change_tally(CupTally::undo_clear)
                /> <Button action="clear" label=t!(odds.clear) on_press=move || change_tally(CupTally::clear) />
            </div>
            <Problem text=Signal::derive(move || cup.tally.fault.get().map(StorageFault::describe)) />
        </div>
    }
}
