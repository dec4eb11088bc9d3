//! Who is there for which round of a Swiss tournament: byes on request, withdrawals, returns and late entries.

use super::change::Change;
use super::{App, Error, Field, Flaw, Organiser, Overview, Result, Roll};
use crate::store::{Deed, entries};
use crate::tournament::{DrawError, PlayerId, Score, TournamentId};

#[derive(Clone, Copy)]
pub enum Presence {
    /// Sits the round out for these points, or with `None` plays in it after all.
    Excuse(u32, Option<Score>),
    Withdraw,
    Return,
}

impl App {
    /// Holds for rounds that are paired from now on.
    pub async fn set_presence(
        &self,
        by: &Organiser,
        id: TournamentId,
        player: PlayerId,
        presence: Presence,
    ) -> Result<()> {
        let mut change = self.change(by).await?;
        let overview = change.running_swiss(by, id).await?;
        let entry = overview.entrants().iter().find(|entrant| entrant.player.id == player).ok_or(Error::NotFound)?.id;
        let deed = match presence {
            Presence::Excuse(round, _) if !overview.rounds_ahead().contains(&round) => {
                return Err(Error::ChangedMeanwhile);
            }
            Presence::Excuse(round, score) => {
                entries::set_excusal(&mut change, entry, round, score).await?;
                Deed::Excused { player, round, halves: score.map(Score::halves) }
            }
            Presence::Withdraw | Presence::Return => {
                let withdrawn = matches!(presence, Presence::Withdraw);
                entries::set_withdrawn(&mut change, entry, withdrawn).await?;
                // Someone who has left collects no half points for the rounds after that.
                for round in overview.rounds_ahead().filter(|_| withdrawn) {
                    entries::set_excusal(&mut change, entry, round, None).await?;
                }
                Deed::Withdrawal { player, withdrawn }
            }
        };
        change.log(id, deed).await?;
        change.commit().await
    }

    /// Enters players as the last seeds, with `points` for the rounds that they missed.
    pub async fn enter_late(&self, by: &Organiser, id: TournamentId, roll: &Roll, points: Score) -> Result<()> {
        let mut change = self.change(by).await?;
        let before = change.running_swiss(by, id).await?;
        let missed = before.rounds_ahead().next().ok_or(Error::Draw(DrawError::NoRoundsLeft))? - 1;
        if points.halves() > 2 * missed {
            return Err(Field::Points.flaw(Flaw::OutOfRange { least: 0, most: missed as usize }));
        }
        change.enter(id, roll).await?;
        let entrants = entries::of(&mut change, id).await?;
        let last_seed = before.entrants().iter().filter_map(|entrant| entrant.seed).max().unwrap_or_default();
        for (entrant, seed) in entrants.iter().skip(before.entrants().len()).zip(last_seed + 1..) {
            entries::set_seed(&mut change, entrant.id, seed, false).await?;
            // Spread evenly, since half points do not cost a player the chance of the bye, and whole ones do.
            for round in 1..=missed {
                let share = Score::from_halves((points.halves() + missed - round) / missed);
                entries::set_excusal(&mut change, entrant.id, round, Some(share)).await?;
            }
        }
        change.commit().await
    }
}

impl Change {
    async fn running_swiss(&mut self, by: &Organiser, id: TournamentId) -> Result<Overview> {
        let overview = Overview::load(self, (*by).into(), id).await?;
        if overview.format().is_swiss() && overview.schedule.is_drawn() { Ok(overview) } else { Err(Error::NotFound) }
    }
}
