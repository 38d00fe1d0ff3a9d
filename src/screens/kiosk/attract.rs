//! What a kiosk shows to passers-by.

use std::time::Duration;

use leptos::prelude::*;

use crate::{
    animation::DemoRound,
    browser::device::{get_system_rng, prefers_reduced_motion},
    components::{
        Button, DiceSetDialog, Die, Icon, LanguageOption, Poster, Prop, RouteLink, ScreenHeading, VoiceToggle,
    },
    config::Route,
    input::use_shortcuts,
    rules::Face,
    state::{
        kiosk::{KioskStore, Visit},
        use_app,
    },
    t,
};

const STAFF_HOLD_DURATION: Duration = Duration::from_secs(3);
/// The number of positions that the screen cycles through, so that nothing burns in.
const SHIFT_COUNT: u32 = 4;

#[component]
pub fn AttractScreen(kiosk: KioskStore, visit: Visit) -> impl IntoView {
    let options = kiosk.get_options();
    let (round, round_count) = use_demo();
    use_shortcuts(move |key| matches!(key, "Enter" | " ").then(|| visit.start_game()).is_some());
    // Damaged settings may have held the only PIN, and staff must still be able to get in.
    let has_staff_corner = move || options.pin_hash.is_some() || kiosk.has_damaged_settings.get();
    view! {
        <main class="attract" data-screen="attract" data-shift=move || round_count.get() % SHIFT_COUNT>
            <ScreenHeading class="visually-hidden" text=t!(common.title) />
            <div class="attract-backdrop" data-tappable="" on:click=move |_| visit.start_game()>
                <Show when=has_staff_corner>
                    <StaffCorner />
                </Show>
            </div>
            <Poster dice_set=visit.dice_set round />
            <div class="attract-controls">
                <Button
                    class="primary attract-start"
                    action="start"
                    label=t!(kiosk.touch)
                    on_press=move || visit.start_game()
                >
                    <Prop name="hand" />
                </Button>
                <div class="attract-links">
                    <RouteLink route=Route::How class="outline" icon=Icon::HELP />
                    <RouteLink route=Route::Story class="outline" icon=Icon::BOOK />
                    {options.can_choose_dice.then(|| view! { <DiceButton visit /> })}
                    {options.has_sound.then(VoiceToggle)}
                </div>
                <LanguageRow />
                <Show when=move || kiosk.has_damaged_settings.get()>
                    <p class="attract-notice">{t!(kiosk.settings_damaged)}</p>
                </Show>
            </div>
        </main>
    }
}

/// Plays silent rounds that nothing counts. Returns the current round and the number played.
fn use_demo() -> (Signal<DemoRound>, Signal<u32>) {
    let create_round = || {
        let round = DemoRound::random(&mut get_system_rng());
        if prefers_reduced_motion() { round.skip_to_result() } else { round }
    };
    let (round, round_count) = (RwSignal::new(create_round().skip_to_result()), RwSignal::new(0_u32));
    let advance = move || match round.try_get_untracked().map(DemoRound::advance) {
        Some(Some(next)) => round.set(next),
        Some(None) => {
            round.set(create_round());
            round_count.update(|count| *count = count.wrapping_add(1));
        }
        // The attract screen has closed.
        None => {}
    };
    Effect::new(move || set_timeout(advance, round.get().get_duration()));
    (round.into(), round_count.into())
}

/// Opens the PIN pad after a long hold. A tap passes through, and starts a game.
#[component]
fn StaffCorner() -> impl IntoView {
    let router = use_app().router;
    // Every press and release changes this, which invalidates the pending timeout.
    let hold_id = StoredValue::new(0_u64);
    let cancel_hold = move |_| *hold_id.write_value() += 1;
    let start_hold = move |event| {
        cancel_hold(event);
        let started_id = Some(hold_id.get_value());
        let finish_hold = move || {
            if hold_id.try_get_value() == started_id {
                router.navigate(Route::Staff, "");
            }
        };
        set_timeout(finish_hold, STAFF_HOLD_DURATION);
    };
    view! {
        <div
            class="attract-staff-corner"
            on:pointerdown=start_hold
            on:pointerup=cancel_hold
            on:pointerleave=cancel_hold
        />
    }
}

#[component]
fn DiceButton(visit: Visit) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button class="outline" action="dice" label=t!(common.dice) on_press=move || is_open.set(true)>
            <span class="attract-die" aria-hidden="true">
                <Die dice_set=visit.dice_set face=Face::Three />
            </span>
        </Button>
        <Show when=move || is_open.get()>
            <DiceSetDialog
                title=t!(kiosk.choose_dice)
                value=visit.dice_set
                on_change=move |dice_set| visit.dice_set.set(dice_set)
                on_close=move || is_open.set(false)
            />
        </Show>
    }
}

/// Every offered language in its own name, so that a passer-by need not find a picker.
#[component]
fn LanguageRow() -> impl IntoView {
    let render_language = |language| view! { <LanguageOption language class="quiet" /> };
    let languages = use_app().languages.get_untracked();
    (languages.len() > 1).then(|| {
        view! {
            <div class="attract-languages" dir="ltr" role="group" aria-label=t!(common.language)>
                {languages.into_iter().map(render_language).collect_view()}
            </div>
        }
    })
}
