use leptos::{html, prelude::*};

use super::{Icon, LanguageButton, RouteLink, SoundButton};
use crate::{browser::focus::claim_lost_focus, config::Route, t};

/// A screen's `h1`. It takes the focus that the previous screen left behind.
#[component]
pub fn ScreenHeading(#[prop(into)] text: Signal<String>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let heading = NodeRef::<html::H1>::new();
    heading.on_load(|heading| claim_lost_focus(heading.into()));
    view! { <h1 node_ref=heading class=class tabindex="-1" prop:textContent=text /> }
}

/// The frame of a screen other than the table: a header that is not printed, and a scrolling body.
#[component]
pub fn Page(
    route: Route,
    /// Where Back leads.
    #[prop(default = Route::Home)]
    parent: Route,
    #[prop(optional)] has_sound: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <main class=format!("page page-{}", route.code()) tabindex="-1">
            <header class="page-header">
                <RouteLink route=parent class="quiet page-back" icon=Icon::BACK label=t!(common.back) />
                <ScreenHeading text=Signal::derive(move || route.title()) />
                <div class="toolbar">{has_sound.then(SoundButton)} <LanguageButton /></div>
            </header>
            <div class="page-body">{children()}</div>
        </main>
    }
}
