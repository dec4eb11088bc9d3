//! The numbers in which the yardstick's matching library counts.

use std::ops::{Add, AddAssign, Sub, SubAssign};

use ethnum::I256;

/// A weight with room for every criterion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct WideWeight(pub I256);

impl integer_blossom::Weight for WideWeight {
    const ZERO: Self = Self(I256::ZERO);
    const ONE: Self = Self(I256::ONE);

    fn inf() -> Self {
        Self(I256::MAX >> 2)
    }

    fn double(self) -> Self {
        self + self
    }

    fn half(self) -> Self {
        Self(self.0 >> 1)
    }
}

impl Add for WideWeight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for WideWeight {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for WideWeight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for WideWeight {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
