//! What a changed result does to the later matches of a bracket. Those that get other players lose their results,
//! which come back when the report that they followed from does.

use std::collections::BTreeMap;

use super::note;
use crate::app::core::change::Change;
use crate::app::{Error, Result};
use crate::store::matches::reports::{self, ReportId};
use crate::store::matches::set_aside::{self, Of, SetAside};
use crate::store::{HistoryEvent, MatchEvent};
use crate::tournament::{Match, MatchId, Schedule, TournamentState};

pub(super) struct KnockOn<'a> {
    /// The tournament before the change.
    state: &'a TournamentState,
    /// The report that is going out of force.
    replaced: Option<ReportId>,
    /// These matches have results that came back with the replaced report, and do not outlast it.
    tied_to_replaced: Vec<MatchId>,
    in_force: BTreeMap<MatchId, Option<ReportId>>,
    voided: Vec<(SetAside, HistoryEvent)>,
    revived: Vec<HistoryEvent>,
}

pub(super) struct Outcome {
    /// The report that each later match that has changed is to have.
    pub in_force: BTreeMap<MatchId, Option<ReportId>>,
    /// These matches have lost their results.
    pub voided: Vec<MatchId>,
    pub history_events: Vec<HistoryEvent>,
}

impl<'a> KnockOn<'a> {
    pub async fn of_replacing(
        change: &mut Change,
        state: &'a TournamentState,
        replaced: Option<ReportId>,
    ) -> Result<Self> {
        let tied_to_replaced = match replaced {
            Some(replaced) => set_aside::forget_cause(change, replaced).await?,
            None => Vec::new(),
        };
        Ok(Self {
            state,
            replaced,
            tied_to_replaced,
            in_force: BTreeMap::new(),
            voided: Vec::new(),
            revived: Vec::new(),
        })
    }

    /// Sets aside the results of matches that have been given other players.
    pub async fn void(&mut self, change: &mut Change, reseated: Vec<Match>) -> Result<()> {
        for later in reseated {
            self.in_force.insert(later.id, None);
            let Some((before, players)) = later.ruling.zip(later.holders()) else { continue };
            let report = reports::in_force(change, later.id).await?.ok_or(Error::NotFound)?.id;
            let row = SetAside { report, match_id: later.id, players, successor: None, cause: self.replaced };
            set_aside::insert(change, row).await?;
            let note = note(self.state, &later, players);
            self.voided.push((row, HistoryEvent::Match(note, MatchEvent::Voided { before })));
        }
        Ok(())
    }

    /// Gives the `schedule` each result that was voided with this `cause`, if its players meet again.
    pub async fn revive(&mut self, change: &mut Change, schedule: &mut Schedule, cause: ReportId) -> Result<()> {
        let mut candidates = set_aside::list(change, Of::Cause(cause)).await?;
        // A result that has just been voided stands if those that come back lead to its players again.
        let just_voided = self.voided.iter().map(|&(row, _)| row);
        candidates.extend(just_voided.filter(|row| !self.tied_to_replaced.contains(&row.match_id)));
        candidates.sort_by_cached_key(|row| schedule.matches().iter().position(|each| each.id == row.match_id));
        for row in candidates {
            let is_vacant = |later: &Match| later.ruling.is_none() && later.holders() == Some(row.players);
            let Some(later) = schedule.get(row.match_id).copied().filter(is_vacant) else { continue };
            let after = reports::get(change, row.report).await?.judged.map(|judged| judged.ruling);
            let mut with_it = schedule.clone();
            let mut displaced = with_it.rule(later.pairing.number, after);
            displaced.retain(|each| each.ruling.is_some());
            // A leaver's opponent may have gone through since, and played on.
            if displaced.iter().any(|each| !self.tied_to_replaced.contains(&each.id)) {
                continue;
            }
            *schedule = with_it;
            self.void(change, displaced).await?;
            self.in_force.insert(row.match_id, Some(row.report));
            let has_stood = self.voided.extract_if(.., |(other, _)| other.report == row.report).count() > 0;
            if !has_stood {
                set_aside::note_revived(change, row.report, cause).await?;
                let note = note(self.state, &later, row.players);
                self.revived.push(HistoryEvent::Match(note, MatchEvent::Redone { after }));
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Outcome {
        let (voided, mut history_events): (Vec<_>, Vec<_>) =
            self.voided.into_iter().map(|(row, history_event)| (row.match_id, history_event)).unzip();
        history_events.extend(self.revived);
        Outcome { in_force: self.in_force, voided, history_events }
    }
}
