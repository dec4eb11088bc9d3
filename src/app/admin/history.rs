//! Reading the history.

use std::collections::HashMap;
use std::sync::Arc;

use crate::app::players::register;
use crate::app::{App, Duty, MatchRecord, Organiser, Result, Viewer};
use crate::store::history;
pub use crate::store::history::{Channel, Record, Scope};
pub use crate::store::{HistoryEvent, MatchEvent};
use crate::tournament::{PlayerId, Schedule, TournamentId};

const PAGE_LENGTH: u32 = 100;

/// One page of the history, the latest first.
pub struct History {
    pub records: Vec<Record>,
    /// The players that the records name, but for those who have since been deleted.
    pub names: HashMap<PlayerId, String>,
    /// The schedules of the matches that the records are about, which say what their rounds are called.
    pub schedules: HashMap<TournamentId, Arc<Schedule>>,
    /// Where the next page begins, if there is one.
    pub older: Option<i64>,
}

pub async fn page(app: &App, _: &Organiser, scope: Scope, before: Option<i64>) -> Result<History> {
    page_of(app, scope, before).await
}

/// Returns the latest page of what was done about one match.
pub async fn of_match(app: &App, duty: Duty, of: &MatchRecord) -> Result<History> {
    duty.check(&of.state.tournament)?;
    page_of(app, Scope::Match(of.subject.id), None).await
}

async fn page_of(app: &App, scope: Scope, before: Option<i64>) -> Result<History> {
    let mut db = app.store.read().await?;
    let mut records = history::latest(&mut db, scope, before.unwrap_or(i64::MAX), PAGE_LENGTH + 1).await?;
    let older = records.get(PAGE_LENGTH as usize).map(|first| first.id + 1);
    records.truncate(PAGE_LENGTH as usize);
    let mentioned: Vec<PlayerId> = records.iter().flat_map(|record| record.history_event.players()).collect();
    let about_matches = records.iter().filter(|record| record.history_event.match_id().is_some());
    let tournaments: Vec<TournamentId> = about_matches.filter_map(|record| record.tournament_id).collect();
    let states = app.cache.states(&mut db, Viewer::KeyHolder, &tournaments).await?;
    let schedules = states.iter().map(|state| (state.tournament.id, Arc::clone(&state.schedule))).collect();
    Ok(History { records, names: register::labels(&mut db, &mentioned).await?, schedules, older })
}
