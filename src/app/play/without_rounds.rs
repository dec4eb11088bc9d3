//! Running a tournament that has no rounds: who is there to be called, and when it ends.

use chrono::Utc;
use serde::Deserialize;

use crate::app::core::change::Change;
use crate::app::{App, Error, Organiser, Result, Topic, TournamentView};
use crate::store::{HistoryEvent, entries, tournaments};
use crate::tournament::{Attendance, Closing, Departure, PlayerId, Readiness, TournamentId};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// The player is not called again until they are back. A match that has just been called is taken back.
    Rest,
    /// The player keeps their results, and is marked as gone. A game that they have begun can be called off.
    Leave,
    /// The player is back from a rest or from leaving, and joins the end of the line.
    Return,
}

pub async fn grant(app: &App, by: &Organiser, id: TournamentId, player: PlayerId, wish: Wish) -> Result<()> {
    let mut change = app.change(by).await?;
    let state = change.state_without_rounds(id).await?;
    let entrant = state.entrant_of(player)?;
    let departure = entrant.attendance.departure;
    match wish {
        Wish::Rest => {
            entries::set_readiness(&mut change, entrant.id, Readiness { is_resting: true, since: None }).await?;
        }
        Wish::Leave if departure.is_none() => {
            let departure = Departure { order: state.next_to_leave(), disqualified: false, annulled: false };
            let attendance = Attendance { departure: Some(departure), ..Attendance::default() };
            entries::set_attendance(&mut change, entrant.id, &attendance).await?;
            change.log(id, HistoryEvent::Withdrawal { player, withdrawn: true }).await?;
        }
        Wish::Return if entrant.is_erased || !entrant.attendance.is_ranked() => return Err(Error::AlreadyLeft),
        Wish::Return if !state.present().contains(&entrant.id) => {
            entries::set_readiness(&mut change, entrant.id, Readiness::ready(Utc::now())).await?;
            if departure.is_some() {
                entries::set_attendance(&mut change, entrant.id, &Attendance::default()).await?;
                change.log(id, HistoryEvent::Withdrawal { player, withdrawn: false }).await?;
            }
        }
        // A second click finds it done.
        Wish::Leave | Wish::Return => {}
    }
    change.announce(Topic::Tournament(id));
    change.commit().await
}

/// Ends it, gives it another end time, or lets it go on after its end.
pub async fn set_closing(app: &App, by: &Organiser, id: TournamentId, closing: Closing) -> Result<()> {
    let mut change = app.change(by).await?;
    if change.state_without_rounds(id).await?.tournament.closing == closing {
        return Ok(());
    }
    tournaments::set_closing(&mut change, id, closing).await?;
    if !closing.is_closed && !change.state(id).await?.has_time_for_a_match(Utc::now()) {
        return Err(Error::EndTooSoon);
    }
    change.log(id, HistoryEvent::ClosingChanged(closing)).await?;
    change.withdraw_the_erased(id).await?;
    change.seat(id, &[]).await?;
    change.commit().await
}

impl Change {
    async fn state_without_rounds(&mut self, id: TournamentId) -> Result<TournamentView> {
        let state = self.state(id).await?;
        if state.schedule.is_drawn() && !state.format().has_rounds() { Ok(state) } else { Err(Error::ChangedMeanwhile) }
    }
}
