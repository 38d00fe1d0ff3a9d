//! Chooses and previews a sheet for the gallery.

use leptos::{html, prelude::*};

use super::sheets::{ReportSheet, StationSheet, WallLabel};
use crate::{
    browser::{
        address,
        focus::{focus_element, preserve_focus},
    },
    components::{Button, Icon, PrintButton, Problem, TextField, Toggle},
    config::{
        QueryParameters, Route,
        kiosk::{AddressError, MAX_ADDRESS_LENGTH, QrLink},
    },
    state::{
        kiosk::{LedgerStore, StaffForm},
        use_app,
    },
    t, t_string,
};

/// The `groups` option of the packs that the station's script uses.
const STATION_GROUP_SIZE: &str = "5";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SheetKind {
    WallLabel,
    Station,
    Report,
}

#[component]
pub fn PaperCard(sheet: RwSignal<Option<SheetKind>>) -> impl IntoView {
    let render_button = move |kind, action: &'static str, label: Signal<String>| {
        view! { <Button action icon=Icon::PRINT label on_press=move || sheet.set(Some(kind)) /> }
    };
    view! {
        <section class="card">
            <h2>{t!(staff.paper)}</h2>
            <div class="staff-row">
                {render_button(SheetKind::WallLabel, "wall-label", t!(staff.wall_label))}
                {render_button(SheetKind::Station, "station", t!(staff.station))}
                {render_button(SheetKind::Report, "report", t!(staff.report))}
            </div>
        </section>
    }
}

#[component]
pub fn SheetPreview(
    kind: SheetKind,
    form: StaffForm,
    ledger: LedgerStore,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let app = use_app();
    let opener = StoredValue::new_local(document().active_element());
    on_cleanup(move || opener.get_value().into_iter().for_each(preserve_focus));
    let toolbar = NodeRef::<html::Div>::new();
    toolbar.on_load(|toolbar| focus_element(&toolbar));

    let qr_link = Memo::new(move |_| {
        let content = form.content.read();
        let address = Some(content.home_address.clone()).filter(|address| !address.trim().is_empty());
        let is_shown = kind == SheetKind::WallLabel && !content.omits_qr_code;
        is_shown.then(|| QrLink::encode(&address.unwrap_or_else(get_game_address))).transpose()
    });
    let dice_set = form.options.read_untracked().dice_set;
    let open_packs = move || {
        let query = QueryParameters::from([("groups", STATION_GROUP_SIZE), ("dice", dice_set.code())]);
        app.router.navigate_with_query(Route::Print, "", query);
    };
    view! {
        <div class="staff-paper">
            <div node_ref=toolbar class="card screen-only" tabindex="-1">
                {(kind == SheetKind::WallLabel).then(|| view! { <QrFields form qr_link /> })}
                <div class="button-row">
                    <Button action="close-sheet" label=t!(common.done) on_press=on_close />
                    {(kind == SheetKind::Station && !app.is_kiosk())
                        .then(|| view! { <Button action="group-packs" label=t!(staff.packs) on_press=open_packs /> })}
                    <Show when=move || qr_link.read().is_ok()>
                        <PrintButton label=t!(staff.print) />
                    </Show>
                </div>
            </div>
            {match kind {
                SheetKind::WallLabel => {
                    view! { <WallLabel dice_set qr_link=Signal::derive(move || qr_link.get().ok().flatten()) /> }
                        .into_any()
                }
                SheetKind::Station => view! { <StationSheet /> }.into_any(),
                SheetKind::Report => view! { <ReportSheet ledger /> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn QrFields(form: StaffForm, qr_link: Memo<Result<Option<QrLink>, AddressError>>) -> impl IntoView {
    let content = form.content;
    let has_code = Memo::new(move |_| !content.read().omits_qr_code);
    let describe_error = move |error| match error {
        _ if content.read().home_address.trim().is_empty() => t_string!(staff.address_missing),
        AddressError::NotWebAddress => t_string!(staff.address_invalid),
        AddressError::TooLong => t_string!(staff.address_too_long, length = MAX_ADDRESS_LENGTH),
    };
    view! {
        <Toggle
            label=t!(staff.qr_code)
            value=has_code
            on_change=move |has_code: bool| content.write().omits_qr_code = !has_code
        />
        <Show when=move || has_code.get()>
            <TextField
                label=t!(staff.home_address)
                placeholder=QrLink::encode(&get_game_address()).map(|link| link.address).unwrap_or_default()
                value=Memo::new(move |_| content.read().home_address.clone())
                on_input=move |address| content.write().home_address = address
            />
        </Show>
        <Problem text=Signal::derive(move || qr_link.get().err().map(describe_error)) />
    }
}

/// This page's address without options. It is a `file:` URL for a single file that was opened from disk.
fn get_game_address() -> String {
    address::build_url(&QueryParameters::default(), "")
}
