//! Who is there: check-in, and in a Swiss tournament byes on request and returns.

use crate::app::core::change::Change;
use crate::app::{App, Error, Field, Flaw, Official, Organiser, Result};
use crate::store::{HistoryEvent, entries, tournaments};
use crate::tournament::categories::delegation::Roll;
use crate::tournament::{Attendance, EventId, PlayerId, Score, TournamentId};

#[derive(Clone, Copy)]
pub enum Presence {
    /// Sits the round out for these points, or with `None` plays in it after all.
    Excuse(u32, Option<Score>),
    /// Comes back after a withdrawal.
    Return,
}

pub async fn check_in(app: &App, by: Official, id: TournamentId, player: PlayerId, present: bool) -> Result<()> {
    let mut change = app.official_change(by).await?;
    let event = tournaments::get(&mut change, id).await?.ok_or(Error::NotFound)?.event_id;
    change.check_duty(event).await?;
    change.check_in(id, player, present).await?;
    change.commit().await
}

/// Ticks or unticks every pupil of a school, in all the categories that have no draw yet.
pub async fn check_in_school(app: &App, by: Official, event: EventId, school: &str, present: bool) -> Result<()> {
    let mut change = app.official_change(by).await?;
    change.check_duty(event).await?;
    let view = change.event(event).await?;
    let rolls = Roll::all(&view.states(), &[]);
    for member in rolls.iter().filter(|roll| roll.is_of(school)).flat_map(Roll::playing) {
        if let Some((category, entrant)) = member.category.zip(member.entrant)
            && !category.schedule.is_drawn()
            && entrant.is_checked_in() != present
        {
            change.check_in(category.tournament.id, member.player.id, present).await?;
        }
    }
    change.commit().await
}

impl Change {
    pub(super) async fn check_in(&mut self, id: TournamentId, player: PlayerId, present: bool) -> Result<()> {
        if !entries::set_checked_in(self, id, player, present).await? {
            return Err(Error::UnknownPlayer(player));
        }
        self.log(id, HistoryEvent::CheckedIn { player, present }).await
    }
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
