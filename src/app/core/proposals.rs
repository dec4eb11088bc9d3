//! Pairing each round once, on a thread of its own, for everyone who asks for it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use quick_cache::unsync::Cache;
use sha2::{Digest, Sha256};
use tokio::sync::{Notify, watch};

use super::blocking::run_blocking;
use crate::app::{Error, Result};
use crate::tournament::score_card::cards;
use crate::tournament::{Entrant, Format, Proposal, Schedule, Watch};

/// So many proposals are kept, which is one for each category of a large event.
const MOST_KEPT: usize = 64;
/// A pairing goes on for so long after the last request for it has gone, so that a reloaded page finds it running.
const GRACE: Duration = Duration::from_secs(3);

/// Identifies a round by all that its pairing rests on. It has no ids or versions, which a restored backup would reuse.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::app) struct RoundKey([u8; 32]);

impl RoundKey {
    /// Makes the key of the round after those of the `schedule`.
    pub fn new(format: Format, seeds: &[Entrant], schedule: &Schedule) -> Self {
        let field: Vec<_> =
            seeds.iter().map(|each| (&each.attendance, &each.separations, &each.player.details.school)).collect();
        let facts = format!("{format:?}{field:?}{:?}", cards(seeds, schedule));
        Self(Sha256::digest(facts).into())
    }
}

pub(in crate::app) struct Proposals(Mutex<Cache<RoundKey, Arc<Job>>>);

/// The pairing of one round, whether it is running or done.
struct Job {
    watch: Watch,
    /// Each receiver is a request that waits for the proposal.
    stage: watch::Sender<Stage>,
    asked_again: Notify,
}

#[derive(Clone)]
enum Stage {
    Running,
    Done(Arc<Proposal>),
    Stopped,
}

/// A request's hold on a pairing, which is called off soon after the last hold is dropped.
pub(in crate::app) struct PendingProposal {
    job: Arc<Job>,
    stage: watch::Receiver<Stage>,
}

impl Default for Proposals {
    fn default() -> Self {
        Self(Mutex::new(Cache::new(MOST_KEPT)))
    }
}

impl Proposals {
    /// Starts to `pair` the round with this key, unless it is paired already or being paired.
    pub fn ask(
        &self,
        key: RoundKey,
        pair: impl FnOnce(&Watch) -> Option<Proposal> + Send + 'static,
    ) -> PendingProposal {
        let mut jobs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(job) = jobs.get(&key).filter(|job| !job.watch.is_called_off()) {
            job.asked_again.notify_one();
            return PendingProposal { job: Arc::clone(job), stage: job.stage.subscribe() };
        }
        let (sender, stage) = watch::channel(Stage::Running);
        let job = Arc::new(Job { watch: Watch::default(), stage: sender, asked_again: Notify::new() });
        jobs.insert(key, Arc::clone(&job));
        tokio::spawn(Supervisor(Arc::clone(&job)).run(pair));
        PendingProposal { job, stage }
    }
}

impl PendingProposal {
    /// Returns how many players have their opponent so far.
    pub fn placed(&self) -> usize {
        self.job.watch.placed()
    }

    pub async fn wait(&mut self) -> Result<Arc<Proposal>> {
        match self.stage.wait_for(|stage| !matches!(stage, Stage::Running)).await.as_deref() {
            Ok(Stage::Done(proposal)) => Ok(Arc::clone(proposal)),
            _ => Err(Error::internal("the pairer stopped")),
        }
    }
}

/// Runs a job. If it is dropped before the job is done, as when the program stops, it calls the pairer off.
struct Supervisor(Arc<Job>);

impl Supervisor {
    async fn run(self, pair: impl FnOnce(&Watch) -> Option<Proposal> + Send + 'static) {
        let job = Arc::clone(&self.0);
        tokio::select! {
            paired = run_blocking(move || pair(&job.watch)) => {
                if let Ok(Some(proposal)) = paired {
                    self.0.stage.send_replace(Stage::Done(Arc::new(proposal)));
                }
            }
            () = self.abandoned() => {}
        }
    }

    async fn abandoned(&self) {
        loop {
            self.0.stage.closed().await;
            if tokio::time::timeout(GRACE, self.0.asked_again.notified()).await.is_err() {
                return;
            }
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        if matches!(*self.0.stage.borrow(), Stage::Done(_)) {
            return;
        }
        self.0.watch.call_off();
        self.0.stage.send_replace(Stage::Stopped);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::sync::mpsc;

    use tokio::sync::oneshot;

    use super::*;
    use crate::tournament::Lineup;

    const KEY: RoundKey = RoundKey([0; 32]);

    fn proposal(lineup: [usize; 2]) -> Proposal {
        Proposal { lineup: Lineup(lineup.into()), concession: None, reasons: HashMap::new() }
    }

    /// Makes a pairer that runs until it is called off, and says when it has begun and when it has stopped.
    fn endless() -> (impl FnOnce(&Watch) -> Option<Proposal>, oneshot::Receiver<()>, oneshot::Receiver<()>) {
        let (begin, has_begun) = oneshot::channel();
        let (stop, has_stopped) = oneshot::channel();
        let pair = move |watch: &Watch| {
            watch.set_placed(7);
            begin.send(()).unwrap();
            while !watch.is_called_off() {
                std::thread::sleep(Duration::from_millis(5));
            }
            stop.send(()).unwrap();
            Some(proposal([9, 9]))
        };
        (pair, has_begun, has_stopped)
    }

    #[tokio::test]
    async fn a_round_is_paired_once_for_a_reload_and_for_later_requests() {
        let proposals = Proposals::default();
        let (finish, may_finish) = mpsc::channel();
        drop(proposals.ask(KEY, move |_| may_finish.recv().ok()));
        let mut reloaded = proposals.ask(KEY, |_| Some(proposal([1, 0])));
        finish.send(proposal([0, 1])).unwrap();
        assert_eq!(reloaded.wait().await.unwrap().lineup.0, [0, 1]);
        drop(reloaded);
        assert_eq!(proposals.ask(KEY, |_| Some(proposal([1, 0]))).wait().await.unwrap().lineup.0, [0, 1]);
        let another = RoundKey([1; 32]);
        assert_eq!(proposals.ask(another, |_| Some(proposal([1, 0]))).wait().await.unwrap().lineup.0, [1, 0]);
    }

    #[tokio::test]
    async fn an_abandoned_pairing_is_called_off_and_what_it_returns_is_not_kept() {
        let proposals = Proposals::default();
        let (pair, has_begun, has_stopped) = endless();
        let pending = proposals.ask(KEY, pair);
        has_begun.await.unwrap();
        assert_eq!(pending.placed(), 7);
        drop(pending);
        has_stopped.await.unwrap();
        assert_eq!(proposals.ask(KEY, |_| Some(proposal([1, 0]))).wait().await.unwrap().lineup.0, [1, 0]);
    }

    #[test]
    fn stopping_the_program_calls_off_a_pairing_that_is_still_wanted() {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let (pair, has_begun, mut has_stopped) = endless();
        let _pending = runtime.block_on(async { Proposals::default().ask(KEY, pair) });
        has_begun.blocking_recv().unwrap();
        drop(runtime);
        assert_eq!(has_stopped.try_recv(), Ok(()));
    }
}
