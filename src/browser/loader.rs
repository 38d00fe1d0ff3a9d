//! Bindings to `window.chuckALuck`, which `public/loader/` defines.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = chuckALuck)]
extern "C" {
    /// Removes the splash screen.
    #[wasm_bindgen(js_name = markReady)]
    pub fn mark_ready();

    /// Replaces the page with the loader's message for a failed download, and reloads once a retry succeeds.
    #[wasm_bindgen(js_name = reportLoadFailure)]
    pub fn report_load_failure();

    /// The URL of a file in `public/`, such as `art/dice/pips.svg`.
    #[wasm_bindgen(js_name = getAssetUrl)]
    pub fn get_asset_url(path: &str) -> String;

    /// Resolves to the catalog's JSON text.
    #[wasm_bindgen(js_name = fetchCatalog, catch)]
    pub async fn fetch_catalog(code: &str) -> Result<JsValue, JsValue>;

    /// The code of the language whose catalog is abridged until the `screens` group has loaded, or an empty string.
    #[wasm_bindgen(js_name = getAbridgedLanguage)]
    pub fn get_abridged_language() -> String;

    /// Makes the code and styles of `group`, which is `table` or `screens`, available. A failed call can be retried.
    #[wasm_bindgen(js_name = loadDeferred, catch)]
    pub async fn load_deferred(group: &str) -> Result<(), JsValue>;

    /// Resolves once the code and styles of `group` are available. The loader prefetches them, and retries.
    #[wasm_bindgen(js_name = waitForDeferred)]
    pub async fn wait_for_deferred(group: &str);

    /// The settings built into this copy of the single file, or an empty string.
    #[wasm_bindgen(js_name = getEmbeddedSettings)]
    pub fn get_embedded_settings() -> String;

    /// Resolves to the HTML text of the single file, with `settings` built in.
    #[wasm_bindgen(js_name = buildSingleFile, catch)]
    pub async fn build_single_file(settings: &str) -> Result<JsValue, JsValue>;

    /// Sets whether a downloaded update may reload the page.
    #[wasm_bindgen(js_name = allowUpdate)]
    pub fn allow_update(is_allowed: bool);

    /// Makes `url` the start URL of an installed copy.
    #[wasm_bindgen(js_name = installAs)]
    pub fn install_as(url: &str);

    /// Resolves to JSON text with the version and the offline and update states.
    #[wasm_bindgen(js_name = getDeviceStatus, catch)]
    pub async fn get_device_status() -> Result<JsValue, JsValue>;
}
