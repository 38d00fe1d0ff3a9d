//! The parts that every step shares: its heading, the dealer's feedback and the link to the next step.

use leptos::{html, prelude::*};

use super::lab::use_lab;
use crate::{
    animation::{Mood, Sound},
    browser::focus::claim_lost_focus,
    components::{Button, Character, Confetti, Icon, RouteLink},
    config::Route,
    i18n::format_pay_table,
    odds::LabStep,
    rules::PayTable,
    state::use_app,
    t,
};

/// What the dealer says about the step's current state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Prompt(String),
    Result(String),
    Correction(String),
    Success(String),
}

impl Feedback {
    fn into_text(self) -> String {
        let (Self::Prompt(text) | Self::Result(text) | Self::Correction(text) | Self::Success(text)) = self;
        text
    }

    fn mood(&self) -> Mood {
        match self {
            Self::Prompt(_) | Self::Result(_) => Mood::Neutral,
            Self::Correction(_) => Mood::Watching,
            Self::Success(_) => Mood::Happy,
        }
    }
}

#[component]
pub fn StepFrame(
    step: LabStep,
    title: Signal<String>,
    feedback: Signal<Feedback>,
    /// Defers the announcement of `feedback` while it changes continuously.
    #[prop(optional)]
    is_busy: Option<Signal<bool>>,
    children: Children,
) -> impl IntoView {
    let (lab, preferences) = (use_lab(), use_app().preferences);
    let heading = NodeRef::<html::H2>::new();
    heading.on_load(|heading| claim_lost_focus(heading.into()));
    let is_success = Memo::new(move |_| matches!(*feedback.read(), Feedback::Success(_)));
    let is_celebrating = RwSignal::new(false);
    let celebrate = move |&is_success: &bool, _: Option<&bool>, _: Option<()>| {
        is_celebrating.set(is_success);
        if is_success {
            preferences.play_sound(Sound::Fanfare);
        }
    };
    Effect::watch(move || is_success.get(), celebrate, false);
    let render_next_link = |next: LabStep| {
        view! {
            <RouteLink
                route=Route::Odds
                subpath=next.slug()
                class="primary lab-next screen-only"
                icon=Icon::FORWARD
                label=t!(odds.next)
                attr:data-action="next"
            />
        }
    };
    view! {
        <section class="card lab-step" data-step=step.slug()>
            <header class="lab-heading">
                <h2 node_ref=heading tabindex="-1" prop:textContent=title />
                <Show when=move || lab.pays.get() != PayTable::STANDARD && step != LabStep::Fair>
                    <Button
                        class="lab-pays"
                        action="standard-pays"
                        icon=Icon::UNDO
                        label=t!(odds.other_table, pays = format_pay_table(lab.pays.get()))
                        on_press=move || lab.set_pays(PayTable::STANDARD)
                    />
                </Show>
            </header>
            <div class="lab-body">{children()}</div>
            <footer class="lab-footer">
                <Character mood=Signal::derive(move || feedback.read().mood()) />
                <p
                    class="lab-feedback"
                    class:is-success=is_success
                    class:is-correction=move || matches!(*feedback.read(), Feedback::Correction(_))
                    role="status"
                    aria-busy=move || is_busy.is_some_and(|is_busy| is_busy.get()).then_some("true")
                    prop:textContent=move || feedback.get().into_text()
                />
                {lab.list_steps().find(|next| next.number() > step.number()).map(render_next_link)}
            </footer>
            <Show when=move || is_celebrating.get()>
                <Confetti />
            </Show>
        </section>
    }
    .into_any()
}
