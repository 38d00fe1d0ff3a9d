//! The cards of options below the class list.

use leptos::prelude::*;

use super::state::PrintState;
use crate::{
    components::{DiceSetPicker, Problem, Stepper, Toggle},
    i18n::{Language, get_language},
    printing::{Handout, PrintOptions},
    t, t_string,
};

#[component]
pub fn PageOptions(state: PrintState) -> impl IntoView {
    let PrintState { options, name_count, .. } = state;
    let group_size = Signal::derive(move || options.read().group_size);
    view! {
        <section class="card">
            <h2>{t!(print.pages)}</h2>
            <Show when=move || name_count.get().is_some_and(|count| count > 0)>
                <Toggle
                    label=t!(print.named_pages)
                    value=Signal::derive(move || options.read().has_named_pages)
                    on_change=move |is_on| options.write().has_named_pages = is_on
                />
            </Show>
            <Stepper
                label=t!(print.blanks)
                range=PrintOptions::BLANK_COUNTS
                value=Signal::derive(move || options.read().get_blank_count(name_count.get()))
                on_change=move |count| options.write().blank_count = Some(count)
            />
            <Toggle
                label=t!(print.two_up)
                attr:data-action="two-up"
                value=Signal::derive(move || options.read().is_two_up)
                on_change=move |is_on| options.write().is_two_up = is_on
            />
            <Toggle
                label=t!(print.groups)
                value=Signal::derive(move || group_size.get().is_some())
                on_change=move |is_on: bool| {
                    options.write().group_size = is_on.then_some(PrintOptions::DEFAULT_GROUP_SIZE);
                }
            />
            <Show when=move || group_size.get().is_some()>
                <Stepper
                    label=t!(print.group_size)
                    range=PrintOptions::GROUP_SIZES
                    value=Signal::derive(move || group_size.get().unwrap_or(PrintOptions::DEFAULT_GROUP_SIZE))
                    on_change=move |size| options.write().group_size = Some(size)
                />
                <p class="aside">{t!(print.groups_hint)}</p>
            </Show>
        </section>
    }
}

#[component]
pub fn HandoutOptions(state: PrintState) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{t!(print.handouts)}</h2>
            {Handout::ALL.map(|handout| view! { <HandoutField state handout /> })}
        </section>
    }
}

#[component]
fn HandoutField(state: PrintState, handout: Handout) -> impl IntoView {
    let PrintState { options, name_count, .. } = state;
    let label = match handout {
        Handout::DealerCard => t!(dealer_card.title),
        Handout::PaperDice => t!(paper_dice.title),
        Handout::TallySheet => t!(tally_sheet.title),
        Handout::AnswerKey => t!(tally_sheet.key_title),
    };
    let is_selected = Signal::derive(move || options.read().handouts.contains_key(&handout));
    view! {
        <div class="handout-field">
            <Toggle label value=is_selected on_change=move |is_on| options.write().select_handout(handout, is_on) />
            <Show when=move || is_selected.get()>
                <Stepper
                    label=t!(print.copies, handout = label.get())
                    range=PrintOptions::COPY_COUNTS
                    value=Signal::derive(move || options.read().get_copy_count(handout, name_count.get()))
                    on_change=move |count| options.write().set_copy_count(handout, count)
                />
            </Show>
        </div>
    }
}

#[component]
pub fn WordingOptions(state: PrintState) -> impl IntoView {
    let rules = state.rules;
    view! {
        <section class="card">
            <h2>{t!(print.wording)}</h2>
            <DiceSetPicker
                value=Signal::derive(move || rules.get().dice_set)
                on_change=move |dice_set| state.update_rules(|rules| rules.dice_set = dice_set)
            />
            <Toggle
                label=t!(print.side_bets)
                value=Signal::derive(move || rules.get().has_side_bets())
                disabled=Signal::derive(move || !rules.get().dice_set.has_pips())
                on_change=move |is_on| state.update_rules(|rules| rules.side_bets = is_on)
            />
            <Toggle
                label=t!(print.counters)
                value=Signal::derive(move || rules.get().uses_counters)
                on_change=move |is_on| state.update_rules(|rules| rules.uses_counters = is_on)
            />
            <SecondLanguageField state />
        </section>
    }
}

#[component]
fn SecondLanguageField(state: PrintState) -> impl IntoView {
    let list_languages = || Language::all().filter(|&language| language != get_language()).collect::<Vec<_>>();
    let is_selected =
        move |language| state.second_language.get().filter(|&second| second != get_language()) == language;
    let describe_failure = move || {
        state.failed_language.get().map(|language| t_string!(print.second_language_failed, language = language.name()))
    };
    view! {
        <label class="field">
            <span class="field-label">{t!(print.second_language)}</span>
            <select on:change:target=move |event| {
                state.set_second_language(Language::from_tag(&event.target().value()))
            }>
                <option value="" prop:selected=move || is_selected(None)>
                    {t!(print.no_second_language)}
                </option>
                <For each=list_languages key=|&language| language let(language)>
                    <option
                        value=language.code()
                        lang=language.code()
                        prop:selected=move || is_selected(Some(language))
                    >
                        {language.name()}
                    </option>
                </For>
            </select>
        </label>
        <Problem text=Signal::derive(describe_failure) />
    }
}
