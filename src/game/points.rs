use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Point;

/// A set of points as a bitboard. Iterating yields them in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Points(u32);

impl Points {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 24) - 1);

    pub const fn with(self, point: Point) -> Self {
        Self(self.0 | 1 << point.index())
    }

    pub const fn without(self, point: Point) -> Self {
        Self(self.0 & !(1 << point.index()))
    }

    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.index() & 1 == 1
    }

    pub const fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns one bit for each point, at the point's index.
    pub const fn bits(self) -> u32 {
        self.0
    }
}

#[expect(clippy::copy_iterator, reason = "a bitboard is its own iterator, as a range is")]
impl Iterator for Points {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        // An empty set has 32 trailing zeros, which is no point.
        let point = Point::from_index(self.0.trailing_zeros().try_into().ok()?)?;
        self.0 &= self.0 - 1;
        Some(point)
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitAnd for Points {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Points {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Points {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Points {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }
}
