use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Side;
use crate::game::Win;

/// Where a report leaves its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Ruling {
    NeedsRematch,
    NeedsToss,
    Decided(Decision),
}

impl Ruling {
    pub fn decision(self) -> Option<Decision> {
        match self {
            Self::Decided(decision) => Some(decision),
            Self::NeedsRematch | Self::NeedsToss => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    /// `None` is a draw, or a match to which neither came.
    pub winner: Option<Side>,
    pub reason: Reason,
    /// The move list of the last game played proves it.
    pub verified: bool,
}

/// What decided a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The arbiter named the winner and no more.
    Reported,
    TwoStones,
    Blocked,
    StoneCount,
    FirstCapture,
    Toss,
    Resignation,
    Forfeit,
    Disqualification,
    Draw,
    /// Neither player came, and both lose.
    NoShow,
}

impl Reason {
    /// Whether a player did not come to the match.
    pub fn is_absence(self) -> bool {
        matches!(self, Self::Forfeit | Self::NoShow)
    }
}

impl From<Win> for Reason {
    fn from(win: Win) -> Self {
        match win {
            Win::TwoStones => Self::TwoStones,
            Win::Blocked => Self::Blocked,
            Win::FirstCapture => Self::FirstCapture,
        }
    }
}
