//! The live preview, and the button that saves the form.

use leptos::prelude::*;

use super::sections::describe_story_error;
use crate::{
    browser::{address, log_failure},
    components::{Button, Poster, Problem, Text},
    config::kiosk::{KioskSettings, PIN_LENGTH},
    state::kiosk::{KioskStore, StaffForm, save_settings},
    t, t_string,
};

#[component]
pub fn LaunchCard(form: StaffForm, kiosk: Option<KioskStore>) -> impl IntoView {
    let start_kiosk = move |settings: KioskSettings| match kiosk {
        Some(kiosk) => kiosk.apply_settings(settings),
        None => open_link(&address::build_url(&settings.options.to_query(), "")),
    };
    let has_save_failed = RwSignal::new(false);
    let save_and_start = move || {
        let Some(settings) = form.resolve_settings() else { return };
        let result = match kiosk {
            Some(kiosk) => kiosk.save_settings(&settings),
            None => save_settings(&settings.options, &settings),
        };
        match result {
            Ok(()) => start_kiosk(settings),
            Err(_) => has_save_failed.set(true),
        }
    };
    let describe_problem = move || {
        let (minimum, maximum) = PIN_LENGTH.into_inner();
        let pin_error = form.pin.read().resolve().err();
        pin_error
            .map(|_| t_string!(staff.pin_invalid, minimum = minimum, maximum = maximum))
            .or_else(|| describe_story_error(form))
            .or_else(|| has_save_failed.get().then(|| t_string!(staff.save_failed)))
    };
    let has_edits = move || kiosk.is_some_and(|kiosk| form.resolve_settings().as_ref() != Some(&kiosk.settings.read()));
    view! {
        <section class="card">
            <h2>{t!(staff.preview)}</h2>
            <div class="staff-preview">
                <Poster dice_set=Memo::new(move |_| form.options.read().dice_set) />
            </div>
            <Problem text=Signal::derive(describe_problem) />
            <div class="button-row">
                <Button
                    class="primary"
                    action="open-kiosk"
                    label=if kiosk.is_some() { t!(staff.apply) } else { t!(staff.open) }
                    disabled=Signal::derive(move || !form.is_valid())
                    on_press=save_and_start
                />
                <Show when=move || has_save_failed.get()>
                    <Button
                        action="open-unsaved"
                        label=t!(staff.continue_unsaved)
                        on_press=move || form.resolve_settings().into_iter().for_each(start_kiosk)
                    />
                </Show>
            </div>
            <Show when=has_edits>
                <p class="aside staff-unsaved">
                    <Text value=t!(staff.unsaved) />
                </p>
            </Show>
        </section>
    }
}

/// Replacing this page leaves no history entry that leads back to the unlocked form.
fn open_link(url: &str) {
    log_failure(window().location().replace(url));
}
