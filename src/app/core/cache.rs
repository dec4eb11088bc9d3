//! Loading tournaments. Each is kept for the next request, which reads only what has changed since.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use quick_cache::Weighter;
use quick_cache::unsync::Cache;

use crate::app::{Error, Result, TournamentView, Viewer};
use crate::store::tournaments::{self, Stamps};
use crate::store::{Db, entries, matches};
use crate::tournament::{Match, MatchId, Tournament, TournamentId};

/// Of matches and entrants together: a dozen national finals, in about 20 MB.
const MOST_ROWS: u64 = 70_000;

type Kept = Cache<TournamentId, (Stamps, TournamentView), Rows>;

pub(in crate::app) struct TournamentCache {
    kept: Mutex<Kept>,
    /// A new round sends every phone here at once, and one load does for them all.
    loading: tokio::sync::Mutex<()>,
}

#[derive(Clone)]
struct Rows;

impl Weighter<TournamentId, (Stamps, TournamentView)> for Rows {
    fn weight(&self, _: &TournamentId, (_, state): &(Stamps, TournamentView)) -> u64 {
        (1 + state.entrants().len() + state.schedule.matches().len()) as u64
    }
}

impl Default for TournamentCache {
    fn default() -> Self {
        Self { kept: Mutex::new(Cache::with_weighter(MOST_ROWS, Rows)), loading: tokio::sync::Mutex::default() }
    }
}

impl TournamentCache {
    /// For a write transaction, since what that sees may never be committed.
    pub fn copy_of(&self, ids: &[TournamentId]) -> Self {
        let copy = Self::default();
        for (stamps, state) in ids.iter().filter_map(|id| self.lock().get(id).cloned()) {
            copy.keep(stamps, state);
        }
        copy
    }

    pub async fn state(&self, db: &mut Db, viewer: Viewer, id: TournamentId) -> Result<TournamentView> {
        self.states(db, viewer, &[id]).await?.pop().ok_or(Error::NotFound)
    }

    /// Those of `ids` that exist for this viewer, the earliest first.
    pub async fn states(&self, db: &mut Db, viewer: Viewer, ids: &[TournamentId]) -> Result<Vec<TournamentView>> {
        let (rights, mut wanted) = (viewer.rights(db).await?, tournaments::stamped(db, ids).await?);
        wanted.retain(|(each, _)| rights.sees(each.event_id, each.visibility));
        let mut kept = self.with_current_draw(&wanted);
        let turn = if kept.len() < wanted.len() { Some(self.loading.lock().await) } else { None };
        if turn.is_some() {
            kept = self.with_current_draw(&wanted);
        }
        let missing: Vec<TournamentId> =
            wanted.iter().map(|(each, _)| each.id).filter(|id| !kept.contains_key(id)).collect();
        let (mut matches, mut entrants) = if missing.is_empty() {
            Default::default()
        } else {
            (matches::of_each(db, &missing).await?, entries::of_each(db, &missing).await?)
        };
        let mut states = Vec::new();
        for (tournament, stamps) in wanted {
            let (id, can_report) = (tournament.id, rights.officiates(tournament.event_id));
            let state = match kept.remove(&id) {
                Some((old, state)) if old == stamps && state.tournament == tournament => state,
                Some((_, state)) => self.keep(stamps, state.renewed(tournament, changed_since(db, &state).await?)),
                None => {
                    let (entrants, matches) =
                        (entrants.remove(&id).unwrap_or_default(), matches.remove(&id).unwrap_or_default());
                    self.keep(stamps, TournamentView::new(tournament, entrants, matches))
                }
            };
            states.push(if can_report { state } else { state.for_visitors() });
        }
        Ok(states)
    }

    /// Those that are kept with the entrants and the matches that they have now.
    fn with_current_draw(&self, wanted: &[(Tournament, Stamps)]) -> HashMap<TournamentId, (Stamps, TournamentView)> {
        let kept = self.lock();
        let usable = |(each, now): &(Tournament, Stamps)| {
            Some((each.id, kept.get(&each.id).filter(|(then, _)| then.draw == now.draw)?.clone()))
        };
        wanted.iter().filter_map(usable).collect()
    }

    fn keep(&self, stamps: Stamps, state: TournamentView) -> TournamentView {
        self.lock().insert(state.tournament.id, (stamps, state.clone()));
        state
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn changed_since(db: &mut Db, kept: &TournamentView) -> Result<Vec<Match>> {
    let versions = matches::versions(db, kept.tournament.id).await?;
    let changed = kept.schedule.matches().iter().filter(|each| versions.get(&each.id) != Some(&each.version));
    Ok(matches::among(db, &changed.map(|each| each.id).collect::<Vec<MatchId>>()).await?)
}
