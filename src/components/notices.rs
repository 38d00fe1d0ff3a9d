use leptos::prelude::*;

use super::{Button, Text};
use crate::{
    browser::loader,
    config::OptionError,
    i18n::Language,
    state::{Announcer, use_language},
    t, t_string,
};

/// A banner above the screen, shown while `text` is `Some`.
#[component]
pub fn Notice(#[prop(into)] text: Signal<Option<String>>, #[prop(into)] on_dismiss: Callback<()>) -> impl IntoView {
    view! {
        <Show when=move || text.read().is_some()>
            <div class="notice" role="alert">
                <Text value=Signal::derive(move || text.get().unwrap_or_default()) />
                <Button label=t!(common.ok) action="dismiss" on_press=on_dismiss />
            </div>
        </Show>
    }
}

/// Says what is wrong with the input beside it, while `text` is `Some`.
#[component]
pub fn Problem(#[prop(into)] text: Signal<Option<String>>) -> impl IntoView {
    // Writing the same text again would make a screen reader repeat it.
    let text = Memo::new(move |_| text.get());
    view! {
        <Show when=move || text.read().is_some()>
            <p class="problem" role="alert" prop:textContent=text />
        </Show>
    }
}

/// Names the options of a link that were not followed.
#[component]
pub fn OptionErrors(#[prop(into)] errors: Signal<Vec<OptionError>>) -> impl IntoView {
    move || {
        errors
            .read()
            .iter()
            .map(|error| {
                view! {
                    <p class="problem" role="alert">
                        {error.describe()}
                    </p>
                }
            })
            .collect_view()
    }
}

/// Renders its children in `language`, once a catalog has loaded, and removes the splash screen.
#[component]
pub fn Localized(#[prop(into)] language: Signal<Language>, children: ChildrenFn) -> impl IntoView {
    let (active_language, failed_language) = use_language(language);
    let is_ready = Memo::new(move |_| active_language.get().is_some());
    let failure =
        move || failed_language.get().map(|failed| t_string!(common.language_failed, language = failed.name()));
    Effect::new(move || {
        if is_ready.get() {
            loader::mark_ready();
        }
    });
    view! {
        <Show when=move || is_ready.get()>
            <Notice text=Signal::derive(failure) on_dismiss=move || failed_language.set(None) />
            {children()}
        </Show>
    }
}

/// What screen readers are told. It outlasts every screen, because a new live region is not announced.
#[component]
pub fn LiveRegion(announcer: Announcer) -> impl IntoView {
    view! {
        <div id="announcer" class="visually-hidden" role="log" aria-live="polite">
            <For each=move || announcer.lines.get() key=|(serial, _)| *serial let((_, sentence))>
                <p>{sentence}</p>
            </For>
        </div>
    }
}
