//! Views that several screens share. None of them knows a screen.

mod button;
mod candy;
mod character;
mod cup;
mod dialog;
mod dice;
mod fields;
mod icon;
mod identity;
mod notices;
mod page;
mod pickers;
mod poster;
pub mod probability;
mod sheet;
pub mod sheets;
mod text;
mod voice;

pub use button::{Button, RouteLink};
pub use candy::{Bowl, CandyPile, Confetti};
pub use character::{Character, NameTag, Prop, get_character_code};
pub use cup::CupStage;
pub use dialog::{ConfirmDialog, Confirmation, Dialog};
pub use dice::{Die, FaceImage};
pub use fields::{Choice, ChoiceOption, Stepper, TextField, Toggle};
pub use icon::{Icon, IconView};
pub use identity::Identity;
pub use notices::{LiveRegion, Localized, Notice, OptionErrors, Problem};
pub use page::{Page, ScreenHeading};
pub use pickers::{DiceSetDialog, DiceSetPicker, LanguageButton, LanguageOption, SoundButton};
pub use poster::Poster;
pub use sheet::{PrintButton, Sheet};
pub use text::Text;
pub use voice::VoiceToggle;
