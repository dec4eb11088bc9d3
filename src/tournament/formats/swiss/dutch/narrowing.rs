//! The general method, which pairs any bracket. It starts from all complete pairings of those who are left, keeps the
//! best under the criteria, and then follows the rules' order among equals until one is left.

use super::criteria::Criterion;
use super::halves::Halves;
use super::matching::{Candidates, Set};
use super::quality::Quality;
use super::{Bracket, Pair};
use crate::tournament::model::Watch;

/// Each estimate of the best exchange is this many times finer than the one before.
const ROUNDING: usize = 4;

/// Finds the bracket's pairs. It returns `None` if it is called off.
pub(super) fn pair(bracket: &Bracket, watch: &Watch) -> Option<Vec<Pair>> {
    let field = bracket.field;
    let places: Vec<usize> = bracket.members().chain(bracket.next.start..field.len()).chain(field.bye()).collect();
    let (movers, size) = (bracket.movers.len(), bracket.members().count());
    let candidates = Candidates::new(field.graph(&places, movers), watch);
    let mut narrowing = Narrowing { candidates, vertices: places.len(), movers, size, pairs: Vec::new(), watch };
    narrowing.keep_best(bracket, &places)?;
    let remainder = narrowing.pair_movers()?;
    narrowing.exchange(&remainder)?;
    narrowing.pair_leaders(remainder)?;
    Some(narrowing.pairs.into_iter().map(|(leader, opponent)| (places[leader], places[opponent])).collect())
}

/// The vertices are the movers, then the residents, then everyone below, and last the bye.
struct Narrowing<'a> {
    candidates: Candidates<'a>,
    vertices: usize,
    movers: usize,
    /// This counts the movers and the residents.
    size: usize,
    pairs: Vec<(usize, usize)>,
    watch: &'a Watch,
}

impl Narrowing<'_> {
    /// Whether the player is the higher one of a pair inside the bracket, in the candidate at hand.
    fn leads(&self, vertex: usize) -> bool {
        (vertex..self.size).contains(&self.candidates.mate(vertex))
    }

    fn keep_best(&mut self, bracket: &Bracket, places: &[usize]) -> Option<()> {
        let quality = Quality::new(bracket, places);
        // C9 applies only where the one downfloater is bound to get the bye, which takes C6 to tell.
        let mut floats_to_the_bye = false;
        if bracket.holds_the_bye() {
            quality.keep_best(&mut self.candidates, &[Criterion::Pairs])?;
            floats_to_the_bye = 2 * (0..self.size).filter(|&vertex| self.leads(vertex)).count() + 1 == self.size;
        }
        quality.keep_best(&mut self.candidates, &Criterion::all(bracket, floats_to_the_bye))
    }

    /// Pairs the highest movers that can be, and returns the residents who are left.
    fn pair_movers(&mut self) -> Option<Vec<usize>> {
        let mut remainder = Set::of_range(self.vertices, self.movers..self.size);
        for mover in 0..self.movers {
            self.candidates.prefer(mover, remainder.clone())?;
        }
        self.pair_leaders(0..self.movers)?;
        self.pairs.iter().for_each(|&(_, opponent)| remainder.remove(opponent));
        Some(remainder.iter().collect())
    }

    /// Keeps the candidates of the first exchange that has any, which settles who leads a pair of the remainder.
    fn exchange(&mut self, remainder: &[usize]) -> Option<()> {
        let (upper, lower) = remainder.split_at(remainder.iter().filter(|&&vertex| self.leads(vertex)).count());
        if upper.is_empty() {
            return Some(());
        }
        // First as few players as possible change halves.
        let halves = |cost: &dyn Fn(usize) -> usize| Halves::new(self.vertices, upper, lower, cost);
        let count = halves(&|_| 1);
        self.candidates.keep_heaviest(&count.kinds(), |a, b| count.weight(a, b))?;

        // Then they are as near to the line as possible. Rounded distances are much quicker to solve for, and leave
        // little to do for the exact ones.
        if !upper.iter().all(|&vertex| self.leads(vertex)) {
            for unit in (1..=remainder.len().ilog(ROUNDING)).rev().map(|power| ROUNDING.pow(power)) {
                let rounded = halves(&|distance| distance / unit * unit);
                self.candidates.estimate(&rounded.kinds(), |a, b| rounded.weight(a, b))?;
            }
            let exact = halves(&|distance| distance);
            self.candidates.keep_heaviest(&exact.kinds(), |a, b| exact.weight(a, b))?;
        }

        // Then the lowest of the upper half go down, and the highest of the lower half come up.
        let everyone = Set::of_range(self.vertices, 0..self.vertices);
        let led_by = |vertex: usize| Set::of_range(self.vertices, vertex..self.size);
        for &vertex in upper.iter().rev() {
            self.candidates.prefer(vertex, &everyone - &led_by(vertex))?;
        }
        for &vertex in lower {
            self.candidates.prefer(vertex, led_by(vertex))?;
        }
        Some(())
    }

    /// Gives each of these players who leads a pair, in turn, the highest opponent that is possible.
    fn pair_leaders(&mut self, players: impl IntoIterator<Item = usize>) -> Option<()> {
        for vertex in players {
            if self.leads(vertex) {
                self.pairs.push((vertex, self.candidates.settle(vertex)?));
                self.watch.set_placed(self.watch.placed() + 2);
            }
        }
        Some(())
    }
}
