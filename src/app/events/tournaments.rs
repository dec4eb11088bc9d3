//! Creating and changing tournaments.

use std::collections::HashMap;

use super::drawing::{Drawing, change_with_draws};
use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::{App, EntryList, Error, Organiser, Result, Topic, TournamentView, Viewer};
use crate::store::{HistoryEvent, entries, events, matches, tournaments};
use crate::tournament::seating::plans::Lesson;
use crate::tournament::{ClubId, EventId, Format, Seeding, Setup, Tournament, TournamentId};

pub struct NewTournament {
    pub setup: Setup,
    /// An event to join, in place of the one in `setup`.
    pub event: Option<EventId>,
    pub entry_list: EntryList,
    /// Its event has so many tables. Without a number, an event that it joins keeps its own.
    pub tables: Option<u32>,
    /// It is made for this club, unless it joins an event.
    pub club: Option<ClubId>,
}

impl NewTournament {
    pub fn new(setup: Setup, event: Option<EventId>, entry_list: EntryList) -> Self {
        Self { setup, event, entry_list, tables: None, club: None }
    }
}

pub async fn load(app: &App, viewer: impl Into<Viewer>, id: TournamentId) -> Result<TournamentView> {
    app.cache.state(&mut *app.store.read().await?, viewer.into(), id).await
}

/// Saves the tournament, its players and its draw, or none of them. It is drawn if it has a `seeding`.
pub async fn create(app: &App, by: &Organiser, new: &NewTournament, seeding: Option<Seeding>) -> Result<TournamentId> {
    let work = async |change: &mut Change, drawing: &mut Drawing| {
        let id = change.create_tournament(new).await?;
        if let Some(seeding) = seeding {
            change.draw(id, seeding, &HashMap::new(), drawing).await?;
        }
        Ok(id)
    };
    change_with_draws(app, by, work).await
}

/// Turns a tournament without results into a round robin, in which nobody can run out of opponents.
pub async fn play_round_robin(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    let setup = load(app, *by, id).await?.into_tournament().setup;
    edit(app, by, id, &Setup { format: Format::RoundRobin, ..setup }).await
}

/// Changes a tournament's setup. New settings apply to matches without a report. The format can change until the first
/// result.
pub async fn edit(app: &App, by: &Organiser, id: TournamentId, typed: &Setup) -> Result<()> {
    change_with_draws(app, by, async |change, drawing| save_setup(change, id, typed, drawing).await).await
}

async fn save_setup(change: &mut Change, id: TournamentId, typed: &Setup, drawing: &mut Drawing) -> Result<()> {
    let mut after = fields::setup(typed)?;
    if matches::schedule(change, id).await?.is_drawn() {
        after.pin_suggestions(entries::of(change, id).await?.len());
    }
    let Tournament { event_id, setup: before, .. } = tournaments::get(change, id).await?.ok_or(Error::NotFound)?;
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
    tournaments::update(change, id, &after).await?;
    if before.format != after.format {
        change.change_format(id, before.format, after.format, drawing).await?;
        change.log(id, HistoryEvent::FormatChanged(after.format)).await?;
    }
    if before.settings != after.settings {
        change.log(id, HistoryEvent::SettingsChanged { before: before.settings, after: after.settings }).await?;
    }
    change.update_event(event_id, &after.event).await?;
    // More rounds or finals may have reopened it.
    change.withdraw_the_erased(id).await
}

impl Change {
    /// Sets an undrawn tournament up by the best plan for its players in this `lesson`.
    pub(in crate::app) async fn follow_best_plan(&mut self, id: TournamentId, lesson: Lesson) -> Result<()> {
        let state = self.state(id).await?;
        let players = state.entrants().len();
        match (Lesson { players, ..lesson }).plans(&state.tournament.setup).first() {
            Some(best) => Ok(tournaments::update(self, id, &best.setup).await?),
            None if players >= 2 && lesson.minutes.is_some() => Err(Error::NoPlanFits),
            None => Ok(()),
        }
    }

    pub(in crate::app) async fn create_tournament(&mut self, new: &NewTournament) -> Result<TournamentId> {
        let setup = fields::setup(&new.setup)?;
        let event = match new.event {
            Some(event) if events::get(self, event).await?.is_some() => event,
            Some(event) => return Err(Error::UnknownEvent(event)),
            None => events::insert(self, &setup.event).await?,
        };
        if new.tables.is_some() {
            self.set_tables(event, new.tables).await?;
        }
        let id = tournaments::insert(self, event, &setup).await?;
        if let Some(club) = new.club.filter(|_| new.event.is_none()) {
            self.give_to_club(id, club, None).await?;
        }
        self.log(id, HistoryEvent::TournamentCreated).await?;
        self.enter(id, &new.entry_list).await?;
        Ok(id)
    }
}
