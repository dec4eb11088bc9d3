use std::ops::Not;

use serde::Serialize;

/// One of the two players of a game, named by the order of their first turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// Makes the first turn.
    First,
    /// Makes the second turn.
    Second,
}

impl Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
