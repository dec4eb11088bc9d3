//! Elo ratings, worked out from the matches in the order that they were played.

use std::collections::HashMap;

use chrono::NaiveDate;

use crate::referee::{BySide, Reason};
use crate::tournament::model::{Match, MatchId, PlayerId, PlayerRecord, Score};

pub const FIRST_RATING: i32 = 1000;
/// The most that one match moves a rating.
pub const K_FACTOR: i32 = 32;
/// A rating from fewer matches than this is provisional.
pub const ESTABLISHED_AFTER: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: i32,
    pub matches: u32,
}

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.matches < ESTABLISHED_AFTER
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: FIRST_RATING, matches: 0 }
    }
}

/// A match that play decided, as far as the ratings need it.
#[derive(Clone, Copy, Debug)]
pub struct RatedMatch {
    pub id: MatchId,
    pub date: NaiveDate,
    pub players: BySide<PlayerId>,
    lights_score: Score,
}

impl RatedMatch {
    /// Returns `None` unless play decided the match.
    pub fn new(of: &Match, date: NaiveDate, players: BySide<PlayerId>) -> Option<Self> {
        match of.decision()?.reason {
            Reason::Toss | Reason::Forfeit | Reason::NoShow | Reason::Disqualification => None,
            _ => Some(Self { id: of.id, date, players, lights_score: of.scores()?.light }),
        }
    }
}

/// These are the players' ratings in one variant of the game.
#[derive(Clone, Debug, Default)]
pub struct Ratings(HashMap<PlayerId, Rating>);

impl Ratings {
    pub fn of(&self, player: PlayerId) -> Rating {
        self.0.get(&player).copied().unwrap_or_default()
    }

    /// Lists the players of the `register` who have a rated match, the highest rated first.
    pub fn list<'a>(&self, register: &'a [PlayerRecord]) -> Vec<(&'a PlayerRecord, Rating)> {
        let mut list: Vec<_> = register.iter().filter_map(|player| Some((player, *self.0.get(&player.id)?))).collect();
        list.sort_by_key(|(_, rating)| -rating.value);
        list
    }

    /// Counts the match, and returns what each side gained.
    pub fn rate(&mut self, RatedMatch { players, lights_score, .. }: RatedMatch) -> BySide<i32> {
        let before = players.map(|player| self.of(player));
        let expected = 1.0 / (1.0 + 10_f64.powf(f64::from(before.dark.value - before.light.value) / 400.0));
        #[expect(clippy::cast_possible_truncation, reason = "it is whole, and no greater than the K-factor")]
        let gain = (f64::from(K_FACTOR) * (lights_score.to_f64() - expected)).round() as i32;
        let moved = |from: Rating, by: i32| Rating { value: from.value + by, matches: from.matches + 1 };
        self.0.extend([(players.light, moved(before.light, gain)), (players.dark, moved(before.dark, -gain))]);
        BySide { light: gain, dark: -gain }
    }
}
