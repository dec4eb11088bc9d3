//! Reading off what a repair changed.

use std::collections::{BTreeMap, HashMap};

use crate::app::core::change::Change;
use crate::app::{Result, TournamentView};
use crate::referee::BySide;
use crate::store::matches::set_aside::{self, SetAside};
use crate::store::matches::{self, reports};
use crate::store::repairs::{Edit, EntrySnapshot, MatchSnapshot, Patch};
use crate::store::{HistoryEvent, MatchEvent};
use crate::tournament::{Entrant, EntryId, Match, MatchId, Pairing, TournamentId};

/// All that a repair can change.
pub(super) struct Snapshot {
    pub state: TournamentView,
    pub entries: BTreeMap<EntryId, EntrySnapshot>,
    pub matches: BTreeMap<MatchId, MatchSnapshot>,
}

pub(super) type Holders = HashMap<MatchId, BySide<EntryId>>;

impl Snapshot {
    pub fn patch_to(&self, after: &Self) -> Patch {
        Patch {
            entries: edits(&self.entries, &after.entries),
            matches: edits(&self.matches, &after.matches),
            registered: None,
            played_as: None,
            rounds: after.state.schedule.last_round(),
        }
    }

    /// Returns an earlier pairing of a match, at the table that the queue has given it since, if there is a queue.
    pub fn at_its_table(&self, id: MatchId, earlier: Pairing) -> Pairing {
        match self.matches.get(&id).filter(|_| self.state.is_queued()) {
            Some(now) => Pairing { table: now.pairing.table, ..earlier },
            None => earlier,
        }
    }

    pub fn holders(&self) -> Holders {
        self.state.schedule.matches().iter().filter_map(|each| Some((each.id, each.holders()?))).collect()
    }

    pub fn results_lost_in(&self, after: &Self) -> Vec<MatchId> {
        let report = |of: &Self, id| of.matches.get(&id).and_then(|snapshot| snapshot.report);
        let with_result = self.state.schedule.matches().iter().filter(|each| each.ruling.is_some());
        with_result.map(|each| each.id).filter(|&id| report(self, id) != report(after, id)).collect()
    }
}

fn edits<Id: Copy + Ord, MatchState: Clone + Eq>(
    before: &BTreeMap<Id, MatchState>,
    after: &BTreeMap<Id, MatchState>,
) -> Vec<Edit<Id, MatchState>> {
    let changed = after.iter().filter(|&(id, snapshot)| before.get(id) != Some(snapshot));
    changed.map(|(&id, snapshot)| Edit { id, before: before.get(&id).cloned(), after: snapshot.clone() }).collect()
}

impl Change {
    pub(super) async fn snapshot(&mut self, id: TournamentId) -> Result<Snapshot> {
        let state = self.state(id).await?;
        let reports = reports::ids_in_force(self, id).await?;
        let entry =
            |each: &Entrant| (each.id, EntrySnapshot { player: each.player.id, attendance: each.attendance.clone() });
        let snapshot = |each: &Match| {
            (
                each.id,
                MatchSnapshot { pairing: each.pairing, report: reports.get(&each.id).copied().zip(each.holders()) },
            )
        };
        Ok(Snapshot {
            entries: state.entrants().iter().map(entry).collect(),
            matches: state.schedule.matches().iter().map(snapshot).collect(),
            state,
        })
    }

    /// Takes its report from each match that no longer has the players whom it `had`.
    pub(super) async fn void_reseated(&mut self, id: TournamentId, had: &Holders) -> Result<()> {
        let reseated = matches::schedule(self, id).await?.void_reseated(|each| had.get(&each).copied());
        Ok(matches::set_reports(self, &reseated.into_iter().map(|each| (each, None)).collect::<Vec<_>>()).await?)
    }

    /// Puts voided results in the history, and sets aside those whose matches are still there.
    pub(super) async fn keep_voided(&mut self, before: &Snapshot, after: &Snapshot, ids: &[MatchId]) -> Result<()> {
        for &match_id in ids {
            if let Some(((report, players), now)) = before.matches[&match_id].report.zip(after.matches.get(&match_id)) {
                let successor = now.report.map(|(report, _)| report);
                set_aside::insert(self, SetAside { report, match_id, players, successor, cause: None }).await?;
            }
        }
        let state = &before.state;
        let history_events = ids.iter().filter_map(|&id| state.schedule.get(id)).filter_map(|each| {
            Some(HistoryEvent::Match(state.note(each)?, MatchEvent::Voided { before: each.ruling? }))
        });
        self.log_all(state.tournament.id, &history_events.collect::<Vec<_>>()).await
    }
}
