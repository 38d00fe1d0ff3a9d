use leptos::prelude::*;

use super::{Button, Dialog, FaceImage, Icon};
use crate::{
    i18n::{Language, format_dice_set_name, get_language},
    rules::{DiceSet, Face},
    state::use_app,
    t,
};

#[component]
pub fn SoundButton() -> impl IntoView {
    let preferences = use_app().preferences;
    let is_on = Signal::derive(move || !preferences.get().muted);
    view! {
        <Button
            class="quiet icon-only"
            action="sound"
            icon=Signal::derive(move || if is_on.get() { Icon::SOUND_ON } else { Icon::SOUND_OFF })
            label=t!(common.sound)
            pressed=is_on
            on_press=move || preferences.update(|preferences| preferences.muted = !preferences.muted)
        />
    }
}

/// Opens a picker that shows each offered language in its own name.
#[component]
pub fn LanguageButton() -> impl IntoView {
    let app = use_app();
    let is_open = RwSignal::new(false);
    let render_language = move |language| view! { <LanguageOption language on:click=move |_| is_open.set(false) /> };
    view! {
        <Show when=move || { app.languages.read().len() > 1 }>
            <Button
                class="quiet icon-only"
                action="language"
                icon=Icon::GLOBE
                label=t!(common.language)
                on_press=move || is_open.set(true)
            />
        </Show>
        <Show when=move || is_open.get()>
            <Dialog class="is-narrow" title=t!(common.language) on_close=move || is_open.set(false)>
                <div class="choice language-picker">
                    {app.languages.get_untracked().into_iter().map(render_language).collect_view()}
                </div>
            </Dialog>
        </Show>
    }
}

/// Chooses `language`, which it shows in its own name.
#[component]
pub fn LanguageOption(language: Language, #[prop(optional)] class: &'static str) -> impl IntoView {
    let app = use_app();
    let choose = move || {
        app.preferences.update(|preferences| preferences.language = Some(language));
        if !app.is_kiosk() {
            app.router.remove_options(&["lang"]);
        }
    };
    let pressed = Signal::derive(move || get_language() == language);
    view! { <Button class label=language.name() pressed on_press=choose attr:lang=language.code() attr:translate="no" /> }
}

/// A button for each dice set, with some of its faces.
#[component]
pub fn DiceSetPicker(
    #[prop(into)] value: Signal<DiceSet>,
    #[prop(into)] on_change: Callback<DiceSet>,
) -> impl IntoView {
    let render_set = move |dice_set: DiceSet| {
        view! {
            <Button
                label=Signal::derive(move || format_dice_set_name(dice_set))
                pressed=Signal::derive(move || value.get() == dice_set)
                on_press=move || on_change.run(dice_set)
                attr:data-dice-choice=dice_set.code()
            >
                <span class="dice-sample" dir="ltr">
                    {Face::ALL.map(|face| view! { <FaceImage dice_set face /> }).into_iter().collect_view()}
                </span>
            </Button>
        }
    };
    view! {
        <div class="choice dice-set-picker" role="group" aria-label=t!(common.dice)>
            {DiceSet::all().map(render_set).collect_view()}
        </div>
    }
}

/// A [`DiceSetPicker`] that closes once a set is chosen.
#[component]
pub fn DiceSetDialog(
    #[prop(into, default = t!(common.dice))] title: Signal<String>,
    #[prop(into)] value: Signal<DiceSet>,
    #[prop(into)] on_change: Callback<DiceSet>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let choose = move |dice_set| {
        on_change.run(dice_set);
        on_close.run(());
    };
    view! {
        <Dialog title on_close>
            <DiceSetPicker value on_change=choose />
        </Dialog>
    }
}
