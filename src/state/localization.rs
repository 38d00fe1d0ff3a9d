//! Loads catalogs, and keeps the active translator in step with the chosen language.

use std::{cell::RefCell, rc::Rc};

use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::{intl::IntlLocale, loader, log_failure},
    i18n::{Catalog, Language, Translator, get_translator, set_translator},
};

thread_local! {
    static TRANSLATORS: RefCell<Vec<Rc<Translator>>> = const { RefCell::new(Vec::new()) };
    static IS_FALLBACK_REQUESTED: RefCell<bool> = const { RefCell::new(false) };
}

/// Returns `None` if the catalog cannot be downloaded or parsed. A later call tries again.
pub async fn load_translator(language: Language) -> Option<Rc<Translator>> {
    if let Some(translator) = find_loaded_translator(language) {
        return Some(translator);
    }
    let translator = Translator::new(language, fetch_catalog(language).await?, Box::new(IntlLocale::new(language)));
    let translator =
        Rc::new(if language == Language::ENGLISH { translator } else { translator.with_fallback(get_fallback) });
    TRANSLATORS.with_borrow_mut(|translators| translators.push(Rc::clone(&translator)));
    Some(translator)
}

/// The first catalog has only the sections of the title screen and the table. Call this once the loader has the other
/// screens, and so the whole of that catalog.
pub async fn complete_abridged_catalog() {
    if let Some(translator) = Language::from_tag(&loader::get_abridged_language()).and_then(find_loaded_translator)
        && let Some(catalog) = fetch_catalog(translator.language).await
    {
        translator.replace_catalog(catalog);
    }
}

async fn fetch_catalog(language: Language) -> Option<Catalog> {
    Catalog::parse(&loader::fetch_catalog(language.code()).await.ok()?.as_string()?).ok()
}

/// Keeps `language` active. Returns the active language, which is `None` until the first catalog has loaded, and is
/// English if the catalog of `language` failed to load; and the language that failed.
pub fn use_language(language: Signal<Language>) -> (ReadSignal<Option<Language>>, RwSignal<Option<Language>>) {
    let (active_language, set_active_language) = signal(None);
    let failed_language = RwSignal::new(None);
    Effect::new(move || {
        let requested = language.get();
        spawn_local(async move {
            let loaded = load_translator(requested).await;
            let has_failed = loaded.is_none();
            let translator = if has_failed { load_translator(Language::ENGLISH).await } else { loaded };
            if language.try_get_untracked() != Some(requested) {
                return;
            }
            let Some(translator) = translator else {
                // A language that is already showing stays.
                return match active_language.get_untracked() {
                    Some(_) => failed_language.set(Some(requested)),
                    None => loader::report_load_failure(),
                };
            };
            failed_language.set(Some(requested).filter(|&requested| requested != translator.language));
            if active_language.get_untracked() != Some(translator.language) {
                set_active_language.set(Some(translator.language));
                activate_translator(translator);
            }
        });
    });
    (active_language, failed_language)
}

fn activate_translator(translator: Rc<Translator>) {
    if let Some(root) = document().document_element() {
        log_failure(root.set_attribute("lang", translator.language.code()));
        log_failure(root.set_attribute("dir", translator.language.direction()));
    }
    set_translator(translator);
}

fn find_loaded_translator(language: Language) -> Option<Rc<Translator>> {
    TRANSLATORS.with_borrow(|translators| translators.iter().find(|each| each.language == language).cloned())
}

/// English is downloaded only once a message is found to be missing. All text is then formatted again.
fn get_fallback() -> Option<Rc<Translator>> {
    let english = find_loaded_translator(Language::ENGLISH);
    if english.is_none() && !IS_FALLBACK_REQUESTED.replace(true) {
        spawn_local(async {
            if load_translator(Language::ENGLISH).await.is_some() {
                set_translator(untrack(get_translator));
            }
        });
    }
    english
}
