//! Loading tournaments. Each is kept for the next request, which reads only what has changed since.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use quick_cache::Weighter;
use quick_cache::unsync::Cache;

use super::entrant_names::{EntrantNames, tell_apart};
use crate::app::{Error, Result, TournamentView, Viewer};
use crate::store::tournaments::{self, Stamps};
use crate::store::{Db, entries, matches};
use crate::tournament::{Match, MatchId, Tournament, TournamentId, TournamentState};

/// The cache holds so many matches and entrants together, which is a dozen national finals in about 20 MB.
const MOST_ROWS: u64 = 70_000;

pub(in crate::app) struct TournamentCache {
    kept: Mutex<Cache<TournamentId, Cached, RowCount>>,
    /// A new round sends every phone here at once, and one load does for them all.
    loading: tokio::sync::Mutex<()>,
}

/// A whole tournament, with the stamps that it had when it was read.
#[derive(Clone)]
struct Cached {
    stamps: Stamps,
    state: TournamentState,
    names: Arc<EntrantNames>,
}

#[derive(Clone)]
struct RowCount;

impl Weighter<TournamentId, Cached> for RowCount {
    fn weight(&self, _: &TournamentId, Cached { state, .. }: &Cached) -> u64 {
        (1 + state.entrants().len() + state.schedule.matches().len()) as u64
    }
}

impl Default for TournamentCache {
    fn default() -> Self {
        Self { kept: Mutex::new(Cache::with_weighter(MOST_ROWS, RowCount)), loading: tokio::sync::Mutex::default() }
    }
}

impl TournamentCache {
    /// Makes a cache of its own for a write transaction, since what that sees may never be committed.
    pub fn copy_of(&self, ids: &[TournamentId]) -> Self {
        let copy = Self::default();
        for cached in ids.iter().filter_map(|id| self.lock().get(id).cloned()) {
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
        let mut views = Vec::new();
        for (tournament, stamps) in wanted {
            let id = tournament.id;
            let access = rights.access(tournament.event_id);
            let Cached { state, names, .. } = match kept.remove(&id) {
                Some(cached) if cached.stamps == stamps && cached.state.tournament == tournament => cached,
                Some(Cached { state, names, .. }) => {
                    let state = state.renewed(tournament, changed_since(db, &state).await?);
                    self.keep(Cached { stamps, state, names })
                }
                None => {
                    let mut entrants = entrants.remove(&id).unwrap_or_default();
                    tell_apart(&mut entrants);
                    let state = TournamentState::new(tournament, entrants, matches.remove(&id).unwrap_or_default());
                    self.keep(Cached { stamps, names: EntrantNames::new(state.shared_entrants()), state })
                }
            };
            views.push(TournamentView::new(state, names, access));
        }
        Ok(views)
    }

    /// Returns those that are kept with the entrants and the pairings that they have now.
    fn with_current_draw(&self, wanted: &[(Tournament, Stamps)]) -> HashMap<TournamentId, Cached> {
        let kept = self.lock();
        let usable = |(each, now): &(Tournament, Stamps)| {
            Some((each.id, kept.get(&each.id).filter(|cached| cached.stamps.draw == now.draw)?.clone()))
        };
        wanted.iter().filter_map(usable).collect()
    }

    fn keep(&self, cached: Cached) -> Cached {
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
