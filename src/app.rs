//! The root component, and the mode that families and teachers use.

use leptos::prelude::*;

use crate::{
    browser::device,
    components::{LiveRegion, Localized, Notice},
    config::Route,
    i18n::Language,
    input::provide_input,
    rules::DiceSet,
    screens::{
        deferred::{Deferred, DeferredView, preload_table},
        title::TitleScreen,
    },
    state::{Announcer, AppContext, GameStore, PreferencesStore, Router, SetupState, StorageNotice, kiosk, use_app},
};

#[component]
pub fn App() -> impl IntoView {
    let (is_kiosk, announcer) = (kiosk::is_kiosk_requested(), Announcer::default());
    provide_input();
    provide_context(announcer);
    provide_context(Router::new(!is_kiosk));
    view! {
        <Show when=move || is_kiosk fallback=StandardMode>
            <Deferred view=DeferredView::Kiosk />
        </Show>
        <LiveRegion announcer />
    }
}

#[component]
fn StandardMode() -> impl IntoView {
    let mut app = AppContext::new(PreferencesStore::persistent(), GameStore::persistent());
    let setup = SetupState::new(app.games, app.router);
    app.setup = Some(setup);
    app.exhibit = kiosk::provide_exhibit();
    app.play_dice_set = Some(Callback::new(move |dice_set: DiceSet| setup.open_with_option("dice", dice_set.code())));
    provide_context(app);
    preload_table();
    let language = Memo::new(move |_| {
        let linked = app.router.query.read().get("lang").and_then(Language::from_tag);
        linked.or(app.preferences.get().language).unwrap_or_else(device::get_preferred_language)
    });
    let notice = app.games.notice;
    view! {
        <Localized language>
            <Notice
                text=Signal::derive(move || notice.get().map(StorageNotice::describe))
                on_dismiss=move || notice.set(None)
            />
            <StandardRoutes setup />
        </Localized>
    }
}

#[component]
fn StandardRoutes(setup: SetupState) -> impl IntoView {
    let route = use_app().router.route;
    Effect::new(move || document().set_title(&route.get().title()));
    view! {
        <Show when=move || route.get() == Route::Home fallback=|| view! { <Deferred view=DeferredView::Route /> }>
            <Show when=move || setup.is_open.get() fallback=|| view! { <Deferred view=DeferredView::Table /> }>
                <TitleScreen setup />
            </Show>
            <Deferred view=DeferredView::Printout />
        </Show>
    }
}
