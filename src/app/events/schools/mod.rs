//! Entries by school: the terms, taking in the schools' files, and changing their lists.

pub mod intake;
pub mod lists;
mod replacing;
pub mod terms;

use crate::app::core::change::Change;
use crate::app::{App, Duty, EventView, Result, TournamentView};
use crate::store::events::delegations;
use crate::store::{HistoryEvent, entries, players};
use crate::text::names::compare;
use crate::tournament::categories::delegation::{Delegation, Nominee, Roll};
use crate::tournament::{EventId, PlayerId};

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
