use std::{fmt, sync::Arc};

use serde::{Serialize, Serializer};

use super::Language;

/// Words that are kept for later, and put into a language only as they are shown.
#[derive(Clone)]
pub struct Phrase(Arc<dyn Fn() -> String + Send + Sync>);

impl Phrase {
    pub fn new<Text: Into<String>>(words: impl Fn() -> Text + Send + Sync + 'static) -> Self {
        Self(Arc::new(move || words().into()))
    }

    fn english(&self) -> String {
        Language::ENGLISH.speak(&*self.0)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0())
    }
}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.english().fmt(f)
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.english() == other.english()
    }
}

impl Eq for Phrase {}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.english().serialize(serializer)
    }
}
