//! Swirls and lifts the cup, and runs the animation of each.

use leptos::prelude::*;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};

use crate::{
    animation::Beat,
    browser::{
        device::{get_system_rng, prefers_reduced_motion},
        storage::BrowserStore,
    },
    i18n::format_roll,
    persistence::classroom::CupTally,
    rules::{DiceSet, Face, Roll},
    state::{AppContext, StoredSignal, use_app},
    t_string,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CupPhase {
    Ready,
    /// `previous` is the roll whose dice hop into the cup.
    Covered {
        roll: Roll,
        previous: Option<Roll>,
    },
    Revealed(Roll),
}

#[derive(Clone, Copy)]
pub struct CupController {
    pub tally: StoredSignal<CupTally>,
    pub beat: Memo<Option<Beat>>,
    phase: RwSignal<CupPhase>,
    /// The current beat and those after it.
    remaining_beats: RwSignal<&'static [Beat]>,
    dice_set: Memo<DiceSet>,
    app: AppContext,
}

impl CupController {
    pub fn new(dice_set: Memo<DiceSet>) -> Self {
        let app = use_app();
        let (tally, phase) = app.use_screen_state(|| {
            (StoredSignal::new((!app.is_kiosk()).then_some(BrowserStore::Local)), RwSignal::new(CupPhase::Ready))
        });
        let remaining_beats = RwSignal::<&[Beat]>::new(&[]);
        let beat = Memo::new(move |_| remaining_beats.get().first().copied());
        let controller = Self { tally, beat, phase, remaining_beats, dice_set, app };
        let delay = Signal::derive(move || beat.get().map_or(0.0, |beat| beat.duration_ms().into()));
        let finish_beat = move |()| {
            if let Some([_, later_beats @ ..]) = remaining_beats.try_get_untracked() {
                controller.run_beats(later_beats);
            }
        };
        let UseTimeoutFnReturn { start, stop, .. } = use_timeout_fn(finish_beat, delay);
        Effect::new(move || if beat.get().is_some() { untrack(|| start(())) } else { stop() });
        controller
    }

    /// Skips the animation if one is running, and otherwise swirls or lifts.
    pub fn advance(self) {
        let (phase, beats): (_, &[Beat]) = match self.phase.get_untracked() {
            _ if self.beat.get_untracked().is_some() => return self.run_beats(&[]),
            CupPhase::Ready => (Self::cover_new_roll(None), &Beat::SWIRL),
            CupPhase::Revealed(previous) => (Self::cover_new_roll(Some(previous)), &Beat::SWIRL),
            CupPhase::Covered { roll, .. } => {
                self.tally.update(|tally| tally.add_roll(roll));
                (CupPhase::Revealed(roll), &Beat::REVEAL)
            }
        };
        self.phase.set(phase);
        self.run_beats(if prefers_reduced_motion() { &[] } else { beats });
    }

    /// The value of `data-phase`.
    pub fn get_phase_code(self) -> &'static str {
        match self.phase.get() {
            CupPhase::Ready => "ready",
            CupPhase::Covered { .. } => "betting",
            CupPhase::Revealed(_) => "revealed",
        }
    }

    pub fn is_covering(self) -> bool {
        matches!(self.phase.get(), CupPhase::Covered { .. }) && self.beat.get() != Some(Beat::Gather)
    }

    /// The roll, once every die is in view.
    pub fn get_called_roll(self) -> Option<Roll> {
        match (self.phase.get(), self.beat.get()) {
            (CupPhase::Revealed(roll), None) => Some(roll),
            _ => None,
        }
    }

    pub fn list_visible_dice(self) -> Vec<Face> {
        match (self.phase.get(), self.beat.get()) {
            (CupPhase::Revealed(roll), beat) => roll.0[..beat.map_or(roll.0.len(), Beat::count_uncovered_dice)].into(),
            (CupPhase::Covered { previous: Some(roll), .. }, Some(Beat::Gather)) => roll.0.into(),
            _ => Vec::new(),
        }
    }

    fn cover_new_roll(previous: Option<Roll>) -> CupPhase {
        CupPhase::Covered { roll: Roll::random(&mut get_system_rng()), previous }
    }

    fn run_beats(self, beats: &'static [Beat]) {
        self.remaining_beats.set(beats);
        match beats.first() {
            Some(beat) => beat.sound().into_iter().for_each(|sound| self.app.preferences.play_sound(sound)),
            None => untrack(|| self.announce_phase()),
        }
    }

    fn announce_phase(self) {
        let sentence = self
            .get_called_roll()
            .map_or_else(|| t_string!(cup.bet_prompt), |roll| format_roll(self.dice_set.get(), roll));
        self.app.preferences.speak_text(|| sentence.clone());
        self.app.announcer.announce(sentence);
    }
}
