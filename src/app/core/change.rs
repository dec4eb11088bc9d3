//! The one path that every change to players, tournaments and results takes.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::cache::{Cached, TournamentCache};
use super::summaries::Summary;
use crate::app::{App, Duty, Error, EventView, Official, Organiser, Result, Topic, TournamentView, Viewer};
use crate::store::{Db, HistoryEvent, Transaction, history, tournaments};
use crate::tournament::{EventId, MatchId, TournamentId};

/// An open write transaction. Dropped without a commit, it leaves no trace.
pub(in crate::app) struct Change {
    transaction: Transaction,
    by: Official,
    app: App,
    /// What open pages are told of once it is committed.
    topics: Vec<Topic>,
    /// The tournament of the match that this change is about. The cache is given it once the change is committed, so
    /// that no request after a result has to read the matches again.
    pub(in crate::app) in_play: Option<Cached>,
}

impl App {
    pub(in crate::app) async fn change(&self, by: &Organiser) -> Result<Change> {
        self.official_change((*by).into()).await
    }

    /// Begins a change for any official. An arbiter's change must then pass [`Change::check_duty`].
    pub(in crate::app) async fn official_change(&self, by: Official) -> Result<Change> {
        Ok(Change { transaction: self.store.write().await?, by, app: self.clone(), topics: Vec::new(), in_play: None })
    }
}

impl Change {
    pub async fn check_duty(&mut self, event: EventId) -> Result<Duty> {
        Viewer::from(self.by).rights(self).await?.access(event).require()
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
        self.cache(&[id]).state(&mut self.transaction, self.by.into(), id).await
    }

    pub async fn states(&mut self, ids: &[TournamentId]) -> Result<Vec<TournamentView>> {
        self.cache(ids).states(&mut self.transaction, self.by.into(), ids).await
    }

    /// Loads the tournament that a match is in, provided that its event is among the author's duties.
    pub async fn tournament_of(&mut self, subject: MatchId) -> Result<(Cached, Duty)> {
        let (tournament, stamps) = tournaments::of_match(self, subject).await?.ok_or(Error::NotFound)?;
        let duty = self.check_duty(tournament.event_id).await?;
        let loaded = self.cache(&[tournament.id]).load(self, vec![(tournament, stamps)]).await?.pop();
        self.in_play.clone_from(&loaded);
        Ok((loaded.ok_or(Error::NotFound)?, duty))
    }

    /// Returns the summary of every tournament, the earliest first.
    pub async fn summaries(&mut self) -> Result<Vec<Arc<Summary>>> {
        let ids = tournaments::all(self).await?;
        self.app.summaries.within(&mut self.transaction, &self.app.cache, &ids).await
    }

    fn cache(&self, ids: &[TournamentId]) -> TournamentCache {
        let own = self.app.cache.copy_of(ids);
        if let Some(in_play) = &self.in_play {
            own.keep(in_play.clone());
        }
        own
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

    fn changed_tournaments(&self) -> Vec<TournamentId> {
        self.topics
            .iter()
            .filter_map(|&topic| if let Topic::Tournament(id) = topic { Some(id) } else { None })
            .collect()
    }

    /// Calls matches to the tables that the change has freed, and returns once all is on disk.
    pub async fn commit(mut self) -> Result<()> {
        let ids = self.changed_tournaments();
        let changed = tournaments::among(&mut self.transaction, &ids).await?;
        let queued: BTreeSet<EventId> =
            changed.iter().filter(|each| each.hall.is_queued).map(|each| each.event_id).collect();
        for event in queued {
            self.call_matches(event).await?;
        }
        for id in self.changed_tournaments() {
            self.settle_after_play(id).await?;
        }
        self.commit_mid_play().await
    }

    /// Commits a change that is known to have finished no tournament and to have left no match to call.
    pub async fn commit_mid_play(self) -> Result<()> {
        // On a task of its own, so that a client that hangs up cannot come between the commit and its announcement.
        let committed = tokio::spawn(async move {
            self.transaction.commit().await?;
            if let Some(in_play) = self.in_play {
                self.app.cache.keep(in_play);
            }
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
