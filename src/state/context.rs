use std::any::Any;

use leptos::{prelude::*, reactive::owner::WeakOwner};

use super::{Announcer, GameStore, PreferencesStore, Router, SetupState};
use crate::{browser::device, config::Exhibit, i18n::Language, layout::ViewportSize, rules::DiceSet};

/// What every screen can reach. Standard mode provides one for the page's life, and a kiosk one for each visit.
#[derive(Clone, Copy)]
pub struct AppContext {
    pub router: Router,
    pub announcer: Announcer,
    pub preferences: PreferencesStore,
    pub games: GameStore,
    /// `None` in a kiosk, which has no set-up screen.
    pub setup: Option<SetupState>,
    pub exhibit: Signal<Exhibit>,
    /// The languages that the picker offers.
    pub languages: Signal<Vec<Language>>,
    /// Offers a game with a dice set. `None` if a kiosk does not let visitors choose.
    pub play_dice_set: Option<Callback<DiceSet>>,
    /// The table's size when it was last shown, or else the viewport's.
    pub viewport_size: RwSignal<ViewportSize>,
    owner: StoredValue<WeakOwner>,
    screen_states: StoredValue<Vec<Box<dyn Any>>, LocalStorage>,
}

impl AppContext {
    /// A context without set-up, with every language and no exhibit. Set the other fields, and then provide it.
    pub fn new(preferences: PreferencesStore, games: GameStore) -> Self {
        Self {
            router: expect_context(),
            announcer: expect_context(),
            preferences,
            games,
            setup: None,
            exhibit: Signal::stored(Exhibit::default()),
            languages: Signal::stored(Language::all().collect()),
            play_dice_set: None,
            viewport_size: RwSignal::new(device::measure_viewport()),
            owner: StoredValue::new(Owner::current().unwrap_or_default().downgrade()),
            screen_states: StoredValue::new_local(Vec::new()),
        }
    }

    /// A kiosk has no links, text fields, downloads or printing, and stores nothing of a visitor's.
    pub const fn is_kiosk(self) -> bool {
        self.setup.is_none()
    }

    /// Returns the one value of type `State`, which outlives the screen's view. `create` runs on the first call, and
    /// any signals that it creates last as long as this context.
    pub fn use_screen_state<State: Copy + 'static>(self, create: impl FnOnce() -> State) -> State {
        let existing = self.screen_states.read_value().iter().find_map(|state| state.downcast_ref::<State>().copied());
        existing.unwrap_or_else(|| {
            let state = self.owner.read_value().upgrade().unwrap_or_default().with(|| untrack(create));
            self.screen_states.write_value().push(Box::new(state));
            state
        })
    }
}

pub fn use_app() -> AppContext {
    expect_context()
}
