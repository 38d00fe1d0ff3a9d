//! Where a class list is pasted or chosen.

use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};

use super::{
    column_table::ColumnTable,
    name_list::NameList,
    roster_state::{FILE_EXTENSIONS, RosterState},
};
use crate::{
    browser::log_failure,
    components::{Button, Problem},
    t,
};

#[component]
pub fn ClassList(roster: RosterState) -> impl IntoView {
    let file_input = NodeRef::<html::Input>::new();
    let handle_input = move |text_area: HtmlTextAreaElement| match text_area.value() {
        text if text.trim().is_empty() => roster.replace_text(text),
        text if roster.try_accept_text(&text) => roster.text.set(text),
        _ => text_area.set_value(&roster.text.read_untracked()),
    };
    let handle_before_input = move |event: ev::InputEvent| {
        let Some(text) = event.data() else { return };
        if !roster.try_accept_text(&text) {
            // Laying out 100,000 lines takes seconds, so they are refused before they are inserted.
            event.prevent_default();
        } else if event.input_type() == "insertText" && text.contains(['\n', '\r']) && event.cancelable() {
            // Chromium inserts text from a virtual keyboard line by line, with an `input` event for each line.
            event.prevent_default();
            let text_area = event_target::<HtmlTextAreaElement>(&event);
            log_failure(replace_selection(&text_area, &text));
            handle_input(text_area);
        }
    };
    let handle_file_change = move |input: HtmlInputElement| {
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            roster.load_file(file);
        }
        // Choosing the same file again must fire `change`.
        input.set_value("");
    };
    let open_file_picker = move || {
        if let Some(input) = file_input.get() {
            input.click();
        }
    };
    view! {
        <section class="card class-list">
            <h2>
                <label for="class-list">{t!(roster.title)}</label>
            </h2>
            <textarea
                id="class-list"
                rows="4"
                wrap="off"
                autocomplete="off"
                spellcheck="false"
                placeholder=t!(roster.placeholder)
                prop:value=roster.text
                on:beforeinput=handle_before_input
                on:input:target=move |event| handle_input(event.target())
            />
            <div class="class-list-actions">
                <Button action="choose-file" label=t!(roster.choose_file) on_press=open_file_picker />
                <Show
                    when=move || roster.has_text.get()
                    fallback=|| view! { <p class="aside">{t!(roster.privacy)}</p> }
                >
                    <Button action="clear" label=t!(roster.clear) on_press=move || roster.replace_text(String::new()) />
                </Show>
            </div>
            <input
                node_ref=file_input
                type="file"
                hidden
                accept=FILE_EXTENSIONS.join(",")
                on:change:target=move |event| handle_file_change(event.target())
            />
            <Problem text=Signal::derive(move || roster.describe_problem()) />
            <Show when=move || !roster.columns.read().is_empty()>
                <ColumnTable roster />
            </Show>
            <Show when=move || !roster.entries.read().is_empty() && !roster.needs_answer()>
                <NameList roster />
            </Show>
        </section>
    }
}

/// Replaces the selected text with `text`, and puts the caret after it.
fn replace_selection(text_area: &HtmlTextAreaElement, text: &str) -> Result<(), JsValue> {
    let (start, end) = (text_area.selection_start()?.unwrap_or(0), text_area.selection_end()?.unwrap_or(0));
    text_area.set_range_text_with_start_and_end_and_mode(text, start, end, "end")
}
