//! Keeps visitors in the page and the screen awake, as far as a page can. The device's own lock does the rest.

use js_sys::Promise;
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent, MouseEvent};

use crate::{
    browser::{address, log_failure},
    config::kiosk::{KeyPress, is_key_allowed},
    input::use_capture_listener,
};

/// `MouseEvent.button` of the mouse's Back and Forward buttons.
const HISTORY_BUTTONS: [i16; 2] = [3, 4];

// web-sys has the Screen Wake Lock API only behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    // `navigator.storage` is undefined outside a secure context, which web-sys would not catch.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    async fn request_persistent_storage() -> Result<JsValue, JsValue>;

    type WakeLockSentinel;

    #[wasm_bindgen(method, getter, js_name = released)]
    fn is_released(this: &WakeLockSentinel) -> bool;
}

/// Installs the lockdown. Text fields are exempt from it only while `is_staff_form_open`.
pub fn use_lockdown(is_staff_form_open: Signal<bool>) {
    if let Some(root) = document().document_element() {
        log_failure(root.set_attribute("data-kiosk", ""));
    }
    spawn_local(async { log_failure(request_persistent_storage().await) });
    block_browser_actions(is_staff_form_open);
    trap_back_navigation();
    hold_wake_lock();
}

fn block_browser_actions(is_staff_form_open: Signal<bool>) {
    let is_editing = move |event: &Event| {
        let is_text_field = |target: web_sys::EventTarget| {
            target.has_type::<HtmlTextAreaElement>()
                || target.dyn_ref::<HtmlInputElement>().is_some_and(|input| input.type_() == "text")
        };
        is_staff_form_open.get_untracked() && event.target().is_some_and(is_text_field)
    };
    // Safari pinches with `gesturestart`, regardless of the viewport's settings.
    for name in ["contextmenu", "selectstart", "dragstart", "dragover", "drop", "gesturestart", "auxclick"] {
        use_capture_listener(ev::Custom::<Event>::new(name), move |event| {
            if !is_editing(&event) {
                event.prevent_default();
            }
        });
    }
    use_capture_listener(ev::wheel, |event| {
        if event.ctrl_key() || event.meta_key() {
            event.prevent_default();
        }
    });
    use_capture_listener(ev::mouseup, |event: MouseEvent| {
        if HISTORY_BUTTONS.contains(&event.button()) {
            event.prevent_default();
        }
    });
    use_capture_listener(ev::keydown, move |event: KeyboardEvent| {
        let press = KeyPress {
            key: &event.key(),
            has_command: event.ctrl_key() || event.meta_key(),
            has_alt: event.alt_key(),
            has_shift: event.shift_key(),
        };
        if !is_key_allowed(press, is_editing(&event)) {
            event.prevent_default();
        }
    });
}

/// Keeps a spare history entry, so that Back only returns to this document's home route.
fn trap_back_navigation() {
    let get_url = || address::build_url(&address::get_query(), &address::get_fragment());
    let initial_url = get_url();
    address::replace_url(&address::build_url(&address::get_query(), ""));
    address::push_url(&initial_url);
    use_capture_listener(ev::popstate, move |_| address::push_url(&get_url()));
}

/// The browser releases the lock whenever the page is hidden, and may refuse it until a touch.
fn hold_wake_lock() {
    let sentinel = StoredValue::new_local(None::<WakeLockSentinel>);
    let acquire = move || {
        if sentinel.read_value().as_ref().is_none_or(WakeLockSentinel::is_released)
            && let Ok(request) = request_wake_lock("screen")
        {
            spawn_local(async move {
                if let Ok(granted) = JsFuture::from(request).await {
                    sentinel.try_set_value(Some(granted.unchecked_into()));
                }
            });
        }
    };
    acquire();
    use_capture_listener(ev::visibilitychange, move |_| acquire());
    use_capture_listener(ev::pointerup, move |_| acquire());
}
