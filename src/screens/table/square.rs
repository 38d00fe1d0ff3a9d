use leptos::prelude::*;

use super::{anchors::AnchorRef, use_table};
use crate::{
    animation::{Location, SeatView},
    components::{Bowl, CandyPile, FaceImage},
    i18n::{format_bet_name, format_gain},
    input::{PointerTracker, suppress_gestures},
    rules::{BetKind, DiceSet, SeatId, Spot},
    t, t_string,
};

/// The most candies drawn on a square. Its badge gives the count.
const MAX_SQUARE_CANDIES: usize = 6;

/// Whether a drag has taken the top candy of `spot`, and whether one is over it.
pub fn use_drag_state(seat: SeatId, spot: Spot) -> Memo<Option<&'static str>> {
    let drags = use_table().drags;
    Memo::new(move |_| {
        let drags = drags.read();
        if drags.iter().any(|drag| drag.seat == seat && drag.from == spot) {
            Some("source")
        } else {
            drags.iter().any(|drag| drag.target == Some(Location::Seat(seat, spot))).then_some("target")
        }
    })
}

#[component]
pub fn Square(
    seat: SeatId,
    kind: BetKind,
    dice_set: DiceSet,
    seat_view: ReadSignal<SeatView>,
    name: Memo<String>,
) -> impl IntoView {
    let (table, tracker, node) = (use_table(), expect_context::<PointerTracker>(), NodeRef::new());
    table.anchors.register(Location::Seat(seat, Spot::Square(kind)), AnchorRef::Button(node));
    let square = Memo::new(move |_| seat_view.read().squares[kind.index()].clone());
    let count = move || square.read().pile.count();
    let (number, side_bet, condition) = match kind {
        BetKind::Number(face) => (Some(face.number()), None, String::new()),
        BetKind::Low => (None, Some("low"), format!(" 4–{}", BetKind::MAX_LOW_TOTAL)),
        BetKind::High => (None, Some("high"), format!(" {}–17", BetKind::MAX_LOW_TOTAL + 1)),
        BetKind::Triple => (None, Some("triple"), format!(" ×{}", kind.side_bet_pay().unwrap_or_default())),
    };
    let numeral = number.filter(|_| dice_set.has_pips());
    let marking = match kind {
        BetKind::Number(face) => view! {
            {numeral.map(|numeral| view! { <b class="square-numeral">{numeral}</b> })}
            <FaceImage dice_set face />
        }
        .into_any(),
        _ => view! {
            <span class="square-name">
                <b>{move || format_bet_name(dice_set, kind)}</b>
                {condition.clone()}
            </span>
        }
        .into_any(),
    };
    // The accessible name includes the visible text, so that voice control can find the square.
    let format_label = move || {
        let square =
            numeral.map_or_else(|| format_bet_name(dice_set, kind) + &condition, |numeral| numeral.to_string());
        t_string!(seat.square, name = name.get(), square = square, count = count())
    };
    view! {
        <button
            node_ref=node
            type="button"
            class="square"
            data-repeatable=""
            data-number=number
            data-side-bet=side_bet
            data-bet=count
            data-state=move || square.read().state.code()
            data-gain=move || square.read().gain.map(format_gain)
            data-drag=use_drag_state(seat, Spot::Square(kind))
            aria-label=format_label
            on:pointerdown=move |event| table.begin_drag(tracker, &event, seat, Spot::Square(kind))
            on:touchstart=suppress_gestures
            on:click=move |_| table.press_square(seat, kind)
        >
            {marking}
            <CandyPile pile=Signal::derive(move || square.read().pile.clone()) limit=MAX_SQUARE_CANDIES />
        </button>
    }
}

/// A seat's bowl, where a drag starts.
#[component]
pub fn Stash(seat: SeatId, seat_view: ReadSignal<SeatView>, name: Memo<String>) -> impl IntoView {
    let (table, tracker, node) = (use_table(), expect_context::<PointerTracker>(), NodeRef::new());
    table.anchors.register(Location::Seat(seat, Spot::Bowl), AnchorRef::Span(node));
    let pile = Memo::new(move |_| seat_view.read().bowl.clone());
    view! {
        <div
            class="stash"
            role="img"
            data-tappable=""
            data-repeatable=""
            aria-label=t!(seat.bowl, name = name.get(), count = pile.read().count())
            on:click=move |_| {
                table.skip_animation();
            }
            data-stash=move || pile.read().count()
            data-drag=use_drag_state(seat, Spot::Bowl)
            on:pointerdown=move |event| table.begin_drag(tracker, &event, seat, Spot::Bowl)
            on:touchstart=suppress_gestures
        >
            <Bowl pile node_ref=node />
        </div>
    }
}
