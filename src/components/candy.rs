use leptos::{html, prelude::*};

use crate::{
    animation::{CandyColor, Pile},
    i18n::format_integer,
    rules::Candy,
};

/// Loose candies in a heap, centered in the nearest positioned ancestor. A candy is one em across.
#[component]
pub fn CandyPile(
    #[prop(into)] pile: Signal<Pile>,
    /// The most candies to draw. The top one is always among them.
    #[prop(default = Pile::MAX_RENDERED_CANDIES)]
    limit: usize,
) -> impl IntoView {
    let list_candies = move || {
        let mut colors = pile.read().colors().to_vec();
        colors.drain((limit - 1).min(colors.len().saturating_sub(1))..colors.len().saturating_sub(1));
        colors.into_iter().enumerate()
    };
    view! {
        <span class="pile">
            <For each=list_candies key=|&candy| candy let((_, color))>
                <i class="candy" data-color=color />
            </For>
        </span>
    }
}

/// A tin bowl of candy with its count beneath.
#[component]
pub fn Bowl(#[prop(into)] pile: Signal<Pile>, #[prop(optional)] node_ref: NodeRef<html::Span>) -> impl IntoView {
    view! {
        <span node_ref=node_ref class="bowl">
            <CandyPile pile />
        </span>
        <b class="bowl-count" prop:textContent=move || format_integer(pile.read().count()) />
    }
}

/// A burst of candy that plays once.
#[component]
pub fn Confetti() -> impl IntoView {
    let pile = Pile::new(Pile::MAX_RENDERED_CANDIES as Candy);
    let render_candy = |(index, &color): (usize, &CandyColor)| {
        let index = index.to_string();
        view! { <i class="candy" data-color=color style=("--index", index) /> }
    };
    view! {
        <span class="confetti" aria-hidden="true">
            {pile.colors().iter().enumerate().map(render_candy).collect_view()}
        </span>
    }
}
