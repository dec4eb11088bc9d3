//! How an address names a puzzle.

use std::fmt;

use serde::Deserialize;

use crate::game::Variant;
use crate::tournament::MatchId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameId {
    Match(MatchId),
    Starter(Variant, u8),
}

/// Names a puzzle by its game and the number of turns before it: `12-31`, or in the starter set `nine-3-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct PuzzleId {
    pub(super) game: GameId,
    pub(super) nth: usize,
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game {
            GameId::Match(id) => write!(f, "{id}-{}", self.nth),
            GameId::Starter(variant, seed) => {
                write!(f, "{}-{seed}-{}", serde_plain::to_string(&variant).map_err(|_| fmt::Error)?, self.nth)
            }
        }
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = Box<dyn std::error::Error>;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (game, nth) = text.rsplit_once('-').ok_or("a puzzle has a game and a turn")?;
        let game = match game.split_once('-') {
            Some((variant, seed)) => GameId::Starter(serde_plain::from_str(variant)?, seed.parse()?),
            None => GameId::Match(MatchId(game.parse()?)),
        };
        Ok(Self { game, nth: nth.parse()? })
    }
}
