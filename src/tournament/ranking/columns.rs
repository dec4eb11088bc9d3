//! The columns of a table of standings. The page and the printout show these, and the spreadsheet and the API add
//! them to their fixed columns.

use serde::Serialize;

use super::TieBreak;
use crate::tournament::model::{Mean, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Played,
    Wins,
    Draws,
    Losses,
    Points,
    /// The places gained over the last evening of a club ladder.
    Movement,
    /// The evenings that a member has come to.
    Evenings,
    TieBreak(TieBreak),
}

impl Column {
    /// A bracket ranks by how far each player got, so its table only counts their matches.
    pub const OF_A_BRACKET: [Self; 4] = [Self::Played, Self::Wins, Self::Draws, Self::Losses];

    /// Returns the columns of a table that ranks by points, and then by these tie-breaks.
    pub fn by_points(tie_breaks: &[TieBreak]) -> Vec<Self> {
        // A direct encounter has no value to show, and wins and games have columns already.
        let shown = tie_breaks.iter().filter(|tie_break| {
            !matches!(tie_break, TieBreak::DirectEncounter | TieBreak::Wins | TieBreak::FewerGames)
        });
        Self::OF_A_BRACKET.into_iter().chain([Self::Points]).chain(shown.copied().map(Self::TieBreak)).collect()
    }

    pub fn tie_break(self) -> Option<TieBreak> {
        if let Self::TieBreak(tie_break) = self { Some(tie_break) } else { None }
    }
}

/// The number in one cell of the standings. Within a column, the greater figure ranks higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub enum Figure {
    Count(u32),
    Difference(i32),
    Score(Score),
    Mean(Mean),
}
