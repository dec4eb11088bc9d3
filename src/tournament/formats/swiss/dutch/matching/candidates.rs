//! The perfect matchings that are still in the running, narrowed down by one demand after another.

use std::collections::BTreeMap;

use super::blossom::Blossom;
use super::duals::{self, Optimum, WEIGHT_BITS, Weight};
use super::graph::Graph;
use super::paths;
use super::set::Set;
use crate::tournament::model::Watch;

/// The candidates are the perfect matchings of the `graph` that leave each of the `odd_sets` by exactly one edge.
pub struct Candidates<'a> {
    graph: Graph,
    /// Any two of these are nested or disjoint.
    odd_sets: Vec<Set>,
    /// These vertices have not been given their final mate.
    open: Set,
    /// This is one of the candidates, from the first call of [`Self::keep_heaviest`] on.
    mates: Vec<Option<usize>>,
    /// The next search for the heaviest starts from these prices.
    prices: Vec<Weight>,
    watch: &'a Watch,
}

impl<'a> Candidates<'a> {
    pub fn new(graph: Graph, watch: &'a Watch) -> Self {
        let count = graph.len();
        Self {
            graph,
            odd_sets: Vec::new(),
            open: Set::of_range(count, 0..count),
            mates: vec![None; count],
            prices: vec![0; count],
            watch,
        }
    }

    /// Returns the vertex's mate in one of the candidates.
    pub fn mate(&self, vertex: usize) -> usize {
        self.mates[vertex].expect("the heaviest candidates are found first")
    }

    /// Keeps the candidates of the greatest weight. An edge's weight may depend only on the `kinds` of its ends.
    /// It returns `None` if there is no candidate, or if it is called off.
    pub fn keep_heaviest(&mut self, kinds: &[usize], weight: impl Fn(usize, usize) -> Weight) -> Option<()> {
        let optimum = self.maximise(kinds, weight)?;
        self.open.iter().for_each(|vertex| self.mates[vertex] = optimum.mates[vertex]);
        (self.graph, self.odd_sets) = (optimum.tight, optimum.odd_sets);
        self.prices.fill(0);
        Some(())
    }

    /// Gives the next search for the heaviest a head start, from an upper bound on its weights that has fewer kinds.
    pub fn estimate(&mut self, kinds: &[usize], weight: impl Fn(usize, usize) -> Weight) -> Option<()> {
        self.prices = self.maximise(kinds, weight)?.prices;
        Some(())
    }

    /// Keeps the candidates that match the vertex with one of the `wanted`, if there are any.
    pub fn prefer(&mut self, vertex: usize, mut wanted: Set) -> Option<()> {
        wanted &= &self.open;
        while !wanted.contains(self.mate(vertex)) {
            let Some(other) = self.graph[vertex].first_shared(&wanted) else { return Some(()) };
            self.try_edge(vertex, other)?;
        }
        for other in (&self.graph[vertex] - &wanted).iter() {
            self.graph.remove_edge(vertex, other);
        }
        Some(())
    }

    /// Gives the vertex, for good, the first mate that it has in any candidate.
    pub fn settle(&mut self, vertex: usize) -> Option<usize> {
        let mate = loop {
            let first = self.graph[vertex].first_shared(&self.open)?;
            if first == self.mate(vertex) {
                break first;
            }
            self.try_edge(vertex, first)?;
        };
        // A set that this edge leaves can be left by no other.
        for set in self.odd_sets.extract_if(.., |set| set.contains(vertex) != set.contains(mate)) {
            self.graph.separate(&set, &(&self.open - &set));
        }
        for set in self.odd_sets.iter_mut().chain([&mut self.open]) {
            set.remove(vertex);
            set.remove(mate);
        }
        self.odd_sets.retain(|set| set.len() > 1);
        Some(mate)
    }

    fn maximise(&self, kinds: &[usize], weight: impl Fn(usize, usize) -> Weight) -> Option<Optimum> {
        // Every matching leaves an odd set at least once. A toll that outweighs all else holds it to that.
        let (zones, crossings) = self.zones();
        let kinds: Vec<usize> = kinds.iter().zip(&zones).map(|(kind, zone)| kind * crossings.len() + zone).collect();
        let less_tolls = |a: usize, b: usize| weight(a, b) - (crossings[zones[a]][zones[b]] << WEIGHT_BITS);
        duals::maximise(&self.graph, &self.open, &kinds, less_tolls, &self.prices, self.watch)
    }

    /// Either moves to a candidate with this edge, or removes some edges that no candidate has.
    /// It returns `None` if it is called off.
    fn try_edge(&mut self, vertex: usize, other: usize) -> Option<()> {
        if self.watch.is_called_off() {
            return None;
        }
        // To leave a set once is to leave the rest once, so every set can be turned away from the vertex.
        let turned = |set: &Set| if set.contains(vertex) { &self.open - set } else { set.clone() };
        let mut others = self.open.clone();
        others.remove(vertex);
        let others = Blossom::nest(others, self.odd_sets.iter().map(turned).collect());
        match paths::move_base(&self.graph, &others, other, &self.mates) {
            Ok(edges) => paths::apply(edges.into_iter().chain([(vertex, other)]), &mut self.mates),
            Err(barrier) => barrier.prune(&mut self.graph),
        }
        Some(())
    }

    /// Numbers the vertices by the odd sets that they are in, and counts the sets that lie between any two such zones.
    fn zones(&self) -> (Vec<usize>, Vec<Vec<Weight>>) {
        let mut numbers: BTreeMap<Vec<bool>, usize> = BTreeMap::new();
        let zone = |vertex: usize| {
            let next = numbers.len();
            *numbers.entry(self.odd_sets.iter().map(|set| set.contains(vertex)).collect()).or_insert(next)
        };
        let zones = (0..self.graph.len()).map(zone).collect();
        let mut crossings = vec![vec![0; numbers.len()]; numbers.len()];
        for (is_in, &zone) in &numbers {
            for (is_other_in, &other) in &numbers {
                crossings[zone][other] = is_in.iter().zip(is_other_in).map(|(a, b)| Weight::from(a != b)).sum();
            }
        }
        (zones, crossings)
    }
}
