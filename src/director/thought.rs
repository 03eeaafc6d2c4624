use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use super::Waker;

/// Work on a thread of its own, which is told to stop when this is dropped.
pub struct Thought<T> {
    result: Arc<OnceLock<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + Sync + 'static> Thought<T> {
    pub fn begin(wake: Waker, think: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let thought = Self { result: Arc::default(), stop: Arc::default() };
        let (result, stop) = (thought.result.clone(), thought.stop.clone());
        thread::spawn(move || {
            result.get_or_init(|| think(&stop));
            wake();
        });
        thought
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }
}

impl<T> Drop for Thought<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
