//! Deleting an event or a category. That only hides it, so it comes back as it was.

use chrono::Utc;

use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::{App, ArchiveError, Error, Organiser, Result, Topic};
use crate::store::backups::Cause;
use crate::store::events::deletions;
pub use crate::store::events::deletions::{DAYS_KEPT, Deletion};
use crate::store::{HistoryEvent, archives, tournaments};
use crate::tournament::{EventId, Timing, TournamentId};

pub async fn list(app: &App, _: &Organiser) -> Result<Vec<Deletion>> {
    Ok(deletions::all(&mut *app.store.read().await?).await?)
}

pub async fn delete_event(app: &App, by: &Organiser, id: EventId) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    let name = change.event(id).await?.name().to_owned();
    let categories = tournaments::of_events(&mut change, &[id]).await?;
    hide(app, &mut change, &name, id, &categories).await?;
    change.log(None, HistoryEvent::EventDeleted { name }).await?;
    change.commit().await
}

/// Deletes a tournament, and its event too if that has no other.
pub async fn delete_tournament(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    let tournament = tournaments::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    hide(app, &mut change, &tournament.setup.name, tournament.event_id, &[id]).await?;
    change.log(None, HistoryEvent::TournamentDeleted { name: tournament.setup.name }).await?;
    change.commit().await
}

async fn hide(app: &App, change: &mut Change, name: &str, event: EventId, categories: &[TournamentId]) -> Result<()> {
    change.settle_if_finished(event).await?;
    change.pause_boards(categories, app.uptime.now()).await?;
    deletions::insert(change, Utc::now(), name, event, categories).await?;
    change.call_matches(event).await
}

/// Brings back what was deleted, unless its event file has been imported since.
pub async fn bring_back(app: &App, by: &Organiser, deletion: i64) -> Result<EventId> {
    let mut change = app.change(by).await?;
    let (event, categories) = deletions::take_back(&mut change, deletion).await?.ok_or(Error::NotFound)?;
    let states = change.states(&categories).await?;
    let played = states.iter().filter(|state| state.schedule.has_results()).flat_map(|state| state.entrants());
    if archives::has_twin(&mut change, &played.map(|entrant| entrant.lot).collect::<Vec<i64>>(), &categories).await? {
        return Err(Error::Archive(ArchiveError::Twin));
    }
    for id in categories {
        change.withdraw_the_erased(id).await?;
        // Another category may have taken its tables. In a queue that one keeps them, since it was called earlier.
        let (state, now) = (change.state(id).await?, Utc::now());
        change.retime_running(&state, |timing| Timing { called: Some(now), restarted: None, ..timing }).await?;
        change.seat(id, &[]).await?;
        change.log(id, HistoryEvent::BroughtBack).await?;
    }
    change.announce(Topic::All);
    change.commit().await?;
    Ok(event)
}

pub async fn forget(app: &App, by: &Organiser, deletion: i64) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    deletions::forget(&mut change, deletion).await?;
    change.announce(Topic::All);
    change.commit().await
}
