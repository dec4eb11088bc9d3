//! The one path that every change to players, tournaments and results takes.

use std::ops::{Deref, DerefMut};

use super::cache::TournamentCache;
use crate::app::{App, Error, EventView, Official, Organiser, Result, Topic, TournamentView, Viewer};
use crate::store::{Db, HistoryEvent, Transaction, history};
use crate::tournament::{EventId, TournamentId};

/// An open write transaction. Dropped without a commit, it leaves no trace.
pub(in crate::app) struct Change {
    transaction: Transaction,
    by: Official,
    app: App,
    /// What open pages are told of once it is committed.
    topics: Vec<Topic>,
}

impl App {
    pub(in crate::app) async fn change(&self, by: &Organiser) -> Result<Change> {
        self.official_change((*by).into()).await
    }

    /// Begins a change for any official. An arbiter's change must then pass [`Change::check_duty`].
    pub(in crate::app) async fn official_change(&self, by: Official) -> Result<Change> {
        Ok(Change { transaction: self.store.write().await?, by, app: self.clone(), topics: Vec::new() })
    }
}

impl Change {
    pub async fn check_duty(&mut self, event: EventId) -> Result<()> {
        if Viewer::from(self.by).rights(self).await?.officiates(event) { Ok(()) } else { Err(Error::Forbidden) }
    }

    /// Puts what follows down to another author.
    pub fn set_author(&mut self, by: Official) {
        self.by = by;
    }

    /// Tells open pages of a change that is not logged. A logged change is announced without this.
    pub fn announce(&mut self, topic: Topic) {
        if !self.topics.contains(&topic) {
            self.topics.push(topic);
        }
    }

    /// Loads the tournament as it stands after what this change has written so far.
    pub async fn state(&mut self, id: TournamentId) -> Result<TournamentView> {
        self.app.cache.copy_of(&[id]).state(&mut self.transaction, self.by.into(), id).await
    }

    pub async fn states(&mut self, ids: &[TournamentId]) -> Result<Vec<TournamentView>> {
        self.app.cache.copy_of(ids).states(&mut self.transaction, self.by.into(), ids).await
    }

    pub async fn event(&mut self, id: EventId) -> Result<EventView> {
        TournamentCache::default().event(&mut self.transaction, self.by.into(), id).await
    }

    /// Adds to the history, which is saved with the change or not at all.
    pub async fn log(
        &mut self,
        tournament: impl Into<Option<TournamentId>>,
        history_event: HistoryEvent,
    ) -> Result<()> {
        self.log_all(tournament, &[history_event]).await
    }

    pub async fn log_all(
        &mut self,
        tournament: impl Into<Option<TournamentId>>,
        history_events: &[HistoryEvent],
    ) -> Result<()> {
        let tournament = tournament.into();
        self.announce(tournament.map_or(Topic::All, Topic::Tournament));
        Ok(history::append(&mut self.transaction, self.by.author, tournament, history_events).await?)
    }

    /// Returns once the change is on disk.
    pub async fn commit(mut self) -> Result<()> {
        for topic in self.topics.clone() {
            if let Topic::Tournament(id) = topic {
                self.settle_after_play(id).await?;
            }
        }
        // On a task of its own, so that a client that hangs up cannot come between the commit and its announcement.
        let committed = tokio::spawn(async move {
            self.transaction.commit().await?;
            self.topics.into_iter().for_each(|topic| self.app.revisions.announce(topic));
            Ok(())
        });
        committed.await.map_err(Error::internal)?
    }
}

impl Deref for Change {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.transaction
    }
}

impl DerefMut for Change {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.transaction
    }
}
