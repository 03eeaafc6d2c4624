/// `say!("close")` is a [`Message`](super::Message), and `say!("tricks-counted", count = 3)` a
/// [`Text`](super::Text). An argument `name` is short for `name = name`.
macro_rules! say {
    ($id:literal) => {
        $crate::language::Message::new($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::Message::new($id).with([$(
            (stringify!($name), $crate::language::ToText::to_text(&say!(@ $name $($value)?)))
        ),+])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// Its parts one after another, for layout and notation. A sentence is one message.
macro_rules! text {
    ($($part:expr),+ $(,)?) => {
        $crate::language::Text::join("", [$($crate::language::ToText::to_text(&$part)),+])
    };
}

/// For types that are written alike in every language, as `Display` writes them.
macro_rules! verbatim {
    ($($kind:ty),+ $(,)?) => {$(
        impl $crate::language::ToText for $kind {
            fn to_text(&self) -> $crate::language::Text {
                self.to_string().into()
            }
        }
    )+};
}
