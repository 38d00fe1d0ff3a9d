//! Set-up: touch an animal to seat it, and play.

pub mod options;
mod players;

use std::sync::Arc;

use leptos::prelude::*;

use self::{options::SetupDialog, players::PlayerPicker};
use crate::{
    animation::Mood,
    browser::loader,
    components::{
        Button, Character, ConfirmDialog, Confirmation, Die, Icon, LanguageButton, OptionErrors, Prop, RouteLink,
        ScreenHeading, SoundButton,
    },
    config::{Route, names},
    i18n::{format_list, format_player_name, setup_summary::summarize_draft},
    rules::Face,
    screens::deferred::{Deferred, DeferredView},
    state::{SetupState, use_app},
    t, t_string,
};

#[component]
pub fn TitleScreen(setup: SetupState) -> impl IntoView {
    let dialog = RwSignal::new(None::<SetupDialog>);
    provide_context(dialog);
    setup.was_shown.set(true);
    allow_update_while_untouched(setup);
    let dice_set = Memo::new(move |_| setup.draft.read().settings.dice_set);
    let warning = move || {
        let draft = setup.draft.read();
        if draft.players.iter().any(|player| names::is_name_too_long(&player.name)) {
            Some(t_string!(setup.name_shortened, limit = names::MAX_NAME_LENGTH))
        } else {
            (draft.settings.side_bets && !draft.settings.dice_set.has_pips())
                .then(|| t_string!(setup.side_bets_need_pips))
        }
    };
    view! {
        <main class="title" tabindex="-1">
            <div class="title-bar">
                <div class="toolbar">
                    <SoundButton />
                    <LanguageButton />
                </div>
            </div>
            <header class="title-hero">
                <div class="title-dealer">
                    <Character mood=Mood::Happy />
                    <Prop name="cup" />
                </div>
                <div class="title-words">
                    <ScreenHeading text=t!(common.title) />
                    <p>{t!(setup.tagline)}</p>
                    <div class="title-dice" aria-hidden="true">
                        {[Face::Five, Face::Two, Face::Six].map(|face| view! { <Die dice_set face /> })}
                    </div>
                </div>
            </header>
            <PlayerPicker setup />
            <OptionErrors errors=setup.errors />
            {move || {
                warning()
                    .map(|text| {
                        view! {
                            <p class="problem" role="status">
                                {text}
                            </p>
                        }
                    })
            }}
            <div class="title-actions">
                <Button
                    class="outline"
                    action="dice"
                    label=t!(common.dice)
                    on_press=move || dialog.set(Some(SetupDialog::Dice))
                >
                    <span aria-hidden="true">
                        <Die dice_set face=Face::Three />
                    </span>
                </Button>
                <StartButtons setup />
                <Button
                    class="outline"
                    action="options"
                    icon=Icon::OPTIONS
                    label=t!(setup.options)
                    on_press=move || dialog.set(Some(SetupDialog::Options))
                />
            </div>
            <p class="title-summary" prop:textContent=move || summarize_draft(&setup.draft.read()) />
            <nav class="title-links">
                <RouteLink class="quiet" route=Route::How icon=Icon::HELP />
                <RouteLink class="quiet" route=Route::Story icon=Icon::BOOK />
                <RouteLink class="quiet" route=Route::Teachers icon=Icon::MUSEUM />
            </nav>
            <Show when=move || dialog.read().is_some()>
                <Deferred view=DeferredView::SetupDialog />
            </Show>
        </main>
    }
}

/// Play, and Back to your game if there is one. While that game is in progress, continuing it is the main action.
#[component]
fn StartButtons(setup: SetupState) -> impl IntoView {
    let (games, confirmation) = (use_app().games, RwSignal::new(None));
    let needs_confirmation = Memo::new(move |_| setup.needs_confirmation());
    let start = move || {
        if !needs_confirmation.get() {
            return setup.start_game();
        }
        let names: Vec<_> = games
            .game
            .read()
            .iter()
            .flat_map(|game| game.players())
            .map(|player| format_player_name(&player))
            .collect();
        confirmation.set(Some(Confirmation {
            title: t_string!(setup.replace_title),
            text: t_string!(setup.replace_text, names = format_list(&names)),
            confirm_label: t_string!(setup.start_new),
            on_confirm: Arc::new(move || setup.start_game()),
        }));
    };
    let render_buttons = move || {
        let (start_class, resume_class, label) = if needs_confirmation.get() {
            ("outline", "primary", t!(setup.start_new))
        } else {
            ("primary", "outline", t!(setup.start))
        };
        let disabled = Signal::derive(move || setup.draft.read().players.is_empty());
        view! {
            <Button class=start_class action="start" label disabled on_press=start />
            <Show when=move || games.game.read().is_some()>
                <Button class=resume_class action="resume" label=t!(setup.resume) on_press=move || setup.close() />
            </Show>
        }
    };
    view! {
        <div class="title-start">{render_buttons}</div>
        <ConfirmDialog request=confirmation />
    }
}

/// An update reloads the page, which would lose any choice that has been made here.
fn allow_update_while_untouched(setup: SetupState) {
    let is_first_screen = use_app().games.game.read_untracked().is_none();
    let initial_draft = use_app().use_screen_state(|| StoredValue::new(setup.draft.get_untracked()));
    Effect::new(move || loader::allow_update(is_first_screen && *setup.draft.read() == *initial_draft.read_value()));
    on_cleanup(|| loader::allow_update(false));
}
