//! The upper and lower half of a bracket's remainder, and what it costs to exchange players between them.

use super::matching::Weight;

/// Where a vertex stands before any exchange, with the cost of its changing halves.
#[derive(Clone, Copy)]
enum Half {
    Upper(usize),
    Lower(usize),
    Neither,
}

pub(super) struct Halves(Vec<Half>);

impl Halves {
    /// The `cost` of a player's changing halves goes by their distance from the line between the halves.
    pub fn new(vertices: usize, upper: &[usize], lower: &[usize], cost: impl Fn(usize) -> usize) -> Self {
        let mut halves = vec![Half::Neither; vertices];
        for (distance, &vertex) in upper.iter().rev().enumerate() {
            halves[vertex] = Half::Upper(cost(distance));
        }
        for (distance, &vertex) in lower.iter().enumerate() {
            halves[vertex] = Half::Lower(cost(distance));
        }
        Self(halves)
    }

    /// Numbers the vertices so that those of one half and one cost are alike.
    pub fn kinds(&self) -> Vec<usize> {
        let kind = |&half: &Half| match half {
            Half::Neither => 0,
            Half::Upper(cost) => 2 * cost + 1,
            Half::Lower(cost) => 2 * cost + 2,
        };
        self.0.iter().map(kind).collect()
    }

    /// Returns the cost of a pair as a loss. A player of the upper half who does not lead a pair of the remainder has
    /// changed halves, and so has one of the lower half who does.
    pub fn weight(&self, a: usize, b: usize) -> Weight {
        match (self.0[a.min(b)], self.0[a.max(b)]) {
            (Half::Upper(_) | Half::Neither, Half::Upper(cost))
            | (Half::Upper(cost), Half::Neither)
            | (Half::Lower(cost), Half::Lower(_)) => -(cost as Weight),
            _ => 0,
        }
    }
}
