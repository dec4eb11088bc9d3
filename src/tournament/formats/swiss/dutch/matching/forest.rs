//! Edmonds' search for alternating paths, one tree at a time.
//!
//! It runs on nodes: a node is a given blossom, or a vertex outside them all. A node is even if an alternating path of
//! even length leads to it from a root, which means that it can be left unmatched in the root's place.

use super::Edge;
use super::blossom::Blossom;
use super::graph::Graph;
use super::set::Set;

/// How a node came to be even, and so how its path to the root begins.
#[derive(Clone, Copy)]
enum Label {
    /// The node is odd, or has not been reached.
    NotEven,
    Root,
    /// The node's `mate` was reached by the `edge`, whose first end is nearer to the root.
    Grown {
        mate: usize,
        edge: Edge,
        depth: usize,
    },
    /// The node was odd until the `edge` closed a cycle through it. The first end lies below the node's `mate`.
    Bridged {
        mate: usize,
        edge: Edge,
    },
}

/// The nodes that odd cycles have joined are a component, which is named by its node nearest to the root.
#[derive(Clone)]
struct Node {
    label: Label,
    /// Following these links leads to the name of the component.
    joined_to: usize,
    /// A node that names a component of several nodes holds all their vertices.
    component: Option<Set>,
}

impl Node {
    fn unreached(index: usize) -> Self {
        Self { label: Label::NotEven, joined_to: index, component: None }
    }
}

pub struct Forest<'a> {
    graph: &'a Graph,
    region: &'a Set,
    blossoms: &'a [Blossom],
    /// A vertex outside the blossoms is its own node. The blossoms' nodes are numbered after the vertices.
    node_of: Vec<usize>,
    nodes: Vec<Node>,
    even: Set,
    unreached: Set,
    /// These are the nodes of the tree that is growing.
    tree: Vec<usize>,
    /// These are the even vertices of that tree. So many of them have been `reported`, and so many `scanned`.
    queue: Vec<usize>,
    reported: usize,
    scanned: usize,
}

/// The vertices of a region, sorted by a forest that can grow no further.
pub struct Barrier {
    pub even: Set,
    pub odd: Set,
    pub unreached: Set,
    /// These even sets of several nodes are joined by odd cycles.
    pub components: Vec<Set>,
    pub odd_blossoms: Vec<Set>,
}

impl Barrier {
    /// Removes the edges that lead from an odd node to any but an even one. No largest matching has such an edge.
    pub fn prune(&self, graph: &mut Graph) {
        graph.separate(&self.odd, &self.unreached);
        let mut single = self.odd.clone();
        for blossom in &self.odd_blossoms {
            single -= blossom;
            let others = &self.odd - blossom;
            blossom.iter().for_each(|vertex| *graph.neighbours_mut(vertex) -= &others);
        }
        single.iter().for_each(|vertex| *graph.neighbours_mut(vertex) -= &self.odd);
    }
}

impl<'a> Forest<'a> {
    /// Prepares to search among the vertices of the `region`, in which the `blossoms` lie side by side.
    pub fn new(graph: &'a Graph, region: &'a Set, blossoms: &'a [Blossom]) -> Self {
        let mut node_of: Vec<usize> = (0..graph.len()).collect();
        for (blossom, node) in blossoms.iter().zip(graph.len()..) {
            blossom.members.iter().for_each(|member| node_of[member] = node);
        }
        Self {
            graph,
            region,
            blossoms,
            node_of,
            nodes: (0..graph.len() + blossoms.len()).map(Node::unreached).collect(),
            even: Set::empty(graph.len()),
            unreached: region.clone(),
            tree: Vec::new(),
            queue: Vec::new(),
            reported: 0,
            scanned: 0,
        }
    }

    pub fn blossom_of(&self, vertex: usize) -> Option<&'a Blossom> {
        self.blossom(self.node_of[vertex])
    }

    /// Starts a tree at a vertex that has no mate in the region. Earlier trees stay as they are.
    pub fn plant(&mut self, root: usize) {
        self.tree.clear();
        self.queue.clear();
        (self.reported, self.scanned) = (0, 0);
        self.reach(self.node_of[root]);
        self.make_even(self.node_of[root], Label::Root);
    }

    /// Forgets the latest tree, once the matching along it has changed.
    pub fn uproot(&mut self) {
        while let Some(node) = self.tree.pop() {
            self.nodes[node] = Node::unreached(node);
            if let Some(blossom) = self.blossom(node) {
                self.even -= &blossom.members;
                self.unreached |= &blossom.members;
            } else {
                self.even.remove(node);
                self.unreached.insert(node);
            }
        }
    }

    /// Grows the tree until another vertex is even. If that one has an unmatched neighbour, the caller must stop.
    pub fn next_even(&mut self, mates: &[Option<usize>]) -> Option<usize> {
        while self.reported == self.queue.len() {
            let vertex = *self.queue.get(self.scanned)?;
            if let Some(neighbour) = self.graph[vertex].first_shared(&self.unreached) {
                self.grow((vertex, neighbour), mates);
                continue;
            }
            while let Some(neighbour) = self.even_neighbour_in_another_component(vertex) {
                self.close_cycle((vertex, neighbour));
            }
            self.scanned += 1;
        }
        self.reported += 1;
        Some(self.queue[self.reported - 1])
    }

    /// Grows the tree until the `target` is even, and tells whether it is.
    pub fn grow_to(&mut self, target: usize, mates: &[Option<usize>]) -> bool {
        // In a dense graph the way through the target's mate is nearly always open, so it is tried first.
        let gate = mates[self.base(target, mates)];
        while !self.even.contains(target) {
            let Some(vertex) = self.next_even(mates) else { return false };
            if let Some(gate) = gate.filter(|&gate| self.unreached.contains(gate) && self.graph[vertex].contains(gate))
            {
                self.grow((vertex, gate), mates);
            }
        }
        true
    }

    /// Returns the edges that are not in the matching, on the path from an even vertex to its root.
    pub fn path_from(&self, vertex: usize) -> Vec<Edge> {
        let mut edges = Vec::new();
        let mut stretches = vec![(self.node_of[vertex], self.tree[0])];
        while let Some((from, to)) = stretches.pop() {
            match self.nodes[from].label {
                _ if from == to => {}
                Label::Grown { edge, .. } => {
                    edges.push(edge);
                    stretches.push((self.node_of[edge.0], to));
                }
                Label::Bridged { mate, edge } => {
                    edges.push(edge);
                    stretches.extend([(self.node_of[edge.0], mate), (self.node_of[edge.1], to)]);
                }
                Label::Root | Label::NotEven => unreachable!("a stretch runs over even nodes and ends by the root"),
            }
        }
        edges
    }

    pub fn into_barrier(self) -> Barrier {
        let odd = &(self.region - &self.even) - &self.unreached;
        let blossoms = self.blossoms.iter().map(|blossom| &blossom.members);
        Barrier {
            odd_blossoms: blossoms.filter(|members| members.overlaps(&odd)).cloned().collect(),
            components: self.nodes.into_iter().filter_map(|node| node.component).collect(),
            even: self.even,
            odd,
            unreached: self.unreached,
        }
    }

    fn blossom(&self, node: usize) -> Option<&'a Blossom> {
        node.checked_sub(self.graph.len()).map(|index| &self.blossoms[index])
    }

    fn base(&self, vertex: usize, mates: &[Option<usize>]) -> usize {
        self.blossom_of(vertex).map_or(vertex, |blossom| blossom.base(mates))
    }

    fn reach(&mut self, node: usize) {
        self.tree.push(node);
        match self.blossom(node) {
            Some(blossom) => self.unreached -= &blossom.members,
            None => self.unreached.remove(node),
        }
    }

    fn make_even(&mut self, node: usize, label: Label) {
        self.nodes[node].label = label;
        if let Some(blossom) = self.blossom(node) {
            self.even |= &blossom.members;
            self.queue.extend(blossom.members.iter());
        } else {
            self.even.insert(node);
            self.queue.push(node);
        }
    }

    /// Follows an edge from an even vertex to an unreached node, and goes on to that node's mate.
    fn grow(&mut self, edge: Edge, mates: &[Option<usize>]) {
        let mate = mates[self.base(edge.1, mates)].expect("the search stops before an unmatched vertex");
        let (odd, even) = (self.node_of[edge.1], self.node_of[mate]);
        let parent = self.component_of(edge.0);
        self.reach(odd);
        self.reach(even);
        self.make_even(even, Label::Grown { mate: odd, edge, depth: self.depth(parent) + 1 });
    }

    fn depth(&self, component: usize) -> usize {
        if let Label::Grown { depth, .. } = self.nodes[component].label { depth } else { 0 }
    }

    fn component_of(&mut self, vertex: usize) -> usize {
        let mut node = self.node_of[vertex];
        while self.nodes[node].joined_to != node {
            let further = self.nodes[self.nodes[node].joined_to].joined_to;
            self.nodes[node].joined_to = further;
            node = further;
        }
        node
    }

    fn even_neighbour_in_another_component(&mut self, vertex: usize) -> Option<usize> {
        let component = self.component_of(vertex);
        match self.nodes[component].component.as_ref().or(self.blossom(component).map(|blossom| &blossom.members)) {
            Some(own) => self.graph[vertex].first_shared_outside(&self.even, own),
            None => self.graph[vertex].first_shared(&self.even),
        }
    }

    /// Joins all nodes of the odd cycle that an edge between two even components closes.
    fn close_cycle(&mut self, (a, b): Edge) {
        let mut near = (self.component_of(a), a);
        let mut far = (self.component_of(b), b);
        let mut cycle = Vec::new();
        while near.0 != far.0 {
            if self.depth(near.0) < self.depth(far.0) {
                (near, far) = (far, near);
            }
            let Label::Grown { mate, edge, .. } = self.nodes[near.0].label else {
                unreachable!("the deeper of two components in one tree is not the root")
            };
            self.make_even(mate, Label::Bridged { mate: near.0, edge: (near.1, far.1) });
            cycle.extend([near.0, mate]);
            near.0 = self.component_of(edge.0);
        }
        let name = near.0;
        let mut members = self.nodes[name].component.take().unwrap_or_else(|| Set::empty(self.graph.len()));
        for node in cycle.into_iter().chain([name]) {
            self.nodes[node].joined_to = name;
            match (self.nodes[node].component.take(), self.blossom(node)) {
                (Some(component), _) => members |= &component,
                (None, Some(blossom)) => members |= &blossom.members,
                (None, None) => members.insert(node),
            }
        }
        self.nodes[name].component = Some(members);
    }
}
