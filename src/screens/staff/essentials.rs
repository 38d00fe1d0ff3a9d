//! The settings that every museum needs: identity, layout and PIN.

use std::sync::Arc;

use leptos::prelude::*;

use super::{controls::ImageField, image::ImageKind};
use crate::{
    components::{Button, Choice, ConfirmDialog, Confirmation, Icon, Problem, Text, TextField},
    config::{
        kiosk::{Color, PIN_LENGTH, PinDraft},
        names::{MAX_NAME_LENGTH, is_name_too_long},
    },
    layout::{Layout, ViewportSize, count_supported_seats},
    state::kiosk::StaffForm,
    t, t_string,
};

/// The `--canvas` token, which the plaque has without an accent.
const DEFAULT_ACCENT: Color = Color([0xf4, 0xea, 0xd0]);

#[component]
pub fn EssentialsCard(form: StaffForm) -> impl IntoView {
    let StaffForm { options, content, .. } = form;
    let museum = Memo::new(move |_| options.read().museum.clone());
    view! {
        <section class="card">
            <h2>{t!(staff.exhibit)}</h2>
            <TextField label=t!(staff.museum) value=museum on_input=move |name| options.write().museum = name />
            <NameLengthProblem name=museum />
            <div class="staff-pair">
                <ImageField
                    kind=ImageKind::Logo
                    value=Memo::new(move |_| content.read().logo.clone())
                    on_change=move |logo| content.write().logo = logo
                />
                <AccentField form />
            </div>
            <LayoutField form />
            <PinField pin=form.pin />
        </section>
    }
}

#[component]
pub fn NameLengthProblem(name: Memo<String>) -> impl IntoView {
    let describe =
        move || is_name_too_long(&name.read()).then(|| t_string!(staff.name_too_long, length = MAX_NAME_LENGTH));
    view! { <Problem text=Signal::derive(describe) /> }
}

#[component]
fn AccentField(form: StaffForm) -> impl IntoView {
    let accent = Memo::new(move |_| form.options.read().accent);
    view! {
        <div class="field">
            <span class="field-label" aria-hidden="true">
                {t!(staff.accent)}
            </span>
            <div class="staff-row">
                <input
                    type="color"
                    class="staff-color"
                    aria-label=t!(staff.accent)
                    prop:value=move || accent.get().unwrap_or(DEFAULT_ACCENT).to_string()
                    on:input:target=move |event| form.options.write().accent = Color::from_hex(&event.target().value())
                />
                <Show when=move || accent.read().is_some()>
                    <Button
                        class="quiet icon-only"
                        icon=Icon::CLOSE
                        label=t!(staff.remove_accent)
                        on_press=move || form.options.write().accent = None
                    />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn LayoutField(form: StaffForm) -> impl IntoView {
    let options = form.options;
    let describe_seat_limit = move || {
        let root = document().document_element()?;
        let viewport = ViewportSize { width: root.client_width(), height: root.client_height() };
        let seat_limit = count_supported_seats(viewport, options.read().layout, false);
        (seat_limit < options.read().seat_count as usize).then(|| t_string!(staff.seat_limit, count = seat_limit))
    };
    let labels = [t!(staff.flat), t!(staff.upright), t!(staff.low)];
    view! {
        <Choice
            label=t!(staff.screen)
            options=Layout::ALL.into_iter().zip(labels).collect()
            value=Signal::derive(move || options.read().layout)
            on_change=move |layout| options.write().layout = layout
        />
        {move || describe_seat_limit().map(|text| view! { <p class="aside">{text}</p> })}
    }
}

#[component]
fn PinField(pin: RwSignal<PinDraft>) -> impl IntoView {
    let request = RwSignal::new(None);
    let confirm_removal = move || {
        request.set(Some(Confirmation {
            title: t_string!(staff.remove_pin_title),
            text: t_string!(staff.pin_missing),
            confirm_label: t_string!(staff.remove_pin),
            on_confirm: Arc::new(move || pin.set(PinDraft::default())),
        }));
    };
    let has_pin = move || pin.read().resolve().is_ok_and(|hash| hash.is_some());
    let format_status = move || match pin.with(|pin| (pin.resolve(), pin.get_digits())) {
        (Err(_), _) => t_string!(staff.pin_invalid, minimum = *PIN_LENGTH.start(), maximum = *PIN_LENGTH.end()),
        (Ok(None), _) => t_string!(staff.pin_missing),
        (Ok(Some(_)), None) => t_string!(staff.pin_kept),
        (Ok(Some(_)), Some(digits)) => t_string!(staff.pin_shown, pin = digits),
    };
    view! {
        <div class="staff-pin">
            <label class="field">
                <span class="field-label">{t!(kiosk.pin)}</span>
                <input
                    dir="ltr"
                    inputmode="numeric"
                    autocomplete="off"
                    prop:value=move || pin.read().input.clone()
                    on:input:target=move |event| pin.write().input = event.target().value()
                />
            </label>
            <Show when=has_pin>
                <Button action="remove-pin" label=t!(staff.remove_pin) on_press=confirm_removal />
            </Show>
            <p role="status" class:problem=move || !has_pin()>
                <b prop:textContent=format_status />
                <Show when=has_pin>
                    <Text value=t!(staff.pin_help) />
                </Show>
            </p>
        </div>
        <ConfirmDialog request />
    }
}
