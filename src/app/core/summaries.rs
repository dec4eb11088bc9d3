//! What the lists and the ratings need of each tournament.
//!
//! A club has more old tournaments than the cache can hold. Their summaries are small enough to keep them all.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chrono::NaiveDate;

use super::blocking::run_blocking;
use super::cache::TournamentCache;
use crate::app::{App, Result, Viewer};
use crate::store::Db;
use crate::store::tournaments::{self, Stamps};
use crate::tournament::ranking::rating::RatedMatch;
use crate::tournament::{Friendly, NextStep, PlayerId, Progress, Tournament, TournamentId, TournamentState};

/// A walk through many tournaments loads so many at once, and gives its connection back in between.
pub(in crate::app) const LOADED_AT_ONCE: usize = 8;

/// A tournament without its names and pairings.
#[derive(Debug)]
pub struct Summary {
    pub tournament: Tournament,
    pub players: Vec<PlayerId>,
    /// The schools that its players play for.
    pub schools: HashSet<String>,
    /// So many of its players have no school.
    pub without_a_school: usize,
    pub progress: Progress,
    pub next: NextStep,
    period: (NaiveDate, NaiveDate),
    /// The matches that move the ratings, in playing order.
    pub rated: Box<[RatedMatch]>,
    /// Each player who has played a game has the day of their last.
    pub last_played: HashMap<PlayerId, NaiveDate>,
    stamps: Stamps,
}

impl Summary {
    fn new(state: &TournamentState, stamps: Stamps) -> Self {
        let is_rated = state.tournament.friendly != Some(Friendly::Unrated);
        let mut rated = Vec::new();
        let mut last_played = HashMap::new();
        for (each, players) in state.meetings().filter(|(each, _)| each.is_played()) {
            let date = state.date_of(each);
            let players = players.map(|player| player.id);
            rated.extend(RatedMatch::new(each, date, players).filter(|_| is_rated));
            for player in [players.light, players.dark] {
                last_played.entry(player).and_modify(|last| *last = date.max(*last)).or_insert(date);
            }
        }
        let schools = || state.entrants().iter().map(|entrant| &entrant.player.details.school);
        Self {
            tournament: state.tournament.clone(),
            players: state.entrants().iter().map(|entrant| entrant.player.id).collect(),
            schools: schools().flatten().cloned().collect(),
            without_a_school: schools().filter(|school| school.is_none()).count(),
            progress: state.progress(),
            next: state.next(),
            period: state.period(),
            rated: rated.into(),
            last_played,
            stamps,
        }
    }

    /// Returns its first and its last day so far, as [`TournamentState::period`] does.
    pub fn period(&self) -> (NaiveDate, NaiveDate) {
        self.period
    }

    pub fn is_finished(&self) -> bool {
        self.next == NextStep::Nothing
    }
}

#[derive(Default)]
pub(in crate::app) struct Summaries {
    kept: Mutex<HashMap<TournamentId, Arc<Summary>>>,
    /// Lists take turns to load, so that all of them together hold one of the readers.
    loading: tokio::sync::Mutex<()>,
}

/// Returns the summaries of those of `ids` that exist for this viewer, the earliest first.
pub(in crate::app) async fn of(app: &App, viewer: Viewer, ids: &[TournamentId]) -> Result<Vec<Arc<Summary>>> {
    let mut db = app.store.read().await?;
    let rights = viewer.rights(&mut db).await?;
    let mut wanted = tournaments::stamped(&mut db, ids).await?;
    drop(db);
    wanted.retain(|(each, _)| rights.sees(each.event_id, each.visibility));
    load(app, &wanted, LOADED_AT_ONCE).await
}

/// Returns the summary of every tournament, private or not, the earliest first. The ratings count them all.
pub(in crate::app) async fn all(app: &App) -> Result<Vec<Arc<Summary>>> {
    all_in_steps(app, LOADED_AT_ONCE).await
}

/// Does the same, and loads so many of the missing ones `at_once`. Fewer need less memory and more queries.
pub(in crate::app) async fn all_in_steps(app: &App, at_once: usize) -> Result<Vec<Arc<Summary>>> {
    let mut db = app.store.read().await?;
    let ids = tournaments::all(&mut db).await?;
    let wanted = tournaments::stamped(&mut db, &ids).await?;
    drop(db);
    load(app, &wanted, at_once).await
}

async fn load(app: &App, wanted: &[(Tournament, Stamps)], at_once: usize) -> Result<Vec<Arc<Summary>>> {
    let mut found = app.summaries.current(wanted);
    let missing: Vec<TournamentId> =
        wanted.iter().map(|(each, _)| each.id).filter(|id| !found.contains_key(id)).collect();
    for some in missing.chunks(at_once) {
        let _turn = app.summaries.loading.lock().await;
        let loaded = app.summaries.within(&mut *app.store.read().await?, &app.cache, some).await?;
        found.extend(loaded.into_iter().map(|summary| (summary.tournament.id, summary)));
    }
    Ok(wanted.iter().filter_map(|(each, _)| found.remove(&each.id)).collect())
}

impl Summaries {
    /// Returns the summaries of those of `ids` that exist in one transaction, the earliest first. One that a write
    /// transaction leaves behind does no harm, since no later state has its stamps.
    pub async fn within(
        &self,
        db: &mut Db,
        cache: &TournamentCache,
        ids: &[TournamentId],
    ) -> Result<Vec<Arc<Summary>>> {
        let wanted = tournaments::stamped(db, ids).await?;
        let mut found = self.current(&wanted);
        let missing: Vec<_> = wanted.iter().filter(|(each, _)| !found.contains_key(&each.id)).cloned().collect();
        for some in missing.chunks(LOADED_AT_ONCE) {
            let ids: Vec<TournamentId> = some.iter().map(|(each, _)| each.id).collect();
            let loaded = cache.copy_of(&ids).load(db, some.to_vec()).await?;
            let summarise =
                move || loaded.iter().map(|each| Summary::new(&each.state, each.stamps)).collect::<Vec<_>>();
            for summary in run_blocking(summarise).await?.into_iter().map(Arc::new) {
                self.lock().insert(summary.tournament.id, Arc::clone(&summary));
                found.insert(summary.tournament.id, summary);
            }
        }
        Ok(wanted.iter().filter_map(|(each, _)| found.remove(&each.id)).collect())
    }

    /// Returns those that are kept as they are now.
    fn current(&self, wanted: &[(Tournament, Stamps)]) -> HashMap<TournamentId, Arc<Summary>> {
        let kept = self.lock();
        let current = |(each, stamps): &(Tournament, Stamps)| {
            let summary = kept.get(&each.id).filter(|kept| kept.stamps == *stamps && kept.tournament == *each)?;
            Some((each.id, Arc::clone(summary)))
        };
        wanted.iter().filter_map(current).collect()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<TournamentId, Arc<Summary>>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
