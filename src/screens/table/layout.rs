//! Measures the screen, and derives the state that the table's parts share.

use leptos::{attr::Attribute, html, prelude::*, tachys::html::style::style};
use leptos_use_resize_observer::use_resize_observer;

use super::{TableController, playback::use_blink};
use crate::{
    animation::{Location, Mood},
    browser::device,
    layout::{Layout, Plan, PlanRequest, Rect, ViewportSize, count_supported_seats},
    rules::SeatId,
    state::use_app,
};

/// The derived state that the table's parts share.
#[derive(Clone, Copy)]
pub struct TableLayout {
    pub request: Memo<PlanRequest>,
    pub plan: Memo<Plan>,
    /// The people's seats, clockwise.
    pub seat_ids: ReadSignal<Vec<SeatId>>,
    /// The one seat that is shown, if the others are tabs.
    pub open_tab: Memo<Option<SeatId>>,
    pub cup_holder: ReadSignal<SeatId>,
    pub are_actions_on_mat: Memo<bool>,
    /// Where a hand shows the next move. The tablet's seat stands for the cup.
    pub hinted_seat: Memo<Option<SeatId>>,
    blink: Signal<Option<usize>>,
    /// The podium's code has loaded, and its figures are in the page.
    pub is_podium_ready: RwSignal<bool>,
}

impl TableLayout {
    pub fn new(table: TableController, viewport: Memo<ViewportSize>) -> Self {
        let (presentation, preferences) = (table.presentation, table.app.preferences);
        let (join_limit, tool_count) = table.options.with_value(|options| (options.join_limit, options.tool_count));
        let has_side_bets = presentation.read_untracked().game().settings.side_bets;
        let seat_ids = table.select_part(|shown| Some(shown.table().people().map(|seat| seat.id).collect::<Vec<_>>()));
        let request = Memo::new(move |_| {
            let (viewport, person_count) = (viewport.get(), seat_ids.read().len());
            let default_layout =
                if person_count > 2 && device::is_tablet() { Layout::Round } else { Layout::SideBySide };
            let layout = preferences.get().layout.unwrap_or(default_layout);
            let seat_limit =
                join_limit.map_or(0, |limit| limit.min(count_supported_seats(viewport, layout, has_side_bets)));
            PlanRequest {
                viewport,
                seat_count: person_count + usize::from(person_count < seat_limit),
                layout,
                has_side_bets,
                tool_count,
            }
        });
        let plan = Memo::new(move |_| Plan::new(request.get()));
        let open_tab = Memo::new(move |previous: Option<&Option<SeatId>>| {
            plan.read().tabs?;
            let (shown, seat_ids) = (presentation.read(), seat_ids.read());
            let selected = match shown.find_pending_square() {
                Some(Location::Seat(seat, _)) => Some(seat),
                _ if shown.is_manual() => previous.copied().flatten(),
                _ => table.selected_seat.get(),
            };
            let first_bettor = seat_ids.iter().copied().find(|&id| id != shown.table().dealer);
            selected.filter(|id| seat_ids.contains(id)).or(first_bettor).or(seat_ids.first().copied())
        });
        let cup_holder = table.select_part(|shown| Some(shown.find_cup_holder()));
        let are_actions_on_mat = Memo::new(move |_| {
            plan.with(|plan| plan.tabs.is_none() && plan.console.is_none())
                && seat_ids.read().contains(&cup_holder.get())
        });
        let hinted_seat = Memo::new(move |_| {
            if preferences.get().has_played && !table.is_practice() {
                return None;
            }
            let shown = presentation.read();
            let game = shown.game();
            let waiting_seat = game.people().find(|seat| game.is_yet_to_bet(seat)).map(|seat| seat.id);
            let has_any_bet = game.people().any(|seat| !seat.bets.is_empty());
            match waiting_seat {
                _ if shown.beat().is_some() || shown.shown_round().is_some() || !table.drags.read().is_empty() => None,
                Some(_) if has_any_bet => None,
                _ => waiting_seat.or(Some(SeatId::TABLET)),
            }
        });
        let (blink, is_podium_ready) = (use_blink(), RwSignal::new(false));
        Self { request, plan, seat_ids, open_tab, cup_holder, are_actions_on_mat, hinted_seat, blink, is_podium_ready }
    }

    /// The face of the character at seat `id`: `mood`, or a blink when its turn comes. The tablet's turn is first.
    pub fn use_face(self, id: SeatId, mood: Memo<Mood>) -> Memo<Mood> {
        let is_blinking = move || {
            let seat_ids = self.seat_ids.read();
            let turn = seat_ids.iter().position(|&other| other == id).map_or(0, |index| index + 1);
            self.blink.get().is_some_and(|tick| tick % (seat_ids.len() + 1) == turn)
        };
        Memo::new(move |_| if mood.get() == Mood::Neutral && is_blinking() { Mood::Blink } else { mood.get() })
    }
}

/// The CSS length of `length`, which is in units of one rem divided by `units_per_rem`.
pub fn format_rems(length: i32, units_per_rem: i32) -> String {
    format!("calc({length}rem / {units_per_rem})")
}

/// Positions an element at `area`, in rems so that the table follows the device's text size.
pub fn bind_area(area: Signal<Option<Rect>>) -> impl Attribute {
    let bind = |property: &'static str, get_length: fn(Rect) -> i32| {
        style((property, move || area.get().map(|area| format_rems(get_length(area), 16))))
    };
    (
        bind("left", |area| area.left),
        bind("top", |area| area.top),
        bind("width", |area| area.width),
        bind("height", |area| area.height),
    )
}

/// Follows the size of `element`, which fills the viewport. Measuring before it is rendered would force a layout of
/// the previous screen, so the first value is the last known one.
pub fn use_viewport_size(element: NodeRef<html::Div>) -> Memo<ViewportSize> {
    let size = use_app().viewport_size;
    use_resize_observer(element, move |entries, _| {
        // The table has no size while it is hidden for printing.
        if let Some(bounds) = entries.last().map(|entry| entry.content_rect()).filter(|bounds| bounds.height() > 0.0) {
            size.try_set(device::scale_to_text_size(bounds.width(), bounds.height()));
        }
    });
    Memo::new(move |_| size.get())
}
