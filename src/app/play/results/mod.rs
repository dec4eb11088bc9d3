//! Reporting, correcting, undoing and redoing the result of a match.

mod filing;
mod forfeits;
mod knock_on;
mod lots;

use self::knock_on::{KnockOn, Outcome};
use crate::app::core::cache::Cached;
use crate::app::core::change::Change;
use crate::app::{Access, App, Consent, Duty, Error, MatchRecord, Official, Result, TournamentView};
use crate::referee::{BySide, Report, Settings, Step};
pub use crate::store::matches::reports::ReportId;
use crate::store::matches::reports::{self, JudgedReport};
use crate::store::{HistoryEvent, MatchEvent, MatchNote, matches};
use crate::tournament::{EntryId, Match, MatchId, Schedule, Tournament, TournamentState};
pub use lots::settle_starter;

pub enum Action {
    /// Replaces the whole report.
    Report(Report),
    /// The same, for a match that a table board began under these settings.
    Judged(Report, Settings),
    /// Adds one step of the ladder, or replaces it.
    Step(Step),
    /// The program tosses the coin.
    Toss,
    /// Returns to the report before this one.
    Undo,
    /// Brings back this report, or without one the one that was undone last.
    Redo(Option<ReportId>),
    Clear,
}

impl Action {
    /// Whether it puts an earlier report in force, with all that went out of force together with that.
    pub(super) fn goes_back(&self) -> bool {
        matches!(self, Self::Undo | Self::Redo(_))
    }
}

pub struct Submission {
    pub id: MatchId,
    /// The version of the match that the arbiter was looking at.
    pub version: u32,
    pub action: Action,
    /// Consent is needed where later rounds rest on the result that this changes, or it would take moves away.
    pub consent: Consent,
}

/// A match after a change.
pub struct Saved {
    pub state: TournamentView,
    pub subject: Match,
    pub note: MatchNote,
    /// These later matches lost their results.
    pub voided: Vec<MatchId>,
    /// The match had a move list, and has it no longer.
    pub lost_moves: bool,
}

/// A match that has both its players, loaded for a change.
pub(in crate::app) struct LoadedMatch {
    pub tournament: Tournament,
    /// The whole tournament before the change.
    before: Cached,
    duty: Duty,
    pub subject: Match,
    pub entries: BySide<EntryId>,
    pub note: MatchNote,
}

pub async fn submit(app: &App, by: Official, submission: Submission) -> Result<Saved> {
    let mut change = app.official_change(by).await?;
    let mut saved = change.submit(submission).await?;
    let Tournament { id, event_id, hall, .. } = saved.state.tournament;
    if hall.is_queued {
        change.call_matches(event_id).await?;
        saved.state = change.state(id).await?;
        saved.subject = *saved.state.schedule.get(saved.subject.id).ok_or(Error::NotFound)?;
    }
    if saved.state.is_finished() {
        change.commit().await?;
    } else {
        change.commit_mid_play().await?;
    }
    Ok(saved)
}

/// Does what [`submit`] does, but takes a submission as done if the only change to the `record` since was the same.
pub async fn submit_once(app: &App, by: Official, record: &MatchRecord, submission: Submission) -> Result<()> {
    let is_one_behind = record.subject.version.checked_sub(1) == Some(submission.version);
    if !(is_one_behind && record.says_already(&submission.action)) {
        submit(app, by, submission).await?;
    }
    Ok(())
}

impl Change {
    pub(in crate::app) async fn submit(
        &mut self,
        Submission { id, version, action, consent }: Submission,
    ) -> Result<Saved> {
        let loaded = self.load_held(id, Some(version)).await?;
        if loaded.subject.players().is_none() && !matches!(action, Action::Redo(_)) {
            return Err(Error::NotPlayable);
        }
        let is_no_show = matches!(&action, Action::Report(report) if report.no_show);
        if loaded.subject.ruling.is_some() || action.goes_back() || is_no_show {
            self.correct_result(loaded, action, &consent).await
        } else {
            self.act_with_forfeits(loaded, action).await
        }
    }

    /// Files a report at each of these matches, on which no other depends.
    pub(in crate::app) async fn save_reports(
        &mut self,
        state: &TournamentView,
        reports: Vec<(Match, Report)>,
    ) -> Result<Vec<HistoryEvent>> {
        let mut judged = Vec::new();
        let mut history_events = Vec::new();
        for (each, report) in reports {
            let note = state.note(&each).ok_or(Error::NotPlayable)?;
            let new = JudgedReport::new(report, state.settings_for(&each))?;
            history_events
                .push(HistoryEvent::Match(note, MatchEvent::Reported { before: each.ruling, after: new.ruling }));
            judged.push((each.id, new));
        }
        let filed =
            reports::insert(self, &judged.iter().map(|(id, judged)| (*id, Some(judged))).collect::<Vec<_>>()).await?;
        let in_force: Vec<_> = judged.iter().zip(filed).map(|((id, _), report)| (*id, Some(report))).collect();
        matches::set_reports(self, &in_force).await?;
        Ok(history_events)
    }

    /// Applies an action to a match, and to the later matches that follow from it.
    pub(in crate::app) async fn act(&mut self, loaded: LoadedMatch, action: Action) -> Result<Saved> {
        let goes_back = action.goes_back();
        let number = loaded.subject.pairing.number;
        let earlier = &loaded.before.state;
        let filed = self.file(&loaded, action).await?;
        let mut schedule = Schedule::clone(&earlier.schedule);
        let mut knock_on = KnockOn::of_replacing(self, earlier, filed.replaced).await?;
        knock_on.void(self, schedule.rule(number, filed.ruling)).await?;
        if let Some(cause) = filed.brought_back {
            knock_on.revive(self, &mut schedule, cause).await?;
        }
        let Outcome { in_force, voided, mut history_events } = knock_on.finish();
        history_events.insert(0, HistoryEvent::Match(loaded.note, filed.history_event));
        self.log_all(loaded.tournament.id, &history_events).await?;
        let state = if in_force.is_empty() {
            // No other row has changed, so the tournament is known without reading it again.
            schedule.note_saved(number, filed.stones);
            let after = loaded.before.after_result(schedule, filed.play_stamp);
            self.in_play.insert(after).clone().view(Access::Official(loaded.duty))
        } else {
            matches::set_reports(self, &Vec::from_iter(in_force)).await?;
            self.state(loaded.tournament.id).await?
        };
        if goes_back {
            for (was, now) in earlier.schedule.matches().iter().zip(state.schedule.matches()) {
                if was.version != now.version || was.holders() != now.holders() {
                    self.resume_board(now).await?;
                }
            }
        }
        let subject = *state.schedule.numbered(number).ok_or(Error::NotFound)?;
        Ok(Saved { state, subject, note: loaded.note, voided, lost_moves: filed.lost_moves })
    }

    /// Loads a match, and checks that it is still at `version` if one is given.
    pub(in crate::app) async fn load_match(&mut self, id: MatchId, version: Option<u32>) -> Result<LoadedMatch> {
        Some(self.load_held(id, version).await?)
            .filter(|loaded| loaded.subject.players().is_some())
            .ok_or(Error::NotPlayable)
    }

    /// Does what [`Self::load_match`] does, also for a knockout match that one of its players has left.
    pub(in crate::app) async fn load_held(&mut self, id: MatchId, version: Option<u32>) -> Result<LoadedMatch> {
        let (before, duty) = self.tournament_of(id).await?;
        let subject = *before.state.schedule.get(id).ok_or(Error::NotFound)?;
        if version.is_some_and(|version| version != subject.version) {
            return Err(Error::Stale);
        }
        let entries = subject.holders().ok_or(Error::NotPlayable)?;
        let note = note(&before.state, &subject, entries);
        Ok(LoadedMatch { tournament: before.state.tournament.clone(), before, duty, subject, entries, note })
    }
}

/// Returns the match between these two `entries` as the history names it.
fn note(state: &TournamentState, of: &Match, entries: BySide<EntryId>) -> MatchNote {
    MatchNote { id: of.id, round: of.pairing.round, players: entries.map(|entry| state.entrant(entry).player.id) }
}
