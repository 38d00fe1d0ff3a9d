//! What each deferred view renders. Only the `#[lazy]` functions may refer to this module.

use leptos::prelude::*;

use super::DeferredView;
use crate::{
    config::Route,
    screens::{
        cup::CupScreen,
        how::HowScreen,
        kiosk::KioskMode,
        lesson::LessonScreen,
        odds::OddsScreen,
        podium::Podium,
        print::{GamePrintout, PrintScreen},
        staff::StaffScreen,
        story::StoryScreen,
        table::{MenuButton, TableScreen, menu::Menu},
        teachers::TeachersScreen,
        title::options::SetupDialogView,
    },
    state::{Router, kiosk, use_app},
};

pub fn render_table(_: DeferredView) -> AnyView {
    view! { <TableScreen games=use_app().games tools=|| view! { <MenuButton /> } /> }.into_any()
}

pub fn render_view(view: DeferredView) -> AnyView {
    if matches!(view, DeferredView::Route | DeferredView::Printout) {
        kiosk::load_exhibit();
    }
    match view {
        DeferredView::Table => render_table(view),
        DeferredView::Route => {
            let route = expect_context::<Router>().route;
            (move || render_route(route.get())).into_any()
        }
        DeferredView::Kiosk => view! { <KioskMode /> }.into_any(),
        DeferredView::Printout => view! { <GamePrintout /> }.into_any(),
        DeferredView::SetupDialog => view! { <SetupDialogView /> }.into_any(),
        DeferredView::Menu => view! { <Menu /> }.into_any(),
        DeferredView::Podium => view! { <Podium /> }.into_any(),
    }
}

fn render_route(route: Route) -> AnyView {
    match route {
        Route::Home => ().into_any(),
        Route::How => view! { <HowScreen /> }.into_any(),
        Route::Story => view! { <StoryScreen /> }.into_any(),
        Route::Teachers => view! { <TeachersScreen /> }.into_any(),
        Route::Lesson => view! { <LessonScreen /> }.into_any(),
        Route::Odds => view! { <OddsScreen /> }.into_any(),
        Route::Print => view! { <PrintScreen /> }.into_any(),
        Route::Cup => view! { <CupScreen /> }.into_any(),
        Route::Staff => view! { <StaffScreen /> }.into_any(),
    }
}
