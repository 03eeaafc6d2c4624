use std::{ops::Deref, sync::Arc};

/// One function of one rule, with the rule's options bound to it.
pub struct Hook<F: ?Sized> {
    /// The function's path, such as `…::Cannibal::become_victim`.
    pub name: &'static str,
    pub run: Arc<F>,
}

impl<F: ?Sized> Clone for Hook<F> {
    fn clone(&self) -> Self {
        Self { name: self.name, run: self.run.clone() }
    }
}

impl<F: ?Sized> Deref for Hook<F> {
    type Target = F;

    fn deref(&self) -> &F {
        &self.run
    }
}
