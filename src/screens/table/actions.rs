//! Swirl or Lift, and the one other button that can stand beside it.

use leptos::prelude::*;

use super::use_table;
use crate::{
    animation::Beat,
    browser::focus::claim_lost_focus,
    components::{Button, Icon},
    rules::{Command, Phase},
    t, t_string,
};

/// "See who won" is offered after this many rounds, and after each multiple.
const RESULTS_INTERVAL: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
enum MainAction {
    Swirl,
    Lift,
    CollectRest,
    PayRest,
    Results,
}

#[component]
pub fn Actions() -> impl IntoView {
    let table = use_table();
    let main_action = Memo::new(move |_| {
        let shown = table.presentation.read();
        match shown.table().phase {
            _ if shown.is_manual() && shown.beat() == Some(Beat::Collect) => MainAction::CollectRest,
            _ if shown.is_manual() => MainAction::PayRest,
            Phase::Betting(_) => MainAction::Lift,
            Phase::Over(_) => MainAction::Results,
            Phase::Ready | Phase::Revealed => MainAction::Swirl,
        }
    });
    let appearance = move || match main_action.get() {
        MainAction::Swirl => ("swirl", Icon::SWIRL, t_string!(table.swirl)),
        MainAction::Lift => ("lift", Icon::LIFT, t_string!(table.lift)),
        MainAction::CollectRest => ("collect-rest", Icon::FORWARD, t_string!(table.collect_rest)),
        MainAction::PayRest => ("pay-rest", Icon::FORWARD, t_string!(table.pay_rest)),
        MainAction::Results => ("results", Icon::PODIUM, t_string!(table.results)),
    };
    let is_asking = move || table.is_lift_pending.get() && !table.list_unready_seats().is_empty();
    let is_after_round = move |is_due: fn(u32) -> bool| {
        table
            .presentation
            .with(|shown| shown.beat().is_none() && shown.game().phase == Phase::Revealed && is_due(shown.game().round))
    };
    let on_practice_done = table.options.read_value().on_practice_done;
    let finish = move || table.dispatch(Command::Finish);
    // The main button moves from mat to mat with the deal, and the focus goes with it.
    let main_button = NodeRef::<leptos::html::Button>::new();
    main_button.on_load(|button| claim_lost_focus(button.into()));
    view! {
        <div class="table-actions">
            <Button
                node_ref=main_button
                class="primary"
                action=Signal::derive(move || appearance().0)
                icon=Signal::derive(move || appearance().1)
                label=Signal::derive(move || appearance().2)
                on_press=move || table.press_cup()
            />
            <Show when=is_asking>
                <Button
                    action="lift-anyway"
                    label=t!(table.lift_anyway)
                    on_press=move || table.dispatch(Command::Lift)
                />
            </Show>
            <Show when=move || match on_practice_done {
                Some(_) => is_after_round(|_| true),
                None => is_after_round(|round| round.is_multiple_of(RESULTS_INTERVAL)),
            }>
                {match on_practice_done {
                    Some(on_press) => {
                        view! { <Button action="practice-done" icon=Icon::PLAY label=t!(practice.done) on_press /> }
                    }
                    None => {
                        view! { <Button action="results" icon=Icon::PODIUM label=t!(table.results) on_press=finish /> }
                    }
                }}
            </Show>
        </div>
    }
}
