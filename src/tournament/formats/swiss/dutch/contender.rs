//! One player as the pairer sees them, and which of two gets which colour.

use std::cmp::Ordering;

use super::Terms;
use super::colours::{self, Preference, Strength, balance};
use crate::referee::Side;
use crate::tournament::model::Score;
use crate::tournament::model::score_card::{Round, ScoreCard, points};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Float {
    Down,
    Up,
}

pub(super) struct Contender {
    /// This is the player's index among the score cards.
    pub number: usize,
    pub score: Score,
    /// These are the players met so far, with those who may not be met at all.
    pub met: Vec<usize>,
    pub group: Option<usize>,
    /// These are the colours of the games played, in their order.
    pub colours: Vec<Side>,
    pub preference: Option<Preference>,
    /// These are the floats of the last round and of the one before it.
    pub floats: [Option<Float>; 2],
    pub may_have_bye: bool,
    pub is_topscorer: bool,
    /// The number counts from 1 by seed, among those who are in this round or were in an earlier one.
    pub has_odd_number: bool,
}

impl Contender {
    pub fn new(cards: &[ScoreCard], number: usize, has_odd_number: bool, terms: &Terms) -> Self {
        let card = &cards[number];
        let games = card.iter().filter_map(|round| match *round {
            Round::Played { opponent, side, .. } => Some((opponent, side)),
            _ => None,
        });
        let mut history = (Vec::with_capacity(card.len()), Vec::with_capacity(card.len()));
        history.extend(games);
        let (mut met, colours) = history;
        met.extend(terms.forbidden.get(number).into_iter().flatten());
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

pub(super) fn colour_of_higher(higher: &Contender, lower: &Contender, initial_colour: Side) -> Side {
    let (own, other) = match (higher.preference, lower.preference) {
        (None, None) => return if higher.has_odd_number { initial_colour } else { !initial_colour },
        (None, Some(other)) => return !other.side,
        (Some(own), Some(other)) if own.side == other.side => (own, other),
        (Some(own), _) => return own.side,
    };
    let claim = |preference: Preference, player: &Contender| {
        (preference.strength, (preference.strength == Strength::Absolute).then(|| balance(&player.colours).abs()))
    };
    let own_claim = claim(own, higher);
    let other_claim = claim(other, lower);
    if own_claim != other_claim {
        return if own_claim > other_claim { own.side } else { !own.side };
    }
    let mut backwards = higher.colours.iter().rev().zip(lower.colours.iter().rev());
    backwards.find(|(own, other)| own != other).map_or(own.side, |(_, &other)| other)
}
