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
        first_bit(self.0.iter().zip(&other.0).map(|(own, other)| own & other))
    }

    pub fn first_shared_outside(&self, other: &Self, excluded: &Self) -> Option<usize> {
        first_bit(self.0.iter().zip(&other.0).zip(&excluded.0).map(|((own, other), excluded)| own & other & !excluded))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.first_shared(other).is_some()
    }

    /// Adds the vertices that are in both `a` and `b`.
    pub fn insert_shared(&mut self, a: &Self, b: &Self) {
        for ((own, a), b) in self.0.iter_mut().zip(&a.0).zip(&b.0) {
            *own |= a & b;
        }
    }

    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = operation(*own, other);
        }
    }
}

fn first_bit(words: impl Iterator<Item = u64>) -> Option<usize> {
    words.enumerate().find(|&(_, word)| word != 0).map(|(index, word)| index * WORD + word.trailing_zeros() as usize)
}

impl BitOrAssign<&Self> for Set {
    fn bitor_assign(&mut self, other: &Self) {
        self.combine(other, |own, other| own | other);
    }
}

impl BitAndAssign<&Self> for Set {
    fn bitand_assign(&mut self, other: &Self) {
        self.combine(other, |own, other| own & other);
    }
}

impl SubAssign<&Self> for Set {
    fn sub_assign(&mut self, other: &Self) {
        self.combine(other, |own, other| own & !other);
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
