use serde::de;
use serde_json::{Map, Value};

/// One language's message templates, by section and key.
#[derive(Clone, Debug, Default)]
pub struct Catalog(Map<String, Value>);

impl Catalog {
    /// # Errors
    ///
    /// Fails if `json` is not a JSON object.
    pub fn parse(json: &str) -> Result<Self, serde_json::Error> {
        match serde_json::from_str(json)? {
            Value::Object(sections) => Ok(Self(sections)),
            _ => Err(de::Error::custom("a catalog is a JSON object")),
        }
    }

    /// The template of `id`, which is `section.key`. An empty template counts as untranslated.
    pub fn get_template(&self, id: &str) -> Option<&str> {
        let (section, key) = id.split_once('.')?;
        self.0.get(section)?.get(key)?.as_str().filter(|template| !template.is_empty())
    }
}
