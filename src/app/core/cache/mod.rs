//! Loading tournaments. Each is kept for the next request, which reads only what has changed since.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use quick_cache::Weighter;
use quick_cache::unsync::Cache;

use super::entrant_names::{EntrantNames, Numbering, tell_apart};
use crate::app::{Access, Error, Result, TournamentView, Viewer};
use crate::store::tournaments::{self, Stamps};
use crate::store::{Db, entries, matches};
use crate::tournament::{Match, MatchId, Schedule, Tournament, TournamentId, TournamentState};

/// The cache holds so many matches and entrants together, which is a dozen national finals in about 20 MB.
const MOST_ROWS: u64 = 70_000;

pub(in crate::app) struct TournamentCache {
    kept: Mutex<Cache<TournamentId, Cached, RowCount>>,
    /// A new round sends every phone here at once, and one load does for them all.
    loading: tokio::sync::Mutex<()>,
}

/// A whole tournament, with the stamps that it had when it was read.
#[derive(Clone)]
pub(in crate::app) struct Cached {
    pub stamps: Stamps,
    pub state: TournamentState,
    names: Arc<EntrantNames>,
}

impl Cached {
    pub fn view(self, access: Access) -> TournamentView {
        TournamentView::new(self.state, self.names, access)
    }

    /// Returns it with the `schedule` and the play stamp that a result has given it.
    pub fn after_result(&self, schedule: Schedule, play: i64) -> Self {
        let stamps = Stamps { play, ..self.stamps };
        Self { stamps, state: self.state.with_schedule(schedule), names: Arc::clone(&self.names) }
    }

    /// Returns it with the `schedule`, the set-up and the stamps that it has after calls, which change no entrant.
    pub fn after_calls(&self, schedule: Schedule, (tournament, stamps): (Tournament, Stamps)) -> Self {
        let mut state = self.state.with_schedule(schedule);
        state.tournament = tournament;
        Self { stamps, state, names: Arc::clone(&self.names) }
    }
}

#[derive(Clone)]
struct RowCount;

impl Weighter<TournamentId, Cached> for RowCount {
    fn weight(&self, _: &TournamentId, Cached { state, .. }: &Cached) -> u64 {
        let rows = (1 + state.entrants().len() + state.schedule.matches().len()) as u64;
        // The very largest tournament must be kept too, or each of its results would load it.
        rows.min(MOST_ROWS / 2)
    }
}

impl Default for TournamentCache {
    fn default() -> Self {
        Self { kept: Mutex::new(Cache::with_weighter(MOST_ROWS, RowCount)), loading: tokio::sync::Mutex::default() }
    }
}

impl TournamentCache {
    /// Makes a cache of its own for work that must leave this one as it is: a write transaction, since what that sees
    /// may never be committed, and a walk through old events, which would push out the one that is being played.
    pub fn copy_of(&self, ids: &[TournamentId]) -> Self {
        let copy = Self::default();
        for cached in ids.iter().filter_map(|id| self.lock().peek(id).cloned()) {
            copy.keep(cached);
        }
        copy
    }

    pub async fn state(&self, db: &mut Db, viewer: Viewer, id: TournamentId) -> Result<TournamentView> {
        self.states(db, viewer, &[id]).await?.pop().ok_or(Error::NotFound)
    }

    /// Returns those of `ids` that exist for this viewer, the earliest first.
    pub async fn states(&self, db: &mut Db, viewer: Viewer, ids: &[TournamentId]) -> Result<Vec<TournamentView>> {
        let rights = viewer.rights(db).await?;
        let mut wanted = tournaments::stamped(db, ids).await?;
        wanted.retain(|(each, _)| rights.sees(each.event_id, each.visibility));
        let view = |cached: Cached| {
            let access = rights.access(cached.state.tournament.event_id);
            cached.view(access)
        };
        Ok(self.load(db, wanted).await?.into_iter().map(view).collect())
    }

    /// Returns the `wanted` tournaments, whose stamps must have been read in the same transaction.
    pub async fn load(&self, db: &mut Db, wanted: Vec<(Tournament, Stamps)>) -> Result<Vec<Cached>> {
        let mut kept = self.with_current_draw(&wanted);
        let turn = if kept.len() < wanted.len() { Some(self.loading.lock().await) } else { None };
        if turn.is_some() {
            // Whoever had the turn before may have loaded them.
            kept = self.with_current_draw(&wanted);
        }
        let missing: Vec<TournamentId> =
            wanted.iter().map(|(each, _)| each.id).filter(|id| !kept.contains_key(id)).collect();
        let mut matches = if missing.is_empty() { HashMap::new() } else { matches::of_each(db, &missing).await? };
        let mut entrants = if missing.is_empty() { HashMap::new() } else { entries::of_each(db, &missing).await? };
        let mut loaded = Vec::new();
        for (tournament, stamps) in wanted {
            let id = tournament.id;
            loaded.push(match kept.remove(&id) {
                Some(cached) if cached.stamps == stamps && cached.state.tournament == tournament => cached,
                Some(Cached { state, names, .. }) => {
                    let state = state.renewed(tournament, changed_since(db, &state).await?);
                    self.keep(Cached { stamps, state, names })
                }
                None => {
                    let mut entrants = entrants.remove(&id).unwrap_or_default();
                    let numbering = Numbering::of(&tournament);
                    tell_apart(&mut entrants, numbering);
                    let state = TournamentState::new(tournament, entrants, matches.remove(&id).unwrap_or_default());
                    self.keep(Cached { stamps, names: EntrantNames::new(state.shared_entrants(), numbering), state })
                }
            });
        }
        Ok(loaded)
    }

    /// Returns those that are kept with the entrants and the pairings that they have now.
    fn with_current_draw(&self, wanted: &[(Tournament, Stamps)]) -> HashMap<TournamentId, Cached> {
        let kept = self.lock();
        let usable = |(each, now): &(Tournament, Stamps)| {
            Some((each.id, kept.get(&each.id).filter(|cached| cached.stamps.draw == now.draw)?.clone()))
        };
        wanted.iter().filter_map(usable).collect()
    }

    pub fn keep(&self, cached: Cached) -> Cached {
        self.lock().insert(cached.state.tournament.id, cached.clone());
        cached
    }

    fn lock(&self) -> MutexGuard<'_, Cache<TournamentId, Cached, RowCount>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Reads the matches that have another version now.
async fn changed_since(db: &mut Db, kept: &TournamentState) -> Result<Vec<Match>> {
    let versions = matches::versions(db, kept.tournament.id).await?;
    let changed = kept.schedule.matches().iter().filter(|each| versions.get(&each.id) != Some(&each.version));
    Ok(matches::among(db, &changed.map(|each| each.id).collect::<Vec<MatchId>>()).await?)
}
