use super::{BySide, Leg, Reason, Ruling, Side};
use crate::game::ReplayError;

/// Why a report cannot stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Nothing in the report says who won.
    WinnerNeeded,
    /// The winner named is not what the rest of the report gives.
    WinnerContradicted {
        claimed: Side,
        shown: Ruling,
    },
    /// A rematch is reported, but the game did not call for one.
    NoRematchDue,
    /// A toss is reported, but the ladder did not reach it.
    NoTossDue,
    /// Neither player is said to have come, and yet more is reported.
    NoShowContradicted,
    Game(Leg, GameFault),
}

/// What is wrong with the report of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameFault {
    StarterNeeded,
    LightMustStart,
    Illegal {
        starter: Side,
        error: ReplayError,
    },
    /// Said to have ended on the board, which the moves do not show.
    NotOver,
    /// Said to have ended with a capture, which the moves do not show.
    NoCaptureShown,
    /// Said to have had no capture, and the moves show one.
    CaptureShown,
    /// Said to have run out of time, and the moves end it before that.
    EndedBeforeTime {
        winner: Side,
        reason: Reason,
    },
    /// The `1-0` that closes the move list is not what the moves give.
    StatedResultContradicted {
        stated: Option<Side>,
        shown: Option<Side>,
    },
    CaptureEndsOnlyRematch,
    CountNeeded,
    /// Neither player is said to have a stone on the board.
    NothingCounted,
    /// Said to have ended level, and the stones are not equal.
    NotLevel {
        shown: BySide<u8>,
    },
    ImpossibleCount {
        most: u8,
    },
    /// Twelve stones each fill the board, which ends the game before any count.
    FullBoardCounted,
    CountContradicted {
        claimed: BySide<u8>,
        shown: BySide<u8>,
    },
    /// A result is kept over its move list with a blank reason.
    ReasonNeeded,
}
