//! Running an event's queue: calling matches to free tables, calling them off, and their clocks.

use std::collections::HashSet;

use chrono::Utc;

use crate::app::core::change::Change;
use crate::app::{App, Error, Official, Organiser, Result, Topic};
use crate::store::{HistoryEvent, MatchEvent, MatchNote, boards, claims, matches, tournaments};
use crate::tournament::seating::{self, Circumstances};
use crate::tournament::{Closing, EventId, Match, MatchId, Schedule, Timing, TournamentId, TournamentState};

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

/// Takes matches off their tables: the one that is `chosen`, or else all that [can be](TournamentState::can_call_off)
/// and are not already over. One outside rounds is then gone, and any other waits for another table.
pub async fn call_off(app: &App, by: &Organiser, id: TournamentId, chosen: Option<MatchId>) -> Result<()> {
    let mut change = app.change(by).await?;
    let state = change.state(id).await?;
    let open = state.schedule.matches().iter().filter(|each| each.awaits_result());
    let claimed = change.claimed(state.tournament.event_id).await?;
    let is_on = |each: &Match| !each.is_reopened() && !claimed.contains(&each.id);
    let wanted = open.filter(|each| chosen.map_or(is_on(each), |chosen| each.id == chosen) && state.can_call_off(each));
    let notes: Vec<MatchNote> = wanted.filter_map(|each| state.note(each)).collect();
    if notes.is_empty() && chosen.is_some() {
        return Err(Error::ChangedMeanwhile);
    }
    let history_events: Vec<_> = notes.iter().map(|&note| HistoryEvent::Match(note, MatchEvent::CalledOff)).collect();
    change.log_all(id, &history_events).await?;
    change.call_without(state.tournament.event_id, notes.iter().map(|note| note.id).collect()).await?;
    change.commit().await
}

impl Change {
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
        let mut begun = self.claimed(event).await?;
        begun.extend(boards::of_event(self, event).await?);
        let circumstances = Circumstances { hall, now: Utc::now(), begun, called_off };
        for (before, after) in categories.iter().zip(seating::call(&categories, &circumstances)) {
            self.save_calls(before, &after).await?;
        }
        Ok(())
    }

    /// Returns the matches whose slips have reported results that are yet to be confirmed.
    pub(in crate::app) async fn claimed(&mut self, event: EventId) -> Result<HashSet<MatchId>> {
        Ok(claims::waiting(self, event).await?.into_iter().map(|claim| claim.match_id).collect())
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
        let stamps = tournaments::stamped(self, &[id]).await?.pop().map(|(_, stamps)| stamps);
        let in_play = self.in_play.take_if(|kept| kept.state.tournament.id == id && Some(kept.stamps) == stamps);
        matches::delete(self, &dropped).await?;
        matches::save(self, id, &changed.iter().map(|each| each.pairing).collect::<Vec<_>>()).await?;
        let timings: Vec<_> = changed.iter().map(|each| (each.pairing.number, each.timing)).collect();
        matches::set_timings(self, id, &timings).await?;
        tournaments::set_closing(self, id, after.tournament.closing).await?;
        // Another table gives a tournament a new draw stamp, and all its players would be read again after each result.
        if let Some((kept, stamped)) = in_play.zip(tournaments::stamped(self, &[id]).await?.pop()) {
            let has_new = changed.iter().any(|each| each.id == MatchId::UNSAVED);
            let schedule = if has_new { matches::schedule(self, id).await? } else { Schedule::clone(&after.schedule) };
            self.in_play = Some(kept.after_calls(schedule, stamped));
        }
        self.announce(Topic::Tournament(id));
        Ok(())
    }
}
