//! Giving matches their tables: with the draw where the hall has enough, and otherwise through a queue.

use std::collections::HashSet;

use chrono::Utc;

use crate::app::core::cache::TournamentCache;
use crate::app::core::change::Change;
use crate::app::{App, Error, Field, Official, Organiser, Result, Topic, TournamentView, Viewer};
use crate::store::{Db, HistoryEvent, boards, events, matches, tournaments};
use crate::tournament::seating::{self, TableDemand};
use crate::tournament::{
    EventId, Format, Match, MatchId, Pairing, Schedule, Timing, Tournament, TournamentId, TournamentState,
};

/// Says how many tables an event has, also during play.
pub async fn set_count(app: &App, by: &Organiser, event: EventId, tables: Option<u32>) -> Result<()> {
    let mut change = app.change(by).await?;
    change.set_tables(event, tables).await?;
    change.commit().await
}

/// Starts the clock of each match that is at a table from the beginning of its game or its rematch.
pub async fn restart_clocks(app: &App, by: Official, id: TournamentId) -> Result<()> {
    let mut change = app.official_change(by).await?;
    let state = change.state(id).await?;
    change.check_duty(state.tournament.event_id).await?;
    let now = Utc::now();
    let restarted = |each: &Match| {
        (each.pairing.number, Timing { called: Some(now), rematch: each.timing.rematch.and(Some(now)), ended: None })
    };
    let timings: Vec<_> = state.schedule.matches().iter().filter(|each| each.is_running()).map(restarted).collect();
    matches::set_timings(&mut change, id, &timings).await?;
    change.announce(Topic::Tournament(id));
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
        let is_beyond =
            |each: &Match| each.decision().is_none() && each.pairing.table.is_some_and(|table| !hall.has_table(table));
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
        // Before the first result, enough tables put an end to the queue.
        let demand = |category: &TournamentView| TableDemand::of(&category.tournament.setup, category.entrants().len());
        let needed: usize = in_play.iter().map(|category| demand(category).tables()).sum();
        let can_leave = |category: &TournamentView| {
            category.tournament.hall.is_queued && category.format().has_rounds() && !category.schedule.has_results()
        };
        if tables.is_none_or(|tables| needed <= tables as usize) && in_play.iter().all(can_leave) {
            events::set_queued(self, event, false).await?;
            for category in &in_play {
                let mut unseated = category.schedule.matches().to_vec();
                for each in &mut unseated {
                    (each.pairing.table, each.timing) = (None, Timing::default());
                }
                self.save_calls(category, &category.with_schedule(category.schedule.with_matches(unseated))).await?;
            }
        }
        for category in &in_play {
            self.seat(category.tournament.id, &[]).await?;
            self.log(category.tournament.id, HistoryEvent::TablesCounted(tables)).await?;
        }
        Ok(())
    }

    /// Calls matches to the free tables of an event that has a queue.
    pub(in crate::app) async fn call_matches(&mut self, event: EventId) -> Result<()> {
        let ids = tournaments::of_events(self, &[event]).await?;
        let mut categories: Vec<TournamentState> =
            self.states(&ids).await?.iter().map(|view| (**view).clone()).collect();
        let has_been_called =
            |state: &TournamentState| state.schedule.matches().iter().any(|each| !each.timing.is_blank());
        categories.retain(|category| category.is_in_play() || has_been_called(category));
        let Some(hall) = categories.first().map(|first| first.tournament.hall).filter(|hall| hall.is_queued) else {
            return Ok(());
        };
        let begun: HashSet<MatchId> = boards::of_event(self, event).await?.into_iter().collect();
        for (before, after) in categories.iter().zip(seating::call(&categories, hall, &begun, Utc::now())) {
            self.save_calls(before, &after).await?;
        }
        Ok(())
    }

    /// Saves what the queue has changed in one category.
    async fn save_calls(&mut self, before: &TournamentState, after: &TournamentState) -> Result<()> {
        let id = before.tournament.id;
        let twin =
            |of: &Match, within: &Schedule| within.numbered(of.pairing.number).copied().filter(|twin| twin.id == of.id);
        let dropped = before.schedule.matches().iter().filter(|each| twin(each, &after.schedule).is_none());
        let dropped: Vec<MatchId> = dropped.map(|each| each.id).collect();
        let changed: Vec<&Match> =
            after.schedule.matches().iter().filter(|&each| twin(each, &before.schedule) != Some(*each)).collect();
        if dropped.is_empty() && changed.is_empty() && before.tournament.closing == after.tournament.closing {
            return Ok(());
        }
        matches::delete(self, &dropped).await?;
        matches::save(self, id, &changed.iter().map(|each| each.pairing).collect::<Vec<_>>()).await?;
        let timings: Vec<_> = changed.iter().map(|each| (each.pairing.number, each.timing)).collect();
        matches::set_timings(self, id, &timings).await?;
        tournaments::set_closing(self, id, after.tournament.closing).await?;
        self.announce(Topic::Tournament(id));
        Ok(())
    }
}

/// Returns the event's other categories that hold tables. A tournament gives its tables up when it is finished.
pub(in crate::app) async fn others_in_play(db: &mut Db, own: &Tournament) -> Result<Vec<TournamentView>> {
    let mut ids = tournaments::of_events(db, &[own.event_id]).await?;
    ids.retain(|&other| other != own.id);
    let mut others = TournamentCache::default().states(db, Viewer::KeyHolder, &ids).await?;
    others.retain(|other| other.is_in_play());
    Ok(others)
}
