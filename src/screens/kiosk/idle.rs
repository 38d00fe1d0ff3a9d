//! Ends a session that nobody is using.

use leptos::{ev, prelude::*};
use leptos_use_interval_fn::use_interval_fn;

use crate::{
    browser::device::get_time_ms,
    components::{Button, Character, Dialog, Text},
    config::kiosk::{IdleClock, IdleState},
    input::use_capture_listener,
    t,
};

const POLL_INTERVAL_MS: u64 = 500;

#[component]
pub fn IdleTimeout(
    timeout_seconds: u32,
    /// If false, `on_expire` is called as soon as `timeout_seconds` have passed.
    #[prop(default = true)]
    has_warning: bool,
    #[prop(into)] on_expire: Callback<()>,
) -> impl IntoView {
    let clock = StoredValue::new(IdleClock::new(timeout_seconds, get_time_ms()));
    let record_activity = move || clock.write_value().record_activity(get_time_ms());
    // A screen reader's press arrives as a click alone, and dictation as input alone.
    for name in ["pointerdown", "click", "wheel", "input"] {
        use_capture_listener(ev::Custom::<web_sys::Event>::new(name), move |_| record_activity());
    }
    use_capture_listener(ev::keydown, move |event| {
        if !event.repeat() {
            record_activity();
        }
    });
    use_capture_listener(ev::pointermove, move |event| {
        let position = [event.client_x(), event.client_y()].map(f64::from);
        clock.write_value().record_pointer(event.pointer_id(), position, get_time_ms());
    });

    let remaining_seconds = RwSignal::new(None::<u32>);
    let poll = move || match clock.try_with_value(|clock| clock.get_state(get_time_ms())) {
        None | Some(IdleState::Active) => {}
        Some(IdleState::Warning(seconds)) if has_warning => remaining_seconds.set(Some(seconds)),
        Some(_) => on_expire.run(()),
    };
    use_interval_fn(poll, POLL_INTERVAL_MS);
    let stay = move || {
        clock.write_value().reset(get_time_ms());
        remaining_seconds.set(None);
    };
    view! {
        <Show when=move || remaining_seconds.read().is_some()>
            <Dialog class="idle-warning" role="alertdialog" title=t!(kiosk.still_there) on_close=stay>
                <Character />
                <Text value=t!(kiosk.countdown, count = remaining_seconds.get().unwrap_or(0)) />
                <Button class="primary" action="stay" label=t!(kiosk.stay) on_press=stay />
            </Dialog>
        </Show>
    }
}
