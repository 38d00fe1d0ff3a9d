//! The end of a game: the podium, and the numbers behind it.

mod chart;
mod standings;
mod steps;

use leptos::prelude::*;

use self::{chart::BalanceChart, standings::StandingsTable, steps::PodiumSteps};
use super::table::{TableLayout, use_table};
use crate::{
    animation::Sound,
    browser::device::generate_game_id,
    components::{Button, Confetti, Die, Icon, RouteLink, ScreenHeading},
    config::Route,
    i18n::verdict::{describe_ending, format_headline},
    rules::{Command, Ending, Outcome},
    t, t_string,
};

/// A longer headline is set in smaller type.
const MAX_LARGE_HEADLINE_LENGTH: usize = 32;

#[component]
pub fn Podium() -> impl IntoView {
    let (table, layout) = (use_table(), expect_context::<TableLayout>());
    // A finished game does not change. Playing on removes the podium.
    let game = StoredValue::new(table.presentation.read_untracked().game().clone());
    let (ending_slot, on_rematch) = table.options.with_value(|options| (options.ending.clone(), options.on_rematch));
    let shows_numbers = RwSignal::new(false);
    let headline = Signal::derive(move || format_headline(&game.read_value()));
    let is_headline_long = move || headline.read().chars().count() > MAX_LARGE_HEADLINE_LENGTH;
    let description = move || describe_ending(&game.read_value());
    let has_winner = matches!(game.read_value().outcome(), Outcome::PeopleWon(_));
    layout.is_podium_ready.set(true);
    table.app.announcer.announce(format!("{} {}", headline.get_untracked(), untrack(description)).trim_end().into());
    table.app.preferences.speak_text(|| headline.get());
    if has_winner {
        table.app.preferences.play_sound(Sound::Fanfare);
    }
    let change_players = move || table.app.setup.into_iter().for_each(|setup| setup.open());
    let play_again = move || match table.games.game.get_untracked().map(|game| game.create_rematch(generate_game_id()))
    {
        Some(Ok(rematch)) => {
            table.games.start_game(rematch);
            on_rematch.into_iter().for_each(|on_rematch| on_rematch.run(()));
        }
        // Everyone has left.
        _ => change_players(),
    };
    let continuation = match game.with_value(|game| (game.can_play_on(), game.ending())) {
        (true, _) => Some(("play-on", t!(ending.play_on), Command::PlayOn)),
        (_, Some(Ending::Finished)) => Some(("keep-playing", t!(ending.resume), Command::Resume)),
        _ => None,
    };
    let last_roll = game.read_value().visible_roll().map(|roll| {
        let dice_set = game.read_value().settings.dice_set;
        view! {
            <span class="podium-roll" role="group" dir="ltr" aria-label=t!(ending.last_roll)>
                {roll.0.map(|face| view! { <Die dice_set face /> })}
            </span>
        }
    });
    let toggle_label = move || if shows_numbers.get() { t_string!(ending.podium) } else { t_string!(ending.numbers) };
    view! {
        <section class="podium" tabindex="-1">
            <header class:is-long=is_headline_long>
                {last_roll} <ScreenHeading text=headline /> <p>{description}</p>
                {has_winner.then(|| view! { <Confetti /> })}
            </header>
            <div class="podium-scene" hidden=shows_numbers>
                <PodiumSteps game />
            </div>
            <div class="podium-numbers card" tabindex="0" hidden=move || !shows_numbers.get()>
                <StandingsTable game />
                <BalanceChart game />
                <RouteLink route=Route::Odds label=t!(ending.why) icon=Icon::CHART />
            </div>
            <div class="podium-actions">
                {match ending_slot {
                    Some(slot) => slot.run(),
                    None => {
                        view! {
                            <Button
                                class="outline"
                                action="change-players"
                                label=t!(ending.change)
                                on_press=change_players
                            />
                        }
                            .into_any()
                    }
                }}
                <Button class="primary" action="again" icon=Icon::RESTART label=t!(ending.again) on_press=play_again />
                <Button
                    class="outline"
                    action="numbers"
                    label=Signal::derive(toggle_label)
                    on_press=move || shows_numbers.update(|shows| *shows = !*shows)
                />
                {continuation
                    .map(|(action, label, command)| {
                        view! {
                            <Button class="outline" action label on_press=move || table.dispatch(command.clone()) />
                        }
                    })}
            </div>
        </section>
    }
}
