//! The players of one round in pairing order, and who may meet whom.

use std::cmp::{Ordering, Reverse};
use std::ops::{Index, Range};

use super::colours::{self, Preference, Strength};
use super::{Terms, completion};
use crate::referee::Side;
use crate::tournament::formats::swiss::{Round, ScoreCard, points};
use crate::tournament::model::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Float {
    Down,
    Up,
}

pub(super) struct Contender {
    /// Among the cards.
    pub number: usize,
    pub score: Score,
    met: Vec<usize>,
    pub group: Option<usize>,
    /// Of the games played, in their order.
    pub colours: Vec<Side>,
    pub preference: Option<Preference>,
    /// In the last round, and in the one before it.
    pub floats: [Option<Float>; 2],
    may_have_bye: bool,
    pub is_topscorer: bool,
    /// Counting from 1 by seed, among those who are in this round or were in an earlier one.
    pub has_odd_number: bool,
}

pub(super) struct Field {
    /// By score, then by seed.
    players: Vec<Contender>,
    /// How many groups are kept apart.
    pub groups: usize,
    /// In an odd field, the lowest score on which the bye leaves a complete pairing (C5).
    pub bye_score: Option<Score>,
}

impl Index<usize> for Field {
    type Output = Contender;

    fn index(&self, place: usize) -> &Contender {
        &self.players[place]
    }
}

impl Field {
    /// `None` if it cannot be paired completely.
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
            if completion::exists(&field, field.bye().into_iter().chain(0..field.len())) {
                return Some(field);
            }
        }
        None
    }

    pub fn len(&self) -> usize {
        self.players.len()
    }

    /// The place after the last, which stands for the bye as an opponent.
    pub fn bye(&self) -> Option<usize> {
        self.bye_score.map(|_| self.len())
    }

    pub fn score_group(&self, start: usize) -> Range<usize> {
        let rest = &self.players[start..];
        start..start + rest.partition_point(|player| player.score == rest[0].score)
    }

    /// C1 to C3, and C5 where one of the two is the bye.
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

impl Contender {
    fn new(cards: &[ScoreCard], number: usize, has_odd_number: bool, terms: &Terms) -> Self {
        let card = &cards[number];
        let games = card.iter().filter_map(|round| match *round {
            Round::Played { opponent, side, .. } => Some((opponent, side)),
            _ => None,
        });
        let (met, colours): (Vec<usize>, Vec<Side>) = games.unzip();
        let float = |back: usize| {
            let index = card.len().checked_sub(back)?;
            let Round::Played { opponent, .. } = card[index] else {
                return (card[index].score() > Score::ZERO).then_some(Float::Down);
            };
            match points(&card[..index]).cmp(&points(&cards[opponent][..index])) {
                Ordering::Greater => Some(Float::Down),
                Ordering::Less => Some(Float::Up),
                Ordering::Equal => None,
            }
        };
        let score = points(card);
        Self {
            number,
            score,
            met,
            group: terms.groups_apart.get(number).copied().flatten(),
            preference: colours::preference(&colours),
            colours,
            floats: [1, 2].map(float),
            may_have_bye: card.iter().all(|round| round.is_played() || round.is_absence()),
            is_topscorer: terms.relax_colours || terms.is_final_round && score > card.iter().map(|_| Score::HALF).sum(),
            has_odd_number,
        }
    }
}
