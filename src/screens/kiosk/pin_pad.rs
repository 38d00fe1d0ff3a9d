//! The way in for staff. It has its own keys, because a device's keyboard can lead out of a kiosk.

use leptos::{html, prelude::*};

use crate::{
    browser::focus::focus_element,
    components::{Button, Icon, Page},
    config::{
        Route,
        kiosk::{PinAttempt, PinEntry, PinHash},
    },
    input::use_shortcuts,
    t, t_string,
};

#[component]
pub fn PinPad(
    expected: PinHash,
    #[prop(into)] on_unlock: Callback<()>,
    /// Called after too many wrong PINs.
    #[prop(into)]
    on_limit: Callback<()>,
) -> impl IntoView {
    let entry = RwSignal::new(PinEntry::default());
    let submit = move || {
        let attempt = entry.write().submit(expected);
        match attempt {
            Some(PinAttempt::Accepted) => on_unlock.run(()),
            Some(PinAttempt::LimitReached) => on_limit.run(()),
            Some(PinAttempt::Rejected) | None => {}
        }
    };
    let unlock_button = NodeRef::<html::Button>::new();
    use_shortcuts(move |key| {
        match (key, key.parse::<char>()) {
            ("Enter", _) => submit(),
            ("Backspace", _) => entry.write().delete_digit(),
            (_, Ok(digit @ '0'..='9')) => entry.write().push_digit(digit),
            _ => return false,
        }
        // Enter presses the focused button, which must be Unlock once a PIN is being typed.
        unlock_button.get_untracked().inspect(|button| focus_element(button));
        true
    });
    let render_key = move |digit: char| {
        view! { <Button label=digit.to_string() repeatable=true on_press=move || entry.write().push_digit(digit) /> }
    };
    let format_status = move || match entry.read().count_digits() {
        0 if entry.read().has_failed() => t_string!(kiosk.wrong_pin),
        0 => t_string!(kiosk.pin),
        digit_count => "●".repeat(digit_count),
    };
    view! {
        <Page route=Route::Staff>
            <div class="card pin-pad" dir="ltr">
                <p role="status" dir="auto" prop:textContent=format_status />
                {('1'..='9').map(render_key).collect_view()}
                <Button
                    class="icon-only"
                    icon=Icon::BACKSPACE
                    label=t!(kiosk.delete_digit)
                    repeatable=true
                    on_press=move || entry.write().delete_digit()
                />
                {render_key('0')}
                <Button
                    node_ref=unlock_button
                    class="icon-only pin-pad-unlock"
                    action="unlock"
                    icon=Icon::CHECK
                    label=t!(kiosk.unlock)
                    on_press=submit
                />
            </div>
        </Page>
    }
}
