//! The tables of a hall: giving them out with the draw where there are enough, and beginning a queue where not.

use std::collections::HashSet;

use crate::app::core::cache::TournamentCache;
use crate::app::core::change::Change;
use crate::app::{App, Error, Field, Organiser, Result, Topic, TournamentView, Viewer};
use crate::store::{Db, HistoryEvent, events, matches, tournaments};
use crate::tournament::seating::{self, TableDemand};
use crate::tournament::{EventId, Format, Match, Pairing, Timing, Tournament, TournamentId};

/// Says how many tables an event has, also during play.
pub async fn set_count(app: &App, by: &Organiser, event: EventId, tables: Option<u32>) -> Result<()> {
    let mut change = app.change(by).await?;
    change.set_tables(event, tables).await?;
    change.commit().await
}

impl Change {
    /// Saves new or changed pairings. They get tables that no other tournament of the event has, unless the hall has
    /// too few or has a queue already. They then wait to be called when the change is committed.
    pub(in crate::app) async fn seat(&mut self, id: TournamentId, pairings: &[Pairing]) -> Result<()> {
        let tournament = tournaments::get(self, id).await?.ok_or(Error::NotFound)?;
        let Tournament { event_id, hall, closing, .. } = tournament;
        let schedule = matches::schedule(self, id).await?;
        let has_rounds = tournament.setup.format.has_rounds();
        if pairings.is_empty() && (!schedule.is_drawn() || schedule.is_finished() && (has_rounds || closing.is_closed))
        {
            return Ok(());
        }
        let others = others_in_play(self, &tournament).await?;
        let seated = seating::seat(&schedule, pairings, &others.iter().flat_map(|other| other.tables()).collect());
        let is_beyond = |each: &Match| each.decision().is_none() && hall.lacks(each.pairing.table);
        let stays_queued = hall.is_queued && (schedule.is_drawn() || !others.is_empty());
        let is_queued = !has_rounds || stays_queued || schedule.amended(&seated).matches().iter().any(is_beyond);
        if is_queued != hall.is_queued {
            events::set_queued(self, event_id, is_queued).await?;
            self.announce(Topic::All);
        }
        Ok(matches::save(self, id, if is_queued { pairings } else { &seated }).await?)
    }

    pub(in crate::app) async fn set_tables(&mut self, event: EventId, tables: Option<u32>) -> Result<()> {
        Field::Tables.check_range(tables.map(|tables| tables as usize), 1, Format::MOST_PLAYERS)?;
        if events::get(self, event).await?.ok_or(Error::NotFound)?.tables == tables {
            return Ok(());
        }
        events::set_tables(self, event, tables).await?;
        self.announce(Topic::All);
        let ids = tournaments::of_events(self, &[event]).await?;
        let mut in_play = self.states(&ids).await?;
        in_play.retain(|category| category.is_in_play());
        if can_do_without_queue(&in_play, tables) {
            events::set_queued(self, event, false).await?;
            for category in &in_play {
                self.retime_running(category, |_| Timing::default()).await?;
            }
        }
        for category in &in_play {
            self.seat(category.tournament.id, &[]).await?;
            self.log(category.tournament.id, HistoryEvent::TablesCounted(tables)).await?;
        }
        Ok(())
    }
}

/// Whether a queue can give way to tables that go with the draw. That takes enough `tables`, no result so far, and
/// nobody whom two categories could call at once.
fn can_do_without_queue(in_play: &[TournamentView], tables: Option<u32>) -> bool {
    let demand = |category: &TournamentView| TableDemand::of(&category.tournament.setup, category.entrants().len());
    let needed: usize = in_play.iter().map(|category| demand(category).tables()).sum();
    let has_begun = |category: &TournamentView| {
        category.schedule.matches().iter().any(|each| each.ruling.is_some() || each.is_reopened())
    };
    let mut players = HashSet::new();
    tables.is_none_or(|tables| needed <= tables as usize)
        && in_play.iter().all(|category| category.format().has_rounds() && !has_begun(category))
        && in_play.iter().flat_map(|category| category.entrants()).all(|entrant| players.insert(entrant.player.id))
}

/// Returns the event's other categories that hold tables. A tournament gives its tables up when it is finished.
pub(in crate::app) async fn others_in_play(db: &mut Db, own: &Tournament) -> Result<Vec<TournamentView>> {
    let mut ids = tournaments::of_events(db, &[own.event_id]).await?;
    ids.retain(|&other| other != own.id);
    let mut others = TournamentCache::default().states(db, Viewer::KeyHolder, &ids).await?;
    others.retain(|other| other.is_in_play());
    Ok(others)
}
