//! The engine's searches take turns on one thread, so that the other cores stay with the tournament.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, oneshot};

use crate::app::{Error, Result};

/// A search ends so long after it was asked for, its wait included. The longer the queue, the shorter each search.
const LONGEST: Duration = Duration::from_millis(400);
/// However long it has waited, it gets this much time.
const SHORTEST: Duration = Duration::from_millis(15);

#[derive(Default)]
pub(super) struct Searches(Arc<Mutex<()>>);

impl Searches {
    /// Runs `work` off the async threads once the searches before it are done. The work is given a function that says
    /// when it must stop: at the end of its time, or as soon as this future is dropped.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Result<T> {
        let asked = Instant::now();
        let turn = Arc::clone(&self.0).lock_owned().await;
        let end = (asked + LONGEST).max(Instant::now() + SHORTEST);
        let (answer, answered) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let found = work(&|| answer.is_closed() || Instant::now() >= end);
            // The turn is held until here, so that a dropped search has ended before the next one begins.
            drop(turn);
            drop(answer.send(found));
        });
        answered.await.map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test(flavor = "multi_thread")]
    async fn a_search_waits_for_the_one_before_it_which_learns_that_it_is_dropped() {
        let searches = Arc::new(Searches::default());
        let (begun, has_begun) = oneshot::channel();
        let (go_on, may_go_on) = mpsc::channel();
        let (tell, told) = mpsc::channel();
        let (own, tell_too) = (Arc::clone(&searches), tell.clone());
        let first = tokio::spawn(async move {
            own.run(move |must_stop| {
                begun.send(()).unwrap();
                may_go_on.recv().unwrap();
                tell.send(if must_stop() { "first is stopped" } else { "first goes on" }).unwrap();
            })
            .await
        });
        has_begun.await.unwrap();
        first.abort();
        assert!(first.await.unwrap_err().is_cancelled());
        let second = searches.run(move |_| tell_too.send("second").unwrap());
        let (second, ()) = tokio::join!(second, async { go_on.send(()).unwrap() });
        second.unwrap();
        assert_eq!(told.try_iter().collect::<Vec<_>>(), ["first is stopped", "second"]);
    }

    #[tokio::test]
    async fn a_search_that_would_never_end_is_told_to_stop_and_a_panic_frees_the_turn() {
        let searches = Searches::default();
        assert!(matches!(searches.run(|_| panic!("a fault")).await, Err::<(), _>(Error::Internal(_))));
        assert!(searches.run(|must_stop| std::iter::repeat_with(must_stop).any(|stop| stop)).await.unwrap());
    }
}
