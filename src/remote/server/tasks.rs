use std::collections::VecDeque;

use tokio::task::AbortHandle;

/// Tasks of which the oldest makes way for a new one, so that the dead and the silent cannot keep
/// anybody out.
pub(super) struct Tasks {
    running: VecDeque<AbortHandle>,
    most: usize,
}

impl Tasks {
    pub fn at_most(most: usize) -> Self {
        Self { running: VecDeque::new(), most }
    }

    pub fn spawn(&mut self, task: impl Future<Output: Send> + Send + 'static) {
        self.running.retain(|task| !task.is_finished());
        if self.running.len() >= self.most
            && let Some(oldest) = self.running.pop_front()
        {
            oldest.abort();
        }
        self.running.extend((self.most > 0).then(|| tokio::spawn(task).abort_handle()));
    }

    /// Ends them all, and takes no more.
    pub fn close(&mut self) {
        self.running.drain(..).for_each(|task| task.abort());
        self.most = 0;
    }
}
