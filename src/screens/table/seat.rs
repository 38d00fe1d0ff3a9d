//! One person's seat: their character, and their mat.

use leptos::prelude::*;

use super::{
    actions::Actions,
    layout::{TableLayout, bind_area, format_rems},
    square::{Square, Stash},
    use_table,
};
use crate::{
    animation::{Mood, RoundResult, SeatView},
    components::{Button, Character, Icon, NameTag, Prop, Text, get_character_code},
    i18n::{format_gain, format_player_name},
    rules::{Command, HANDFUL, SeatId},
    t, t_string,
};

/// A seat's part of the presentation, and its name. A seat that has left keeps its last values until it is removed.
pub fn use_seat_view(id: SeatId) -> (ReadSignal<SeatView>, Memo<String>) {
    let view = use_table().select_part(move |shown| shown.view_seat(id));
    let name =
        Memo::new(move |_| view.read().player.as_ref().map_or_else(|| t_string!(common.dealer), format_player_name));
    (view, name)
}

#[component]
pub fn Seat(id: SeatId) -> impl IntoView {
    let (table, layout) = (use_table(), expect_context::<TableLayout>());
    let (seat_view, name) = use_seat_view(id);
    let animal = seat_view.read_untracked().player.as_ref().map(|player| player.animal);
    let settings = table.presentation.read_untracked().game().settings;
    let placement = Memo::new(move |_| {
        let index = layout.seat_ids.read().iter().position(|&other| other == id).unwrap_or_default();
        layout.plan.read().seats.get(index).copied().unwrap_or_default()
    });
    let mood = Memo::new(move |_| match seat_view.read().mood {
        Mood::Neutral if table.drags.read().iter().any(|drag| drag.seat == id) => Mood::Watching,
        mood => mood,
    });
    let face = layout.use_face(id, mood);
    let holds_cup = Memo::new(move |_| layout.cup_holder.get() == id);
    let is_dealer = Memo::new(move |_| seat_view.read().is_dealer);
    let is_awaited = Memo::new(move |_| table.is_lift_pending.get() && table.list_unready_seats().contains(&id));
    let render_square = move |kind| view! { <Square seat=id kind dice_set=settings.dice_set seat_view name /> };
    view! {
        <section
            class=format!("seat {}", get_character_code(animal))
            class:is-hidden=move || layout.open_tab.get().is_some_and(|open| open != id)
            class:is-awaited=is_awaited
            class:holds-cup=holds_cup
            class:has-result=move || seat_view.read().result.is_some()
            class:is-empty=move || seat_view.read().can_take_handful
            tabindex="-1"
            aria-label=name
            data-seat=id.0
            data-dealer=is_dealer
            data-mood=move || mood.get().code()
            {..bind_area(Signal::derive(move || Some(placement.get().unrotated_area())))}
            style:font-size=move || format_rems(placement.get().unit, 160)
            style:transform=move || format!("rotate({}deg)", placement.get().edge.degrees())
            style=("--header", move || format_rems(placement.get().header, 16))
            on:focusin=move |_| table.focused_seat.set(Some(id))
            on:focusout=move |_| {
                table.focused_seat.try_set(None);
            }
        >
            <div class="seat-header">
                <Character animal mood=face />
                <NameTag name />
            </div>
            <div class="mat">
                <div class="number-page">{settings.bet_kinds().map(render_square).collect_view()}</div>
                <Show when=move || holds_cup.get()>
                    <DealerPanel is_dealer />
                </Show>
                <Stash seat=id seat_view name />
                <SeatFooter id seat_view name />
                <Show when=move || layout.hinted_seat.get() == Some(id)>
                    <Prop name="hand" />
                </Show>
            </div>
        </section>
    }
}

/// Replaces the number page of the person who has the cup.
#[component]
fn DealerPanel(is_dealer: Memo<bool>) -> impl IntoView {
    let layout = expect_context::<TableLayout>();
    let label = move || if is_dealer.get() { t_string!(seat.deals) } else { t_string!(seat.deals_next) };
    view! {
        <div class="dealer-panel">
            <Text value=Signal::derive(label) />
            <Show when=move || layout.are_actions_on_mat.get()>
                <Actions />
            </Show>
        </div>
    }
}

/// The tools while betting, the round's result afterwards, and a handful when the seat has run out.
#[component]
fn SeatFooter(id: SeatId, seat_view: ReadSignal<SeatView>, name: Memo<String>) -> impl IntoView {
    let table = use_table();
    let result = Memo::new(move |_| seat_view.read().result);
    let stake = Memo::new(move |_| table.format_stake(id));
    let render_result = move |RoundResult { gain, won, lost, has_dealt }| {
        let working = match (won, lost) {
            _ if has_dealt => t_string!(seat.dealt, taken = won, paid = lost),
            (_, 0) => t_string!(seat.won),
            (0, _) => t_string!(seat.lost),
            _ => t_string!(seat.won_and_lost, won = won, lost = lost),
        };
        view! {
            <p class="seat-result" data-gain=gain>
                <b dir="ltr" prop:textContent=format_gain(gain) />
                <span dir="auto" prop:textContent=working />
            </p>
        }
    };
    view! {
        <div class="seat-tools">
            <Button
                class="icon-only"
                action="take-back"
                icon=Icon::UNDO
                label=t!(seat.take_back, name = name.get())
                repeatable=true
                on_press=move || table.take_back_bet(id)
            />
            <Button
                class="icon-only"
                action="stake"
                label=t!(seat.stake, name = name.get(), stake = stake.get())
                repeatable=true
                on_press=move || table.cycle_stake(id)
            >
                <i class="candy" />
                <span class="stake" aria-hidden="true" prop:textContent=stake />
            </Button>
        </div>
        {move || result.get().map(render_result)}
        <Show when=move || seat_view.read().can_take_handful>
            <Button
                class="handful"
                action="handful"
                label=t!(seat.handful, count = HANDFUL)
                on_press=move || table.dispatch(Command::TakeHandful(id))
            >
                <Prop name="bag" />
            </Button>
        </Show>
    }
}
