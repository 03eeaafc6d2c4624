use std::sync::OnceLock;

use super::{Language, Multilingual, message};

/// A message in the current language: `say!("close")` is a `&'static str`, and
/// `say!("tricks-counted", count = 3)` a `String`. An argument `name` is short for `name = name`.
macro_rules! say {
    ($id:literal) => {{
        static MESSAGE: $crate::language::Plain = $crate::language::Plain::new($id);
        MESSAGE.text()
    }};
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::message_with($id, &[$((stringify!($name), &say!(@ $name $($value)?))),+])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// Marks a text that is kept in English and [`translated`](super::translated) where it is shown,
/// so that a test can look for it in the catalogues.
macro_rules! english {
    ($text:literal) => {
        $text
    };
}

/// A message that is looked up only once, since rules word their refusals in the midst of a search.
pub struct Plain {
    id: &'static str,
    texts: OnceLock<Multilingual<&'static str>>,
}

impl Plain {
    pub const fn new(id: &'static str) -> Self {
        Self { id, texts: OnceLock::new() }
    }

    pub fn text(&self) -> &'static str {
        self.texts.get_or_init(|| Multilingual::new(|| message(self.id))).get(Language::current())
    }
}
