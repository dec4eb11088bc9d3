//! Who is there: check-in, and in a Swiss tournament byes on request and returns.

use crate::app::{App, Error, Field, Flaw, Organiser, Result};
use crate::store::{HistoryEvent, entries, tournaments};
use crate::tournament::{Attendance, PlayerId, Score, TournamentId};

#[derive(Clone, Copy)]
pub enum Presence {
    /// Sits the round out for these points, or with `None` plays in it after all.
    Excuse(u32, Option<Score>),
    /// Comes back after a withdrawal.
    Return,
}

pub async fn check_in(app: &App, by: &Organiser, id: TournamentId, player: PlayerId, present: bool) -> Result<()> {
    let mut change = app.change(by).await?;
    tournaments::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    if !entries::set_checked_in(&mut change, id, player, present).await? {
        return Err(Error::UnknownPlayer(player));
    }
    change.log(id, HistoryEvent::CheckedIn { player, present }).await?;
    change.commit().await
}

/// Holds for the Swiss rounds that are paired from now on.
pub async fn set_presence(
    app: &App,
    by: &Organiser,
    id: TournamentId,
    player: PlayerId,
    presence: Presence,
) -> Result<()> {
    let mut change = app.change(by).await?;
    let state = change.state(id).await?;
    if !state.format().pairs_round_by_round() || !state.schedule.is_drawn() {
        return Err(Error::NotFound);
    }
    let entrant = state.entrant_of(player)?;
    let history_event = match presence {
        Presence::Excuse(round, score) if state.rounds_ahead().contains(&round) => {
            if score > Some(Score::ONE) {
                return Err(Field::Points.flaw(Flaw::OutOfRange { least: 0, most: 1 }));
            }
            entries::set_excusal(&mut change, entrant.id, round, score).await?;
            HistoryEvent::Excused { player, round, halves: score.map(Score::halves) }
        }
        Presence::Return if !entrant.is_erased && !state.rounds_ahead().is_empty() => {
            let attendance = Attendance { departure: None, ..entrant.attendance.clone() };
            entries::set_attendance(&mut change, entrant.id, &attendance).await?;
            HistoryEvent::Withdrawal { player, withdrawn: false }
        }
        _ => return Err(Error::ChangedMeanwhile),
    };
    change.log(id, history_event).await?;
    change.commit().await
}
