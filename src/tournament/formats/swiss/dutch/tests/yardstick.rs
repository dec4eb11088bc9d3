//! The yardstick for the pairer, slow but plain. One maximum-weight matching carries every criterion as a field of bits in its weights.
//! The order among equally good candidates is then settled a batch of questions at a time, in the bits below.

use ethnum::I256;

use super::super::criteria::Criterion;
use super::super::{Bracket, Pair};
use super::wide_weight::WideWeight;

/// A weight uses so many of its 256 bits, which leaves some for the solver's sums.
const BITS: u32 = 246;

/// Finds the best pairs for a bracket, in a complete pairing of all who are left.
pub(super) fn pair(bracket: &Bracket) -> Option<Vec<Pair>> {
    let below = bracket.next.start..bracket.field.len();
    let places: Vec<usize> = bracket.members().chain(below).chain(bracket.field.bye()).collect();
    let pairs = within(bracket, &places, bracket.holds_the_bye())?;
    // C9 applies only where the one downfloater is bound to get the bye.
    if bracket.holds_the_bye() && bracket.downfloaters(&pairs).len() != 1 {
        return within(bracket, &places, false);
    }
    Some(pairs)
}

/// Finds the best candidate among the `places`, which are in order and begin with the bracket.
/// It returns `None` if the criteria do not fit the weights, which takes dozens of movers on different scores.
fn within(bracket: &Bracket, places: &[usize], floats_to_the_bye: bool) -> Option<Vec<Pair>> {
    let mut graph = Graph::new(bracket, places, floats_to_the_bye)?;
    let movers = bracket.movers.len();
    let size = bracket.members().count();
    let paired = (0..movers).map(|vertex| Question::Leads { vertex, is_wanted: true });
    graph.settle(paired.chain((0..movers).map(Question::Opponent)), |_| 0, 0)?;

    let remainder: Vec<usize> =
        (movers..size).filter(|&vertex| graph.mates[vertex].is_none_or(|mate| mate >= movers)).collect();
    let half = remainder.iter().filter(|&&vertex| graph.leads(vertex)).count();
    // First the most leaders from the upper half, then the smallest sum of their numbers.
    let most_numbers = half * remainder.len();
    let exchanges = |leader: usize| {
        remainder
            .binary_search(&leader)
            .map_or(0, |number| usize::from(number < half) * (most_numbers + 1) + remainder.len() - number)
    };
    let stays_out = remainder[..half].iter().rev().map(|&vertex| Question::Leads { vertex, is_wanted: false });
    let comes_in = remainder[half..].iter().map(|&vertex| Question::Leads { vertex, is_wanted: true });
    let exchange_bits = width((half + 1) * (most_numbers + 1));
    if half > 0 {
        graph.settle(stays_out.chain(comes_in), exchanges, exchange_bits)?;
        let leaders: Vec<usize> = remainder.iter().copied().filter(|&vertex| graph.leads(vertex)).collect();
        graph.settle(leaders.into_iter().map(Question::Opponent), |_| 0, 0)?;
    }

    let pair = |leader: usize| Some((places[leader], places[graph.mates[leader].filter(|_| graph.leads(leader))?]));
    Some((0..size).filter_map(pair).collect())
}

/// One step of the order among equals, about the higher player of a pair.
#[derive(Clone, Copy)]
enum Question {
    /// Whether the player is the higher one of a pair inside the bracket.
    Leads { vertex: usize, is_wanted: bool },
    /// The higher the opponent, the better.
    Opponent(usize),
}

impl Question {
    fn vertex(self) -> usize {
        let (Self::Leads { vertex, .. } | Self::Opponent(vertex)) = self;
        vertex
    }

    /// Returns what it is worth that the player leads `opponent`, in a bracket of `size`. Leading nobody is worth 0.
    fn reward(self, opponent: usize, size: usize) -> I256 {
        match self {
            Self::Leads { is_wanted: true, .. } => I256::ONE,
            Self::Leads { is_wanted: false, .. } => I256::MINUS_ONE,
            Self::Opponent(_) => wide(size - opponent),
        }
    }

    fn width(self, size: usize) -> u32 {
        if let Self::Opponent(_) = self { width(size) } else { 1 }
    }
}

/// Vertices are indices into the places, so the bracket's come first.
struct Graph {
    size: usize,
    /// Each pair that may meet, the higher first, with its worth under the criteria.
    edges: Vec<(Pair, I256)>,
    free_bits: u32,
    /// These are the questions answered for each player of the bracket, each with its reward. Later solves keep to
    /// them.
    answered: Vec<Vec<(Question, I256)>>,
    mates: Vec<Option<usize>>,
}

impl Graph {
    fn new(bracket: &Bracket, places: &[usize], floats_to_the_bye: bool) -> Option<Self> {
        let movers = bracket.movers.len();
        let size = bracket.members().count();
        let pairs = (0..places.len()).flat_map(|a| (movers.max(a + 1)..places.len()).map(move |b| (a, b)));
        // Every pair is worth one above all criteria, so that the pairing is complete (C4).
        let mut edges: Vec<_> = pairs
            .filter(|&(a, b)| bracket.field.may_meet(places[a], places[b]))
            .map(|pair| (pair, I256::ONE))
            .collect();
        // Each player of the bracket is asked at most two questions.
        let mut free_bits = BITS - width(2 * size) - width(places.len());
        for criterion in Criterion::all(bracket, floats_to_the_bye) {
            let rewards: Vec<usize> =
                edges.iter().map(|&((a, b), _)| criterion.reward(bracket, (places[a], places[b]))).collect();
            let mut best = vec![0; places.len()];
            for (&((a, _), _), &reward) in edges.iter().zip(&rewards) {
                best[a] = reward.max(best[a]);
            }
            let bits = width(best.iter().sum());
            free_bits = free_bits.checked_sub(bits)?;
            for ((_, worth), reward) in edges.iter_mut().zip(rewards) {
                *worth = (*worth << bits) + wide(reward);
            }
        }
        Some(Self { size, edges, free_bits, answered: vec![Vec::new(); size], mates: vec![None; places.len()] })
    }

    fn leads(&self, vertex: usize) -> bool {
        self.mates[vertex].is_some_and(|mate| vertex < mate && mate < self.size)
    }

    /// Solves until every question is answered, and at least once. `first` rewards a leader ahead of the questions.
    fn settle(
        &mut self,
        questions: impl Iterator<Item = Question>,
        first: impl Fn(usize) -> usize,
        first_bits: u32,
    ) -> Option<()> {
        let mut questions = questions.peekable();
        loop {
            let first_shift = self.free_bits.checked_sub(first_bits).filter(|&room| room >= width(self.size))?;
            let mut batch = vec![None; self.size];
            let mut shift = first_shift;
            while let Some(question) =
                questions.next_if(|next| next.width(self.size) <= shift && batch[next.vertex()].is_none())
            {
                shift -= question.width(self.size);
                batch[question.vertex()] = Some((question, shift));
            }
            self.mates = self.solve(|(a, b)| {
                let asked = batch[a]
                    .map_or(I256::ZERO, |(question, shift): (Question, u32)| question.reward(b, self.size) << shift);
                (wide(first(a)) << first_shift) + asked
            });
            for (question, _) in batch.into_iter().flatten() {
                let mate = self.mates[question.vertex()].filter(|_| self.leads(question.vertex()));
                self.answered[question.vertex()]
                    .push((question, mate.map_or(I256::ZERO, |mate| question.reward(mate, self.size))));
            }
            if questions.peek().is_none() {
                return Some(());
            }
        }
    }

    fn solve(&self, order: impl Fn(Pair) -> I256) -> Vec<Option<usize>> {
        let open: Vec<usize> = (0..self.mates.len()).filter(|&vertex| !self.is_settled(vertex)).collect();
        let count = open.len();
        let mut mates = self.mates.clone();
        let mut weights = vec![WideWeight(I256::ZERO); count * count];
        for &((a, b), worth) in &self.edges {
            let (Ok(row), Ok(column)) = (open.binary_search(&a), open.binary_search(&b)) else { continue };
            let mut weight = worth << (width(2 * self.size) + self.free_bits);
            if b < self.size {
                let keeps = |&(question, answer): &(Question, I256)| match answer {
                    I256::ZERO => -1,
                    _ => i32::from(question.reward(b, self.size) == answer),
                };
                weight +=
                    (I256::from(self.answered[a].iter().map(keeps).sum::<i32>()) << self.free_bits) + order((a, b));
            }
            weights[row * count + column] = WideWeight(weight);
        }
        for (&vertex, mate) in open.iter().zip(integer_blossom::max_weight_matching(&weights, count)) {
            mates[vertex] = mate.map(|mate| open[mate]);
        }
        mates
    }

    /// Whether the player's pair is an answer already, and so can be left out of later solves.
    fn is_settled(&self, vertex: usize) -> bool {
        let leader = self.mates[vertex].map(|mate| mate.min(vertex)).filter(|&leader| self.leads(leader));
        leader
            .is_some_and(|leader| self.answered[leader].iter().any(|(asked, _)| matches!(asked, Question::Opponent(_))))
    }
}

/// Counts the bits that the numbers up to `most` need.
fn width(most: usize) -> u32 {
    usize::BITS - most.leading_zeros()
}

fn wide(number: usize) -> I256 {
    I256::from(number as u64)
}
