//! Follows every pointer from down to up, as a press or a drag.
//!
//! Browsers send no `click` for a finger while another is down, as one always is round a shared tablet. So the
//! tracker clicks a control itself, and suppresses the browser's own click if one follows.

use leptos::{ev, prelude::*};
use leptos_use_timeout_fn::use_timeout_fn;
use web_sys::PointerEvent;

use super::{control::Control, use_capture_listener};
use crate::{
    browser::device::get_time_ms,
    gesture::{MAX_TAP_DURATION_MS, TapGuard},
    layout::Point,
};

/// The longest that a browser takes to follow a release with its click.
const MAX_CLICK_DELAY_MS: f64 = 700.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragEvent {
    Move(Point),
    Release(Point),
    Cancel,
}

/// Returns true to consume the pointer: after a `Move` it gets no more events, and a `Release` is not a press.
type DragHandler = Box<dyn FnMut(DragEvent) -> bool>;

struct Pointer {
    id: i32,
    start: Point,
    start_time: f64,
    control: Option<Control>,
    drag_handler: Option<DragHandler>,
    /// It is the second half of a double tap.
    is_ignored: bool,
}

#[derive(Default)]
struct TrackerState {
    pointers: Vec<Pointer>,
    tap_guard: TapGuard,
    suppress_clicks_until: f64,
}

#[derive(Clone, Copy)]
pub struct PointerTracker {
    state: StoredValue<TrackerState, LocalStorage>,
    restart_guard_timer: UnsyncCallback<()>,
    /// A control has just been pressed, and a second tap in the same position would be ignored.
    pub is_guarding: Signal<bool>,
}

impl PointerTracker {
    pub(super) fn install() -> Self {
        let timer = use_timeout_fn(|()| {}, TapGuard::WINDOW_MS);
        let tracker = Self {
            state: StoredValue::new_local(TrackerState::default()),
            restart_guard_timer: UnsyncCallback::new(timer.start),
            is_guarding: timer.is_pending,
        };
        use_capture_listener(ev::pointerdown, move |event| tracker.handle_down(&event));
        use_capture_listener(ev::click, move |event| tracker.filter_click(&event));
        window_event_listener(ev::pointermove, move |event| tracker.handle_move(&event));
        window_event_listener(ev::pointerup, move |event| tracker.handle_up(&event));
        window_event_listener(ev::pointercancel, move |event| tracker.cancel_pointer(event.pointer_id()));
        window_event_listener(ev::touchend, move |event| tracker.suppress_mouse_events(&event));
        // A release that happens in another window or app never arrives.
        window_event_listener(ev::blur, move |_| tracker.cancel_all_pointers());
        tracker
    }

    /// Makes the pointer of a `pointerdown` event a drag. `create_handler` is not called for an ignored pointer.
    pub fn begin_drag(self, event: &PointerEvent, create_handler: impl FnOnce() -> Option<DragHandler>) {
        if let Some(mut pointer) = self.remove_pointer(event.pointer_id()) {
            if !pointer.is_ignored && pointer.drag_handler.is_none() {
                pointer.drag_handler = create_handler();
            }
            self.state.write_value().pointers.push(pointer);
        }
    }

    fn handle_down(self, event: &PointerEvent) {
        self.cancel_pointer(event.pointer_id());
        self.state.write_value().suppress_clicks_until = 0.0;
        // A click with a modifier, such as one that opens a link in a new tab, is left to the browser.
        if event.button() != 0 || event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        let (start, start_time) = (get_pointer_position(event), get_time_ms());
        // A script that dispatches pointer events dispatches its own click too.
        let control = Control::from_event(event).filter(|_| event.is_trusted());
        let is_repeatable = control.as_ref().is_none_or(Control::is_repeatable);
        let is_ignored = !self.state.read_value().tap_guard.accepts(start, start_time, is_repeatable);
        if let Some(control) = &control {
            control.set_pressed(!is_ignored);
            if is_ignored || (event.pointer_type() != "mouse" && !control.is_text_field()) {
                // A late `mousedown` would otherwise focus whatever the click puts in this position.
                event.prevent_default();
            }
        }
        let pointer = Pointer { id: event.pointer_id(), start, start_time, control, drag_handler: None, is_ignored };
        self.state.write_value().pointers.push(pointer);
    }

    fn handle_move(self, event: &PointerEvent) {
        // The pointer is out of the list while its handler runs, so that the handler may use the tracker.
        let Some(mut pointer) = self.remove_pointer(event.pointer_id()) else { return };
        if pointer.drag_handler.as_mut().is_some_and(|handle| handle(DragEvent::Move(get_pointer_position(event)))) {
            pointer.drag_handler = None;
            pointer.control.take().inspect(|control| control.set_pressed(false));
        }
        self.state.write_value().pointers.push(pointer);
    }

    fn handle_up(self, event: &PointerEvent) {
        let Some(pointer) = self.remove_pointer(event.pointer_id()) else { return };
        let (position, time) = (get_pointer_position(event), get_time_ms());
        let duration_ms = time - pointer.start_time;
        // The browser would also click a control that has appeared under the pointer since it went down.
        let is_clicked_here = |control: &Control| !control.is_text_field();
        if event.is_trusted()
            && (pointer.is_ignored
                || pointer.control.as_ref().is_some_and(is_clicked_here)
                || Control::from_event(event).as_ref().is_some_and(is_clicked_here))
        {
            self.state.write_value().suppress_clicks_until = time + MAX_CLICK_DELAY_MS;
        }
        let is_consumed = pointer.drag_handler.is_some_and(|mut handle| handle(DragEvent::Release(position)));
        let Some(control) = pointer.control else { return };
        control.set_pressed(false);
        if is_consumed || !control.accepts_release(pointer.start, position, duration_ms) {
            return;
        }
        let is_repeatable = control.is_repeatable() && !pointer.is_ignored;
        if is_repeatable && !control.is_text_field() && duration_ms >= MAX_TAP_DURATION_MS {
            // A hand that has rested on a square is not a bet.
            return;
        }
        self.state.write_value().tap_guard.record_tap(position, time, is_repeatable);
        if !is_repeatable {
            self.restart_guard_timer.run(());
        }
        if !pointer.is_ignored {
            control.activate();
        }
    }

    fn filter_click(self, event: &web_sys::MouseEvent) {
        // A key or assistive technology gives a `detail` of 0.
        if event.is_trusted() && event.detail() > 0 && get_time_ms() < self.state.read_value().suppress_clicks_until {
            event.stop_immediate_propagation();
            event.prevent_default();
        }
    }

    /// Saves the browser the hit tests and mouse events with which it would follow a touch that has been handled.
    fn suppress_mouse_events(self, event: &web_sys::TouchEvent) {
        if event.cancelable() && get_time_ms() < self.state.read_value().suppress_clicks_until {
            event.prevent_default();
        }
    }

    fn cancel_pointer(self, id: i32) {
        let Some(pointer) = self.remove_pointer(id) else { return };
        pointer.control.inspect(|control| control.set_pressed(false));
        if let Some(mut handle) = pointer.drag_handler {
            handle(DragEvent::Cancel);
        }
    }

    fn cancel_all_pointers(self) {
        let ids: Vec<_> = self.state.read_value().pointers.iter().map(|pointer| pointer.id).collect();
        ids.into_iter().for_each(|id| self.cancel_pointer(id));
    }

    fn remove_pointer(self, id: i32) -> Option<Pointer> {
        let pointers = &mut self.state.write_value().pointers;
        Some(pointers.swap_remove(pointers.iter().position(|pointer| pointer.id == id)?))
    }
}

pub fn get_pointer_position(event: &PointerEvent) -> Point {
    Point { x: event.client_x(), y: event.client_y() }
}
