use super::Point;

/// The rule that a turn breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalTurn {
    /// The game had already ended.
    #[error("the game is over")]
    GameOver,
    /// A stone is moved by a player who still has some in hand.
    #[error("stones in hand must be placed first")]
    MustPlace,
    /// A stone is placed from an empty hand.
    #[error("no stone is left in hand")]
    HandEmpty,
    /// The player has no stone on the point moved from.
    #[error("the player has no stone on {0}")]
    NotOwnStone(Point),
    /// The stone lands on another.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// A player with more than three stones jumps from the first point to the second.
    #[error("{1} is not next to {0}")]
    NotAdjacent(Point, Point),
    /// A mill is closed and no stone is taken.
    #[error("closing a mill must take a stone")]
    MustCapture,
    /// A stone is taken without a mill.
    #[error("no mill is closed")]
    NoMill,
    /// A stone is taken with a diagonal, on a board that has none.
    #[error("a diagonal is no mill in the nine-stone game")]
    NoDiagonals,
    /// A stone is taken with a diagonal closed by moving, under
    /// [`DiagonalMills::Placing`](super::DiagonalMills::Placing).
    #[error("a diagonal is a mill only on a placing turn")]
    DiagonalAfterPlacing,
    /// The opponent has no stone on the point taken from.
    #[error("the opponent has no stone on {0}")]
    NothingToTake(Point),
    /// The stone taken stands in a mill while others do not.
    #[error("{0} is protected by a mill")]
    Protected(Point),
}
