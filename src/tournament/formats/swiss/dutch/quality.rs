//! Keeps the candidates that are best under C6 to C21, by making each criterion a digit of a pair's weight.

use super::Bracket;
use super::colours::{Preference, balance, ends_in_two_alike};
use super::contender::Float;
use super::criteria::Criterion;
use super::matching::{Candidates, WEIGHT_BITS, Weight};
use crate::referee::Side;
use crate::tournament::model::Score;

/// All that the criteria ask about a player.
#[derive(PartialEq, Eq)]
enum Kind {
    Member {
        score: Score,
        preference: Option<Preference>,
        imbalance: u32,
        twice_running: Option<Side>,
        floats: [Option<Float>; 2],
        games_before_bye: Option<usize>,
    },
    Below {
        is_next: bool,
        games_before_bye: Option<usize>,
    },
    Bye,
}

impl Kind {
    fn of(bracket: &Bracket, place: usize) -> Self {
        let field = bracket.field;
        if Some(place) == field.bye() {
            return Self::Bye;
        }
        let player = &field[place];
        let may_get_bye = bracket.holds_the_bye() && field.may_have_bye(place);
        let games_before_bye = may_get_bye.then_some(player.colours.len());
        if place >= bracket.next.start {
            return Self::Below { is_next: bracket.next.contains(&place), games_before_bye };
        }
        Self::Member {
            score: player.score,
            preference: player.preference,
            imbalance: balance(&player.colours).unsigned_abs(),
            twice_running: player.colours.last().copied().filter(|_| ends_in_two_alike(&player.colours)),
            floats: player.floats,
            games_before_bye,
        }
    }
}

/// The vertices of a bracket's graph, sorted into kinds. Kinds are numbered in the order of their first players.
pub(super) struct Quality<'a> {
    bracket: &'a Bracket<'a>,
    kind_of: Vec<usize>,
    /// Each kind has the place of its first player here, and its number of players.
    kinds: Vec<(usize, usize)>,
}

impl<'a> Quality<'a> {
    pub fn new(bracket: &'a Bracket, places: &[usize]) -> Self {
        let mut known = Vec::new();
        let mut kinds = Vec::new();
        let number = |&place: &usize| {
            let kind = Kind::of(bracket, place);
            let number = known.iter().rposition(|known| *known == kind).unwrap_or_else(|| {
                known.push(kind);
                kinds.push((place, 0));
                kinds.len() - 1
            });
            kinds[number].1 += 1;
            number
        };
        Self { bracket, kind_of: places.iter().map(number).collect(), kinds }
    }

    /// Applies the criteria in their order, as many at a time as a weight has room for.
    pub fn keep_best(&self, candidates: &mut Candidates, criteria: &[Criterion]) -> Option<()> {
        let count = self.kinds.len();
        let mut apply = |weights: &[Weight]| {
            candidates.keep_heaviest(&self.kind_of, |a, b| {
                let (a, b) = (self.kind_of[a], self.kind_of[b]);
                weights[a.min(b) * count + a.max(b)]
            })
        };
        let (mut weights, mut free_bits) = (vec![0; count * count], WEIGHT_BITS);
        for &criterion in criteria {
            let rewards = self.rewards(criterion);
            let best = rewards.chunks(count).map(|row| row.iter().max().unwrap_or(&0));
            let most: usize = best.zip(&self.kinds).map(|(best, (_, players))| best * players).sum();
            let bits = usize::BITS - most.leading_zeros();
            if bits > free_bits {
                apply(&weights)?;
                weights.fill(0);
                free_bits = WEIGHT_BITS;
            }
            free_bits -= bits;
            for (weight, reward) in weights.iter_mut().zip(rewards) {
                *weight = (*weight << bits) + reward as Weight;
            }
        }
        apply(&weights)
    }

    /// Returns a row for each kind, with its reward for a pair with that kind or any later one.
    fn rewards(&self, criterion: Criterion) -> Vec<usize> {
        let count = self.kinds.len();
        let mut rewards = vec![0; count * count];
        for (a, &(higher, _)) in self.kinds.iter().enumerate().filter(|(_, kind)| kind.0 < self.bracket.field.len()) {
            for (b, &(lower, _)) in self.kinds.iter().enumerate().skip(a) {
                rewards[a * count + b] = criterion.reward(self.bracket, (higher, lower));
            }
        }
        rewards
    }
}
