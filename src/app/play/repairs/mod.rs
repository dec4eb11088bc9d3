//! Repairs on the day. Each is carried out in full, and what it changed is then read off the tournament.
//! So a preview is the repair itself, rolled back, and every kind is undone in the same way.

mod field;
mod journal;
#[cfg(test)]
mod tests;
mod undo;

use std::collections::HashMap;

use super::results::{LoadedMatch, Saved};
use crate::app::core::change::Change;
use crate::app::players::register;
use crate::app::{Action, App, Applicant, Error, Organiser, Result, TournamentView};
use crate::referee::Reason;
use crate::store::repairs::{self, Patch, StoredRepair};
use crate::store::{HistoryEvent, tournaments};
pub use crate::store::{MatchNote, RepairNote};
use crate::tournament::{Match, MatchId, PlayerId, RepairId, Score, Tournament, TournamentId};

/// A change to the field. Those to a result come as a [`Submission`](super::Submission).
#[derive(Clone, Debug)]
pub enum Repair {
    Latecomer {
        who: Applicant,
        /// These points are given for the Swiss rounds that were missed.
        points: Score,
    },
    Departure {
        player: PlayerId,
        disqualified: bool,
        /// In a round robin, the player's played matches no longer stand.
        annulled: bool,
    },
    /// The substitute takes over the place, with its results so far.
    Replacement {
        player: PlayerId,
        substitute: Applicant,
    },
    Undo(RepairId),
}

/// How far the organiser has agreed to a repair.
#[derive(Clone, Debug)]
pub enum Consent {
    /// The organiser wants to see what the repair does first.
    Pending,
    /// The organiser agrees, as long as no results but these are lost.
    ToLose(Vec<MatchId>),
    ToAnything,
}

/// A change that is shown before it is made.
#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Repair(RepairNote),
    RepairUndo(RepairNote),
    ResultUndo(MatchNote),
    ResultRedo(MatchNote),
    ImportUndo,
    ImportRedo,
}

/// What a repair does, or another change that is shown like one.
#[derive(Debug)]
pub struct RepairEffect {
    pub operation: Operation,
    /// It takes a move list from a match.
    pub loses_moves: bool,
    pub before: TournamentView,
    pub after: TournamentView,
    /// The repair voids the results of these other matches.
    pub lost: Vec<MatchId>,
    /// The categories of the event in which a newcomer plays already.
    pub busy_in: Vec<String>,
}

impl RepairEffect {
    pub(in crate::app) fn new(
        operation: Operation,
        before: TournamentView,
        after: TournamentView,
        lost: Vec<MatchId>,
    ) -> Self {
        Self { operation, loses_moves: false, before, after, lost, busy_in: Vec::new() }
    }
}

impl Consent {
    pub(in crate::app) fn check(&self, effect: RepairEffect) -> Result<()> {
        match self {
            Self::ToAnything => Ok(()),
            Self::ToLose(accepted) if effect.lost.iter().all(|id| accepted.contains(id)) => Ok(()),
            Self::Pending | Self::ToLose(_) => Err(Error::Unconfirmed(Box::new(effect))),
        }
    }
}

/// The repairs of a tournament that can be undone, the latest first, and the names of those whom they are about.
pub struct Repairs {
    pub list: Vec<StoredRepair>,
    pub names: HashMap<PlayerId, String>,
}

pub async fn list(app: &App, _: &Organiser, id: TournamentId) -> Result<Repairs> {
    let mut db = app.store.read().await?;
    let list = repairs::of(&mut db, id).await?;
    let mentioned: Vec<PlayerId> = list.iter().flat_map(|repair| repair.note.players()).collect();
    Ok(Repairs { list, names: register::labels(&mut db, &mentioned).await? })
}

pub async fn repair(app: &App, by: &Organiser, id: TournamentId, repair: Repair, consent: &Consent) -> Result<()> {
    let mut change = app.change(by).await?;
    change.repair(id, repair, consent).await?;
    change.commit().await
}

impl Change {
    async fn repair(&mut self, id: TournamentId, repair: Repair, consent: &Consent) -> Result<()> {
        let before = self.snapshot(id).await?;
        let state = &before.state;
        if !state.schedule.is_drawn() {
            return Err(Error::ChangedMeanwhile);
        }
        let mut played_as = None;
        let (note, registered) = match repair {
            Repair::Undo(repair) => {
                self.undo(before, repair, consent).await?;
                return self.withdraw_the_erased(id).await;
            }
            Repair::Latecomer { who, points } => {
                let (player, registered) = self.newcomer(state, who).await?;
                self.admit_latecomer(state, player, points).await?;
                (RepairNote::Latecomer(player), registered)
            }
            Repair::Departure { player, disqualified, annulled } => {
                let annulled = annulled && state.can_annul();
                self.withdraw(state, player, disqualified, annulled).await?;
                (RepairNote::Departure { player, disqualified, annulled }, None)
            }
            Repair::Replacement { player: old, substitute } => {
                let (new, registered) = self.newcomer(state, substitute).await?;
                self.replace(state, old, new).await?;
                played_as = state.entrant_of(old)?.played_as();
                (RepairNote::Replacement { old, new }, registered)
            }
        };
        self.void_reseated(id, &before.holders()).await?;
        self.withdraw_the_erased(id).await?;
        self.forfeit_the_absent(id).await?;
        let after = self.snapshot(id).await?;
        let lost = before.results_lost_in(&after);
        self.keep_voided(&before, &after, &lost).await?;
        let patch = Patch { registered, played_as, ..before.patch_to(&after) };
        let busy_in = self.busy_elsewhere(&after.state.tournament, note).await?;
        let effect = RepairEffect::new(Operation::Repair(note), before.state, after.state, lost);
        consent.check(RepairEffect { busy_in, ..effect })?;
        self.record(id, note, &patch).await
    }

    /// Changes a result, or files a double no-show. It is a repair, unless it mends a mistake that nothing rests on
    /// yet. Even then it is shown first if it takes moves away, or is an undo that does not open the match again.
    pub(in crate::app) async fn correct_result(
        &mut self,
        loaded: LoadedMatch,
        action: Action,
        consent: &Consent,
    ) -> Result<Saved> {
        let id = loaded.tournament.id;
        let was = loaded.subject;
        let operation = match action {
            Action::Undo => Some(Operation::ResultUndo(loaded.note)),
            Action::Redo(_) => Some(Operation::ResultRedo(loaded.note)),
            _ => None,
        };
        let before = self.snapshot(id).await?;
        let mut saved = self.act_with_forfeits(loaded, action).await?;
        // An undo may reopen an erased pupil's match, since its result is about to be entered again.
        if operation.is_none() {
            self.withdraw_the_erased(id).await?;
        }
        if before.state.is_finished() {
            self.seat(id, &[]).await?;
        }
        let after = self.snapshot(id).await?;
        saved.subject = *after.state.schedule.get(was.id).ok_or(Error::NotFound)?;
        saved.state = after.state.clone();
        let note = repair_note(&was, &saved, &before.state, &after.state);
        let stays_closed = was.decision().is_some() && (saved.subject.decision().is_some() || saved.subject.is_bye());
        let patch = before.patch_to(&after);
        if note.is_some() || saved.lost_moves || stays_closed && matches!(operation, Some(Operation::ResultUndo(_))) {
            let operation = operation.unwrap_or(Operation::Repair(note.unwrap_or(RepairNote::Correction(saved.note))));
            let effect = RepairEffect::new(operation, before.state, after.state, saved.voided.clone());
            consent.check(RepairEffect { loses_moves: saved.lost_moves, ..effect })?;
        }
        match note {
            Some(note) => self.record(id, note, &patch).await?,
            None => self.forget_repairs_of(id, was.id).await?,
        }
        Ok(saved)
    }

    /// Forgets the repairs of a match whose result has changed again, so that undoing one cannot put the old result
    /// back.
    async fn forget_repairs_of(&mut self, id: TournamentId, subject: MatchId) -> Result<()> {
        for made in repairs::of(self, id).await?.into_iter().filter(|made| made.note.subject() == Some(subject)) {
            repairs::take(self, id, made.id).await?;
        }
        Ok(())
    }

    /// Lists the other categories of the event that a newcomer has yet to finish.
    async fn busy_elsewhere(&mut self, own: &Tournament, note: RepairNote) -> Result<Vec<String>> {
        let (RepairNote::Latecomer(player) | RepairNote::Replacement { new: player, .. }) = note else {
            return Ok(Vec::new());
        };
        let ids = tournaments::of_events(self, &[own.event_id]).await?;
        let mut others = self.states(&ids).await?;
        others
            .retain(|other| other.tournament.id != own.id && !other.is_finished() && other.entrant_of(player).is_ok());
        Ok(others.into_iter().map(|other| other.into_tournament().setup.name).collect())
    }

    async fn record(&mut self, id: TournamentId, note: RepairNote, patch: &Patch) -> Result<()> {
        repairs::insert(self, id, note, patch).await?;
        self.log(id, HistoryEvent::Repaired(note)).await
    }
}

/// Says what repair a change to a result is, if it is one.
fn repair_note(was: &Match, saved: &Saved, before: &TournamentView, after: &TournamentView) -> Option<RepairNote> {
    let moves_a_tie = || !before.tie_change(after).is_none();
    match saved.subject.decision() {
        _ if was.scores() == saved.subject.scores() => moves_a_tie().then_some(RepairNote::Correction(saved.note)),
        Some(decision) if decision.reason == Reason::NoShow => Some(RepairNote::NoShow(saved.note)),
        _ if !saved.voided.is_empty() || was.decision().is_some() && before.is_built_upon(was) || moves_a_tie() => {
            Some(RepairNote::Correction(saved.note))
        }
        _ => None,
    }
}
