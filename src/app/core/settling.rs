//! What was true on the day stays true: a finished event stops following the register and the letterhead.
//!
//! An event is settled by the change that finishes it, or at the start if an earlier version finished it. One that
//! has ended in another way is settled just before anything that it follows is changed.

use chrono::{Local, TimeDelta};

use super::change::Change;
use crate::app::{Result, TournamentView};
use crate::store::entries::settling;
use crate::store::events::letterheads;
use crate::store::{players, tournaments};
use crate::tournament::{EventId, PlayerId, PlayerRecord, TournamentId};

/// A category that has no draw so long after its event's date will not be played, and does not keep the event open.
const LAST_CALL: TimeDelta = TimeDelta::days(30);

impl Change {
    /// Changes players in the register. Their names change everywhere, and their other details only where play is
    /// not over.
    pub async fn update_players(&mut self, players: &[PlayerRecord]) -> Result<()> {
        self.settle_events_of(&players.iter().map(|player| player.id).collect::<Vec<PlayerId>>()).await?;
        Ok(players::update(self, players).await?)
    }

    /// Settles the finished events that these players are in.
    pub async fn settle_events_of(&mut self, players: &[PlayerId]) -> Result<()> {
        for event in settling::events_following(self, players).await? {
            self.settle_if_finished(event).await?;
        }
        Ok(())
    }

    pub async fn settle_finished_events(&mut self) -> Result<()> {
        for event in letterheads::events_following(self).await? {
            self.settle_if_finished(event).await?;
        }
        Ok(())
    }

    pub async fn settle_if_finished(&mut self, event: EventId) -> Result<()> {
        let categories = tournaments::of_events(self, &[event]).await?;
        let last_called = Local::now().date_naive() - LAST_CALL;
        let counts =
            |each: &&TournamentView| each.schedule.is_drawn() || each.tournament.setup.event.date >= last_called;
        if TournamentView::are_finished(self.states(&categories).await?.iter().filter(counts)) {
            settling::settle(self, Some(event), None).await?;
            letterheads::settle(self, event).await?;
        }
        Ok(())
    }

    /// Settles the event of a tournament that this change may have finished.
    pub(super) async fn settle_after_play(&mut self, id: TournamentId) -> Result<()> {
        let is_loaded = self.in_play.as_ref().is_some_and(|loaded| loaded.state.tournament.id == id);
        let is_due =
            |state: &TournamentView| state.is_finished() && state.entrants().iter().any(|each| !each.is_settled);
        if (is_loaded || settling::may_be_due(self, id).await?)
            && let Some(state) = self.states(&[id]).await?.pop().filter(is_due)
        {
            self.settle_if_finished(state.tournament.event_id).await?;
        }
        Ok(())
    }
}
