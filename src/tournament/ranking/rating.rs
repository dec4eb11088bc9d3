//! Elo ratings, worked out from the matches in the order that they were played.

use std::collections::HashMap;

use crate::referee::{BySide, Reason};
use crate::tournament::model::{Match, PlayerId};

pub const FIRST_RATING: i32 = 1000;
/// The most that one match moves a rating.
pub const K_FACTOR: i32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: i32,
    pub matches: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: FIRST_RATING, matches: 0 }
    }
}

/// These are the players' ratings in one variant of the game.
#[derive(Clone, Debug, Default)]
pub struct Ratings(HashMap<PlayerId, Rating>);

impl Ratings {
    pub fn of(&self, player: PlayerId) -> Rating {
        self.0.get(&player).copied().unwrap_or_default()
    }

    /// Counts the match if play decided it, and returns what each side gained.
    pub fn rate(&mut self, played: &Match, players: BySide<PlayerId>) -> Option<BySide<i32>> {
        if matches!(
            played.decision()?.reason,
            Reason::Toss | Reason::Forfeit | Reason::NoShow | Reason::Disqualification
        ) {
            return None;
        }
        let before = players.map(|player| self.of(player));
        let expected = 1.0 / (1.0 + 10_f64.powf(f64::from(before.dark.value - before.light.value) / 400.0));
        #[expect(clippy::cast_possible_truncation, reason = "it is whole, and no greater than the K-factor")]
        let gain = (f64::from(K_FACTOR) * (played.scores()?.light.to_f64() - expected)).round() as i32;
        let moved = |from: Rating, by: i32| Rating { value: from.value + by, matches: from.matches + 1 };
        self.0.extend([(players.light, moved(before.light, gain)), (players.dark, moved(before.dark, -gain))]);
        Some(BySide { light: gain, dark: -gain })
    }
}
