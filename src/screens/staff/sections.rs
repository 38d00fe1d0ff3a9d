//! The optional settings, each collapsed until it is opened.

use leptos::prelude::*;

use super::{controls::ImageField, essentials::NameLengthProblem, image::ImageKind};
use crate::{
    components::{Choice, DiceSetPicker, Problem, Stepper, TextField, Toggle},
    config::kiosk::{KioskOptions, MAX_STORY_LENGTH},
    i18n::Language,
    rules::Settings,
    state::kiosk::StaffForm,
    t, t_string,
};

#[component]
fn Section(title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <details class="card staff-section">
            <summary>{title}</summary>
            <div class="staff-fields">{children()}</div>
        </details>
    }
}

/// Returns the message for a story card whose text is too long.
pub fn describe_story_error(form: StaffForm) -> Option<String> {
    form.content.read().is_story_too_long().then(|| t_string!(staff.story_too_long, length = MAX_STORY_LENGTH))
}

#[component]
pub fn StorySection(form: StaffForm) -> impl IntoView {
    let content = form.content;
    let title = Memo::new(move |_| content.read().story.title.clone());
    view! {
        <Section title=t!(staff.story)>
            <p class="aside">{t!(staff.story_help)}</p>
            <TextField
                label=t!(staff.story_title)
                value=title
                on_input=move |title| content.write().story.title = title
            />
            <NameLengthProblem name=title />
            <label class="field">
                <span class="field-label">{t!(staff.story_text)}</span>
                <textarea
                    rows="5"
                    dir="auto"
                    prop:value=Memo::new(move |_| content.read().story.text.clone())
                    on:input:target=move |event| content.write().story.text = event.target().value()
                />
            </label>
            <Problem text=Signal::derive(move || describe_story_error(form)) />
            <ImageField
                kind=ImageKind::Picture
                value=Memo::new(move |_| content.read().story.picture.clone())
                on_change=move |picture| content.write().story.picture = picture
            />
        </Section>
    }
}

#[component]
pub fn VisitSection(form: StaffForm) -> impl IntoView {
    let options = form.options;
    view! {
        <Section title=t!(staff.visit)>
            <div class="staff-pair">
                <Stepper
                    label=t!(staff.seats)
                    typable=true
                    range=KioskOptions::SEAT_COUNT
                    value=Memo::new(move |_| options.read().seat_count)
                    on_change=move |count| options.write().seat_count = count
                />
                <Stepper
                    label=t!(staff.rounds)
                    typable=true
                    range=Settings::ROUNDS
                    value=Memo::new(move |_| options.read().round_count)
                    on_change=move |count| options.write().round_count = count
                />
                <Stepper
                    label=t!(staff.idle)
                    typable=true
                    range=KioskOptions::IDLE_SECONDS
                    step=10
                    value=Memo::new(move |_| options.read().idle_seconds)
                    on_change=move |seconds| options.write().idle_seconds = seconds
                />
                <Toggle
                    label=t!(common.sound)
                    value=Signal::derive(move || options.read().has_sound)
                    on_change=move |has_sound| options.write().has_sound = has_sound
                />
            </div>
            <DiceSetPicker
                value=Memo::new(move |_| options.read().dice_set)
                on_change=move |dice_set| options.write().dice_set = dice_set
            />
            <Toggle
                label=t!(staff.choose_dice)
                value=Signal::derive(move || options.read().can_choose_dice)
                on_change=move |can_choose| options.write().can_choose_dice = can_choose
            />
        </Section>
    }
}

#[component]
pub fn LanguageSection(form: StaffForm) -> impl IntoView {
    let options = form.options;
    let named_languages = Language::all().map(|language| (Some(language), Signal::stored(language.name().to_owned())));
    let render_toggle = move |language: Language| {
        view! {
            <Toggle
                label=language.name()
                value=Signal::derive(move || options.read().is_offered(language))
                disabled=Signal::derive(move || options.read().language == Some(language))
                on_change=move |_| options.write().toggle_language(language)
                attr:lang=language.code()
            />
        }
    };
    view! {
        <Section title=t!(staff.languages)>
            <p class="aside">{t!(staff.translations)}</p>
            <div class="staff-languages">
                <Choice
                    label=t!(staff.start_language)
                    options=std::iter::once((None, t!(staff.device_language))).chain(named_languages).collect()
                    value=Signal::derive(move || options.read().language)
                    on_change=move |language| options.write().language = language
                />
            </div>
            <div class="field staff-languages" role="group" aria-label=t!(staff.offered_languages)>
                <span class="field-label" aria-hidden="true">
                    {t!(staff.offered_languages)}
                </span>
                <div class="staff-pair">{Language::all().map(render_toggle).collect_view()}</div>
            </div>
        </Section>
    }
}
