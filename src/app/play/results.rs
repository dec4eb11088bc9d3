//! Reporting, correcting and undoing the result of a match.

use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::{App, Consent, Error, Official, Result, TournamentView};
use crate::referee::{BySide, Leg, Report, Ruling, Settings, Side, Step, amend, judge};
use crate::store::matches;
use crate::store::matches::lots::{self, Lot, Purpose};
use crate::store::matches::reports::{self, Filing, JudgedReport, ReportId};
use crate::store::{HistoryEvent, MatchEvent, MatchNote, entries, tournaments};
use crate::tournament::{EntryId, Match, MatchId, Schedule, Tournament};

pub enum Action {
    /// Replaces the whole report.
    Report(Report),
    /// The same, for a match that was begun under these settings.
    Judged(Report, Settings),
    /// Adds one step of the ladder, or replaces it.
    Step(Step),
    /// The program tosses the coin.
    Toss,
    /// Returns to the report before this one.
    Undo,
    Clear,
}

pub struct Submission {
    pub id: MatchId,
    /// The version of the match that the arbiter was looking at.
    pub version: u32,
    pub action: Action,
    /// Consent is needed where later rounds rest on the result that this changes.
    pub consent: Consent,
}

/// A match after a change.
pub struct Saved {
    pub tournament: Tournament,
    pub subject: Match,
    pub note: MatchNote,
    /// These later matches lost their results.
    pub voided: Vec<MatchId>,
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
    let is_undo = matches!(submission.action, Action::Undo);
    let saved = change.submit(submission).await?;
    if is_undo {
        change.resume_board(&saved.subject).await?;
    }
    change.commit().await?;
    Ok(saved)
}

/// Records who starts a game, or with no `side` has the program draw, unless that is settled already.
pub async fn settle_starter(app: &App, by: Official, id: MatchId, leg: Leg, side: Option<Side>) -> Result<()> {
    let mut change = app.official_change(by).await?;
    let loaded = change.load_match(id, None).await?;
    if change.is_on_a_board(&loaded.subject).await? {
        return Err(Error::BegunOnBoard);
    }
    let purpose = Purpose::start_of(leg);
    match side {
        Some(side) => change.record_lot(&loaded, Lot { purpose, side, by_program: false }).await?,
        None => drop(change.draw_lot(&loaded, purpose).await?),
    }
    change.commit().await
}

impl Change {
    pub(in crate::app) async fn submit(
        &mut self,
        Submission { id, version, action, consent }: Submission,
    ) -> Result<Saved> {
        let loaded = self.load_match(id, Some(version)).await?;
        if loaded.subject.decision().is_some() || matches!(&action, Action::Report(report) if report.no_show) {
            self.correct_result(loaded, action, &consent).await
        } else {
            self.act(loaded, action).await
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
            let settings = state.settings_for(&each);
            let note = state.note(&each).ok_or(Error::NotPlayable)?;
            let after = judge(&report, &settings)?;
            history_events.push(HistoryEvent::Match(note, MatchEvent::Reported { before: each.ruling, after }));
            judged.push((each.id, JudgedReport { report, settings, ruling: after }));
        }
        let filed =
            reports::insert(self, &judged.iter().map(|(id, judged)| (*id, Some(judged))).collect::<Vec<_>>()).await?;
        let in_force: Vec<_> = judged.iter().zip(filed).map(|((id, _), report)| (*id, Some(report))).collect();
        matches::set_reports(self, &in_force).await?;
        Ok(history_events)
    }

    /// Applies an action to a match. Later matches that it gives other players lose their results.
    pub(in crate::app) async fn act(&mut self, mut loaded: LoadedMatch, action: Action) -> Result<Saved> {
        let (report_id, ruling, history_event) = self.file(&loaded, action).await?;
        let id = loaded.subject.id;
        let number = loaded.subject.pairing.number;
        let mut voided = Vec::new();
        let mut in_force = vec![(id, report_id)];
        let mut history_events = vec![HistoryEvent::Match(loaded.note, history_event)];
        for later in loaded.schedule.rule(number, ruling) {
            in_force.push((later.id, None));
            if let Some((before, entries)) = later.ruling.zip(later.holders()) {
                voided.push(later.id);
                history_events
                    .push(HistoryEvent::Match(self.note(&later, entries).await?, MatchEvent::Voided { before }));
            }
        }
        matches::set_reports(self, &in_force).await?;
        self.log_all(loaded.tournament.id, &history_events).await?;
        let mut subject = loaded.subject;
        (subject.version, subject.ruling) = (subject.version + 1, ruling);
        Ok(Saved { tournament: loaded.tournament, subject, note: loaded.note, voided })
    }

    /// Loads a match, and checks that it is still at `version` if one is given.
    pub(in crate::app) async fn load_match(&mut self, id: MatchId, version: Option<u32>) -> Result<LoadedMatch> {
        let (tournament, schedule) = matches::around(self, id).await?.ok_or(Error::NotFound)?;
        let tournament = tournaments::get(self, tournament).await?.ok_or(Error::NotFound)?;
        self.check_duty(tournament.event_id).await?;
        let subject = *schedule.get(id).ok_or(Error::NotFound)?;
        if version.is_some_and(|version| version != subject.version) {
            return Err(Error::Stale);
        }
        let entries = subject.players().ok_or(Error::NotPlayable)?;
        let note = self.note(&subject, entries).await?;
        Ok(LoadedMatch { tournament, schedule, subject, entries, note })
    }

    async fn note(&mut self, of: &Match, entries: BySide<EntryId>) -> Result<MatchNote> {
        Ok(MatchNote { id: of.id, round: of.pairing.round, players: entries::players_of(self, entries).await? })
    }

    /// Finds or files the report that the action puts in force.
    async fn file(
        &mut self,
        loaded: &LoadedMatch,
        action: Action,
    ) -> Result<(Option<ReportId>, Option<Ruling>, MatchEvent)> {
        let (id, before) = (loaded.subject.id, loaded.subject.ruling);
        let filing = if loaded.subject.version == 0 { None } else { reports::in_force(self, id).await? };
        // A match is finished under the settings that it was begun under.
        let (so_far, mut settings) = match filing.as_ref().and_then(|filing| filing.judged.as_ref()) {
            Some(judged) => (&judged.report, judged.settings),
            None => (&Report::default(), loaded.tournament.setup.settings_for(loaded.subject.pairing.part)),
        };
        let report = match action {
            Action::Report(report) => report,
            Action::Judged(report, begun_under) => {
                settings = begun_under;
                report
            }
            Action::Step(step) => amend(so_far, step, &settings),
            Action::Toss => amend(so_far, Step::Toss(self.draw_lot(loaded, Purpose::Toss).await?), &settings),
            Action::Undo => return self.step_back(filing.as_ref(), before).await,
            Action::Clear => {
                let before = before.ok_or(Error::NothingToUndo)?;
                return Ok((reports::insert(self, &[(id, None)]).await?.pop(), None, MatchEvent::Cleared { before }));
            }
        };
        fields::check_report(&report)?;
        let after = judge(&report, &settings)?;
        let filed =
            reports::insert(self, &[(id, Some(&JudgedReport { report, settings, ruling: after }))]).await?.pop();
        Ok((filed, Some(after), MatchEvent::Reported { before, after }))
    }

    async fn step_back(
        &mut self,
        from: Option<&Filing>,
        before: Option<Ruling>,
    ) -> Result<(Option<ReportId>, Option<Ruling>, MatchEvent)> {
        let previous = from.ok_or(Error::NothingToUndo)?.previous;
        let after = match previous {
            Some(previous) => reports::get(self, previous).await?.judged.map(|judged| judged.ruling),
            None => None,
        };
        Ok((previous, after, MatchEvent::Undone { before, after }))
    }

    /// Draws a lot for a match. The program draws each lot once. Asked again, it gives the same answer.
    pub(in crate::app) async fn draw_lot(&mut self, loaded: &LoadedMatch, purpose: Purpose) -> Result<Side> {
        if let Some(lot) = lots::of(self, loaded.subject.id, loaded.entries).await?.get(purpose) {
            return Ok(lot.side);
        }
        let side = if rand::random() { Side::Light } else { Side::Dark };
        self.record_lot(loaded, Lot { purpose, side, by_program: true }).await?;
        Ok(side)
    }

    async fn record_lot(&mut self, loaded: &LoadedMatch, lot: Lot) -> Result<()> {
        lots::set(self, loaded.subject.id, loaded.entries, lot).await?;
        self.log(loaded.tournament.id, HistoryEvent::Match(loaded.note, MatchEvent::Lot(lot))).await
    }
}
