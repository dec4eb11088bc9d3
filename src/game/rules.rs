use serde::{Deserialize, Serialize};

/// Which of the two games is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Variant {
    /// Dokuz Taş: nine stones each.
    #[default]
    Nine,
    /// Oniki Taş: twelve stones each, on a board with four corner diagonals.
    Twelve,
}

impl Variant {
    /// How many stones each player starts with.
    #[must_use]
    pub const fn stones(self) -> u8 {
        match self {
            Self::Nine => 9,
            Self::Twelve => 12,
        }
    }
}

/// When three stones on a diagonal of the twelve-stone board are a mill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiagonalMills {
    /// They take and protect only on a turn that places a stone.
    #[default]
    Placing,
    /// They count like any other line.
    Always,
}

/// What it means when all 24 stones of the twelve-stone game fill the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FullBoard {
    /// The player to move is blocked, and loses.
    #[default]
    Blocked,
    /// The game ends level.
    Tie,
}

/// A variant with its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) variant: Variant,
    pub(crate) diagonal_mills: DiagonalMills,
    pub(crate) full_board: FullBoard,
    pub(crate) first_capture_wins: bool,
}

impl Rules {
    /// The variant with the default of every option.
    #[must_use]
    pub fn new(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// Sets when diagonal mills count. The nine-stone board has no diagonals.
    #[must_use]
    pub fn with_diagonal_mills(self, diagonal_mills: DiagonalMills) -> Self {
        Self { diagonal_mills, ..self }
    }

    /// Sets what a full board means. Eighteen stones never fill it.
    #[must_use]
    pub fn with_full_board(self, full_board: FullBoard) -> Self {
        Self { full_board, ..self }
    }

    /// The same rules for a rematch, which the first capture wins and ends.
    #[must_use]
    pub fn for_rematch(self) -> Self {
        Self { first_capture_wins: true, ..self }
    }
}
