//! The perfect matchings of the greatest weight, by the primal-dual method.
//!
//! Every vertex has a price, and the prices of an edge's ends cover its weight. Only tight edges, whose weight is just
//! covered, are matched. When those allow no perfect matching, prices move until more edges are tight.

use std::mem;

use super::blossom::Blossom;
use super::forest::Barrier;
use super::graph::Graph;
use super::paths;
use super::set::Set;
use crate::tournament::model::Watch;

pub type Weight = i128;

/// The weights of two matchings must differ by less than 2 to this power. The bits above are for the method's own use.
pub const WEIGHT_BITS: u32 = 100;

/// A perfect matching is among the heaviest if it keeps to the `tight` edges, and leaves each of the `odd_sets` once.
pub struct Optimum {
    pub mates: Vec<Option<usize>>,
    pub tight: Graph,
    pub odd_sets: Vec<Set>,
    /// These prices cover every edge without the help of blossoms, and are a good start for similar weights.
    pub prices: Vec<Weight>,
}

/// Matches the vertices of the `region`. Those of one kind must weigh the same with any other, as only one of them is
/// asked about. Any starting `prices` will do. It returns `None` if there is no perfect matching, or if called off.
pub fn maximise(
    graph: &Graph,
    region: &Set,
    kinds: &[usize],
    weight: impl Fn(usize, usize) -> Weight,
    prices: &[Weight],
    watch: &Watch,
) -> Option<Optimum> {
    // Weights and starting prices are doubled, so that half the slack between two even vertices is always whole.
    let mut duals = Duals::new(graph, region, kinds, |vertex| 2 * prices[vertex]);
    let mut mates = vec![None; graph.len()];
    while let Err(barrier) = paths::match_most(&duals.tight, region, &duals.blossoms, &mut mates) {
        if watch.is_called_off() {
            return None;
        }
        duals.step(*barrier, |a, b| 2 * weight(a, b))?;
    }

    let mut doubled_prices = vec![0; graph.len()];
    for lot in &duals.lots {
        lot.members.iter().for_each(|vertex| doubled_prices[vertex] = lot.price);
    }
    let mut odd_sets = Vec::new();
    while let Some(blossom) = duals.blossoms.pop() {
        blossom.members.iter().for_each(|vertex| doubled_prices[vertex] += blossom.dual);
        odd_sets.push(blossom.members);
        duals.blossoms.extend(blossom.children);
    }
    let prices = doubled_prices.into_iter().map(|price| (price + 1).div_euclid(2)).collect();
    Some(Optimum { mates, tight: duals.tight, odd_sets, prices })
}

/// Vertices of one kind and one price. There are few lots, and the edges between two are tight or slack together.
struct Lot {
    members: Set,
    /// This vertex stands for the kind.
    sample: usize,
    /// The price is the vertex's dual, less those of the blossoms around it.
    price: Weight,
}

struct Duals<'a> {
    graph: &'a Graph,
    tight: Graph,
    /// These are the outermost blossoms. They and all inside them have a dual above zero.
    blossoms: Vec<Blossom>,
    lots: Vec<Lot>,
}

impl<'a> Duals<'a> {
    /// No edge is tight yet, so every vertex is even, and the first step moves all prices to just cover the weights.
    fn new(graph: &'a Graph, region: &Set, kinds: &[usize], price: impl Fn(usize) -> Weight) -> Self {
        let mut vertices: Vec<usize> = region.iter().collect();
        vertices.sort_by_key(|&vertex| (kinds[vertex], price(vertex)));
        let mut lots = Vec::new();
        for kind in vertices.chunk_by(|&a, &b| kinds[a] == kinds[b]) {
            lots.extend(kind.chunk_by(|&a, &b| price(a) == price(b)).map(|alike| Lot {
                members: Set::of(graph.len(), alike.iter().copied()),
                sample: kind[0],
                price: price(alike[0]),
            }));
        }
        Self { graph, tight: Graph::without_edges(graph.len()), blossoms: Vec::new(), lots }
    }

    /// Lowers the prices of even vertices and raises those of odd ones, as far as the edges and blossoms allow.
    /// It returns `None` if nothing limits that.
    fn step(&mut self, mut barrier: Barrier, weight: impl Fn(usize, usize) -> Weight) -> Option<()> {
        for component in mem::take(&mut barrier.components) {
            let blossom = Blossom::around(component, &mut self.blossoms);
            self.blossoms.push(blossom);
        }
        let [even, unreached, odd] = [&barrier.even, &barrier.unreached, &barrier.odd].map(|part| self.lots_in(part));
        let (evens, odds) = (even.len(), even.len() + unreached.len());
        self.lots = even.into_iter().chain(unreached).chain(odd).collect();

        let odd_blossoms = self.blossoms.iter().filter(|blossom| blossom.members.overlaps(&barrier.odd));
        let mut step = odd_blossoms.map(|blossom| blossom.dual).min();
        let mut tightened = Vec::new();
        for (a, lot) in self.lots[..evens].iter().enumerate() {
            let neighbours = self.neighbours(&lot.members);
            for (b, other) in self.lots[..odds].iter().enumerate().skip(a) {
                let slack = lot.price + other.price - weight(lot.sample, other.sample);
                let limit = if b < evens { slack / 2 } else { slack };
                if step.is_some_and(|step| limit > step) || !neighbours.overlaps(&other.members) {
                    continue;
                }
                if step.replace(limit) != Some(limit) {
                    tightened.clear();
                }
                tightened.push((a, b));
            }
        }
        let step = step?;

        barrier.prune(&mut self.tight);
        self.tighten(&tightened);
        self.lots[..evens].iter_mut().for_each(|lot| lot.price -= step);
        self.lots[odds..].iter_mut().for_each(|lot| lot.price += step);
        self.merge_lots();
        for mut blossom in mem::take(&mut self.blossoms) {
            if blossom.members.overlaps(&barrier.even) {
                blossom.dual += step;
            } else if blossom.members.overlaps(&barrier.odd) {
                blossom.dual -= step;
            }
            if blossom.dual == 0 {
                self.blossoms.extend(blossom.children);
            } else {
                self.blossoms.push(blossom);
            }
        }
        Some(())
    }

    fn lots_in(&self, part: &Set) -> Vec<Lot> {
        let share = |lot: &Lot| {
            let mut members = lot.members.clone();
            members &= part;
            Lot { members, ..*lot }
        };
        self.lots.iter().filter(|lot| lot.members.overlaps(part)).map(share).collect()
    }

    fn merge_lots(&mut self) {
        self.lots.sort_unstable_by_key(|lot| (lot.sample, lot.price));
        self.lots.dedup_by(|lot, kept| {
            let is_alike = (lot.sample, lot.price) == (kept.sample, kept.price);
            if is_alike {
                kept.members |= &lot.members;
            }
            is_alike
        });
    }

    /// Calls `visit` with each of the `vertices`, and those `targets` that are not in the same blossom.
    fn for_each_with_targets(blossoms: &[Blossom], vertices: &Set, targets: &Set, mut visit: impl FnMut(usize, &Set)) {
        let mut single = vertices.clone();
        for blossom in blossoms.iter().filter(|blossom| blossom.members.overlaps(vertices)) {
            single -= &blossom.members;
            let (mut inside, outside) = (blossom.members.clone(), targets - &blossom.members);
            inside &= vertices;
            inside.iter().for_each(|vertex| visit(vertex, &outside));
        }
        single.iter().for_each(|vertex| visit(vertex, targets));
    }

    /// Returns the far ends of the edges from these vertices, leaving out those that stay inside a blossom.
    fn neighbours(&self, vertices: &Set) -> Set {
        let count = self.graph.len();
        let mut neighbours = Set::empty(count);
        Self::for_each_with_targets(&self.blossoms, vertices, &Set::of_range(count, 0..count), |vertex, targets| {
            neighbours.insert_shared(&self.graph[vertex], targets);
        });
        neighbours
    }

    /// Makes the edges between these pairs of lots tight, but for those inside a blossom.
    fn tighten(&mut self, pairs: &[(usize, usize)]) {
        let mut targets: Vec<Option<Set>> = vec![None; self.lots.len()];
        for (near, far) in pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            *targets[near].get_or_insert_with(|| Set::empty(self.graph.len())) |= &self.lots[far].members;
        }
        for (lot, targets) in self.lots.iter().zip(targets) {
            let Some(targets) = targets else { continue };
            Self::for_each_with_targets(&self.blossoms, &lot.members, &targets, |vertex, targets| {
                self.tight.neighbours_mut(vertex).insert_shared(&self.graph[vertex], targets);
            });
        }
    }
}
