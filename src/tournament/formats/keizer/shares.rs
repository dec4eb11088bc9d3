//! What a bye and an absence are worth.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::tournament::model::Score;

/// What the organiser decides about a club ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Keizer {
    /// A bye is worth this share of the member's own value.
    pub bye: Share,
    /// An evening of absence is worth this share of the member's own value.
    pub absence: Share,
    /// Only a member's first so many evenings of absence are worth anything.
    pub absences: u32,
}

impl Default for Keizer {
    fn default() -> Self {
        Self { bye: Share::TwoThirds, absence: Share::Third, absences: 5 }
    }
}

/// A fraction of a value. A score holds each of them exactly, so equal scores are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum Share {
    #[serde(rename = "0")]
    Nothing,
    #[serde(rename = "1/4")]
    Quarter,
    #[serde(rename = "1/3")]
    Third,
    #[serde(rename = "1/2")]
    Half,
    #[serde(rename = "2/3")]
    TwoThirds,
    #[serde(rename = "3/4")]
    ThreeQuarters,
    #[serde(rename = "1")]
    Whole,
}

impl Share {
    pub const ALL: [Self; 7] =
        [Self::Nothing, Self::Quarter, Self::Third, Self::Half, Self::TwoThirds, Self::ThreeQuarters, Self::Whole];

    pub fn of(self, value: u32) -> Score {
        let twelfths = match self {
            Self::Nothing => 0,
            Self::Quarter => 3,
            Self::Third => 4,
            Self::Half => 6,
            Self::TwoThirds => 8,
            Self::ThreeQuarters => 9,
            Self::Whole => 12,
        };
        Score::from_twelfths(twelfths) * value
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Nothing => "0",
            Self::Quarter => "¼",
            Self::Third => "⅓",
            Self::Half => "½",
            Self::TwoThirds => "⅔",
            Self::ThreeQuarters => "¾",
            Self::Whole => "1",
        }
    }
}
