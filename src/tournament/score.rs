use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::{Serialize, Serializer};

/// Points, held exactly as quarters: Sonneborn-Berger multiplies a half by a half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u32);

impl Score {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(2);
    pub const ONE: Self = Self(4);

    /// The whole points, and the hundredths beyond them.
    pub fn split(self) -> (u32, u32) {
        (self.0 / 4, self.0 % 4 * 25)
    }

    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 4.0
    }

    /// The score of one match, as a result sheet writes it.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::ZERO => "0",
            Self::HALF => "½",
            _ => "1",
        }
    }

    /// The product of two scores, exact where both are in halves.
    pub fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 / 4)
    }

    /// The mean of `games` results that add up to this, exact for one or two.
    pub fn per(self, games: u32) -> Self {
        Self(self.0 / games)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::ZERO, Self::add)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.split() {
            (whole, 0) => serializer.serialize_u32(whole),
            _ => serializer.serialize_f64(self.to_f64()),
        }
    }
}
