//! The title screen's dialogs, which are deferred.

use leptos::prelude::*;

use crate::{
    components::{Button, Choice, Dialog, DiceSetDialog, Stepper, Toggle, VoiceToggle},
    i18n::{format_integer, format_pay_table, format_player_name},
    rules::{Dealing, GameLength, PayTable, Settings},
    state::{SetupState, use_app},
    t,
};

const OFFERED_ROUND_LIMITS: [u32; 3] = [5, 10, 20];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetupDialog {
    Dice,
    Options,
}

#[component]
pub fn SetupDialogView() -> impl IntoView {
    let (dialog, setup) = (expect_context::<RwSignal<Option<SetupDialog>>>(), use_app().setup?);
    let close = move || dialog.set(None);
    Some(match dialog.get_untracked()? {
        SetupDialog::Dice => view! {
            <DiceSetDialog
                value=Signal::derive(move || setup.draft.read().settings.dice_set)
                on_change=move |dice_set| setup.draft.write().settings.dice_set = dice_set
                on_close=close
            />
        }
        .into_any(),
        SetupDialog::Options => view! {
            <Dialog title=t!(setup.options) on_close=close>
                <OptionFields setup />
                <div class="button-row">
                    <Button class="primary" action="done" label=t!(common.done) on_press=close />
                </div>
            </Dialog>
        }
        .into_any(),
    })
}

#[component]
fn OptionFields(setup: SetupState) -> impl IntoView {
    let draft = setup.draft;
    let settings = Memo::new(move |_| draft.read().effective_settings());
    let get_first_name = move || draft.read().normalize_players().first().map(format_player_name).unwrap_or_default();
    let dealers = vec![
        (Dealing::Tablet, t!(setup.tablet)),
        (Dealing::First, t!(setup.first, name = get_first_name())),
        (Dealing::Turns, t!(setup.turns)),
    ];
    view! {
        <Choice
            label=t!(setup.dealer)
            options=dealers
            value=Signal::derive(move || settings.get().dealing)
            is_disabled=move |dealing: Dealing| !dealing.supports(draft.read().players.len())
            on_change=move |dealing| draft.write().settings.dealing = dealing
        />
        <LengthChoice setup settings />
        <div class="option-columns">
            <Stepper
                label=t!(setup.candy)
                range=Settings::CANDY_EACH
                value=Signal::derive(move || settings.get().candy_each)
                on_change=move |count| draft.write().settings.candy_each = count
            />
            <div class="field">
                <Toggle
                    label=t!(setup.handfuls)
                    value=Signal::derive(move || settings.get().handfuls)
                    on_change=move |is_on| draft.write().settings.handfuls = is_on
                />
                <Toggle
                    label=t!(setup.manual_payout)
                    value=Signal::derive(move || {
                        settings.get().manual_payout && settings.get().dealing != Dealing::Tablet
                    })
                    disabled=Signal::derive(move || settings.get().dealing == Dealing::Tablet)
                    on_change=move |is_on| draft.write().settings.manual_payout = is_on
                />
                <Toggle
                    label=t!(setup.side_bets)
                    value=Signal::derive(move || settings.get().side_bets)
                    disabled=Signal::derive(move || !settings.get().dice_set.has_pips())
                    on_change=move |is_on| draft.write().settings.side_bets = is_on
                />
                <Show when=move || !settings.get().dice_set.has_pips()>
                    <p class="aside">{t!(setup.side_bets_need_pips)}</p>
                </Show>
                <VoiceToggle />
            </div>
        </div>
        <Show when=move || settings.get().pays != PayTable::STANDARD>
            <div class="button-row">
                <b>{move || format_pay_table(settings.get().pays)}</b>
                <Button
                    label=t!(setup.standard_pays)
                    on_press=move || draft.write().settings.pays = PayTable::STANDARD
                />
            </div>
        </Show>
    }
}

#[component]
fn LengthChoice(setup: SetupState, settings: Memo<Settings>) -> impl IntoView {
    let takes_turns = Memo::new(move |_| settings.get().dealing == Dealing::Turns);
    // A link can ask for any limit, which is then offered too, in order.
    let mut limits = Vec::from(OFFERED_ROUND_LIMITS);
    if let GameLength::Rounds(limit) = settings.get_untracked().length
        && let Err(index) = limits.binary_search(&limit)
    {
        limits.insert(index, limit);
    }
    let value = Signal::derive(move || match settings.get().length {
        GameLength::Default if !takes_turns.get() => GameLength::Unlimited,
        length => length,
    });
    move || {
        let mut options = vec![(GameLength::Unlimited, t!(setup.no_limit))];
        options.extend(takes_turns.get().then(|| (GameLength::Default, t!(setup.deals_each))));
        options.extend(limits.iter().map(|&limit| (GameLength::Rounds(limit), format_integer(limit.into()).into())));
        view! {
            <Choice
                label=t!(setup.length)
                options
                value
                on_change=move |length| setup.draft.write().settings.length = length
            />
        }
    }
}
