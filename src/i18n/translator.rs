use std::{cell::RefCell, rc::Rc};

use super::{Catalog, Language, Locale, NumberStyle};

const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// A value for a template's `{{placeholder}}`.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    /// Written as a whole number. Format any other number first, and pass it as text.
    Integer(i64),
}

macro_rules! impl_from {
    ($variant:ident, $convert:expr, $($source:ty),+) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                Self::$variant($convert(value))
            }
        }
    )+};
}

impl_from!(Text, String::from, String, &String, &str);
impl_from!(Integer, i64::from, u8, u16, u32, i32, i64);
impl_from!(Integer, |value| i64::try_from(value).unwrap_or(i64::MAX), u64, usize);

/// Formats the messages of one language.
pub struct Translator {
    pub language: Language,
    catalog: RefCell<Catalog>,
    locale: Box<dyn Locale>,
    /// Returns the translator of a message that `catalog` lacks, once it is available.
    get_fallback: fn() -> Option<Rc<Translator>>,
}

impl Translator {
    pub fn new(language: Language, catalog: Catalog, locale: Box<dyn Locale>) -> Self {
        Self { language, catalog: catalog.into(), locale, get_fallback: || None }
    }

    pub fn with_fallback(self, get_fallback: fn() -> Option<Rc<Self>>) -> Self {
        Self { get_fallback, ..self }
    }

    /// `catalog` must have every message of the present one, because no text is formatted again.
    pub fn replace_catalog(&self, catalog: Catalog) {
        self.catalog.replace(catalog);
    }

    /// Returns an empty string if neither this translator nor its fallback has `id`.
    pub fn translate(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        let find_argument = |name: &str| arguments.iter().find(|(key, _)| *key == name).map(|(_, value)| value);
        let catalog = self.catalog.borrow();
        let Some(mut template) = self.find_template(&catalog, id, find_argument("count")) else {
            return (self.get_fallback)().map(|fallback| fallback.translate(id, arguments)).unwrap_or_default();
        };
        let mut text = String::new();
        while let Some((literal, rest)) = template.split_once("{{")
            && let Some((name, rest)) = rest.split_once("}}")
        {
            text += literal;
            match find_argument(name) {
                Some(Argument::Text(value)) => text += &self.isolate_text(value),
                Some(Argument::Integer(value)) => text += &self.format_number(*value as f64, NumberStyle::Decimal(0)),
                None => {}
            }
            template = rest;
        }
        text + template
    }

    pub fn format_number(&self, number: f64, style: NumberStyle) -> String {
        let text = self.locale.format_number(number, style).replace('-', "−");
        let is_signed = number < 0.0 || matches!(style, NumberStyle::Signed(_));
        if is_signed && self.language.is_right_to_left() {
            format!("{LEFT_TO_RIGHT_ISOLATE}{text}{POP_ISOLATE}")
        } else {
            text
        }
    }

    pub fn format_list(&self, items: &[String]) -> String {
        let list = self.locale.format_list(&items.iter().map(|item| self.isolate_text(item)).collect::<Vec<_>>());
        // When every item is isolated, the list would otherwise have no strong character to take its direction from.
        if self.language.is_right_to_left() { format!("\u{200f}{list}") } else { list }
    }

    fn find_template<'a>(&self, catalog: &'a Catalog, id: &str, count: Option<&Argument>) -> Option<&'a str> {
        catalog.get_template(id).or_else(|| {
            let find_form = |category: &str| catalog.get_template(&format!("{id}_{category}"));
            match count {
                Some(&Argument::Integer(count)) => find_form(&self.locale.select_plural_category(count as f64)),
                _ => None,
            }
            .or_else(|| find_form("other"))
        })
    }

    /// Keeps the direction of `text` from reordering the sentence around it. All-left-to-right text needs no marks.
    fn isolate_text(&self, text: &str) -> String {
        let is_right_to_left =
            |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        if self.language.is_right_to_left() || text.contains(is_right_to_left) {
            format!("{FIRST_STRONG_ISOLATE}{text}{POP_ISOLATE}")
        } else {
            text.into()
        }
    }
}
