//! The engine's searches take turns on one thread, so that the other cores stay with the tournament.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use crate::app::{Error, Result};

/// A search ends so long after it was asked for, its wait included. The longer the queue, the shorter each search.
const LONGEST: Duration = Duration::from_millis(400);
/// However long it has waited, it gets this much time.
const SHORTEST: Duration = Duration::from_millis(15);

type Job = Box<dyn FnOnce() + Send>;

pub(super) struct Searches(mpsc::Sender<Job>);

impl Default for Searches {
    /// Starts the thread, which ends when this is dropped. On a pool of threads, each would keep a table's memory.
    fn default() -> Self {
        let (queue, jobs) = mpsc::channel::<Job>();
        thread::spawn(move || jobs.into_iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job)))));
        Self(queue)
    }
}

impl Searches {
    /// Runs `work` once the searches before it are done. The work is given a function that says when it must stop: at
    /// the end of its time, or as soon as this future is dropped.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Result<T> {
        let asked = Instant::now();
        let (answer, answered) = oneshot::channel();
        let job = move || {
            let end = (asked + LONGEST).max(Instant::now() + SHORTEST);
            let must_stop = || {
                // Any request that waits for this core goes first.
                thread::yield_now();
                answer.is_closed() || Instant::now() >= end
            };
            if !answer.is_closed() {
                let found = work(&must_stop);
                drop(answer.send(found));
            }
        };
        self.0.send(Box::new(job)).map_err(|_| Error::internal("the thread for searches has ended"))?;
        answered.await.map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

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
    async fn a_search_that_would_never_end_is_told_to_stop_and_a_panic_ends_only_its_own() {
        let searches = Searches::default();
        assert!(matches!(searches.run(|_| panic!("a fault")).await, Err::<(), _>(Error::Internal(_))));
        assert!(searches.run(|must_stop| std::iter::repeat_with(must_stop).any(|stop| stop)).await.unwrap());
    }
}
