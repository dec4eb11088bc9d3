//! Putting in force the report that an action finds or makes.

use super::{Action, LoadedMatch};
use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::{Error, Result};
use crate::referee::{BySide, Ruling, Step, amend};
use crate::store::MatchEvent;
use crate::store::matches::lots::Purpose;
use crate::store::matches::reports::{self, Filing, JudgedReport, ReportId};
use crate::store::matches::set_aside::{self, Of, SetAside};

pub(super) struct Filed {
    /// The earlier report that an undo or a redo has put in force again.
    pub brought_back: Option<ReportId>,
    pub ruling: Option<Ruling>,
    pub stones: Option<BySide<u8>>,
    /// The tournament's play stamp, now that the match has changed.
    pub play_stamp: i64,
    pub history_event: MatchEvent,
    /// The report that was in force.
    pub replaced: Option<ReportId>,
    pub lost_moves: bool,
}

impl Change {
    pub(super) async fn file(&mut self, loaded: &LoadedMatch, action: Action) -> Result<Filed> {
        let id = loaded.subject.id;
        let before = loaded.subject.ruling;
        let filing = if loaded.subject.version == 0 { None } else { reports::in_force(self, id).await? };
        let old = filing.as_ref().and_then(|filing| filing.judged.as_ref());
        let goes_back = action.goes_back();
        let (brought_back, new, history_event) = match action {
            Action::Undo => {
                let (report, new) = self.step_back(loaded, filing.as_ref().ok_or(Error::NothingToUndo)?).await?;
                let after = new.as_ref().map(|judged| judged.ruling);
                (report, new, MatchEvent::Undone { before, after })
            }
            Action::Redo(chosen) => {
                let Filing { id, judged, .. } = self.step_forward(loaded, filing.as_ref(), chosen).await?;
                let after = judged.as_ref().map(|judged| judged.ruling);
                (Some(id), judged, MatchEvent::Redone { after })
            }
            Action::Clear => {
                let before = before.ok_or(Error::NothingToUndo)?;
                (None, None, MatchEvent::Cleared { before })
            }
            Action::Report(_) | Action::Judged(..) | Action::Step(_) | Action::Toss => {
                let new = self.judge(loaded, old, action).await?;
                let after = new.ruling;
                (None, Some(new), MatchEvent::Reported { before, after })
            }
        };
        let play_stamp = if goes_back {
            reports::bring_back(self, id, brought_back).await?
        } else {
            reports::file(self, id, new.as_ref()).await?
        };
        let ruling = new.as_ref().map(|judged| judged.ruling);
        let stones = new.as_ref().and_then(JudgedReport::stones);
        let replaced = filing.as_ref().map(|filing| filing.id);
        let left = new.map(|judged| judged.report).unwrap_or_default();
        let lost_moves = old.is_some_and(|old| old.report.has_more_moves_than(&left));
        Ok(Filed { brought_back, ruling, stones, play_stamp, history_event, replaced, lost_moves })
    }

    /// Judges the report that an action makes of the `old` one.
    async fn judge(
        &mut self,
        loaded: &LoadedMatch,
        old: Option<&JudgedReport>,
        action: Action,
    ) -> Result<JudgedReport> {
        let so_far = old.map(|old| old.report.clone()).unwrap_or_default();
        // A match is finished under the settings that it was begun under.
        let mut settings =
            old.map_or(loaded.tournament.setup.settings_for(loaded.subject.pairing.part), |old| old.settings);
        let is_the_programs = matches!(action, Action::Toss | Action::Judged(..));
        let is_a_real_coin = matches!(action, Action::Step(Step::Toss(_)));
        let report = match action {
            Action::Report(report) => report,
            Action::Judged(report, begun_under) => {
                settings = begun_under;
                report
            }
            Action::Step(step) => amend(&so_far, step, &settings),
            Action::Toss => amend(&so_far, Step::Toss(self.draw_lot(loaded, Purpose::Toss).await?), &settings),
            Action::Undo | Action::Redo(_) | Action::Clear => so_far.clone(),
        };
        let report = loaded.before.state.as_meant(&loaded.subject, report);
        fields::check_report(&report)?;
        let mut new = JudgedReport::after(old, report, settings)?;
        if is_the_programs {
            new.tossed_by_program = new.report.toss.map(|_| true);
        } else if let Some(old) = old.filter(|_| !is_a_real_coin && new.report.toss == so_far.toss) {
            new.tossed_by_program = old.tossed_by_program;
        }
        Ok(new)
    }

    /// Sets the report in force aside, and returns the one before it.
    async fn step_back(
        &mut self,
        loaded: &LoadedMatch,
        from: &Filing,
    ) -> Result<(Option<ReportId>, Option<JudgedReport>)> {
        self.set_aside(loaded, from.id, from.previous).await?;
        Ok(match from.previous {
            Some(previous) => (Some(previous), reports::get(self, previous).await?.judged),
            None => (None, None),
        })
    }

    /// Returns the `chosen` report that was set aside, or the one that was undone last.
    async fn step_forward(
        &mut self,
        loaded: &LoadedMatch,
        from: Option<&Filing>,
        chosen: Option<ReportId>,
    ) -> Result<Filing> {
        let in_force = from.map(|filing| filing.id);
        let is_wanted = |each: &SetAside| chosen.map_or(each.successor == in_force, |chosen| each.report == chosen);
        let all = set_aside::list(self, Of::Match(loaded.subject.id)).await?;
        let wanted = all.into_iter().find(|each| each.players == loaded.entries && is_wanted(each));
        let filing = reports::get(self, wanted.ok_or(Error::NothingToRedo)?.report).await?;
        // No undo would lead back to this one.
        if let Some(in_force) = in_force.filter(|_| filing.previous != in_force) {
            self.set_aside(loaded, in_force, None).await?;
        }
        Ok(filing)
    }

    async fn set_aside(&mut self, loaded: &LoadedMatch, report: ReportId, successor: Option<ReportId>) -> Result<()> {
        let row = SetAside { report, match_id: loaded.subject.id, players: loaded.entries, successor, cause: None };
        Ok(set_aside::insert(self, row).await?)
    }
}
