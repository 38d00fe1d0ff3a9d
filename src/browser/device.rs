//! What the device supplies, and what its owner prefers.

use getrandom::{SysRng, rand_core::UnwrapErr};
use leptos::prelude::{document, window};
use rand::Rng;

use crate::{i18n::Language, layout::ViewportSize, rules::GameId};

/// The system's entropy source, which is read again for every number.
pub fn get_system_rng() -> impl Rng {
    UnwrapErr(SysRng)
}

pub fn generate_game_id() -> GameId {
    GameId(get_system_rng().next_u32())
}

/// Milliseconds on a monotonic clock.
pub fn get_time_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Evaluates a media query once.
pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn is_tablet() -> bool {
    matches_media("(pointer: coarse) and (min-width: 600px) and (min-height: 600px)")
}

/// Converts a size in pixels to pixels at the default text size.
pub fn scale_to_text_size(width: f64, height: f64) -> ViewportSize {
    let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok()?);
    let font_size = style.and_then(|style| style.get_property_value("font-size").ok());
    let scale = 16.0 / font_size.map_or(16.0, |size| js_sys::parse_float(&size));
    ViewportSize { width: (width * scale) as i32, height: (height * scale) as i32 }
}

pub fn measure_viewport() -> ViewportSize {
    let [width, height] = [window().inner_width(), window().inner_height()].map(|length| length.ok()?.as_f64());
    scale_to_text_size(width.unwrap_or_default(), height.unwrap_or_default())
}

/// The browser's language tags, most preferred first.
pub fn get_language_tags() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn get_preferred_language() -> Language {
    get_language_tags().iter().find_map(|tag| Language::from_tag(tag)).unwrap_or_default()
}
