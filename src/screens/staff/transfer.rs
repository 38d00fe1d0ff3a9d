//! Takes the settings to another device: as a link, a settings file, or a single file that is the whole kiosk.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::controls::{FileButton, Message, derive_message_text, download_file};
use crate::{
    browser::{address, loader},
    components::{Button, Icon, Problem},
    persistence::kiosk::{SettingsFileError, SettingsRecord},
    state::kiosk::{StaffForm, decode_settings, encode_settings},
    t,
};

#[component]
pub fn TransferCard(form: StaffForm) -> impl IntoView {
    let (problem, confirmation) = (Message::default(), Message::default());
    let [invalid, newer, imported, imported_pin, build_failed] = [
        t!(staff.import_invalid),
        t!(staff.import_newer),
        t!(staff.imported),
        t!(staff.imported_pin),
        t!(staff.single_file_failed),
    ];
    let encode_form = move || form.resolve_settings().map(|settings| encode_settings(&settings).encode());
    let export_settings = move || {
        if let Some(text) = encode_form() {
            download_file("chuck-a-luck-settings.json".into(), "application/json", text.into_bytes(), problem);
        }
    };
    let import_settings = move |file: File| {
        spawn_local(async move {
            let result = read_settings_file(&file).await.map(decode_settings);
            if problem.is_disposed() {
                return;
            }
            problem.set(result.as_ref().err().map(|error| match error {
                SettingsFileError::Invalid => invalid,
                SettingsFileError::NewerVersion => newer,
            }));
            confirmation.set(result.ok().map(|settings| {
                let message = if settings.options.pin_hash.is_some() { imported_pin } else { imported };
                form.import(settings);
                message
            }));
        });
    };
    let save_single_file = move || {
        let Some(text) = encode_form() else { return };
        spawn_local(async move {
            match loader::build_single_file(&text).await.ok().and_then(|html| html.as_string()) {
                // Nothing may be downloaded once the staff screen has closed.
                _ if problem.is_disposed() => {}
                Some(html) => download_file("chuck-a-luck-kiosk.html".into(), "text/html", html.into_bytes(), problem),
                None => problem.set(Some(build_failed)),
            }
        });
    };
    let format_link =
        move || form.resolve_options().map(|options| address::build_url(&options.to_query(), "")).unwrap_or_default();
    let disabled = Signal::derive(move || !form.is_valid());
    view! {
        <section class="card">
            <h2>{t!(staff.transfer)}</h2>
            <div class="staff-row">
                <Button action="export" icon=Icon::DOWNLOAD label=t!(staff.export) disabled on_press=export_settings />
                <FileButton label=t!(staff.import) accept=".json,application/json" on_choose=import_settings />
                <Button
                    action="save-copy"
                    icon=Icon::DOWNLOAD
                    label=t!(staff.single_file)
                    disabled
                    on_press=save_single_file
                />
            </div>
            <Problem text=derive_message_text(problem) />
            <p class="staff-status" role="status" prop:textContent=derive_message_text(confirmation) />
            <label class="field">
                <span class="field-label">{t!(staff.link)}</span>
                <textarea class="staff-link" readonly rows="4" dir="ltr" prop:value=format_link />
            </label>
            <p class="aside">{t!(staff.transfer_help)}</p>
        </section>
    }
}

async fn read_settings_file(file: &File) -> Result<SettingsRecord, SettingsFileError> {
    if file.size() > SettingsRecord::MAX_FILE_SIZE as f64 {
        return Err(SettingsFileError::Invalid);
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    SettingsRecord::decode(&text.ok_or(SettingsFileError::Invalid)?)
}
