use leptos::prelude::*;

use crate::{animation::Mood, browser::loader::get_asset_url, rules::Animal};

/// The name of a character's picture and color class. `None` is the armadillo who deals.
pub fn get_character_code(animal: Option<Animal>) -> &'static str {
    animal.map_or("dealer", Animal::code)
}

/// A square, waist-up figure. Its file is a strip of one frame for each mood, and `data-frame` selects one.
#[component]
pub fn Character(
    /// The dealer by default.
    #[prop(optional_no_strip)]
    animal: Option<Animal>,
    #[prop(into, default = Signal::stored(Mood::Neutral))] mood: Signal<Mood>,
) -> impl IntoView {
    let source = get_asset_url(&format!("art/characters/{}.svg", get_character_code(animal)));
    // A strip takes frames to parse, so it is requested only once its screen has been laid out.
    view! {
        <img
            class="character strip"
            loading="lazy"
            src=source
            alt=""
            draggable="false"
            data-frame=move || mood.get() as usize
        />
    }
}

/// A decorative picture from `public/art/props/`.
#[component]
pub fn Prop(name: &'static str) -> impl IntoView {
    view! {
        <img
            class=format!("prop prop-{name}")
            src=get_asset_url(&format!("art/props/{name}.svg"))
            alt=""
            draggable="false"
        />
    }
}

/// A name in a pill. A long one gets a smaller font, and is never cut.
#[component]
pub fn NameTag(#[prop(into)] name: Signal<String>) -> impl IntoView {
    let get_length = move || match name.read().chars().count() {
        ..=12 => "short",
        13..=24 => "medium",
        _ => "long",
    };
    let count_longest_word =
        move || name.read().split(' ').map(|word| word.chars().count()).max().unwrap_or(1).to_string();
    let needs_system_font = move || name.read().chars().any(|letter| letter > 'ÿ');
    view! {
        <bdi
            class="name-tag"
            class:system-font=needs_system_font
            data-length=get_length
            style=("--word-length", count_longest_word)
            prop:textContent=name
        />
    }
}
