use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

/// Work on a thread of its own, which is told to stop when this is dropped.
pub struct BackgroundTask<T> {
    result: Arc<OnceLock<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + Sync + 'static> BackgroundTask<T> {
    /// For a holder that keeps asking for the result.
    pub fn begin(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        Self::begin_and_wake(work, || {})
    }

    pub fn begin_and_wake(
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
        wake: impl FnOnce() + Send + 'static,
    ) -> Self {
        let task = Self { result: Arc::default(), stop: Arc::default() };
        let (result, stop) = (task.result.clone(), task.stop.clone());
        thread::spawn(move || {
            result.get_or_init(|| work(&stop));
            wake();
        });
        task
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
