//! The expected-value table, which pupils fill in with a keyboard or an on-screen keypad.

use leptos::prelude::*;

use super::{
    lab::use_lab,
    step_frame::{Feedback, StepFrame},
};
use crate::{
    components::{Button, Icon, IconView, probability::ExpectedValue},
    i18n::{format_gain, format_match_count},
    input::is_submit_key,
    odds::{AnswerStatus, LabState, LabStep, MatchCounts, ValueAnswers, ValueCell},
    rules::Roll,
    state::use_app,
    t, t_string,
};

#[component]
pub fn ExpectedValueStep() -> impl IntoView {
    let (lab, exact) = (use_lab(), MatchCounts::exact());
    let selected_cell = RwSignal::new(ValueCell::OutcomeCount(0));
    let hinted_cell = RwSignal::new(None::<ValueCell>);
    let is_solved = lab.select(|state| state.answers.is_solved(state.pays));
    let check_answers = move || {
        hinted_cell.set(None);
        lab.update(|state| state.answers.is_checked = true);
    };
    let show_hint = move || match untrack(|| lab.with(|state| state.answers.find_first_unsolved(state.pays))) {
        Some(cell) => {
            selected_cell.set(cell);
            hinted_cell.set(Some(cell));
        }
        None => check_answers(),
    };
    let show_solution = move || lab.update(|state| state.answers = ValueAnswers::solve(state.pays));
    let render_cell = move |cell: ValueCell| {
        view! {
            <td>
                <AnswerField cell selected_cell on_submit=check_answers />
            </td>
        }
    };
    let render_row = move |row: usize| {
        view! {
            <tr>
                <th scope="row" prop:textContent=move || format_match_count(row) />
                {render_cell(ValueCell::OutcomeCount(row))}
                <td>
                    <b dir="ltr" prop:textContent=move || format_gain(lab.pays.get().gain(1, row)) />
                </td>
                {render_cell(ValueCell::Product(row))}
            </tr>
        }
    };
    let render_result =
        move || view! { <ExpectedValue net_gain=exact.net_gain(lab.pays.get()) outcome_count=Roll::COUNT /> };
    let headings = [t!(odds.shows_on), t!(odds_value.outcomes), t!(odds_value.gain), t!(odds_value.product)];
    view! {
        <StepFrame
            step=LabStep::ExpectedValue
            title=t!(odds_value.title, outcomes = Roll::COUNT)
            feedback=Signal::derive(move || lab.with(|state| describe_answers(state, hinted_cell.get())))
        >
            <table class="lab-table value-table">
                <thead>
                    <tr>{headings.map(|heading| view! { <th scope="col" prop:textContent=heading /> })}</tr>
                </thead>
                <tbody>{[0, 1, 2, 3].map(render_row)}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row" colspan="3" prop:textContent=t!(odds_value.total) />
                        {render_cell(ValueCell::Total)}
                    </tr>
                    <tr class="is-current">
                        <th scope="row" colspan="2" prop:textContent=t!(odds.expected_value) />
                        <td colspan="2">
                            <Show when=move || is_solved.get() fallback=|| "?">
                                {render_result}
                            </Show>
                        </td>
                    </tr>
                </tfoot>
            </table>
            <div class="lab-side screen-only">
                <Keypad selected_cell />
                <div class="button-row">
                    <Button
                        class="primary"
                        action="check"
                        icon=Icon::CHECK
                        label=t!(odds.check)
                        on_press=check_answers
                    />
                </div>
                <div class="button-row">
                    <Button action="hint" label=t!(odds.hint) on_press=show_hint />
                    <Button action="show-solution" label=t!(odds.show_me) on_press=show_solution />
                </div>
            </div>
        </StepFrame>
    }
}

fn describe_answers(state: &LabState, hinted_cell: Option<ValueCell>) -> Feedback {
    let get_status = |cell| state.answers.get_status(cell, state.pays);
    match hinted_cell.filter(|&cell| get_status(cell) != AnswerStatus::Correct) {
        Some(cell) => Feedback::Correction(format_hint(cell, get_status(cell))),
        None if !state.answers.is_checked => Feedback::Prompt(t_string!(odds_value.prompt)),
        None if state.answers.is_solved(state.pays) => Feedback::Success(t_string!(odds_value.solved)),
        None if ValueCell::all().any(|cell| get_status(cell) == AnswerStatus::NotAnInteger) => {
            Feedback::Correction(t_string!(odds_value.not_integer))
        }
        None => Feedback::Correction(t_string!(odds_value.unsolved)),
    }
}

fn format_hint(cell: ValueCell, status: AnswerStatus) -> String {
    match (status, cell) {
        (_, ValueCell::OutcomeCount(0)) => t_string!(odds_value.hint_none),
        (_, ValueCell::OutcomeCount(1)) => t_string!(odds_value.hint_one),
        (_, ValueCell::OutcomeCount(2)) => t_string!(odds_value.hint_two),
        (_, ValueCell::OutcomeCount(_)) => t_string!(odds_value.hint_three),
        (AnswerStatus::WrongSign, _) => t_string!(odds_value.hint_sign),
        (_, ValueCell::Product(_)) => t_string!(odds_value.hint_product),
        (_, ValueCell::Total) => t_string!(odds_value.hint_total),
    }
}

/// A text field. In a kiosk, which has none, it is a button that selects the cell for the keypad.
#[component]
fn AnswerField(
    cell: ValueCell,
    selected_cell: RwSignal<ValueCell>,
    #[prop(into)] on_submit: Callback<()>,
) -> impl IntoView {
    let lab = use_lab();
    let text = lab.select(move |state| state.answers.get_text(cell).to_owned());
    let status = lab.select(move |state| state.answers.is_checked.then(|| state.answers.get_status(cell, state.pays)));
    let is_correct = move || status.get() == Some(AnswerStatus::Correct);
    let is_invalid = move || status.get().is_some_and(|status| status != AnswerStatus::Correct);
    let format_label = move || match cell {
        ValueCell::OutcomeCount(row) => {
            t_string!(odds_value.cell, row = format_match_count(row), column = t_string!(odds_value.outcomes))
        }
        ValueCell::Product(row) => {
            t_string!(odds_value.cell, row = format_match_count(row), column = t_string!(odds_value.product))
        }
        ValueCell::Total => t_string!(odds_value.total),
    };
    let control = if use_app().is_kiosk() {
        view! {
            <button
                type="button"
                aria-label=move || format!("{} {}", format_label(), text.read())
                aria-pressed=move || (selected_cell.get() == cell).to_string()
                prop:textContent=text
                on:click=move |_| selected_cell.set(cell)
            />
        }
        .into_any()
    } else {
        view! {
            <input
                inputmode="none"
                autocomplete="off"
                maxlength=ValueAnswers::MAX_TEXT_LENGTH
                aria-label=format_label
                aria-invalid=move || is_invalid().then_some("true")
                prop:value=text
                on:focus=move |_| selected_cell.set(cell)
                on:input:target=move |event| lab.update(|state| state.answers.set_text(cell, &event.target().value()))
                on:keydown=move |event| {
                    if is_submit_key(&event) {
                        on_submit.run(());
                    }
                }
            />
        }
        .into_any()
    };
    view! {
        <span
            class="answer"
            class:is-selected=move || selected_cell.get() == cell
            class:is-invalid=is_invalid
            dir="ltr"
        >
            {control}
            <Show when=is_correct>
                <IconView icon=Icon::CHECK />
            </Show>
        </span>
    }
    .into_any()
}

#[component]
fn Keypad(selected_cell: RwSignal<ValueCell>) -> impl IntoView {
    let lab = use_lab();
    let edit_text = move |edit: &dyn Fn(&mut String)| {
        let cell = selected_cell.get_untracked();
        lab.update(|state| {
            let mut text = state.answers.get_text(cell).to_owned();
            edit(&mut text);
            state.answers.set_text(cell, &text);
        });
    };
    let render_digit = move |digit: char| {
        view! { <Button label=digit.to_string() repeatable=true on_press=move || edit_text(&|text| text.push(digit)) /> }
    };
    let toggle_sign = |text: &mut String| {
        *text =
            text.strip_prefix(['-', '−']).map_or_else(|| format!("−{}", text.trim_start_matches('+')), String::from);
    };
    let delete_last = |text: &mut String| {
        text.pop();
    };
    view! {
        <div class="answer-keypad" dir="ltr" role="group" aria-label=t!(odds_value.keypad)>
            {('1'..='9').map(render_digit).collect_view()}
            <Button
                class="icon-only"
                icon=Icon::MINUS
                label=t!(odds_value.sign)
                on_press=move || edit_text(&toggle_sign)
            />
            {render_digit('0')}
            <Button
                class="icon-only"
                icon=Icon::BACKSPACE
                label=t!(odds_value.delete)
                repeatable=true
                on_press=move || edit_text(&delete_last)
            />
        </div>
    }
}
