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
    pub tight: Graph,
    pub odd_sets: Vec<Set>,
}

/// Matches the `region` anew. Vertices of one kind must weigh the same with any other, as only one of them is asked
/// about. It returns `None` if there is no perfect matching, or if it is called off.
pub fn maximise(
    graph: &Graph,
    region: &Set,
    kinds: &[usize],
    weight: impl Fn(usize, usize) -> Weight,
    mates: &mut [Option<usize>],
    watch: &Watch,
) -> Option<Optimum> {
    region.iter().for_each(|vertex| mates[vertex] = None);
    let mut by_kind: Vec<usize> = region.iter().collect();
    by_kind.sort_by_key(|&vertex| kinds[vertex]);
    let mut duals = Duals {
        graph,
        tight: Graph::without_edges(graph.len()),
        blossoms: Vec::new(),
        lots: by_kind
            .chunk_by(|&a, &b| kinds[a] == kinds[b])
            .map(|kind| Lot { members: Set::of(graph.len(), kind.iter().copied()), sample: kind[0], price: 0 })
            .collect(),
    };
    while let Err(barrier) = paths::match_most(&duals.tight, region, &duals.blossoms, mates) {
        if watch.is_called_off() {
            return None;
        }
        // Doubled weights keep the prices whole.
        duals.step(*barrier, |a, b| 2 * weight(a, b))?;
    }
    let mut odd_sets = Vec::new();
    while let Some(blossom) = duals.blossoms.pop() {
        odd_sets.push(blossom.members);
        duals.blossoms.extend(blossom.children);
    }
    Some(Optimum { tight: duals.tight, odd_sets })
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

impl Duals<'_> {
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
                if !neighbours.overlaps(&other.members) {
                    continue;
                }
                let slack = lot.price + other.price - weight(lot.sample, other.sample);
                let limit = if b < evens { slack / 2 } else { slack };
                if step.is_none_or(|step| limit < step) {
                    step = Some(limit);
                    tightened.clear();
                }
                tightened.extend((step == Some(limit)).then_some((a, b)));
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
