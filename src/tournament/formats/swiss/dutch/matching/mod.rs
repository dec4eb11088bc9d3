//! Perfect matchings in dense graphs, by Edmonds' blossom method. Nothing here knows the rules of pairing.
//!
//! Rows of bits let a search pass over 64 edges at a time, and weights are asked for by kind of vertex, not by edge.

mod blossom;
mod candidates;
mod duals;
mod forest;
mod graph;
mod paths;
mod set;

pub(super) use candidates::Candidates;
pub(super) use duals::{WEIGHT_BITS, Weight};
pub(super) use graph::Graph;
pub(super) use set::Set;

/// An edge is its two vertices.
type Edge = (usize, usize);

/// Whether every vertex can be matched.
pub(super) fn is_perfectly_matchable(graph: &Graph) -> bool {
    let everyone = Set::of_range(graph.len(), 0..graph.len());
    paths::match_most(graph, &everyone, &[], &mut vec![None; graph.len()]).is_ok()
}
