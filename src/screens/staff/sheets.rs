//! The gallery's printed pages. `Sheet` adds the museum's identity to each.

use leptos::prelude::*;

use super::counts::{CHART_MONTH_COUNT, create_month_formatter, render_summary, use_ledger};
use crate::{
    browser::loader::get_asset_url,
    components::{FaceImage, Sheet},
    config::kiosk::QrLink,
    i18n::{format_gain, format_integer, format_list},
    odds::MatchCounts,
    persistence::ledger::{Counts, Ledger, Period},
    rules::{DiceSet, Face},
    state::{kiosk::LedgerStore, use_app},
    t, t_string,
};

const MONTH_AND_YEAR: &str = r#"{"month":"long","year":"numeric"}"#;

#[component]
pub fn WallLabel(dice_set: DiceSet, qr_link: Signal<Option<QrLink>>) -> impl IntoView {
    let exhibit = use_app().exhibit;
    let steps = [("swirl", t!(gallery.swirl)), ("bet", t!(gallery.bet)), ("lift", t!(gallery.lift))];
    let render_step = |(name, text): (&str, Signal<String>)| {
        view! {
            <li>
                <img src=get_asset_url(&format!("art/steps/{name}.svg")) alt="" />
                <p>{text}</p>
            </li>
        }
    };
    let render_code = |QrLink { address, size, path }| {
        view! {
            <div class="wall-label-code">
                <svg viewBox=format!("0 0 {size} {size}") role="img" aria-label=address.clone()>
                    <path d=path />
                </svg>
                <p>
                    <b>{t!(gallery.play_at_home)}</b>
                    <bdi dir="ltr">{address}</bdi>
                </p>
            </div>
        }
    };
    view! {
        <Sheet kind="wall-label">
            <div class="gallery-sheet wall-label" style:border-color=move || exhibit.read().accent.clone()>
                <div class="wall-label-dice" dir="ltr">
                    {Face::ALL.into_iter().map(|face| view! { <FaceImage dice_set face /> }).collect_view()}
                </div>
                <h2>{t!(common.title)}</h2>
                <p class="wall-label-history">{t!(kiosk.history)}</p>
                <ol class="wall-label-steps">{steps.into_iter().map(render_step).collect_view()}</ol>
                {move || qr_link.get().map(render_code)}
                <small>{t!(gallery.credit)}</small>
            </div>
        </Sheet>
    }
}

#[component]
pub fn StationSheet() -> impl IntoView {
    let odds = MatchCounts::exact();
    let supplies =
        [t!(gallery.supply_pack), t!(gallery.supply_dice), t!(gallery.supply_candy), t!(gallery.supply_bowls)];
    let script = [
        (3_u32, t!(gallery.welcome_title), t!(gallery.welcome_text)),
        (4, t!(gallery.show_title), t!(gallery.show_text)),
        (2, t!(gallery.guess_title), t!(gallery.guess_text)),
        (13, t!(gallery.play_title), t!(gallery.play_text)),
        (4, t!(gallery.count_title), t!(gallery.count_text)),
        (4, t!(gallery.explain_title), t!(gallery.explain_text, rolls = odds.round_count(), wins = odds.win_count())),
    ];
    let render_step = |(minutes, title, text): (u32, Signal<String>, Signal<String>)| {
        view! {
            <li>
                <p>
                    <b>{title}</b>
                    <small>{t!(gallery.minutes, count = minutes)}</small>
                </p>
                <p>{text}</p>
            </li>
        }
    };
    view! {
        <Sheet kind="station">
            <div class="gallery-sheet station">
                <h2>{t!(gallery.station_title)}</h2>
                <p>{t!(gallery.station_subtitle)}</p>
                <h3>{t!(gallery.supplies)}</h3>
                <ul>{supplies.into_iter().map(|supply| view! { <li>{supply}</li> }).collect_view()}</ul>
                <h3>{t!(gallery.script)}</h3>
                <ol>{script.into_iter().map(render_step).collect_view()}</ol>
                <small>{t!(gallery.credit)}</small>
            </div>
        </Sheet>
    }
}

#[component]
pub fn ReportSheet(ledger: LedgerStore) -> impl IntoView {
    let (ledger, _) = use_ledger(ledger);
    let format_range = move || {
        let ledger = ledger.read();
        let format_month = create_month_formatter(MONTH_AND_YEAR);
        let [first, last] =
            [ledger.periods().next()?, ledger.periods().last()?].map(|period| format_month(&period.date));
        Some(if first == last { first } else { t_string!(report.range, first = first, last = last) })
    };
    view! {
        <Sheet kind="report">
            <div class="gallery-sheet report">
                <h2>{t!(report.title)}</h2>
                <p prop:textContent=format_range />
                {move || ledger.with(render_summary)}
                {move || ledger.with(render_details)}
            </div>
        </Sheet>
    }
}

fn render_details(ledger: &Ledger) -> Option<impl IntoView + use<>> {
    ledger.periods().next()?;
    let format_month = create_month_formatter(MONTH_AND_YEAR);
    let render_row = |Period { date, counts }: Period| {
        let render_cell = |value: Option<u32>| view! { <td>{value.map(|value| format_integer(value.into()))}</td> };
        view! {
            <tr>
                <th scope="row">{format_month(&date)}</th>
                {counts.list_known_values().map(render_cell).collect_view()}
            </tr>
        }
    };
    let headings = std::iter::once(t_string!(report.month)).chain(Counts::list_headings());
    let total = ledger.compute_total();
    let format_language = |(name, count): (&str, u32)| {
        t_string!(report.language_visits, language = name, visits = format_integer(count.into()))
    };
    let languages: Vec<_> = total.list_languages().map(format_language).collect();
    let (staked, kept) = (format_integer(ledger.staked), format_gain(ledger.kept));
    Some(view! {
        <table>
            <thead>
                <tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{ledger.list_recent_months(CHART_MONTH_COUNT).into_iter().map(render_row).collect_view()}</tbody>
        </table>
        {(!languages.is_empty())
            .then(|| view! { <p>{t_string!(report.by_language, languages = format_list(&languages))}</p> })}
        <p>{t_string!(report.candy, staked = staked, kept = kept)}</p>
    })
}
