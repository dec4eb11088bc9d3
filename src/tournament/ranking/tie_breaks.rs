//! The tie-breaks, and the order in which a tournament applies them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    DirectEncounter,
    #[serde(rename = "buchholz_cut_1")]
    BuchholzCut1,
    #[serde(rename = "buchholz_cut_2")]
    BuchholzCut2,
    MedianBuchholz,
    Buchholz,
    SonnebornBerger,
    Wins,
    Progressive,
    StoneDifference,
    Lot,
    FewerGames,
    OpponentsMean,
}

impl TieBreak {
    /// These are the tie-breaks that an organiser can choose from.
    pub const ALL: [Self; 10] = [
        Self::DirectEncounter,
        Self::BuchholzCut1,
        Self::BuchholzCut2,
        Self::MedianBuchholz,
        Self::Buchholz,
        Self::SonnebornBerger,
        Self::Wins,
        Self::Progressive,
        Self::StoneDifference,
        Self::Lot,
    ];
}

/// A list of tie-breaks holds each at most once, in their order. A lot leaves no tie, so nothing follows it.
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
            if TieBreak::ALL.contains(&tie_break) && !order.contains(&tie_break) && !order.contains(&TieBreak::Lot) {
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
