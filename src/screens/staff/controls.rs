//! Controls that several parts of the staff screen use.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;
use web_sys::File;

use super::image::{ACCEPTED_TYPES, ImageError, ImageKind, MAX_FILE_MEGABYTES, import_image};
use crate::{
    browser::files::save_file,
    components::{Button, Icon, IconView, Problem},
    t, t_string,
};

const UPLOAD_ICON: Icon = Icon("M12 16V4M7 9l5-5 5 5M4 20h16");

/// A message that is shown while there is one.
pub type Message = RwSignal<Option<Signal<String>>>;

/// Follows `message`, and the language.
pub fn derive_message_text(message: Message) -> Signal<Option<String>> {
    Signal::derive(move || message.get().map(|text| text.get()))
}

/// Saves a file, and sets `problem` if the browser refuses it.
pub fn download_file(name: String, media_type: &'static str, bytes: Vec<u8>, problem: Message) {
    let failure = t!(staff.download_failed);
    spawn_local(async move {
        let is_cancelled =
            |error: &JsValue| js_sys::Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError");
        let has_failed = save_file(&name, media_type, &bytes).await.is_err_and(|error| !is_cancelled(&error));
        problem.try_set(has_failed.then_some(failure));
    });
}

/// A button that opens the device's file picker.
#[component]
pub fn FileButton(
    #[prop(into)] label: Signal<String>,
    accept: &'static str,
    on_choose: impl Fn(File) + 'static,
) -> impl IntoView {
    view! {
        <label class="button staff-file">
            <IconView icon=UPLOAD_ICON />
            <span prop:textContent=label />
            <input
                type="file"
                class="visually-hidden"
                accept=accept
                on:change:target=move |event| {
                    let input = event.target();
                    if let Some(file) = input.files().and_then(|files| files.get(0)) {
                        on_choose(file);
                    }
                    input.set_value("");
                }
            />
        </label>
    }
}

/// Chooses, shows and removes one image. A refused file leaves `value` as it was.
#[component]
pub fn ImageField(
    kind: ImageKind,
    #[prop(into)] value: Signal<Option<String>>,
    #[prop(into)] on_change: Callback<Option<String>>,
) -> impl IntoView {
    let [label, choose_label, remove_label] = match kind {
        ImageKind::Logo => [t!(staff.logo), t!(staff.choose_logo), t!(staff.remove_logo)],
        ImageKind::Picture => [t!(staff.picture), t!(staff.choose_picture), t!(staff.remove_picture)],
    };
    let error = RwSignal::new(None);
    let import_file = move |file: File| {
        spawn_local(async move {
            let result = import_image(&file, kind).await;
            error.try_set(result.as_ref().err().copied());
            if let Ok(url) = result {
                on_change.try_run(Some(url));
            }
        });
    };
    let describe_error = move || {
        error.get().map(|error| match error {
            ImageError::UnsupportedType => t_string!(staff.image_type),
            ImageError::TooLarge => t_string!(staff.image_size, megabytes = MAX_FILE_MEGABYTES),
            ImageError::Undecodable => t_string!(staff.image_damaged),
        })
    };
    view! {
        <div class="field">
            <span class="field-label">{label}</span>
            <div class="staff-row">
                <FileButton label=choose_label accept=ACCEPTED_TYPES on_choose=import_file />
                <Show when=move || value.read().is_some()>
                    <img class="staff-thumbnail" src=value alt="" />
                    <Button
                        class="quiet icon-only"
                        icon=Icon::CLOSE
                        label=remove_label
                        on_press=move || on_change.run(None)
                    />
                </Show>
            </div>
            <Problem text=Signal::derive(describe_error) />
        </div>
    }
}
