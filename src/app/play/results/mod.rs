//! Reporting, correcting, undoing and redoing the result of a match.

mod filing;
mod forfeits;
mod knock_on;
mod lots;

use self::knock_on::{KnockOn, Outcome};
use crate::app::core::change::Change;
use crate::app::{App, Consent, Error, Official, Result, TournamentView};
use crate::referee::{BySide, Report, Settings, Step};
pub use crate::store::matches::reports::ReportId;
use crate::store::matches::reports::{self, JudgedReport};
use crate::store::{HistoryEvent, MatchEvent, MatchNote, entries, matches, tournaments};
use crate::tournament::{EntryId, Match, MatchId, Schedule, Tournament};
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
    pub tournament: Tournament,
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
    /// The match, and every other that depends on it.
    schedule: Schedule,
    pub subject: Match,
    pub entries: BySide<EntryId>,
    pub note: MatchNote,
}

pub async fn submit(app: &App, by: Official, submission: Submission) -> Result<Saved> {
    let mut change = app.official_change(by).await?;
    let saved = change.submit(submission).await?;
    change.commit().await?;
    Ok(saved)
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
    pub(in crate::app) async fn act(&mut self, mut loaded: LoadedMatch, action: Action) -> Result<Saved> {
        let goes_back = action.goes_back();
        let filed = self.file(&loaded, action).await?;
        let earlier = goes_back.then(|| loaded.schedule.clone());
        let mut knock_on = KnockOn::of_replacing(self, filed.replaced).await?;
        knock_on.void(self, loaded.schedule.rule(loaded.subject.pairing.number, filed.ruling)).await?;
        if let Some(cause) = filed.report.filter(|_| goes_back) {
            knock_on.revive(self, &mut loaded.schedule, cause).await?;
        }
        let Outcome { mut in_force, voided, mut history_events } = knock_on.finish();
        in_force.insert(loaded.subject.id, filed.report);
        history_events.insert(0, HistoryEvent::Match(loaded.note, filed.history_event));
        matches::set_reports(self, &in_force.iter().map(|(&id, &report)| (id, report)).collect::<Vec<_>>()).await?;
        self.log_all(loaded.tournament.id, &history_events).await?;
        let as_saved = |each: &Match| {
            let mut saved = *each;
            saved.version += u32::from(in_force.contains_key(&each.id));
            saved
        };
        for (was, now) in earlier.iter().flat_map(|earlier| earlier.matches().iter().zip(loaded.schedule.matches())) {
            if in_force.contains_key(&now.id) || was.holders() != now.holders() {
                self.resume_board(&as_saved(now)).await?;
            }
        }
        let subject = as_saved(loaded.schedule.get(loaded.subject.id).ok_or(Error::NotFound)?);
        Ok(Saved { tournament: loaded.tournament, subject, note: loaded.note, voided, lost_moves: filed.lost_moves })
    }

    /// Loads a match, and checks that it is still at `version` if one is given.
    pub(in crate::app) async fn load_match(&mut self, id: MatchId, version: Option<u32>) -> Result<LoadedMatch> {
        Some(self.load_held(id, version).await?)
            .filter(|loaded| loaded.subject.players().is_some())
            .ok_or(Error::NotPlayable)
    }

    /// Does what [`Self::load_match`] does, also for a knockout match that one of its players has left.
    pub(in crate::app) async fn load_held(&mut self, id: MatchId, version: Option<u32>) -> Result<LoadedMatch> {
        let (tournament, schedule) = matches::around(self, id).await?.ok_or(Error::NotFound)?;
        let tournament = tournaments::get(self, tournament).await?.ok_or(Error::NotFound)?;
        self.check_duty(tournament.event_id).await?;
        let subject = *schedule.get(id).ok_or(Error::NotFound)?;
        if version.is_some_and(|version| version != subject.version) {
            return Err(Error::Stale);
        }
        let entries = subject.holders().ok_or(Error::NotPlayable)?;
        let note = self.note(&subject, entries).await?;
        Ok(LoadedMatch { tournament, schedule, subject, entries, note })
    }

    async fn note(&mut self, of: &Match, entries: BySide<EntryId>) -> Result<MatchNote> {
        Ok(MatchNote { id: of.id, round: of.pairing.round, players: entries::players_of(self, entries).await? })
    }
}
