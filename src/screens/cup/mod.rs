//! The cup alone, for a class that bets on paper.

mod controller;
mod tally;

use controller::CupController;
use leptos::{html, prelude::*};

use crate::{
    animation::Mood,
    browser::focus::focus_element,
    components::{Button, Character, CupStage, DiceSetDialog, Die, Icon, OptionErrors, Page, Text},
    config::{OptionReader, Route, parse_pays},
    input::{PointerTracker, use_shortcuts},
    rules::{BetKind, DiceSet, Face, PayTable},
    state::use_app,
    t, t_string,
};

/// Space, Enter, and the keys that presentation clickers send for "next". Their "back" keys do nothing.
const ADVANCE_KEYS: [&str; 5] = [" ", "Enter", "PageDown", "ArrowRight", "ArrowDown"];

#[component]
pub fn CupScreen() -> impl IntoView {
    let (router, tracker) = (use_app().router, expect_context::<PointerTracker>());
    let link = Memo::new(move |_| {
        let query = router.query.read();
        let mut reader = OptionReader::new(&query);
        let dice_set = reader.read("dice", DiceSet::from_code).unwrap_or_default();
        (dice_set, reader.read("pays", parse_pays).unwrap_or_default(), reader.errors)
    });
    let dice_set = Memo::new(move |_| link.read().0);
    let cup = CupController::new(dice_set);
    use_shortcuts(move |key| ADVANCE_KEYS.contains(&key).then(|| cup.advance()).is_some());

    // Space presses the focused button, so every other control hands the focus to the main one.
    let main_button = NodeRef::<html::Button>::new();
    let focus_main_button =
        move || main_button.try_get_untracked().flatten().iter().for_each(|button| focus_element(button));
    let is_picker_open = RwSignal::new(false);
    let choose_dice_set = move |dice_set: DiceSet| {
        let query = router.query.get_untracked();
        router.replace_query(if dice_set == DiceSet::default() {
            query.without(&["dice"])
        } else {
            query.with("dice", dice_set.code())
        });
        request_animation_frame(focus_main_button);
    };
    let is_covering = Signal::derive(move || cup.is_covering());
    let get_mood = move || match cup.get_called_roll() {
        Some(roll) if roll.is_triple() => Mood::Gasp,
        Some(_) => Mood::Happy,
        None if is_covering.get() || cup.beat.get().is_some() => Mood::Watching,
        None => Mood::Neutral,
    };
    view! {
        <Page route=Route::Cup parent=Route::Teachers has_sound=true>
            <OptionErrors errors=Signal::derive(move || link.read().2.clone()) />
            <div
                class="cup-screen"
                data-phase=move || cup.get_phase_code()
                data-dice-set=move || dice_set.get().code()
                aria-busy=move || (cup.beat.get().is_some() || tracker.is_guarding.get()).then_some("true")
            >
                <div class="cup-screen-stage">
                    <Character mood=Signal::derive(get_mood) />
                    <CupStage
                        dice_set
                        beat=cup.beat
                        is_covering
                        dice=Signal::derive(move || cup.list_visible_dice())
                        on_press=move || cup.advance()
                    />
                </div>
                <div class="cup-screen-controls">
                    <RollCall cup dice_set pays=Signal::derive(move || link.read().1) />
                    <Button
                        node_ref=main_button
                        class="primary"
                        action=Signal::derive(move || if is_covering.get() { "lift" } else { "swirl" })
                        icon=Signal::derive(move || if is_covering.get() { Icon::LIFT } else { Icon::SWIRL })
                        label=Signal::derive(move || {
                            if is_covering.get() { t_string!(cup.lift) } else { t_string!(cup.swirl) }
                        })
                        on_press=move || cup.advance()
                    />
                    <p class="cup-screen-hint" prop:textContent=t!(cup.keys) />
                </div>
                <tally::TallyCard cup dice_set on_change=focus_main_button>
                    <Button action="dice" label=t!(common.dice) on_press=move || is_picker_open.set(true)>
                        <span class="cup-screen-sample" aria-hidden="true">
                            <Die dice_set face=Face::Five />
                        </span>
                    </Button>
                </tally::TallyCard>
            </div>
            <Show when=move || is_picker_open.get()>
                <DiceSetDialog value=dice_set on_change=choose_dice_set on_close=move || is_picker_open.set(false) />
            </Show>
        </Page>
    }
}

/// What each face of the roll pays, or else what to do next.
#[component]
fn RollCall(cup: CupController, dice_set: Memo<DiceSet>, pays: Signal<PayTable>) -> impl IntoView {
    let render_call = move || match cup.get_called_roll() {
        Some(roll) => {
            let render_payout = |(face, amount)| {
                view! {
                    <p>
                        <Die dice_set face />
                        <Text value=t!(cup.pays, amount = amount) />
                    </p>
                }
            };
            let winning_faces = Face::ALL.into_iter().filter(|&face| BetKind::Number(face).wins(roll));
            let payouts = winning_faces
                .map(|face| (face, BetKind::Number(face).gain(1, roll, pays.get())))
                .map(render_payout)
                .collect_view();
            view! {
                {payouts}
                <p class="aside" prop:textContent=t!(cup.rest) />
            }
            .into_any()
        }
        None if cup.beat.get().is_some() => view! { <p aria-hidden="true">"…"</p> }.into_any(),
        None => {
            let prompt = if cup.is_covering() { t!(cup.bet_prompt) } else { t!(cup.swirl_prompt) };
            view! { <p prop:textContent=prompt /> }.into_any()
        }
    };
    view! { <div class="cup-screen-call">{render_call}</div> }
}
