//! Giving matches their tables: with the draw where the hall has enough, and otherwise through a queue.

use std::collections::HashSet;

use chrono::Utc;

use crate::app::core::cache::TournamentCache;
use crate::app::core::change::Change;
use crate::app::{App, Error, Field, Official, Organiser, Result, Topic, TournamentView, Viewer};
use crate::store::{Db, HistoryEvent, MatchEvent, MatchNote, boards, events, matches, tournaments};
use crate::tournament::seating::{self, Circumstances, TableDemand};
use crate::tournament::{
    Closing, EventId, Format, Match, MatchId, Pairing, Schedule, Timing, Tournament, TournamentId, TournamentState,
};

/// Says how many tables an event has, also during play.
pub async fn set_count(app: &App, by: &Organiser, event: EventId, tables: Option<u32>) -> Result<()> {
    let mut change = app.change(by).await?;
    change.set_tables(event, tables).await?;
    change.commit().await
}

/// Starts the clock of each match that is at a table from the beginning of its game or its rematch. A tournament
/// without rounds whose end time has passed before any result begins again too, as when it was drawn the day before.
pub async fn restart_clocks(app: &App, by: Official, id: TournamentId) -> Result<()> {
    let mut change = app.official_change(by).await?;
    let state = change.state(id).await?;
    change.check_duty(state.tournament.event_id).await?;
    let now = Utc::now();
    let restarted = |timing: Timing| Timing { restarted: Some(now), rematch: timing.rematch.and(Some(now)), ..timing };
    change.retime_running(&state, restarted).await?;
    if state.has_missed_its_time(now) {
        tournaments::set_closing(&mut change, id, Closing::after(now, state.format().options().minutes)).await?;
    }
    change.announce(Topic::Tournament(id));
    change.commit().await
}

/// Takes matches off their tables: the one that is `chosen`, or else all that [can be](TournamentState::can_call_off).
/// One outside rounds is then gone, and any other waits for another table.
pub async fn call_off(app: &App, by: &Organiser, id: TournamentId, chosen: Option<MatchId>) -> Result<()> {
    let mut change = app.change(by).await?;
    let state = change.state(id).await?;
    let open = state.schedule.matches().iter().filter(|each| each.awaits_result());
    let wanted = open.filter(|each| chosen.is_none_or(|chosen| each.id == chosen) && state.can_call_off(each));
    let notes: Vec<MatchNote> = wanted.filter_map(|each| state.note(each)).collect();
    if notes.is_empty() {
        return Err(Error::ChangedMeanwhile);
    }
    let history_events: Vec<_> = notes.iter().map(|&note| HistoryEvent::Match(note, MatchEvent::CalledOff)).collect();
    change.log_all(id, &history_events).await?;
    change.call_without(state.tournament.event_id, notes.iter().map(|note| note.id).collect()).await?;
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

    /// Changes the timing of each match that is at a table.
    pub(in crate::app) async fn retime_running(
        &mut self,
        state: &TournamentState,
        change: impl Fn(Timing) -> Timing,
    ) -> Result<()> {
        let running = state.schedule.matches().iter().filter(|each| each.is_running());
        let timings: Vec<_> = running.map(|each| (each.pairing.number, change(each.timing))).collect();
        Ok(matches::set_timings(self, state.tournament.id, &timings).await?)
    }

    /// Calls matches to the free tables of an event that has a queue.
    pub(in crate::app) async fn call_matches(&mut self, event: EventId) -> Result<()> {
        self.call_without(event, HashSet::new()).await
    }

    async fn call_without(&mut self, event: EventId, called_off: HashSet<MatchId>) -> Result<()> {
        let ids = tournaments::of_events(self, &[event]).await?;
        let mut categories: Vec<TournamentState> =
            self.states(&ids).await?.iter().map(|view| (**view).clone()).collect();
        let has_been_called =
            |state: &TournamentState| state.schedule.matches().iter().any(|each| !each.timing.is_blank());
        categories.retain(|category| category.is_in_play() || has_been_called(category));
        let Some(hall) = categories.first().map(|first| first.tournament.hall).filter(|hall| hall.is_queued) else {
            return Ok(());
        };
        let on_boards = boards::of_event(self, event).await?.into_iter().collect();
        let circumstances = Circumstances { hall, now: Utc::now(), on_boards, called_off };
        for (before, after) in categories.iter().zip(seating::call(&categories, &circumstances)) {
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
