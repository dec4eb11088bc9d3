//! An undirected graph, as each vertex's set of neighbours.

use std::ops::Index;

use super::set::Set;

pub struct Graph(Vec<Set>);

impl Index<usize> for Graph {
    type Output = Set;

    fn index(&self, vertex: usize) -> &Set {
        &self.0[vertex]
    }
}

impl Graph {
    pub fn without_edges(vertices: usize) -> Self {
        Self(vec![Set::empty(vertices); vertices])
    }

    pub fn complete(vertices: usize) -> Self {
        let mut rows = vec![Set::of_range(vertices, 0..vertices); vertices];
        for (vertex, row) in rows.iter_mut().enumerate() {
            row.remove(vertex);
        }
        Self(rows)
    }

    /// Counts the vertices.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn remove_edge(&mut self, a: usize, b: usize) {
        self.0[a].remove(b);
        self.0[b].remove(a);
    }

    /// Removes every edge with one end in each set. The sets may overlap.
    pub fn separate(&mut self, a: &Set, b: &Set) {
        for (near, far) in [(a, b), (b, a)] {
            for vertex in near.iter() {
                self.0[vertex] -= far;
            }
        }
    }

    /// Lets the caller change a vertex's neighbours. The caller must do the same at the other end of each edge.
    pub(super) fn neighbours_mut(&mut self, vertex: usize) -> &mut Set {
        &mut self.0[vertex]
    }
}
