//! A player's rounds, which is all that pairing and tie-breaks go by. Players are numbered from 0 by seed.

use std::collections::HashMap;

use super::{Entrant, EntryId, Schedule, Score};
use crate::referee::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Played {
        opponent: usize,
        side: Side,
        score: Score,
    },
    /// At least one of the two did not come, so they have not met and have had no colour.
    Forfeit {
        opponent: usize,
        side: Side,
        won: bool,
    },
    /// The pairing's bye, for the odd player out.
    Bye,
    /// The player was left out of the pairing: by request, before a late entry, or after a withdrawal.
    Excused(Score),
}

pub type ScoreCard = Vec<Round>;

impl Round {
    pub fn score(self) -> Score {
        match self {
            Self::Played { score, .. } | Self::Excused(score) => score,
            Self::Forfeit { won: true, .. } | Self::Bye => Score::ONE,
            Self::Forfeit { won: false, .. } => Score::ZERO,
        }
    }

    pub fn is_played(self) -> bool {
        matches!(self, Self::Played { .. })
    }

    /// Whether the player was not there to play.
    pub fn is_absence(self) -> bool {
        !self.is_played() && self.score() != Score::ONE
    }
}

pub fn points(rounds: &[Round]) -> Score {
    rounds.iter().map(|round| round.score()).sum()
}

/// Returns the cards of `seeds`, in their order. A player whose match is not yet decided has no entry for that round.
pub fn cards(seeds: &[Entrant], schedule: &Schedule) -> Vec<ScoreCard> {
    let number_of: HashMap<EntryId, usize> = seeds.iter().map(|entrant| entrant.id).zip(0..).collect();
    let mut cards = vec![ScoreCard::new(); seeds.len()];
    for (number, matches) in schedule.main_rounds() {
        let excused = |entrant: &Entrant| Some(Round::Excused(entrant.attendance.excusal(number).unwrap_or_default()));
        let mut rounds: Vec<Option<Round>> = seeds.iter().map(excused).collect();
        for (each, side) in matches.iter().flat_map(|each| Side::BOTH.map(|side| (each, side))) {
            let numbers = each.seats().map(|seat| number_of.get(&seat.entry()?).copied());
            let Some(own) = numbers[side] else { continue };
            let excusal = |player: usize, side| seeds[player].attendance.excusal_at(each, side);
            rounds[own] = match (numbers[!side], each.decision().zip(each.scores())) {
                _ if excusal(own, side).is_some() => excusal(own, side).map(Round::Excused),
                (None, _) => Some(Round::Bye),
                // Whoever was to meet an excused player is left over, as the odd player is.
                (Some(opponent), _) if excusal(opponent, !side).is_some() => {
                    Some(if each.winner() == Some(side) { Round::Bye } else { Round::Excused(Score::ZERO) })
                }
                (Some(opponent), Some((decision, _))) if decision.reason.is_absence() => {
                    Some(Round::Forfeit { opponent, side, won: decision.winner == Some(side) })
                }
                (Some(opponent), decided) => {
                    decided.map(|(_, scores)| Round::Played { opponent, side, score: scores[side] })
                }
            };
        }
        for (card, round) in cards.iter_mut().zip(rounds) {
            card.extend(round);
        }
    }
    cards
}

/// Returns the colour of the first seed who had an opponent in the first round.
pub fn first_colour(cards: &[ScoreCard]) -> Option<Side> {
    cards.iter().find_map(|card| match *card.first()? {
        Round::Played { side, .. } | Round::Forfeit { side, .. } => Some(side),
        Round::Bye | Round::Excused(_) => None,
    })
}
