//! Changing a matching along alternating paths, which go on inside the blossoms that they meet.

use std::iter;

use super::Edge;
use super::blossom::Blossom;
use super::forest::{Barrier, Forest};
use super::graph::Graph;
use super::set::Set;

/// Enlarges the matching until it covers the `region`, or returns what stands in the way.
/// Each of the `blossoms` must be able to take any of its members as its base.
pub fn match_most(
    graph: &Graph,
    region: &Set,
    blossoms: &[Blossom],
    mates: &mut [Option<usize>],
) -> Result<(), Box<Barrier>> {
    let mut forest = Forest::new(graph, region, blossoms);
    let roots: Vec<usize> = region.iter().filter(|&vertex| mates[vertex].is_none()).collect();
    // A path may end at any member of an unmatched blossom.
    let mut ends = Set::of(graph.len(), roots.iter().copied());
    for blossom in roots.iter().filter_map(|&root| forest.blossom_of(root)) {
        ends |= &blossom.members;
    }
    let strike_off = |ends: &mut Set, forest: &Forest, vertex| match forest.blossom_of(vertex) {
        Some(blossom) => *ends -= &blossom.members,
        None => ends.remove(vertex),
    };
    let mut is_perfect = true;
    for root in roots {
        if !ends.contains(root) {
            continue;
        }
        strike_off(&mut ends, &forest, root);
        forest.plant(root);
        let last_edge = iter::from_fn(|| forest.next_even(mates))
            .find_map(|vertex| Some((vertex, graph[vertex].first_shared(&ends)?)));
        let Some((last, end)) = last_edge else {
            is_perfect = false;
            continue;
        };
        strike_off(&mut ends, &forest, end);
        let mut edges = forest.path_from(last);
        edges.push((last, end));
        let Ok(inner) = through_blossoms(graph, &forest, ends_of(&edges), mates) else {
            unreachable!("any member of these blossoms can be the base")
        };
        apply(edges.into_iter().chain(inner), mates);
        forest.uproot();
    }
    if is_perfect { Ok(()) } else { Err(Box::new(forest.into_barrier())) }
}

/// Returns the new edges of a matching in which `base` is the blossom's base. If the paths tried do not lead there,
/// the barrier prunes at least one of their edges, or all those from `base` out of the blossom.
pub fn move_base(
    graph: &Graph,
    blossom: &Blossom,
    base: usize,
    mates: &[Option<usize>],
) -> Result<Vec<Edge>, Box<Barrier>> {
    let old_base = blossom.base(mates);
    if base == old_base {
        return Ok(Vec::new());
    }
    let mut forest = Forest::new(graph, &blossom.members, &blossom.children);
    forest.plant(old_base);
    if !forest.grow_to(base, mates) {
        // The one edge out of the blossom must start from an even vertex, so all outside is like one odd node.
        let outside = &Set::of_range(graph.len(), 0..graph.len()) - &blossom.members;
        let mut barrier = forest.into_barrier();
        barrier.odd |= &outside;
        barrier.odd_blossoms.push(outside);
        return Err(Box::new(barrier));
    }
    let mut edges = forest.path_from(base);
    edges.extend(through_blossoms(graph, &forest, ends_of(&edges).chain([base]), mates)?);
    Ok(edges)
}

/// Puts edges into the matching, in place of those that their vertices had.
pub fn apply(edges: impl IntoIterator<Item = Edge>, mates: &mut [Option<usize>]) {
    for (a, b) in edges {
        (mates[a], mates[b]) = (Some(b), Some(a));
    }
}

fn ends_of(edges: &[Edge]) -> impl Iterator<Item = usize> {
    edges.iter().flat_map(|&(a, b)| [a, b])
}

/// Returns the new edges inside the forest's blossoms, when the `bases` are to be matched outside them.
fn through_blossoms(
    graph: &Graph,
    forest: &Forest,
    bases: impl Iterator<Item = usize>,
    mates: &[Option<usize>],
) -> Result<Vec<Edge>, Box<Barrier>> {
    let mut edges = Vec::new();
    for base in bases {
        if let Some(blossom) = forest.blossom_of(base) {
            edges.extend(move_base(graph, blossom, base, mates)?);
        }
    }
    Ok(edges)
}
