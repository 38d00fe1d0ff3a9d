//! The points at which a release build splits the module.

use std::cell::Cell;

use leptos::prelude::AnyView;

use super::{DeferredView, views};
use crate::{browser::loader, state::complete_abridged_catalog};

type Renderer = fn(DeferredView) -> AnyView;

thread_local! {
    /// Each group's renderer, once its code and styles have loaded.
    static RENDERERS: [Cell<Option<Renderer>>; 2] = const { [Cell::new(None), Cell::new(None)] };
}

/// Code that loads together. Whatever is reachable only from a group's renderer is left out of the main module.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeGroup {
    /// It follows the main module in the same download.
    Table,
    /// It is fetched once the first screen is showing.
    Screens,
}

impl CodeGroup {
    /// The group's name in the loader.
    pub const fn code(self) -> &'static str {
        ["table", "screens"][self as usize]
    }

    pub fn get_renderer(self) -> Option<Renderer> {
        RENDERERS.with(|renderers| renderers[self as usize].get())
    }

    /// Resolves once the loader has downloaded the group, and its renderer is available.
    pub async fn wait_for_renderer(self) {
        loader::wait_for_deferred(self.code()).await;
        let renderer = match self {
            Self::Table => load_table_renderer().await,
            Self::Screens => {
                complete_abridged_catalog().await;
                load_screen_renderer().await
            }
        };
        RENDERERS.with(|renderers| renderers[self as usize].set(Some(renderer)));
    }
}

#[cfg_attr(not(debug_assertions), leptos::lazy)]
async fn load_table_renderer() -> Renderer {
    views::render_table as Renderer
}

#[cfg_attr(not(debug_assertions), leptos::lazy)]
async fn load_screen_renderer() -> Renderer {
    views::render_view as Renderer
}
