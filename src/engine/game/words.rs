use crate::language::Message;

pub trait Named: Sized {
    /// What it is called in a sentence.
    fn name(self) -> Message;
}
