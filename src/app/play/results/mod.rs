//! Reporting, correcting, undoing and redoing the result of a match.

mod filing;
mod forfeits;
mod lots;

use std::collections::BTreeMap;

use crate::app::core::change::Change;
use crate::app::{App, Consent, Error, Official, Result, TournamentView};
use crate::referee::{BySide, Report, Settings, Step};
pub use crate::store::matches::reports::ReportId;
use crate::store::matches::reports::{self, JudgedReport};
use crate::store::matches::set_aside::{self, Of, SetAside};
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

    /// Applies an action to a match. Later matches that it gives other players lose their results, which come back
    /// when the report that they followed from does.
    pub(in crate::app) async fn act(&mut self, mut loaded: LoadedMatch, action: Action) -> Result<Saved> {
        let goes_back = action.goes_back();
        let filed = self.file(&loaded, action).await?;
        let came_with_replaced = match filed.replaced {
            Some(replaced) => set_aside::forget_cause(self, replaced).await?,
            None => Vec::new(),
        };
        let earlier = goes_back.then(|| loaded.schedule.clone());
        let mut in_force = BTreeMap::from([(loaded.subject.id, filed.report)]);
        let mut voided = Vec::new();
        for later in loaded.schedule.rule(loaded.subject.pairing.number, filed.ruling) {
            in_force.insert(later.id, None);
            if let Some((before, players)) = later.ruling.zip(later.holders()) {
                let report = reports::in_force(self, later.id).await?.ok_or(Error::NotFound)?.id;
                let row = SetAside { report, match_id: later.id, players, successor: None, cause: filed.replaced };
                set_aside::insert(self, row).await?;
                voided
                    .push((row, HistoryEvent::Match(self.note(&later, players).await?, MatchEvent::Voided { before })));
            }
        }
        let mut revived = Vec::new();
        if let Some(cause) = filed.report.filter(|_| goes_back) {
            // A result that has just been voided stands if those that come back lead to its players again,
            // unless it was in force only for the sake of the replaced report.
            let mut candidates = set_aside::list(self, Of::Cause(cause)).await?;
            candidates
                .extend(voided.iter().map(|&(row, _)| row).filter(|row| !came_with_replaced.contains(&row.report)));
            for (row, history_event) in self.revive(&mut loaded.schedule, &candidates).await? {
                in_force.insert(row.match_id, Some(row.report));
                let has_stood = voided.extract_if(.., |(other, _)| other.report == row.report).count() > 0;
                if !has_stood {
                    set_aside::note_revived(self, row.report, cause).await?;
                    revived.push(history_event);
                }
            }
        }
        let (voided, of_voided): (Vec<MatchId>, Vec<_>) =
            voided.into_iter().map(|(row, told)| (row.match_id, told)).unzip();
        let mut history_events = vec![HistoryEvent::Match(loaded.note, filed.history_event)];
        history_events.extend(of_voided.into_iter().chain(revived));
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

    /// Gives the `schedule` each of these results whose players meet again.
    async fn revive(
        &mut self,
        schedule: &mut Schedule,
        candidates: &[SetAside],
    ) -> Result<Vec<(SetAside, HistoryEvent)>> {
        let mut candidates = candidates.to_vec();
        candidates.sort_by_cached_key(|row| schedule.matches().iter().position(|each| each.id == row.match_id));
        let mut revived = Vec::new();
        for row in candidates {
            let is_vacant = |later: &Match| later.ruling.is_none() && later.holders() == Some(row.players);
            let Some(later) = schedule.get(row.match_id).copied().filter(is_vacant) else { continue };
            let after = reports::get(self, row.report).await?.judged.map(|judged| judged.ruling);
            // A leaver's opponent may have gone through since, and played on.
            if schedule.clone().rule(later.pairing.number, after).iter().all(|reseated| reseated.ruling.is_none()) {
                schedule.rule(later.pairing.number, after);
                let note = self.note(&later, row.players).await?;
                revived.push((row, HistoryEvent::Match(note, MatchEvent::Redone { after })));
            }
        }
        Ok(revived)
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
