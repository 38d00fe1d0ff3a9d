//! CLDR plurals, lists and numbers, from the browser's `Intl`.

use std::cell::{LazyCell, RefCell};

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

use super::device;
use crate::i18n::{Language, Locale, NumberStyle};

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, count: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;

    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;
}

type Lazy<Value> = LazyCell<Value, Box<dyn FnOnce() -> Value>>;

/// Constructing a formatter is far slower than using one, so each is constructed once, on first use.
pub struct IntlLocale {
    number_locale: String,
    plural_rules: Lazy<PluralRules>,
    list_format: Lazy<ListFormat>,
    number_formats: RefCell<Vec<(NumberStyle, NumberFormat)>>,
}

impl IntlLocale {
    /// Numbers follow the browser's region, if it has one for `language`.
    pub fn new(language: Language) -> Self {
        // Some browsers report tags such as `en-US@posix`, which `Intl` rejects.
        let is_regional = |tag: &String| {
            matches!(tag.as_bytes(), [_, _, b'-', b'A'..=b'Z', b'A'..=b'Z'])
                && Language::from_tag(tag) == Some(language)
        };
        Self {
            number_locale: device::get_language_tags()
                .into_iter()
                .find(is_regional)
                .unwrap_or(language.locale().into()),
            plural_rules: Lazy::new(Box::new(move || PluralRules::new(language.locale()))),
            list_format: Lazy::new(Box::new(move || ListFormat::new(language.locale()))),
            number_formats: RefCell::default(),
        }
    }

    fn create_number_format(&self, style: NumberStyle) -> NumberFormat {
        let (option, digits) = match style {
            NumberStyle::Decimal(digits) => (r#""style":"decimal""#, digits),
            NumberStyle::Signed(digits) => (r#""signDisplay":"exceptZero""#, digits),
            NumberStyle::Percent(digits) => (r#""style":"percent""#, digits),
            NumberStyle::Compact => (r#""notation":"compact""#, 0),
        };
        let options = format!(
            r#"{{{option},"numberingSystem":"latn","minimumFractionDigits":{digits},"maximumFractionDigits":{digits}}}"#
        );
        NumberFormat::new(&self.number_locale, &JSON::parse(&options).unwrap_throw())
    }
}

impl Locale for IntlLocale {
    fn select_plural_category(&self, count: f64) -> String {
        self.plural_rules.select(count)
    }

    fn format_number(&self, number: f64, style: NumberStyle) -> String {
        // These are the same in every locale, and they are nearly all the numbers at the table.
        let small_integer = (number.fract() == 0.0 && number.abs() < 1000.0).then_some(number as i32);
        match (style, small_integer) {
            (NumberStyle::Signed(0), Some(integer @ 1..)) => return format!("+{integer}"),
            (NumberStyle::Decimal(0) | NumberStyle::Signed(0), Some(integer)) => return integer.to_string(),
            _ => {}
        }
        let mut formats = self.number_formats.borrow_mut();
        let index = formats.iter().position(|(cached, _)| *cached == style).unwrap_or_else(|| {
            formats.push((style, self.create_number_format(style)));
            formats.len() - 1
        });
        formats[index].1.format(number)
    }

    fn format_list(&self, items: &[String]) -> String {
        self.list_format.format(&items.iter().map(JsValue::from).collect())
    }
}
