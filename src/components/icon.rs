use leptos::prelude::*;

/// The path of a 24×24 line icon. Constants, unlike enum variants, leave unused icons out of the first download.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const BACK: Self = Self("m11 5-7 7 7 7m-7-7h16");
    pub const FORWARD: Self = Self("m13 5 7 7-7 7m7-7H4");
    pub const CHECK: Self = Self("m5 13 5 5 9-11");
    pub const CLOSE: Self = Self("m6 6 12 12m0-12L6 18");
    pub const PLUS: Self = Self("M5 12h14m-7-7v14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const GLOBE: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18");
    pub const SOUND_ON: Self = Self("M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6m3-9q4 6 0 12");
    pub const SOUND_OFF: Self = Self("M3 9h4l5-4v14l-5-4H3zm13 0 6 6m0-6-6 6");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 11h-4");
    pub const BACKSPACE: Self = Self("M8 5h13v14H8l-6-7zm4 4 5 6m0-6-5 6");
    pub const RESTART: Self = Self("M20 13a8 8 0 1 1-3-7l3 3m0-6v6h-6");
    pub const DOWNLOAD: Self = Self("M12 3v12m-5-5 5 5 5-5M4 20h16");
    pub const HELP: Self = Self("M12 2a10 10 0 1 0 .1 0M9 9c0-3 6-3 6 0 0 2-3 2-3 5m0 3v.1");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
    pub const CUP: Self = Self("M8 4h8l3 16H5zM6 16h12");
    pub const SWIRL: Self = Self("M7 6h10l-2 14H9zM3 9q-2 4 1 8M21 9q2 4-1 8M9 2.5q3-1.5 6 0");
    pub const LIFT: Self = Self("M9 10h6l3 11H6zM12 7V2M9 4.5 12 2l3 2.5");
    pub const CHART: Self = Self("M3 21h18M6 17V4m4 13V9m4 8v-4m4 4v-1");
    pub const BOOK: Self = Self("M12 7Q8 3 2 5v14q6-2 10 2 4-4 10-2V5q-6-2-10 2v14");
    pub const MUSEUM: Self = Self("M3 9h18l-9-6zm0 12h18M6 12v6m6-6v6m6-6v6");
    pub const OPTIONS: Self = Self("M4 7h16M4 17h16M9 4v6m6 4v6");
    pub const PLAY: Self = Self("M7 4v16l13-8z");
    pub const PODIUM: Self = Self("M2 20v-8h7V6h6v9h7v5zM9 12v8m6-5v5");

    /// Whether the icon points along the reading direction, and so is mirrored in right-to-left text.
    fn is_directional(self) -> bool {
        self == Self::BACK || self == Self::FORWARD
    }
}

#[component]
pub fn IconView(#[prop(into)] icon: Signal<Icon>) -> impl IntoView {
    view! {
        <svg
            class="icon"
            class:is-directional=icon.get_untracked().is_directional()
            viewBox="0 0 24 24"
            aria-hidden="true"
        >
            <path d=move || icon.get().0 />
        </svg>
    }
}
