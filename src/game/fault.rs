use super::{IllegalTurn, Turn};

/// The longest move list that is replayed. A 20-minute game has about a tenth of this.
pub(crate) const MAX_TURNS: usize = 2_000;

/// What is wrong with a written turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It breaks a rule.
    #[error("{0}: {1}")]
    Illegal(Turn, IllegalTurn),
    /// It names a place that is not on the board, such as `d4`.
    #[error("{0} is not a point of the board")]
    NoSuchPoint(String),
    /// It takes more than one stone.
    #[error("a turn takes one stone at most")]
    DoubleCapture,
    /// It is not a turn at all.
    #[error("cannot read {0:?}")]
    Unreadable(String),
    /// A move number comes too early: a turn was left blank, or a number was skipped.
    #[error("{turns} turns are missing before move number {number}")]
    TurnsMissing {
        /// The move number.
        number: usize,
        /// How many turns should stand before it and do not.
        turns: usize,
    },
    /// A question mark or a dash stands in its place.
    #[error("the turn is left blank")]
    Blank,
    /// A move number stands before a turn of the second player, as the line above it has a turn too many.
    #[error("there is a turn too many before move number {number}")]
    TurnTooMany {
        /// The move number.
        number: usize,
    },
    /// It follows the result that closed the record.
    #[error("the record goes on after its result")]
    AfterResult,
    /// A bracket is opened and never closed, which would hide the turns after it.
    #[error("a remark is not closed")]
    UnclosedRemark,
    /// Another game's tags begin here.
    #[error("there is more than one game")]
    SeveralGames,
    /// The result after the moves is not the one in the tags.
    #[error("the record states two results")]
    TwoResults,
    /// The record starts from a set-up position, so it is not a whole game.
    #[error("the game starts from a set-up position")]
    SetUp,
    /// The record names another game than the one that the rules are for.
    #[error("the record is a game of {0:?}")]
    OtherGame(String),
    /// It is past the limit of 2,000 turns.
    #[error("the game is longer than {MAX_TURNS} turns")]
    TooLong,
}

impl Fault {
    /// Whether it is a gap, or a turn too many, which version 0.1.0 did not look for.
    pub(crate) fn is_a_gap(&self) -> bool {
        matches!(self, Self::Blank | Self::TurnsMissing { .. } | Self::TurnTooMany { .. })
    }
}
