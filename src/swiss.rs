//! Pairing a Swiss tournament by FIDE's Dutch system (Handbook C.04.3, in force from February 2026).
//!
//! Players are numbered from 0 in seed order. The top seed has White in the first round.
//!
//! ```
//! use dokuztas::swiss::{Outcome, Pairer};
//!
//! let mut pairer = Pairer::new(5, 3);
//! let round = pairer.pair()?;
//! assert_eq!((round.tables(), round.bye()), (&[(0, 2), (3, 1)][..], Some(4)));
//!
//! pairer.record(&round, &[Outcome::WhiteWon, Outcome::Drawn])?;
//! let round = pairer.pair()?;
//! // The lowest score takes the bye. As 1 and 3 have met, both leaders move down to play them.
//! assert_eq!((round.tables(), round.bye()), (&[(1, 0), (4, 3)][..], Some(2)));
//! # Ok::<(), dokuztas::swiss::Error>(())
//! ```

use crate::referee::{BySide, Side};
use crate::tournament::Score;
use crate::tournament::formats::swiss::dutch::{self, Terms};
use crate::tournament::score_card::{Round, ScoreCard};

/// A tournament as far as it has been played.
#[derive(Clone, Debug)]
pub struct Pairer {
    cards: Vec<ScoreCard>,
    played: usize,
    rounds: usize,
}

/// One round's tables and bye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    tables: Vec<(usize, usize)>,
    bye: Option<usize>,
    /// What it was made from, so that it cannot be recorded for another round.
    cards: Vec<ScoreCard>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// 1–0.
    WhiteWon,
    /// ½–½.
    Drawn,
    /// 0–1.
    BlackWon,
    /// Black scores 1. After a forfeit the two have not met, and have had no colour.
    WhiteAbsent,
    /// White scores 1.
    BlackAbsent,
    /// Neither scores.
    BothAbsent,
}

/// Why a round cannot be paired or recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Every round has been recorded.
    #[error("every round has been played")]
    Finished,
    /// Any pairing would repeat a game or a bye, or break the rule on colours.
    #[error("the rules allow no pairing")]
    NoPairing,
    /// A number that is not below the number of players.
    #[error("there is no player {0}")]
    UnknownPlayer(usize),
    /// The pairing is of another round or tournament, or the outcomes are not one a table.
    #[error("the results are not those of the next round")]
    OtherRound,
}

impl Pairer {
    /// A tournament before its first round.
    #[must_use]
    pub fn new(players: usize, rounds: usize) -> Self {
        Self { cards: vec![ScoreCard::new(); players], played: 0, rounds }
    }

    /// Pairs the next round.
    ///
    /// # Errors
    ///
    /// [`Error::Finished`] or [`Error::NoPairing`].
    pub fn pair(&self) -> Result<Pairing, Error> {
        self.pair_without(&[])
    }

    /// Pairs the next round without these players, who score nothing in it.
    ///
    /// # Errors
    ///
    /// Those of [`Self::pair`], or [`Error::UnknownPlayer`].
    pub fn pair_without(&self, absent: &[usize]) -> Result<Pairing, Error> {
        if let Some(&player) = absent.iter().find(|&&player| player >= self.cards.len()) {
            return Err(Error::UnknownPlayer(player));
        }
        if self.played == self.rounds {
            return Err(Error::Finished);
        }
        let terms = Terms {
            is_final_round: self.played + 1 == self.rounds,
            initial_colour: Side::Light,
            excused: absent,
            groups_apart: &[],
            forbidden: &[],
            relax_colours: false,
        };
        let pairs = dutch::pair(&self.cards, &terms).ok_or(Error::NoPairing)?;
        Ok(Pairing {
            tables: pairs.tables.iter().map(|table| (table.light, table.dark)).collect(),
            bye: pairs.bye,
            cards: self.cards.clone(),
        })
    }

    /// Ends the round, with an outcome for each of its tables in their order. The bye scores 1.
    ///
    /// # Errors
    ///
    /// [`Error::OtherRound`], and nothing is recorded.
    pub fn record(&mut self, round: &Pairing, outcomes: &[Outcome]) -> Result<(), Error> {
        if round.cards != self.cards || round.tables.len() != outcomes.len() || self.played == self.rounds {
            return Err(Error::OtherRound);
        }
        for (player, card) in self.cards.iter_mut().enumerate() {
            card.push(if round.bye == Some(player) { Round::Bye } else { Round::Excused(Score::ZERO) });
        }
        for (&(light, dark), outcome) in round.tables.iter().zip(outcomes) {
            let players = BySide { light, dark };
            for side in Side::BOTH {
                self.cards[players[side]][self.played] = outcome.for_side(side, players[!side]);
            }
        }
        self.played += 1;
        Ok(())
    }
}

impl Pairing {
    /// White and Black at each table, the top table first.
    #[must_use]
    pub fn tables(&self) -> &[(usize, usize)] {
        &self.tables
    }

    /// The odd player out.
    #[must_use]
    pub fn bye(&self) -> Option<usize> {
        self.bye
    }
}

impl Outcome {
    fn for_side(self, side: Side, opponent: usize) -> Round {
        let won_by =
            |winner| Round::Played { opponent, side, score: if side == winner { Score::ONE } else { Score::ZERO } };
        match self {
            Self::WhiteWon => won_by(Side::Light),
            Self::BlackWon => won_by(Side::Dark),
            Self::Drawn => Round::Played { opponent, side, score: Score::HALF },
            Self::WhiteAbsent => Round::Forfeit { opponent, side, won: side == Side::Dark },
            Self::BlackAbsent => Round::Forfeit { opponent, side, won: side == Side::Light },
            Self::BothAbsent => Round::Forfeit { opponent, side, won: false },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_players_meet_once_unless_one_was_absent() {
        for (outcome, next) in [(Outcome::BlackWon, Err(Error::NoPairing)), (Outcome::WhiteAbsent, Ok(1))] {
            let mut pairer = Pairer::new(2, 2);
            let round = pairer.pair().unwrap();
            assert_eq!(pairer.record(&round, &[]), Err(Error::OtherRound));
            pairer.record(&round, &[outcome]).unwrap();
            assert_eq!(pairer.record(&round, &[outcome]), Err(Error::OtherRound));
            assert_eq!(pairer.pair().map(|round| round.tables().len()), next);
        }
    }

    #[test]
    fn odd_requests_get_an_answer() {
        assert_eq!(Pairer::new(4, 0).pair(), Err(Error::Finished));
        assert_eq!(Pairer::new(4, 1).pair_without(&[4]), Err(Error::UnknownPlayer(4)));
        assert_eq!([0, 1].map(|players| Pairer::new(players, 1).pair().unwrap().bye()), [None, Some(0)]);
    }
}
