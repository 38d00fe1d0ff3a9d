//! Presses, drags and keys. One [`PointerTracker`] follows every pointer, and controls only handle `click`.
//!
//! | Attribute | Effect |
//! |---|---|
//! | `data-repeatable` | Every tap counts, as on a square or a stepper. Any other control ignores a double tap. |
//! | `data-tappable` | An element that is not a control gets `click` for a brief tap, never for a resting hand. |

mod control;
mod keyboard;
mod tracker;

pub use keyboard::{is_keyboard_in_use, is_submit_key, use_shortcuts};
use leptos::{ev::EventDescriptor, prelude::*};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
pub use tracker::{DragEvent, PointerTracker, get_pointer_position};
use web_sys::{Element, TouchEvent};

use crate::layout::Rect;

/// Provides the [`PointerTracker`] context and installs the page-wide listeners.
pub fn provide_input() {
    provide_context(PointerTracker::install());
    keyboard::suppress_key_repeat();
    keyboard::track_input_method();
}

/// Listens on the window in the capture phase, where no control can stop the event first, while the owner lasts.
pub fn use_capture_listener<Kind>(kind: Kind, handler: impl FnMut(Kind::EventType) + 'static)
where
    Kind: EventDescriptor + 'static,
{
    // With one type of handler, the listener is compiled once for each kind of event.
    let handler: Box<dyn FnMut(Kind::EventType)> = Box::new(handler);
    let options = UseEventListenerOptions::default().capture(true).passive(false);
    drop(use_event_listener_with_options(window(), kind, handler, options));
}

/// Handles `touchstart` on a control that never scrolls. The browser then skips its own tap gesture and its hit tests.
pub fn suppress_gestures(event: TouchEvent) {
    if event.cancelable() {
        event.prevent_default();
    }
}

/// The element's bounding box in the viewport, after transforms.
pub fn measure_element(element: &Element) -> Rect {
    let bounds = element.get_bounding_client_rect();
    Rect::new(bounds.left() as i32, bounds.top() as i32, bounds.width() as i32, bounds.height() as i32)
}
