use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::tournament::ranking::TieBreak;

/// What the organiser decides about a Swiss tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = SwissOptions)]
pub struct Options {
    /// Without a number, it has the one suggested for its field, which the draw then fixes.
    pub rounds: Option<u32>,
    /// Players of one school do not meet, as long as a round can be paired that way.
    pub schools_apart: bool,
    #[schema(value_type = Vec<TieBreak>)]
    pub tie_breaks: TieBreaks,
}

impl Options {
    /// The suggestion leaves one player unbeaten, with a round more to sort the places behind if the field has room.
    pub fn rounds_for(self, players: usize) -> u32 {
        let halvings = players.next_power_of_two().ilog2().max(1);
        self.rounds.unwrap_or(halvings + u32::from(players.div_ceil(2) > halvings as usize))
    }
}

/// Tie-breaks in their order, each at most once. A lot leaves no tie, so nothing follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<TieBreak>", into = "Vec<TieBreak>")]
pub struct TieBreaks([Option<TieBreak>; TieBreak::ALL.len()]);

impl Default for TieBreaks {
    fn default() -> Self {
        use TieBreak::{Buchholz, BuchholzCut1, DirectEncounter, SonnebornBerger, Wins};
        vec![DirectEncounter, BuchholzCut1, Buchholz, SonnebornBerger, Wins].into()
    }
}

impl From<Vec<TieBreak>> for TieBreaks {
    fn from(chosen: Vec<TieBreak>) -> Self {
        let mut order = Vec::new();
        for tie_break in chosen {
            if !order.contains(&tie_break) && !order.contains(&TieBreak::Lot) {
                order.push(tie_break);
            }
        }
        Self(std::array::from_fn(|index| order.get(index).copied()))
    }
}

impl From<TieBreaks> for Vec<TieBreak> {
    fn from(order: TieBreaks) -> Self {
        order.0.into_iter().flatten().collect()
    }
}
