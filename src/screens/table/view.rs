//! Puts each part of one game's table where the plan says.

use leptos::prelude::*;

use super::{
    TableController, TableOptions,
    actions::Actions,
    keyboard::use_table_shortcuts,
    layout::{TableLayout, bind_area, format_rems, use_viewport_size},
    playback::{schedule_warm_up, use_playback},
    seat::Seat,
    sprites::SpriteLayer,
    stage::Stage,
    status::Status,
    tabs::{JoinButton, SeatTab},
};
use crate::{
    components::{LanguageButton, ScreenHeading, SoundButton},
    input::PointerTracker,
    layout::{Plan, Rect},
    rules::Game,
    screens::deferred::{Deferred, DeferredView},
    t,
};

#[component]
pub fn TableView(game: Game, options: TableOptions) -> impl IntoView {
    let (tracker, frame, tools) = (expect_context::<PointerTracker>(), NodeRef::new(), options.tools.clone());
    let table = TableController::new(&game, options);
    let viewport = use_viewport_size(frame);
    let layout = TableLayout::new(table, viewport);
    provide_context(table);
    provide_context(layout);
    use_playback(table);
    schedule_warm_up(table);
    use_table_shortcuts(table);
    let TableLayout { plan, seat_ids, .. } = layout;
    let phase = Memo::new(move |_| table.presentation.read().phase_code());
    let is_over = move || phase.get() == "over";
    let is_busy = Memo::new(move |_| {
        let is_playing = table.presentation.with(|shown| shown.beat().is_some() && !shown.is_manual());
        is_playing || tracker.is_guarding.get() || (is_over() && !layout.is_podium_ready.get())
    });
    let bag = Memo::new(move |_| table.presentation.read().table().bag);
    let has_vacancy = move || layout.request.get().seat_count > seat_ids.read().len();
    let select_area = move |select: fn(&Plan) -> Option<Rect>| bind_area(Signal::derive(move || plan.with(select)));
    view! {
        <main
            class="table"
            class:scrolls=move || plan.read().size != viewport.get()
            class:is-practice=table.is_practice()
            tabindex="-1"
            data-phase=phase
            data-bag=bag
            data-dice-set=game.settings.dice_set.code()
            data-layout=move || plan.read().layout.code()
            aria-busy=move || is_busy.get().then_some("true")
        >
            <div node_ref=frame class="table-frame">
                <div
                    class="table-top"
                    data-tappable=""
                    {..select_area(|plan| Some(Rect::new(0, 0, plan.size.width, plan.size.height)))}
                    on:click=move |event| {
                        if event.target() == event.current_target() {
                            table.skip_animation();
                        }
                    }
                >
                    <Show when=move || !is_over()>
                        <ScreenHeading class="visually-hidden" text=t!(common.title) />
                    </Show>
                    <div class="table-status" {..select_area(|plan| Some(plan.status))}>
                        <Status />
                    </div>
                    <Stage />
                    <Show when=move || plan.read().console.is_some()>
                        <div class="table-console" {..select_area(|plan| plan.console)}>
                            <Actions />
                        </div>
                    </Show>
                    <Show when=move || plan.read().tabs.is_some()>
                        <div
                            class="table-tabs"
                            role="group"
                            aria-label=t!(table.seats)
                            {..select_area(|plan| plan.tabs)}
                        >
                            <For each=move || seat_ids.get() key=|&id| id let(id)>
                                <SeatTab id />
                            </For>
                            <Show when=has_vacancy>
                                <JoinButton class="seat-tab icon-only" />
                            </Show>
                        </div>
                    </Show>
                    <For each=move || seat_ids.get() key=|&id| id let(id)>
                        <Seat id />
                    </For>
                    <Show when=move || has_vacancy() && plan.read().tabs.is_none()>
                        <div class="table-vacancy" {..select_area(|plan| Some(plan.seats.last()?.area))}>
                            <JoinButton class="quiet" />
                        </div>
                    </Show>
                </div>
                <Show when=is_over>
                    <Deferred view=DeferredView::Podium />
                </Show>
                <div class="table-toolbar toolbar" {..select_area(|plan| Some(plan.toolbar))}>
                    <SoundButton />
                    <LanguageButton />
                    {tools.run()}
                </div>
            </div>
            <SpriteLayer font_size=Signal::derive(move || format_rems(plan.read().seats[0].unit, 140)) />
        </main>
    }
}
