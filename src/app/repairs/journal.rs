//! Reading off what a repair changed.

use std::collections::{BTreeMap, HashMap};

use crate::app::change::Change;
use crate::app::{Overview, Result};
use crate::referee::BySide;
use crate::store::repairs::{Edit, EntryState, MatchState, Patch};
use crate::store::{Deed, MatchDeed, matches, reports};
use crate::tournament::{Entrant, EntryId, Match, MatchId, TournamentId};

/// All that a repair can change.
pub(super) struct Snapshot {
    pub overview: Overview,
    pub entries: BTreeMap<EntryId, EntryState>,
    pub matches: BTreeMap<MatchId, MatchState>,
}

pub(super) type Holders = HashMap<MatchId, BySide<EntryId>>;

impl Snapshot {
    pub fn patch_to(&self, after: &Self) -> Patch {
        Patch {
            entries: edits(&self.entries, &after.entries),
            matches: edits(&self.matches, &after.matches),
            registered: None,
            rounds: after.overview.schedule.last_round(),
        }
    }

    pub fn holders(&self) -> Holders {
        self.overview.schedule.matches().iter().filter_map(|each| Some((each.id, each.holders()?))).collect()
    }

    pub fn results_lost_in(&self, after: &Self) -> Vec<MatchId> {
        let report = |of: &Self, id| of.matches.get(&id).and_then(|state| state.report);
        let with_result = self.overview.schedule.matches().iter().filter(|each| each.ruling.is_some());
        with_result.map(|each| each.id).filter(|&id| report(self, id) != report(after, id)).collect()
    }
}

fn edits<Id: Copy + Ord, State: Clone + Eq>(
    before: &BTreeMap<Id, State>,
    after: &BTreeMap<Id, State>,
) -> Vec<Edit<Id, State>> {
    let changed = after.iter().filter(|&(id, state)| before.get(id) != Some(state));
    changed.map(|(&id, state)| Edit { id, before: before.get(&id).cloned(), after: state.clone() }).collect()
}

impl Change {
    pub(super) async fn snapshot(&mut self, id: TournamentId) -> Result<Snapshot> {
        let (overview, reports) = (self.overview(id).await?, reports::ids_in_force(self, id).await?);
        let entry =
            |each: &Entrant| (each.id, EntryState { player: each.player.id, attendance: each.attendance.clone() });
        let state = |each: &Match| {
            (each.id, MatchState { pairing: each.pairing, report: reports.get(&each.id).copied().zip(each.holders()) })
        };
        Ok(Snapshot {
            entries: overview.entrants().iter().map(entry).collect(),
            matches: overview.schedule.matches().iter().map(state).collect(),
            overview,
        })
    }

    /// Takes its report from each match that no longer has the players whom it `had`.
    pub(super) async fn void_reseated(&mut self, id: TournamentId, had: &Holders) -> Result<()> {
        let reseated = matches::schedule(self, id).await?.void_reseated(|each| had.get(&each).copied());
        Ok(matches::set_reports(self, &reseated.into_iter().map(|each| (each, None)).collect::<Vec<_>>()).await?)
    }

    pub(super) async fn log_voided(&mut self, before: &Overview, ids: &[MatchId]) -> Result<()> {
        let voided = ids.iter().filter_map(|&id| before.schedule.get(id));
        let deeds =
            voided.filter_map(|each| Some(Deed::Match(before.note(each)?, MatchDeed::Voided { before: each.ruling? })));
        self.log_all(before.tournament.id, &deeds.collect::<Vec<_>>()).await
    }
}
