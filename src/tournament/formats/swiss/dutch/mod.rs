//! FIDE's Dutch system (Handbook C.04.3, in force from February 2026). C1 to C21 are its criteria.
//!
//! `narrowing` pairs any bracket by weighted matching. In a usual bracket `shortcut` gets the same pairs by counting,
//! without a graph of the field; it proves its answer or declines.

mod bounds;
mod colours;
mod completion;
mod contender;
mod criteria;
mod field;
mod halves;
mod matching;
mod narrowing;
mod quality;
mod search;
mod shortcut;

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::Range;

use crate::referee::{BySide, Side};
use crate::tournament::model::Watch;
use crate::tournament::model::score_card::ScoreCard;
use field::Field;
use matching::Set;

/// What a round is paired under.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    /// The final round lets topscorers break the colour rule.
    pub is_final_round: bool,
    /// The colour of the top seed in the first round.
    pub initial_colour: Side,
    /// These players are left out of this round.
    pub excused: &'a [usize],
    /// Each player has a group here whose members may not meet. The list is empty if there is no such rule.
    pub groups_apart: &'a [Option<usize>],
    /// Each player has here the others whom they may not meet. The list is empty if there is no such rule.
    pub forbidden: &'a [Vec<usize>],
    /// Lets anyone break the colour rule, as a last resort.
    pub relax_colours: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairs {
    /// The pairs are in the order of the tables.
    pub tables: Vec<BySide<usize>>,
    pub bye: Option<usize>,
}

/// A pair is two places in the field's order, the higher first.
type Pair = (usize, usize);

/// One score group, with those who came down to it. All are places in the field's order.
struct Bracket<'a> {
    field: &'a Field,
    movers: Vec<usize>,
    residents: Range<usize>,
    /// The next score group, which is empty below the last.
    next: Range<usize>,
}

impl Bracket<'_> {
    fn members(&self) -> impl Iterator<Item = usize> {
        self.movers.iter().copied().chain(self.residents.clone())
    }

    fn downfloaters(&self, pairs: &[Pair]) -> Vec<usize> {
        let paired = Set::of(self.residents.end, pairs.iter().flat_map(|&(higher, lower)| [higher, lower]));
        self.members().filter(|&member| !paired.contains(member)).collect()
    }

    /// Whether the bye must go to one of this bracket.
    fn holds_the_bye(&self) -> bool {
        self.field.bye_score.is_some_and(|score| score >= self.field[self.residents.start].score)
    }
}

/// Pairs the round after those on the `cards`. `None` where the rules allow no complete pairing.
pub fn pair(cards: &[ScoreCard], terms: &Terms) -> Option<Pairs> {
    pair_watched(cards, terms, &Watch::default())
}

/// Pairs as [`pair`] does, and keeps the `watch` informed. It returns `None` soon after being called off.
pub fn pair_watched(cards: &[ScoreCard], terms: &Terms, watch: &Watch) -> Option<Pairs> {
    let pairs = pair_by(cards, terms, |bracket| {
        watch.set_placed(bracket.residents.start - bracket.movers.len());
        if watch.is_called_off() { None } else { shortcut::pair(bracket).or_else(|| narrowing::pair(bracket, watch)) }
    })?;
    watch.set_placed(2 * pairs.tables.len());
    Some(pairs)
}

fn pair_by(cards: &[ScoreCard], terms: &Terms, method: impl Fn(&Bracket) -> Option<Vec<Pair>>) -> Option<Pairs> {
    let field = Field::new(cards, terms)?;
    let mut pairs = Vec::new();
    let mut movers = Vec::new();
    let mut residents = field.score_group(0);
    while !residents.is_empty() {
        let bracket = Bracket { field: &field, movers, next: field.score_group(residents.end), residents };
        let made = method(&bracket)?;
        (movers, residents) = (bracket.downfloaters(&made), bracket.next);
        pairs.extend(made);
    }
    pairs.sort_by_cached_key(|&(higher, lower)| {
        (Reverse((field[higher].score, field[lower].score)), field[higher].number)
    });
    let seat = |(higher, lower): Pair| {
        let (higher, lower) = (&field[higher], &field[lower]);
        let own = contender::colour_of_higher(higher, lower, terms.initial_colour);
        BySide::from_fn(|side| if side == own { higher.number } else { lower.number })
    };
    Some(Pairs { tables: pairs.into_iter().map(seat).collect(), bye: movers.first().map(|&last| field[last].number) })
}
