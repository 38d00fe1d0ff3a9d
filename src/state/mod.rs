//! Reactive state that screens share through context.

mod announcer;
mod context;
mod game_store;
pub mod kiosk;
mod localization;
mod preferences;
mod router;
mod setup;
mod stored_signal;

pub use announcer::Announcer;
pub use context::{AppContext, use_app};
pub use game_store::{GameStore, StorageNotice};
pub use localization::{complete_abridged_catalog, load_translator, use_language};
pub use preferences::PreferencesStore;
pub use router::Router;
pub use setup::SetupState;
pub use stored_signal::{StorageFault, StoredSignal};
