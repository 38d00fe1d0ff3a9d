use std::ops::RangeInclusive;

use leptos::{html, prelude::*};

use super::{Button, Icon, Problem};
use crate::{i18n::format_integer, input::is_submit_key, state::use_app, t, t_string};

/// One of a [`Choice`]'s values, and its label.
pub type ChoiceOption<Value> = (Value, Signal<String>);

/// A row of buttons, of which one is chosen.
#[component]
pub fn Choice<Value: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: Signal<String>,
    options: Vec<ChoiceOption<Value>>,
    #[prop(into)] value: Signal<Value>,
    #[prop(into)] on_change: Callback<Value>,
    /// Which options cannot be chosen now.
    #[prop(optional, into)]
    is_disabled: Option<Callback<Value, bool>>,
) -> impl IntoView {
    let render_option = move |(option, label): ChoiceOption<Value>| {
        let pressed = Signal::derive(move || value.get() == option);
        let disabled = Signal::derive(move || is_disabled.is_some_and(|is_disabled| is_disabled.run(option)));
        view! { <Button label pressed disabled on_press=move || on_change.run(option) /> }
    };
    view! {
        <div class="field" role="group" aria-label=label>
            <span class="field-label" aria-hidden="true">
                {label}
            </span>
            <div class="choice">{options.into_iter().map(render_option).collect_view()}</div>
        </div>
    }
}

#[component]
pub fn Toggle(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    #[prop(into, default = Signal::stored(false))] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <Button
            class="toggle"
            icon=Icon::CHECK
            label
            pressed=value
            disabled
            on_press=move || on_change.run(!value.get())
        />
    }
}

/// A whole number with minus and plus buttons. It can be typed too, unless `typable` is false.
#[component]
pub fn Stepper(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<u32>,
    range: RangeInclusive<u32>,
    #[prop(into)] on_change: Callback<u32>,
    #[prop(default = 1)] step: u32,
    /// False by default in a kiosk.
    #[prop(default = !use_app().is_kiosk())]
    typable: bool,
) -> impl IntoView {
    let (minimum, maximum) = range.into_inner();
    let is_rejected = RwSignal::new(false);
    let set_value = move |number: u32| {
        is_rejected.set(false);
        on_change.run(number.clamp(minimum, maximum));
    };
    // The field never keeps text that differs from `value`, except a prefix on the way to the minimum.
    let handle_input = move |input: web_sys::HtmlInputElement, is_final: bool| {
        // Removing a focused field sends `change`, after this component has been disposed.
        if is_rejected.is_disposed() {
            return;
        }
        let text = input.value();
        match text.trim().parse::<u32>() {
            Ok(number) if number >= minimum || is_final => set_value(number),
            Err(_) if is_final || !text.trim().is_empty() => is_rejected.set(true),
            _ => return,
        }
        input.set_value(&value.get_untracked().to_string());
    };
    let describe_rejection =
        move || is_rejected.get().then(|| t_string!(common.whole_number, minimum = minimum, maximum = maximum));
    let display = if typable {
        view! {
            <input
                inputmode="numeric"
                autocomplete="off"
                aria-label=label
                prop:value=move || value.get().to_string()
                on:input:target=move |event| handle_input(event.target(), false)
                on:change:target=move |event| handle_input(event.target(), true)
            />
        }
        .into_any()
    } else {
        view! { <output prop:textContent=move || format_integer(value.get().into()) /> }.into_any()
    };
    view! {
        <div class="field" role="group" aria-label=label>
            <span class="field-label" aria-hidden="true">
                {label}
            </span>
            <div class="stepper" dir="ltr">
                <Button
                    class="icon-only"
                    icon=Icon::MINUS
                    label=t!(common.decrease, label = label.get())
                    repeatable=true
                    disabled=Signal::derive(move || value.get() <= minimum)
                    on_press=move || set_value(value.get().saturating_sub(step))
                />
                {display}
                <Button
                    class="icon-only"
                    icon=Icon::PLUS
                    label=t!(common.increase, label = label.get())
                    repeatable=true
                    disabled=Signal::derive(move || value.get() >= maximum)
                    on_press=move || set_value(value.get().saturating_add(step))
                />
            </div>
            <Problem text=Signal::derive(describe_rejection) />
        </div>
    }
}

/// One line of text, with a label above it.
#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(optional, into)] placeholder: Option<Signal<String>>,
    /// Called for Enter.
    #[prop(optional, into)]
    on_submit: Option<Callback<()>>,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span class="field-label">{label}</span>
            <input
                node_ref=node_ref
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                placeholder=placeholder
                prop:value=value
                on:input:target=move |event| on_input.run(event.target().value())
                on:keydown=move |event| {
                    if let Some(on_submit) = on_submit.filter(|_| is_submit_key(&event)) {
                        event.prevent_default();
                        on_submit.run(());
                    }
                }
            />
        </label>
    }
}
