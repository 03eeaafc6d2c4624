use std::sync::Arc;

use ron::error::SpannedResult;

/// A rule before its options are chosen. `R` is its family's trait object.
pub struct Kind<R: ?Sized> {
    pub name: &'static str,
    /// Makes the rule from options in RON, such as `(size: 8)`.
    pub build: fn(&str) -> SpannedResult<Arc<R>>,
}
