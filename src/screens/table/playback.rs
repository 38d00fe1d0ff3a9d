//! The table's timers.

use std::time::Duration;

use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

use super::TableController;
use crate::{
    animation::Presentation,
    browser::{audio, device::prefers_reduced_motion},
    i18n::format_list,
};

const WARM_UP_DELAY: Duration = Duration::from_millis(300);
const BLINK_INTERVAL_MS: f64 = 9000.0;
const BLINK_DURATION_MS: f64 = 150.0;

/// Plays each step's sound as it starts, and ends it after its duration. Nothing waits for `animationend`.
pub fn use_playback(table: TableController) {
    let presentation = table.presentation;
    let step = Memo::new(move |_| presentation.with(|shown| Some((shown.step_serial(), shown.step_duration_ms()?))));
    let end_step = move |serial: u32| {
        if step.try_get_untracked().flatten().is_some_and(|(current, _)| current == serial) {
            table.anchors.take_snapshot();
            presentation.update(Presentation::advance);
        }
    };
    let timer =
        use_timeout_fn(end_step, Signal::derive(move || step.get().map_or(0.0, |(_, duration_ms)| duration_ms.into())));
    Effect::new(move || {
        if let Some((serial, _)) = step.get() {
            (timer.start)(serial);
            presentation
                .read_untracked()
                .step_sound()
                .into_iter()
                .for_each(|sound| table.app.preferences.play_sound(sound));
        }
    });
}

/// Does the browser's slow first-time work while the new table is still, and not in its first swirl or reveal.
pub fn schedule_warm_up(table: TableController) {
    let is_muted = table.app.preferences.get_untracked().muted;
    let warm_up = move || {
        untrack(|| format_list(&[]));
        if !is_muted {
            audio::open_output();
        }
    };
    set_timeout(warm_up, WARM_UP_DELAY);
}

/// Returns a counter that selects the character who is blinking, or `None` between blinks.
pub fn use_blink() -> Signal<Option<usize>> {
    let tick = RwSignal::new(0_usize);
    let is_blinking = move || !tick.get().is_multiple_of(2);
    let delay_ms = Signal::derive(move || if is_blinking() { BLINK_DURATION_MS } else { BLINK_INTERVAL_MS });
    let timer = use_timeout_fn(move |current: usize| tick.set(current.wrapping_add(1)), delay_ms);
    if !prefers_reduced_motion() {
        Effect::new(move || (timer.start)(tick.get()));
    }
    Signal::derive(move || is_blinking().then(|| tick.get() / 2))
}
