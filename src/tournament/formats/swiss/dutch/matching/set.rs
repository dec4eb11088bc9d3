//! A set of vertices, one bit each.

use std::iter;
use std::ops::{BitAndAssign, BitOrAssign, Range, Sub, SubAssign};

const WORD: usize = u64::BITS as usize;

/// Sets that are combined must have been made for the same number of vertices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set(Vec<u64>);

impl Set {
    pub fn empty(vertices: usize) -> Self {
        Self(vec![0; vertices.div_ceil(WORD)])
    }

    pub fn of(vertices: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::empty(vertices);
        for member in members {
            set.insert(member);
        }
        set
    }

    pub fn of_range(vertices: usize, members: Range<usize>) -> Self {
        let below = |end: usize, word: usize| match end.saturating_sub(word * WORD) {
            WORD.. => u64::MAX,
            bits => (1 << bits) - 1,
        };
        Self((0..vertices.div_ceil(WORD)).map(|word| below(members.end, word) & !below(members.start, word)).collect())
    }

    pub fn contains(&self, vertex: usize) -> bool {
        self.0[vertex / WORD] & (1 << (vertex % WORD)) != 0
    }

    pub fn insert(&mut self, vertex: usize) {
        self.0[vertex / WORD] |= 1 << (vertex % WORD);
    }

    pub fn remove(&mut self, vertex: usize) {
        self.0[vertex / WORD] &= !(1 << (vertex % WORD));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Lists the members in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let mut words = self.0.iter().enumerate();
        let (mut start, mut bits) = (0, 0_u64);
        iter::from_fn(move || {
            while bits == 0 {
                (start, bits) = words.next().map(|(index, &word)| (index * WORD, word))?;
            }
            let member = start + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(member)
        })
    }

    pub fn first_shared(&self, other: &Self) -> Option<usize> {
        self.first_of(|index, own| own & other.0[index])
    }

    pub fn first_shared_outside(&self, other: &Self, excluded: &Self) -> Option<usize> {
        self.first_of(|index, own| own & other.0[index] & !excluded.0[index])
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.first_shared(other).is_some()
    }

    /// Adds the vertices that are in both `a` and `b`.
    pub fn insert_shared(&mut self, a: &Self, b: &Self) {
        self.update(|index, own| own | (a.0[index] & b.0[index]));
    }

    // These two pass indices, as the release profile does not inline `zip`, which then costs more than the loop.
    fn update(&mut self, word: impl Fn(usize, u64) -> u64) {
        for (index, own) in self.0.iter_mut().enumerate() {
            *own = word(index, *own);
        }
    }

    fn first_of(&self, word: impl Fn(usize, u64) -> u64) -> Option<usize> {
        for (index, &own) in self.0.iter().enumerate() {
            let bits = word(index, own);
            if bits != 0 {
                return Some(index * WORD + bits.trailing_zeros() as usize);
            }
        }
        None
    }
}

impl BitOrAssign<&Self> for Set {
    fn bitor_assign(&mut self, other: &Self) {
        self.update(|index, own| own | other.0[index]);
    }
}

impl BitAndAssign<&Self> for Set {
    fn bitand_assign(&mut self, other: &Self) {
        self.update(|index, own| own & other.0[index]);
    }
}

impl SubAssign<&Self> for Set {
    fn sub_assign(&mut self, other: &Self) {
        self.update(|index, own| own & !other.0[index]);
    }
}

impl Sub for &Set {
    type Output = Set;

    fn sub(self, other: Self) -> Set {
        let mut rest = self.clone();
        rest -= other;
        rest
    }
}
