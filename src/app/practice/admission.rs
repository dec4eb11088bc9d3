//! Whether visitors may use the engine. The organiser always may, but not an arbiter, whose tablet may be at a table.
//!
//! A phone with the engine could be used at the table, so it is closed while an event with several schools is in play.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use tokio::sync::Mutex;

use crate::app::core::summaries;
use crate::app::{App, Error, Organiser, Result, Summary, Topic, Viewer};
use crate::store::HistoryEvent;
use crate::store::club::{self, Club};
use crate::store::installation;
pub use crate::store::installation::PracticeSwitch as Switch;
use crate::tournament::{EventId, NextStep};

/// Players without a school are taken for the host's own once they are one in so many. Fewer are latecomers whose school
/// nobody typed.
const HOSTS_ONE_IN: usize = 4;

pub struct Admission {
    pub switch: Switch,
    /// The events with several schools that are in play, with their names.
    pub contests: Vec<(EventId, String)>,
}

impl Admission {
    pub fn is_open(&self) -> bool {
        match &self.switch {
            Switch::Off => false,
            Switch::Usual => self.contests.is_empty(),
            Switch::AlsoDuring(events) => self.contests.iter().all(|(id, _)| events.contains(id)),
        }
    }
}

/// The admission as it was last worked out, with the revision that it is for.
#[derive(Default)]
pub(super) struct Latest(Mutex<Option<(u64, Arc<Admission>)>>);

pub async fn admits(app: &App, viewer: Viewer) -> Result<bool> {
    Ok(viewer.organiser().is_some() || current(app).await?.is_open())
}

pub(super) async fn require(app: &App, viewer: Viewer) -> Result<()> {
    if admits(app, viewer).await? { Ok(()) } else { Err(Error::PracticeClosed) }
}

/// Returns what decides the admission. It may name a private event.
pub async fn load(app: &App, _: &Organiser) -> Result<Arc<Admission>> {
    current(app).await
}

pub async fn set_switch(app: &App, by: &Organiser, switch: Switch) -> Result<()> {
    let mut change = app.change(by).await?;
    installation::set_practice_switch(&mut change, &switch).await?;
    change.log(None, HistoryEvent::PracticeSwitched(switch)).await?;
    change.commit().await
}

async fn current(app: &App) -> Result<Arc<Admission>> {
    let asked_at = app.revisions.of(Topic::All);
    let mut latest = app.practice.admission.0.lock().await;
    if let Some((_, admission)) = latest.as_ref().filter(|(revision, _)| *revision >= asked_at) {
        return Ok(Arc::clone(admission));
    }
    let revision = app.revisions.of(Topic::All);
    let mut db = app.store.read().await?;
    let switch = installation::practice_switch(&mut db).await?;
    let clubs = club::all(&mut db).await?;
    drop(db);
    // A visitor may ask in the middle of a final, and each old final takes several megabytes while it is loaded.
    let tournaments = summaries::all_in_steps(app, 1).await?;
    let admission = Arc::new(Admission { switch, contests: contests(&tournaments, &clubs) });
    *latest = Some((revision, Arc::clone(&admission)));
    Ok(admission)
}

fn contests(tournaments: &[Arc<Summary>], clubs: &[Club]) -> Vec<(EventId, String)> {
    let mut events = BTreeMap::<EventId, Vec<&Summary>>::new();
    for each in tournaments.iter().filter(|each| !is_within_a_club(each, clubs)) {
        events.entry(each.tournament.event_id).or_default().push(each);
    }
    events.retain(|_, categories| is_in_play(categories) && schools(categories) > 1);
    let name = |first: &Summary| first.tournament.setup.event_name().unwrap_or(&first.tournament.setup.name).to_owned();
    events.into_iter().map(|(id, categories)| (id, name(categories[0]))).collect()
}

/// Whether it is a club's ladder or friendly game, or a club's tournament without guests. Its players are then one side,
/// whichever schools they go to.
fn is_within_a_club(summary: &Summary, clubs: &[Club]) -> bool {
    let Summary { tournament, players, .. } = summary;
    clubs.iter().find(|club| Some(club.id) == tournament.club).is_some_and(|club| {
        tournament.setup.format.plays_by_evenings()
            || tournament.friendly.is_some()
            || players.iter().all(|player| club.members.contains(player))
    })
}

/// Counts an event's schools. A host often names only the guests' school.
fn schools(categories: &[&Summary]) -> usize {
    let named: HashSet<&String> = categories.iter().flat_map(|each| &each.schools).collect();
    let players: usize = categories.iter().map(|each| each.players.len()).sum();
    let without: usize = categories.iter().map(|each| each.without_a_school).sum();
    named.len() + usize::from(without * HOSTS_ONE_IN >= players)
}

/// Whether an event is between its first draw and its last result. A ladder is not in play between its evenings.
fn is_in_play(categories: &[&Summary]) -> bool {
    let has = |steps: fn(NextStep) -> bool| categories.iter().any(|each| steps(each.next));
    has(|step| matches!(step, NextStep::Results | NextStep::Pairing(_) | NextStep::Finals))
        || has(|step| step == NextStep::Nothing) && has(|step| matches!(step, NextStep::CheckIn | NextStep::Draw))
}
