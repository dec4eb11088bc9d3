//! Entries by school: the terms, taking in the schools' files, and changing their lists.

pub mod intake;
pub mod lists;
mod recognising;
mod replacing;
pub mod terms;

use crate::app::core::change::Change;
use crate::app::{App, Duty, EventView, Result, TournamentView};
use crate::store::events::delegations;
use crate::store::{HistoryEvent, entries, players};
use crate::text::names::compare;
use crate::tournament::categories::delegation::{Delegation, Nomination, Nominee, Roll};
use crate::tournament::{EventId, PlayerId, Tournament};

pub async fn delegations(app: &App, duty: Duty) -> Result<Vec<Delegation>> {
    Ok(delegations::of(&mut *app.store.read().await?, duty.event()).await?)
}

/// Returns the rolls of an event's schools by name. That of the pupils without a school comes last.
pub fn rolls<'a>(event: &'a EventView, delegations: &'a [Delegation]) -> Vec<Roll<'a>> {
    let mut rolls = Roll::all(&event.states(), delegations);
    rolls.sort_by(|a, b| a.school.is_empty().cmp(&b.school.is_empty()).then_with(|| compare(a.school, b.school)));
    rolls
}

impl Change {
    /// Returns the delegation of the school that goes by this name, which is empty if the school has none yet.
    async fn delegation(&mut self, event: EventId, school: &str) -> Result<Delegation> {
        let own = delegations::of(self, event).await?.into_iter().find(|delegation| delegation.is_of(school));
        Ok(own.unwrap_or_else(|| Delegation::invited(school.to_owned())))
    }

    /// Saves a school's list, and enters those on it who wait and for whom there is room.
    async fn save_and_place(&mut self, event: EventId, mut delegation: Delegation) -> Result<()> {
        let view = self.event(event).await?;
        let placed = delegation.place(&view.arrangements.terms.clone().unwrap_or_default(), &view.states());
        for id in view.categories.iter().map(|category| category.tournament.id) {
            let own: Vec<PlayerId> = placed.iter().filter(|(to, _)| *to == id).map(|&(_, player)| player).collect();
            if !own.is_empty() {
                let entered = self.enter_players(id, &own).await?;
                self.log(id, HistoryEvent::PlayersEntered(entered)).await?;
            }
        }
        Ok(delegations::save(self, event, &delegation).await?)
    }

    /// Places a pupil who waits on a school's list, now that their class or gender has been corrected.
    pub(in crate::app) async fn place_again(&mut self, player: PlayerId) -> Result<()> {
        for event in delegations::events_awaiting(self, player).await? {
            let lists = delegations::of(self, event).await?;
            let own = lists.into_iter().find(|list| list.nominees.iter().any(|each| each.player.id == player));
            if let Some(own) = own
                && !self.event(event).await?.is_finished()
            {
                self.save_and_place(event, own).await?;
            }
        }
        Ok(())
    }

    /// Notes on their schools' lists that a category is drawn without these pupils.
    pub(super) async fn note_absent(&mut self, from: &Tournament, absent: &[PlayerId]) -> Result<()> {
        let is_absent = |nominee: &Nominee| absent.contains(&nominee.player.id);
        for mut list in delegations::of(self, from.event_id).await? {
            if list.nominees.iter().any(is_absent) {
                for nominee in list.nominees.iter_mut().filter(|nominee| is_absent(nominee)) {
                    (nominee.nomination, nominee.category) = (Nomination::Absent, Some(from.id));
                }
                delegations::save(self, from.event_id, &list).await?;
            }
        }
        Ok(())
    }

    /// Gives their places back to the pupils whom a category's draw left out, since it has been taken back. Those who
    /// came too late for it are placed too.
    pub(super) async fn await_again(&mut self, within: &Tournament) -> Result<()> {
        let is_kept_out = |nominee: &Nominee| {
            nominee.category == Some(within.id)
                && matches!(nominee.nomination, Nomination::Absent | Nomination::Waiting)
        };
        let mut lists = delegations::of(self, within.event_id).await?;
        lists.retain(|list| list.nominees.iter().any(is_kept_out));
        let mut absent = Vec::new();
        for nominee in lists.iter_mut().flat_map(|list| &mut list.nominees) {
            if is_kept_out(nominee) && nominee.nomination == Nomination::Absent {
                nominee.nomination = Nomination::Entered;
                absent.push(nominee.player.id);
            }
        }
        if !absent.is_empty() {
            // Some may have joined as latecomers or substitutes since.
            let view = self.event(within.event_id).await?;
            absent.retain(|&player| view.categories.iter().all(|category| category.entrant_of(player).is_err()));
            let entered = self.enter_players(within.id, &absent).await?;
            self.log(within.id, HistoryEvent::PlayersEntered(entered)).await?;
        }
        for list in lists {
            self.save_and_place(within.event_id, list).await?;
        }
        Ok(())
    }

    /// Takes a pupil out of those categories of the event that have no draw yet.
    async fn take_out(&mut self, event: &EventView, player: PlayerId) -> Result<()> {
        let is_in = |category: &&TournamentView| category.entrant_of(player).is_ok();
        for category in event.categories.iter().filter(|category| !category.schedule.is_drawn()).filter(is_in) {
            entries::delete(self, category.tournament.id, player).await?;
            self.log(category.tournament.id, HistoryEvent::EntryRemoved(player)).await?;
        }
        Ok(())
    }

    /// Takes pupils who have left a list off the register, if it brought them there and nothing else has them.
    async fn forget_unless_used(&mut self, dropped: &[Nominee]) -> Result<()> {
        let brought: Vec<PlayerId> = dropped.iter().filter(|each| each.is_new).map(|each| each.player.id).collect();
        let unused = delegations::unused(self, &brought).await?;
        Ok(players::unlist(self, &unused).await?)
    }
}
