//! Keyboard focus, without scrolling and without taking it from a page that embeds the game.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::log_failure;

pub fn focus_element(element: &Element) {
    let is_embedded = window().parent().ok().flatten().is_some_and(|parent| parent != window());
    if !is_embedded || document().has_focus().unwrap_or(false) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        log_failure(element.unchecked_ref::<HtmlElement>().focus_with_options(&options));
    }
}

/// Whether the focus is on the body, or on a hidden element, which the browser is about to take it from.
fn is_focus_lost() -> bool {
    let is_hidden = |element: &Element| {
        let visibility =
            window().get_computed_style(element).ok().flatten().map(|style| style.get_property_value("visibility"));
        element.client_width() == 0 || visibility.is_some_and(|visibility| visibility.as_deref() == Ok("hidden"))
    };
    document().active_element().is_none_or(|element| element.tag_name() == "BODY" || is_hidden(&element))
}

/// Gives `element` the focus if nothing else has it in the next frame. Checking sooner would force a layout.
pub fn claim_lost_focus(element: Element) {
    request_animation_frame(move || focus_if_lost(&element));
}

/// If the focus is lost and no new element has claimed it, gives it to `element` or else to its nearest ancestor that
/// remains and can take it. Call this before `element` is removed or hidden.
pub fn preserve_focus(element: Element) {
    let candidates: Vec<_> = std::iter::successors(Some(element), |element| element.parent_element()).collect();
    request_animation_frame(move || request_animation_frame(move || candidates.iter().for_each(focus_if_lost)));
}

fn focus_if_lost(element: &Element) {
    if element.is_connected() && is_focus_lost() {
        focus_element(element);
    }
}
