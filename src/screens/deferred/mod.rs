//! Every view but the title screen. A release build splits them out of the main module.

mod code_group;
mod views;

use code_group::CodeGroup;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::{loader, log_failure},
    components::{Button, RouteLink},
    config::Route,
    t,
};

/// A view without props, which reads what it needs from context.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeferredView {
    /// The saved game's table.
    Table,
    /// The screen of the current route, unless that is home.
    Route,
    Kiosk,
    /// The players' pages, for printing from the browser's menu.
    Printout,
    SetupDialog,
    Menu,
    Podium,
}

/// Readies the table while the title screen shows, so that Play opens it at once.
pub fn preload_table() {
    spawn_local(CodeGroup::Table.wait_for_renderer());
}

/// Renders `view`: at once if its code has loaded, or else when it arrives.
#[component]
pub fn Deferred(view: DeferredView) -> impl IntoView {
    let group = if view == DeferredView::Table { CodeGroup::Table } else { CodeGroup::Screens };
    if let Some(render) = group.get_renderer() {
        return render(view);
    }
    let (is_loaded, has_failed) = (RwSignal::new(false), RwSignal::new(false));
    spawn_local(async move {
        // The printout is not on screen, so it leaves the download to the loader's prefetch.
        if view != DeferredView::Printout && loader::load_deferred(group.code()).await.is_err() {
            if view == DeferredView::Kiosk {
                // No catalog has loaded yet, so only the loader can show a message.
                return loader::report_load_failure();
            }
            has_failed.try_set(true);
        }
        group.wait_for_renderer().await;
        is_loaded.try_set(true);
    });
    // A kiosk still has the splash screen.
    let shows_progress = !matches!(view, DeferredView::Kiosk | DeferredView::Printout);
    (move || match is_loaded.get().then(|| group.get_renderer()).flatten() {
        Some(render) => untrack(|| render(view)),
        None if has_failed.get() => {
            view! { <LoadFailure group has_back_link=view == DeferredView::Route /> }.into_any()
        }
        None => shows_progress.then(|| view! { <LoadProgress group /> }).into_any(),
    })
    .into_any()
}

#[component]
fn LoadProgress(group: CodeGroup) -> impl IntoView {
    view! {
        <div
            class="load-progress splash-candies"
            data-loading=group.code()
            role="progressbar"
            aria-label=t!(common.loading)
        >
            <i />
            <i />
            <i />
        </div>
    }
}

/// Shown while the loader retries the download.
#[component]
fn LoadFailure(group: CodeGroup, has_back_link: bool) -> impl IntoView {
    let retry = move || spawn_local(async move { log_failure(loader::load_deferred(group.code()).await) });
    view! {
        <div class="notice load-failure" role="alert">
            {t!(common.load_failed)}
            <Button label=t!(common.retry) action="retry" on_press=retry />
            {has_back_link.then(|| view! { <RouteLink route=Route::Home label=t!(common.back) /> })}
        </div>
    }
}
