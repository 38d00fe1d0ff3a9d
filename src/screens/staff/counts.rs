//! The ledger's totals and monthly chart, on the screen and in the report.

use std::sync::Arc;

use js_sys::{Array, Date, Intl, JSON};
use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

use super::controls::{Message, derive_message_text, download_file};
use crate::{
    components::{Button, ConfirmDialog, Confirmation, Icon, Problem},
    i18n::{format_integer, get_language},
    persistence::ledger::{Counts, Ledger, Period},
    state::kiosk::LedgerStore,
    t, t_string,
};

pub const CHART_MONTH_COUNT: usize = 12;

/// The ledger, following other tabs. Notifying the trigger reads it again.
pub fn use_ledger(store: LedgerStore) -> (Memo<Ledger>, Trigger) {
    let change = Trigger::new();
    // The returned function removes the listener early; the owner's cleanup is sufficient.
    _ = use_event_listener(window(), ev::storage, move |_| change.notify());
    let ledger = Memo::new(move |_| {
        change.track();
        store.load()
    });
    (ledger, change)
}

#[component]
pub fn CountsCard(ledger: LedgerStore) -> impl IntoView {
    let (store, (ledger, change)) = (ledger, use_ledger(ledger));
    let (problem, request) = (Message::default(), RwSignal::new(None));
    let [download_failed, storage_failed] = [t!(staff.download_failed), t!(device.storage_fails)];
    let download = move || match store.load().to_csv() {
        Ok(bytes) => download_file("chuck-a-luck-visits.csv".into(), "text/csv", bytes, problem),
        Err(_) => problem.set(Some(download_failed)),
    };
    let confirm_reset = move || {
        request.set(Some(Confirmation {
            title: t_string!(report.reset_title),
            text: t_string!(device.irreversible),
            confirm_label: t_string!(report.reset),
            on_confirm: Arc::new(move || {
                problem.set(store.clear().err().map(|_| storage_failed));
                change.notify();
            }),
        }));
    };
    view! {
        <section class="card">
            <h2>{t!(report.visits)}</h2>
            {move || ledger.with(render_summary)}
            <div class="staff-row">
                <Button action="csv" icon=Icon::DOWNLOAD label=t!(report.download) on_press=download />
                <Button action="reset" label=t!(report.reset) on_press=confirm_reset />
            </div>
            <Problem text=derive_message_text(problem) />
            <ConfirmDialog request />
        </section>
    }
}

/// The totals and the chart, in the active language.
pub fn render_summary(ledger: &Ledger) -> AnyView {
    if ledger.periods().next().is_none() {
        return view! { <p class="aside">{t_string!(report.empty)}</p> }.into_any();
    }
    let values = ledger.compute_total().list_values();
    let render_total = |(heading, value): (String, u32)| {
        view! {
            <div>
                <dt>{heading}</dt>
                <dd>{format_integer(value.into())}</dd>
            </div>
        }
    };
    let is_partial = ledger.periods().any(|period| period.counts.lacks_details());
    view! {
        <dl class="report-totals">
            {Counts::list_headings().into_iter().zip(values).map(render_total).collect_view()}
        </dl>
        {render_chart(ledger.list_recent_months(CHART_MONTH_COUNT))}
        <p class="aside report-note">
            <span>{t_string!(report.note)}</span>
            {is_partial.then(|| view! { <span>{t_string!(report.partial)}</span> })}
        </p>
    }
    .into_any()
}

/// Bars are borders, so that they print with backgrounds off.
fn render_chart(months: Vec<Period>) -> impl IntoView {
    let max_visits = months.iter().map(|month| month.counts.visits).max().unwrap_or(0).max(1);
    let format_month = create_month_formatter(r#"{"month":"short"}"#);
    let render_month = |Period { date, counts }: Period| {
        let height = format!("calc(var(--chart-height) * {:.3})", f64::from(counts.visits) / f64::from(max_visits));
        view! {
            <li>
                <b>{format_integer(counts.visits.into())}</b>
                <i style:border-top-width=height />
                <span>{format_month(&date)}</span>
            </li>
        }
    };
    view! {
        <figure class="report-chart">
            <figcaption>{t!(report.by_month)}</figcaption>
            <ol dir="ltr">{months.into_iter().map(render_month).collect_view()}</ol>
        </figure>
    }
}

/// Returns a function that formats the month of a ledger date, or returns an invalid date as is. `options` is the JSON
/// options of `Intl.DateTimeFormat`, which is slow to construct.
pub fn create_month_formatter(options: &str) -> impl Fn(&str) -> String + use<> {
    let locale = JsValue::from(format!("{}-u-ca-gregory-nu-latn", get_language().locale()));
    let formatter =
        Intl::DateTimeFormat::new(&Array::of1(&locale), JSON::parse(options).unwrap_throw().unchecked_ref());
    move |date| {
        let format_date = || {
            let mut parts = date.split('-').map(str::parse::<u16>);
            let (year, month) = (parts.next()?.ok()?, parts.next()?.ok()?);
            let first_day = Date::new_with_year_month(year.into(), i32::from(month) - 1);
            formatter.format().call1(&formatter, &first_day).ok()?.as_string()
        };
        format_date().unwrap_or_else(|| date.into())
    }
}
