//! Putting back what a repair changed. Results entered since then stay, unless they get other players.

use std::collections::HashSet;

use super::journal::Snapshot;
use super::{Consent, Operation, RepairEffect};
use crate::app::core::change::Change;
use crate::app::{Error, Result};
use crate::store::entries::settling;
use crate::store::players::{self, merges};
use crate::store::repairs::{self, Edit, Patch};
use crate::store::{HistoryEvent, RepairNote, entries, matches};
use crate::tournament::{Match, MatchId, Pairing, RepairId, Slot, TournamentId};

impl Change {
    pub(super) async fn undo(&mut self, now: Snapshot, repair: RepairId, consent: &Consent) -> Result<()> {
        let id = now.state.tournament.id;
        let (note, patch) = repairs::take(self, id, repair).await?.ok_or(Error::NothingToUndo)?;
        let later = repairs::of(self, id).await?.into_iter().filter(|other| other.id > repair).map(|other| other.note);
        if !is_as_left(&patch, &now) || is_superseded(note, &patch, &now, later) {
            return Err(Error::RepairInUse);
        }
        let mut had = now.holders();
        // A match that was made for a latecomer since goes with them, as long as it has had no result.
        let mut added: Vec<MatchId> = made_for_latecomer(&patch, &now).collect();
        let mut pairings = Vec::new();
        let mut reports = Vec::new();
        for Edit { id, before, after } in &patch.matches {
            let Some(before) = before else {
                added.push(*id);
                continue;
            };
            pairings.extend((before.pairing != after.pairing).then(|| now.at_its_table(*id, before.pairing)));
            // A forfeit goes with its withdrawal, but not a result that has since taken its place.
            let is_replaced = matches!(note, RepairNote::Departure { .. })
                && !after.pairing.part.is_in_bracket()
                && now.matches[id].report != after.report;
            if before.report != after.report && !is_replaced {
                reports.push((*id, before.report.map(|(report, _)| report)));
                had.extend(before.report.map(|(_, players)| (*id, players)));
            }
        }
        matches::delete(self, &added).await?;
        matches::save(self, id, &pairings).await?;
        matches::set_reports(self, &reports).await?;
        self.restore_entries(id, &patch).await?;
        self.void_reseated(id, &had).await?;
        // A match that the repair gave a table may need one still, for a later repair.
        self.seat(id, &[]).await?;
        self.forfeit_the_absent(id).await?;

        let after = self.snapshot(id).await?;
        // Later rounds may stand behind those that only the repair filled.
        if !after.state.schedule.has_every_round() {
            return Err(Error::RepairInUse);
        }
        let is_its_own = |id: &MatchId| {
            patch.matches.iter().any(|edit| edit.id == *id && edit.after.report == now.matches[id].report)
        };
        let lost: Vec<MatchId> = now.results_lost_in(&after).into_iter().filter(|id| !is_its_own(id)).collect();
        self.keep_voided(&now, &after, &lost).await?;
        consent.check(RepairEffect::new(Operation::RepairUndo(note), now.state, after.state, lost))?;
        self.log(id, HistoryEvent::RepairUndone(note)).await
    }

    async fn restore_entries(&mut self, id: TournamentId, patch: &Patch) -> Result<()> {
        for Edit { id: entry, before, after } in &patch.entries {
            let Some(before) = before else {
                entries::delete(self, id, after.player).await?;
                continue;
            };
            let is_elsewhere =
                before.player != after.player && merges::tournaments_of(self, before.player).await?.contains(&id);
            if is_elsewhere || players::get(self, before.player).await?.is_none() {
                return Err(Error::RepairInUse);
            }
            entries::set_player(self, *entry, before.player).await?;
            if let Some(background) = &patch.played_as {
                settling::settle_as(self, &[(*entry, background.clone())]).await?;
            }
            entries::set_attendance(self, *entry, &before.attendance).await?;
        }
        if let Some(player) = patch.registered
            && merges::tournaments_of(self, player).await?.is_empty()
        {
            players::unlist(self, &[player]).await?;
        }
        Ok(())
    }
}

/// Lists the matches outside rounds that have had no result, and have a player whom the patch added.
fn made_for_latecomer(patch: &Patch, now: &Snapshot) -> impl Iterator<Item = MatchId> {
    let untouched =
        now.state.schedule.matches().iter().filter(|each| each.pairing.is_outside_rounds() && each.version == 0);
    let has_latecomer =
        |each: &&Match| patch.entries.iter().any(|edit| edit.before.is_none() && each.side_of(edit.id).is_some());
    untouched.filter(has_latecomer).map(|each| each.id)
}

/// Whether what came after the repair took it for granted, though no pairing shows that.
fn is_superseded(note: RepairNote, patch: &Patch, now: &Snapshot, mut later: impl Iterator<Item = RepairNote>) -> bool {
    let RepairNote::Departure { .. } = note else {
        let mut own = patch.matches.iter().filter(|edit| Some(edit.id) == note.subject());
        return own.any(|edit| now.matches[&edit.id].report != edit.after.report);
    };
    // A later latecomer has no match against this player, and a later leaver has not forfeited one.
    let has_field_changed = now.state.format().everyone_meets()
        && later.any(|other| matches!(other, RepairNote::Latecomer(_) | RepairNote::Departure { .. }));
    has_field_changed || !patch.matches.is_empty() && now.state.schedule.last_round() > patch.rounds
}

/// Whether the entries and pairings of the patch are as it left them, and no other match rests on what it added.
fn is_as_left(patch: &Patch, now: &Snapshot) -> bool {
    let added_entries = patch.entries.iter().filter(|edit| edit.before.is_none()).map(|edit| Slot::Entry(edit.id));
    let added_matches = patch.matches.iter().filter(|edit| edit.before.is_none()).map(|edit| edit.after.pairing.number);
    let added: HashSet<Slot> =
        added_matches.flat_map(|number| [Slot::WinnerOf(number), Slot::LoserOf(number)]).chain(added_entries).collect();
    let rests_on_it = |pairing: &Pairing| added.contains(&pairing.slots.light) || added.contains(&pairing.slots.dark);
    let own: HashSet<MatchId> =
        patch.matches.iter().map(|edit| edit.id).chain(made_for_latecomer(patch, now)).collect();
    patch.entries.iter().all(|edit| now.entries.get(&edit.id) == Some(&edit.after))
        && patch.matches.iter().all(|edit| {
            now.matches
                .get(&edit.id)
                .is_some_and(|snapshot| snapshot.pairing == now.at_its_table(edit.id, edit.after.pairing))
        })
        && now.matches.iter().all(|(id, snapshot)| own.contains(id) || !rests_on_it(&snapshot.pairing))
}
