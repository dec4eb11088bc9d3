use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Leg, Side};
use crate::game::{DiagonalMills, FullBoard, Rules, Variant};

/// The rules that a tournament's matches are played and judged under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Settings {
    // The game's types are public, and must not tie their users to a version of utoipa.
    #[schema(value_type = String, pattern = "^(nine|twelve)$")]
    pub variant: Variant,
    #[schema(value_type = String, pattern = "^(placing|always)$")]
    pub diagonal_mills: DiagonalMills,
    #[schema(value_type = String, pattern = "^(blocked|tie)$")]
    pub full_board: FullBoard,
    /// Light moves first in every game, and no lot is drawn for it.
    pub light_starts: bool,
    /// A level game in which no stone was taken skips the rematch.
    pub toss_without_capture: bool,
    /// An equal count is a draw, and the ladder ends there.
    pub draws: bool,
    pub turn_minutes: Minutes,
    pub game_minutes: Minutes,
    pub rematch_minutes: Minutes,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            variant: Variant::default(),
            diagonal_mills: DiagonalMills::default(),
            full_board: FullBoard::default(),
            light_starts: false,
            toss_without_capture: false,
            draws: false,
            turn_minutes: Minutes(3),
            game_minutes: Minutes(20),
            rematch_minutes: Minutes(10),
        }
    }
}

impl Settings {
    /// Who moves first, as far as it is known without a lot.
    pub fn starter(&self, named: Option<Side>) -> Option<Side> {
        if self.light_starts { Some(Side::Light) } else { named }
    }

    /// Whether its three clocks are the rule sheet's.
    pub fn has_usual_clocks(&self) -> bool {
        let clocks = |of: &Self| [of.turn_minutes, of.game_minutes, of.rematch_minutes];
        clocks(self) == clocks(&Self::default())
    }

    /// Returns the minutes of a match that needs its whole game and its whole rematch.
    pub fn longest_match(&self) -> u16 {
        u16::from(self.game_minutes.get()) + if self.draws { 0 } else { u16::from(self.rematch_minutes.get()) }
    }

    pub fn rules(&self, leg: Leg) -> Rules {
        let rules = Rules::new(self.variant).with_diagonal_mills(self.diagonal_mills).with_full_board(self.full_board);
        match leg {
            Leg::Game => rules,
            Leg::Rematch => rules.for_rematch(),
        }
    }
}

/// The time on a clock: at least a minute, at most [`Minutes::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "u8")]
pub struct Minutes(u8);

#[derive(Debug, thiserror::Error)]
#[error("a clock runs for 1 to {} minutes", Minutes::MAX)]
pub struct BadMinutes;

impl Minutes {
    pub const MAX: u8 = 180;

    pub fn millis(self) -> u64 {
        u64::from(self.0) * 60_000
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Minutes {
    type Error = BadMinutes;

    fn try_from(minutes: u8) -> Result<Self, BadMinutes> {
        (1..=Self::MAX).contains(&minutes).then_some(Self(minutes)).ok_or(BadMinutes)
    }
}
