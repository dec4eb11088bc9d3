//! One match as one viewer may see it.

use crate::app::{Action, App, Duty, Error, Official, Result, TournamentView, Viewer};
use crate::referee::{BySide, Leg, Settings, Side, amend};
use crate::store::matches;
use crate::store::matches::lots::{self, Lots};
pub use crate::store::matches::lots::{Lot, Purpose};
use crate::store::matches::reports::{self, JudgedReport, ReportId};
use crate::store::matches::set_aside::{self, Of};
use crate::tournament::{Match, MatchId};

/// A match with all that is on record about it.
pub struct MatchRecord {
    pub state: TournamentView,
    pub subject: Match,
    pub judged: Option<JudgedReport>,
    pub can_undo: bool,
    pub lots: Lots,
    /// The results of these two players that were undone or voided, the latest first. A visitor is given none.
    pub earlier: Vec<EarlierResult>,
}

/// A result that can be brought back.
pub struct EarlierResult {
    pub id: ReportId,
    pub judged: JudgedReport,
    /// It was undone to give the state that the match has now.
    pub is_next: bool,
}

impl MatchRecord {
    /// Returns the settings that the next report of this match is judged under.
    pub fn settings(&self) -> Settings {
        self.judged.as_ref().map_or(self.state.settings_for(&self.subject), |judged| judged.settings)
    }

    /// Returns who moves first in this game, if that is known.
    pub fn starter(&self, leg: Leg) -> Option<Side> {
        let reported = self.judged.as_ref().and_then(|judged| judged.report.leg(leg)?.starter);
        self.settings().starter(reported.or(self.lots.get(Purpose::start_of(leg)).map(|lot| lot.side)))
    }

    /// Returns whether the report in force says all that this action does, as it will after a lost answer.
    pub fn says_already(&self, action: &Action) -> bool {
        let Some(JudgedReport { report, settings, tossed_by_program, .. }) = &self.judged else { return false };
        match action {
            Action::Report(told) => told == report,
            Action::Step(step) => self.state.as_meant(&self.subject, amend(report, step.clone(), settings)) == *report,
            Action::Toss => *tossed_by_program == Some(true),
            Action::Judged(..) | Action::Undo | Action::Redo(_) | Action::Clear => false,
        }
    }

    pub fn names(&self) -> Option<BySide<String>> {
        Some(self.subject.players()?.map(|entry| self.state.name(entry)))
    }
}

/// Lists the matches of a tournament that are as an undo left them, and so can be redone in one click.
pub async fn undone(app: &App, duty: Duty, of: &TournamentView) -> Result<Vec<MatchId>> {
    duty.check(&of.tournament)?;
    let mut undone = set_aside::next_in(&mut *app.store.read_once().await?, of.tournament.id).await?;
    undone.retain(|&(id, players)| of.schedule.get(id).is_some_and(|each| each.holders() == Some(players)));
    Ok(undone.into_iter().map(|(id, _)| id).collect())
}

/// Loads a match, provided that this official may report it.
pub async fn load_own(app: &App, by: Official, id: MatchId) -> Result<MatchRecord> {
    let record = load(app, by, id).await?;
    if record.state.access().is_official() { Ok(record) } else { Err(Error::Forbidden) }
}

pub async fn load(app: &App, viewer: impl Into<Viewer>, id: MatchId) -> Result<MatchRecord> {
    let mut db = app.store.read().await?;
    let tournament = matches::tournament_of(&mut db, id).await?.ok_or(Error::NotFound)?;
    let state = app.cache.state(&mut db, viewer.into(), tournament).await?;
    let subject = *state.schedule.get(id).ok_or(Error::NotFound)?;
    let lots = match subject.players() {
        Some(players) => lots::of(&mut db, id, players).await?,
        None => Lots::default(),
    };
    let filing = reports::in_force(&mut db, id).await?;
    let mut earlier = Vec::new();
    let set_aside =
        if state.access().is_official() { set_aside::list(&mut db, Of::Match(id)).await? } else { Vec::new() };
    for each in set_aside.into_iter().filter(|each| subject.holders() == Some(each.players)) {
        let is_next = each.successor == filing.as_ref().map(|filing| filing.id);
        let judged = reports::get(&mut db, each.report).await?.judged;
        earlier.extend(judged.map(|judged| EarlierResult { id: each.report, judged, is_next }));
    }
    Ok(MatchRecord {
        earlier,
        state,
        subject,
        can_undo: filing.is_some(),
        judged: filing.and_then(|filing| filing.judged),
        lots,
    })
}
