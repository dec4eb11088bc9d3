//! Creating and changing tournaments.

use std::collections::HashMap;

use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::{App, EntryList, Error, Organiser, Result, Topic, TournamentView, Viewer};
use crate::store::{HistoryEvent, entries, events, matches, tournaments};
use crate::tournament::{EventId, Seeding, Setup, Tournament, TournamentId};

pub struct NewTournament {
    pub setup: Setup,
    /// An event to join, in place of the one in `setup`.
    pub event: Option<EventId>,
    pub entry_list: EntryList,
    /// How to seed, if it is to be drawn at once.
    pub draw: Option<Seeding>,
}

pub async fn load(app: &App, viewer: impl Into<Viewer>, id: TournamentId) -> Result<TournamentView> {
    app.cache.state(&mut *app.store.read().await?, viewer.into(), id).await
}

/// Loads every tournament, the earliest first.
pub async fn load_all(app: &App, viewer: impl Into<Viewer>) -> Result<Vec<TournamentView>> {
    let mut db = app.store.read().await?;
    let ids = tournaments::all(&mut db).await?;
    app.cache.states(&mut db, viewer.into(), &ids).await
}

/// Saves the tournament, its players and its draw, or none of them.
pub async fn create(app: &App, by: &Organiser, new: &NewTournament) -> Result<TournamentId> {
    let mut change = app.change(by).await?;
    let id = change.create_tournament(new).await?;
    change.commit().await?;
    Ok(id)
}

/// Changes a tournament's setup. New settings apply to matches without a report. The format can change until the first
/// result.
pub async fn edit(app: &App, by: &Organiser, id: TournamentId, typed: &Setup) -> Result<()> {
    let mut after = fields::setup(typed)?;
    let mut change = app.change(by).await?;
    if matches::schedule(&mut change, id).await?.is_drawn() {
        after.pin_suggestions(entries::of(&mut change, id).await?.len());
    }
    let Tournament { event_id, setup: before, .. } = tournaments::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    if (&before.name, &before.event) != (&after.name, &after.event) {
        change.log(id, HistoryEvent::TournamentDescribed).await?;
        change.announce(Topic::All);
    }
    if before.finals != after.finals {
        if change.state(id).await?.is_past_the_first_stage() {
            return Err(Error::AlreadyDrawn);
        }
        change.log(id, HistoryEvent::FinalsChanged(after.finals)).await?;
    }
    // First, so that a new draw is laid down in the stages that it will have.
    tournaments::update(&mut change, id, &after).await?;
    if before.format != after.format {
        change.change_format(id, before.format, after.format).await?;
        change.log(id, HistoryEvent::FormatChanged(after.format)).await?;
    }
    if before.settings != after.settings {
        change.log(id, HistoryEvent::SettingsChanged { before: before.settings, after: after.settings }).await?;
    }
    events::update(&mut change, event_id, &after.event).await?;
    // More rounds or finals may have reopened it.
    change.withdraw_the_erased(id).await?;
    change.commit().await
}

impl Change {
    pub(in crate::app) async fn create_tournament(&mut self, new: &NewTournament) -> Result<TournamentId> {
        let setup = fields::setup(&new.setup)?;
        let event = match new.event {
            Some(event) if events::get(self, event).await?.is_some() => event,
            Some(event) => return Err(Error::UnknownEvent(event)),
            None => events::insert(self, &setup.event).await?,
        };
        let id = tournaments::insert(self, event, &setup).await?;
        self.log(id, HistoryEvent::TournamentCreated).await?;
        self.enter(id, &new.entry_list).await?;
        if let Some(seeding) = new.draw {
            self.draw(id, seeding, &HashMap::new()).await?;
        }
        Ok(id)
    }
}
