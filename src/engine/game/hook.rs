use std::sync::Arc;

/// One function of one rule, with the rule's options bound to it.
#[derive(derive_more::Deref)]
pub struct Hook<F: ?Sized> {
    /// The function's path, such as `…::Cannibal::become_victim`.
    pub name: &'static str,
    #[deref(forward)]
    pub run: Arc<F>,
}

impl<F: ?Sized> Clone for Hook<F> {
    fn clone(&self) -> Self {
        Self { name: self.name, run: self.run.clone() }
    }
}
