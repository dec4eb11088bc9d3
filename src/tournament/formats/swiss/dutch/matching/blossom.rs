//! Odd sets of vertices that a matching may leave by one edge only.

use super::set::Set;

/// All members but one, the base, are matched among themselves. A search takes the whole as a single vertex.
pub struct Blossom {
    pub members: Set,
    /// These are the largest blossoms inside this one.
    pub children: Vec<Blossom>,
    /// While weights are being maximised, this is the blossom's dual variable.
    pub dual: i128,
}

impl Blossom {
    /// Makes a blossom whose children are those of the `outermost` that lie inside it, which are taken from the list.
    pub fn around(members: Set, outermost: &mut Vec<Self>) -> Self {
        let children = outermost.extract_if(.., |blossom| blossom.members.overlaps(&members)).collect();
        Self { members, children, dual: 0 }
    }

    /// Arranges sets, any two of which are nested or disjoint, inside the `members`.
    pub fn nest(members: Set, mut sets: Vec<Set>) -> Self {
        sets.sort_by_cached_key(Set::len);
        let mut children = Vec::new();
        for set in sets {
            let blossom = Self::around(set, &mut children);
            children.push(blossom);
        }
        Self { members, children, dual: 0 }
    }

    pub fn base(&self, mates: &[Option<usize>]) -> usize {
        let is_base = |&member: &usize| mates[member].is_none_or(|mate| !self.members.contains(mate));
        self.members.iter().find(is_base).expect("an odd set cannot be matched within itself")
    }
}
