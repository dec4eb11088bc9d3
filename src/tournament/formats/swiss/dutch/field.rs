//! The players of one round in pairing order, and who may meet whom.

use std::cmp::Reverse;
use std::ops::{Index, Range};

use super::colours::{self, Strength};
use super::contender::Contender;
use super::{Terms, completion};
use crate::tournament::model::Score;
use crate::tournament::model::score_card::{Round, ScoreCard};

pub(super) struct Field {
    /// The players are ordered by score, then by seed.
    players: Vec<Contender>,
    /// How many groups are kept apart.
    pub groups: usize,
    /// In an odd field, this is the lowest score on which the bye leaves a complete pairing (C5).
    pub bye_score: Option<Score>,
}

impl Index<usize> for Field {
    type Output = Contender;

    fn index(&self, place: usize) -> &Contender {
        &self.players[place]
    }
}

impl Field {
    /// Orders the field, and returns `None` if it cannot be paired completely.
    pub fn new(cards: &[ScoreCard], terms: &Terms) -> Option<Self> {
        let mut takes_part = vec![true; cards.len()];
        for &player in terms.excused {
            takes_part[player] = false;
        }
        let has_counted = |&player: &usize| {
            takes_part[player] || cards[player].iter().any(|round| !matches!(round, Round::Excused(_)))
        };
        let counted = (0..cards.len()).filter(has_counted).zip([true, false].into_iter().cycle());
        let mut players: Vec<Contender> = counted
            .filter(|&(player, _)| takes_part[player])
            .map(|(player, is_odd)| Contender::new(cards, player, is_odd, terms))
            .collect();
        players.sort_by_key(|player| (Reverse(player.score), player.number));

        let mut sizes = vec![0; terms.groups_apart.iter().flatten().max().map_or(0, |last| last + 1)];
        for group in players.iter().filter_map(|player| player.group) {
            sizes[group] += 1;
        }
        // The matching would find this too, but slowly in a large field.
        if sizes.iter().any(|&size| size > players.len().div_ceil(2)) {
            return None;
        }
        let mut field = Self { players, groups: sizes.len(), bye_score: None };
        let mut bye_scores = vec![None];
        if field.len() % 2 == 1 {
            bye_scores = field
                .players
                .iter()
                .rev()
                .filter(|player| player.may_have_bye)
                .map(|player| Some(player.score))
                .collect();
            bye_scores.dedup();
        }
        for bye_score in bye_scores {
            field.bye_score = bye_score;
            if field.can_pair(field.bye().into_iter().chain(0..field.len())) {
                return Some(field);
            }
        }
        None
    }

    /// Whether the players at these places can all be paired among themselves (C4).
    pub fn can_pair(&self, places: impl IntoIterator<Item = usize>) -> bool {
        completion::exists(places.into_iter().collect(), |a, b| self.may_meet(a, b))
    }

    pub fn len(&self) -> usize {
        self.players.len()
    }

    /// Returns the place after the last, which stands for the bye as an opponent.
    pub fn bye(&self) -> Option<usize> {
        self.bye_score.map(|_| self.len())
    }

    pub fn score_group(&self, start: usize) -> Range<usize> {
        let rest = &self.players[start..];
        start..start + rest.partition_point(|player| player.score == rest[0].score)
    }

    /// Whether two players may meet under C1 to C3, and under C5 where one of the two is the bye.
    pub fn may_meet(&self, a: usize, b: usize) -> bool {
        let (higher, Some(lower)) = (&self[a.min(b)], self.players.get(a.max(b))) else {
            return self[a.min(b)].may_have_bye && Some(self[a.min(b)].score) == self.bye_score;
        };
        let breaks_colours = colours::clash(higher.preference, lower.preference) == Some(Strength::Absolute);
        (!breaks_colours || higher.is_topscorer || lower.is_topscorer)
            && !higher.met.contains(&lower.number)
            && (higher.group.is_none() || higher.group != lower.group)
    }
}
