use std::sync::Arc;

use ron::{error::SpannedResult, extensions::Extensions};
use serde::{Serialize, de::DeserializeOwned};

/// A rule before its options are chosen. `R` is its family's trait object.
pub struct Kind<R: ?Sized> {
    pub name: &'static str,
    /// Makes the rule from options in RON, such as `(size: 8)`.
    pub build: fn(&str) -> SpannedResult<Arc<R>>,
    pub complete: fn(&str) -> Option<AllOptions>,
}

/// Every option of a rule by name, however it was spelled, and whether or not it was given.
pub type AllOptions = serde_json::Map<String, serde_json::Value>;

pub fn complete<R: Serialize + DeserializeOwned>(options: &str) -> Option<AllOptions> {
    serde_json::to_value(read_options::<R>(options).ok()?).ok()?.as_object().cloned()
}

/// An option that may be left out needs no `Some`.
pub fn read_options<R: DeserializeOwned>(options: &str) -> SpannedResult<R> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(options)
}
