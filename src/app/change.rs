//! The one path that every change to players, tournaments and results takes.

use std::ops::{Deref, DerefMut};

use super::{App, Organiser, Overview, Result};
use crate::store::history;
use crate::store::{Db, Deed, Transaction};
use crate::tournament::TournamentId;

/// An open write transaction. Dropped without a commit, it leaves no trace.
pub(super) struct Change {
    transaction: Transaction,
    by: Organiser,
}

impl App {
    pub(super) async fn change(&self, by: &Organiser) -> Result<Change> {
        Ok(Change { transaction: self.store.write().await?, by: *by })
    }
}

impl Change {
    /// The tournament with what has been changed so far.
    pub async fn overview(&mut self, id: TournamentId) -> Result<Overview> {
        Overview::load(&mut self.transaction, self.by.into(), id).await
    }

    pub async fn overviews(&mut self, ids: &[TournamentId]) -> Result<Vec<Overview>> {
        Overview::load_each(&mut self.transaction, self.by.into(), ids).await
    }

    /// Adds to the history, which is saved with the change or not at all.
    pub async fn log(&mut self, tournament: impl Into<Option<TournamentId>>, deed: Deed) -> Result<()> {
        self.log_all(tournament, &[deed]).await
    }

    pub async fn log_all(&mut self, tournament: impl Into<Option<TournamentId>>, deeds: &[Deed]) -> Result<()> {
        Ok(history::append(&mut self.transaction, self.by.author(), tournament.into(), deeds).await?)
    }

    /// Returns once the change is on disk.
    pub async fn commit(self) -> Result<()> {
        Ok(self.transaction.commit().await?)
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
