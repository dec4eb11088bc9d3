//! A player's rounds, which is all that pairing and tie-breaks go by. Players are numbered from 0 by seed.

use crate::referee::Side;
use crate::tournament::Score;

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
    /// Left out of the pairing: by request, before a late entry, or after a withdrawal.
    Excused(Score),
}

pub type Card = Vec<Round>;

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

    /// The player was not there to play.
    pub fn is_absence(self) -> bool {
        !self.is_played() && self.score() != Score::ONE
    }
}

pub fn points(rounds: &[Round]) -> Score {
    rounds.iter().map(|round| round.score()).sum()
}
