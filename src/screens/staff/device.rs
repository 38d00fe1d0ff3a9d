//! Whether this device can be left alone: its offline copy, updates, storage and any damaged data.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use leptos_use_interval_fn::{UseIntervalFnOptions, use_interval_fn_with_options};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::controls::{Message, derive_message_text, download_file};
use crate::{
    browser::{loader, storage::BrowserStore},
    components::{Button, ConfirmDialog, Confirmation, Icon, IconView, Problem, Text},
    persistence::{
        Stored,
        kiosk::{KioskRegistry, delete_unusable_texts, list_unusable_texts},
        ledger::Ledger,
    },
    state::kiosk::LedgerStore,
    t, t_string,
};

const POLL_INTERVAL_MS: u64 = 1000;

#[wasm_bindgen]
extern "C" {
    // `navigator.storage` is undefined outside a secure context, which web-sys would not catch.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persisted)]
    async fn is_storage_persistent() -> Result<JsValue, JsValue>;
}

/// The loader's report; `tests/lint/page.d.ts` declares it.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct DeviceStatus {
    version: String,
    offline: OfflineState,
    failed_file: Option<String>,
    update: UpdateState,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OfflineState {
    Ready,
    SingleFile,
    Insecure,
    Unsupported,
    Installing,
    Failed,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum UpdateState {
    None,
    Downloading,
    WaitingForIdle,
    WaitingForOtherTabs,
}

#[component]
pub fn DeviceCard(ledger: LedgerStore) -> impl IntoView {
    let (status, is_writable, is_persistent) = (RwSignal::new(None), RwSignal::new(true), RwSignal::new(true));
    let poll = move || {
        is_writable.try_update(|is_writable| *is_writable = ledger.is_writable());
        spawn_local(async move {
            let text = loader::get_device_status().await.ok().and_then(|text| text.as_string());
            status.try_set(text.and_then(|text| serde_json::from_str::<DeviceStatus>(&text).ok()));
            is_persistent.try_set(is_storage_persistent().await.is_ok_and(|answer| answer.is_truthy()));
        });
    };
    use_interval_fn_with_options(poll, POLL_INTERVAL_MS, UseIntervalFnOptions::default().immediate_callback(true));
    let (status, is_writable) = (Memo::new(move |_| status.get()), Memo::new(move |_| is_writable.get()));
    let render_storage = move || {
        let text = if is_writable.get() { t_string!(device.storage_works) } else { t_string!(device.storage_fails) };
        view! { <Check is_passed=is_writable.get() text /> }
    };
    view! {
        <section class="card">
            <h2>{t!(device.title)}</h2>
            <div class="staff-fields" role="status">
                {move || status.get().map(|status| view! { <LoaderStatus status /> })}
                {render_storage}
            </div>
            <Show when=move || is_writable.get() && !is_persistent.get()>
                <p class="aside">{t!(device.storage_temporary)}</p>
            </Show>
            {render_damage::<Ledger>(t!(device.ledger_damaged))}
            {render_damage::<KioskRegistry>(t!(device.settings_damaged))}
        </section>
    }
}

#[component]
fn LoaderStatus(status: DeviceStatus) -> impl IntoView {
    let offline = match status.offline {
        OfflineState::Ready => t!(device.offline_ready),
        OfflineState::SingleFile => t!(device.offline_file),
        OfflineState::Insecure => t!(device.offline_insecure),
        OfflineState::Unsupported => t!(device.offline_unsupported),
        OfflineState::Installing => t!(device.offline_installing),
        OfflineState::Failed => t!(device.offline_failed, file = status.failed_file.as_deref().unwrap_or_default()),
    };
    let update = match status.update {
        UpdateState::None => t!(device.update_none),
        UpdateState::Downloading => t!(device.update_downloading),
        UpdateState::WaitingForIdle => t!(device.update_idle),
        UpdateState::WaitingForOtherTabs => t!(device.update_tabs),
    };
    view! {
        <p class="staff-version">
            <b>{t!(device.version, version = status.version.as_str())}</b>
            <Text value=update />
        </p>
        <Check is_passed=matches!(status.offline, OfflineState::Ready | OfflineState::SingleFile) text=offline />
    }
}

#[component]
fn Check(is_passed: bool, #[prop(into)] text: Signal<String>) -> impl IntoView {
    view! {
        <p class="staff-check" class:is-passed=is_passed>
            <IconView icon=if is_passed { Icon::CHECK } else { Icon::CLOSE } />
            <Text value=text />
        </p>
    }
}

/// Reports unusable text under the key of `Value`, and offers it as a download.
fn render_damage<Value: Stored + 'static>(description: Signal<String>) -> impl IntoView {
    let texts = RwSignal::new(list_unusable_texts::<Value>(&BrowserStore::Local));
    let (problem, request) = (Message::default(), RwSignal::new(None));
    let download = move || {
        download_file(format!("{}.kept.txt", Value::KEY), "text/plain", texts.read().join("\n").into_bytes(), problem);
    };
    let confirm_deletion = move || {
        request.set(Some(Confirmation {
            title: t_string!(device.delete_backup_title),
            text: t_string!(device.irreversible),
            confirm_label: t_string!(device.delete_backup),
            on_confirm: Arc::new(move || {
                delete_unusable_texts::<Value>(&BrowserStore::Local);
                texts.set(Vec::new());
            }),
        }));
    };
    view! {
        <Show when=move || !texts.read().is_empty()>
            <div class="problem staff-fields" role="alert">
                <Text value=description />
                <div class="staff-row">
                    <Button
                        action="download-backup"
                        icon=Icon::DOWNLOAD
                        label=t!(device.download_backup)
                        on_press=download
                    />
                    <Button action="delete-backup" label=t!(device.delete_backup) on_press=confirm_deletion />
                </div>
            </div>
        </Show>
        <Problem text=derive_message_text(problem) />
        <ConfirmDialog request />
    }
}
