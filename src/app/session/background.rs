use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

/// Work off the main thread, which stops at once when this is dropped.
pub struct BackgroundTask<T> {
    task: Task<T>,
    stop: Arc<AtomicBool>,
    result: Option<T>,
}

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn begin(think: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let its_stop = stop.clone();
        Self {
            task: AsyncComputeTaskPool::get().spawn(async move { think(&its_stop) }),
            stop,
            result: None,
        }
    }

    pub fn poll(&mut self) {
        if self.result.is_none() {
            self.result = check_ready(&mut self.task);
        }
    }

    /// As of the last poll.
    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
