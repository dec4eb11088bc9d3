use std::iter::Sum;
use std::ops::{Add, Mul};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

/// Points, held exactly as twelfths: Sonneborn-Berger multiplies a half by a half, and a club ladder gives thirds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ToSchema)]
#[schema(value_type = f64)]
pub struct Score(u32);

impl Score {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(6);
    pub const ONE: Self = Self(12);

    /// Returns the whole points, and the hundredths beyond them, rounded.
    pub fn split(self) -> (u32, u32) {
        (self.0 / 12, (self.0 % 12 * 100 + 6) / 12)
    }

    pub fn from_twelfths(twelfths: u32) -> Self {
        Self(twelfths)
    }

    pub fn from_halves(halves: u32) -> Self {
        Self(halves.saturating_mul(Self::HALF.0))
    }

    pub fn halves(self) -> u32 {
        self.0 / Self::HALF.0
    }

    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }

    /// Returns the score of one match, as a result sheet writes it.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::ZERO => "0",
            Self::HALF => "½",
            _ => "1",
        }
    }

    /// Returns what the other player of a match scored.
    #[cfg(test)]
    pub fn opposite(self) -> Self {
        Self(Self::ONE.0 - self.0)
    }

    /// Returns the product of two scores, exact where both are in halves.
    pub fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 / Self::ONE.0)
    }

    /// Returns the mean of some results, exact for one or two.
    pub fn mean(results: impl Iterator<Item = Self>) -> Self {
        let (sum, count) = results.fold((0, 0), |(sum, count), result| (sum + result.0, count + 1));
        Self(sum / count.max(1))
    }

    pub fn wins(count: usize) -> Self {
        Self(u32::try_from(count).unwrap_or(u32::MAX).saturating_mul(Self::ONE.0))
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul<u32> for Score {
    type Output = Self;

    fn mul(self, factor: u32) -> Self {
        Self(self.0 * factor)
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

/// Reads what matches can add up to: whole and half points.
impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let halves = (2.0 * f64::deserialize(deserializer)?).to_string().parse();
        halves.map(Self::from_halves).map_err(|_| D::Error::custom("points are whole or half, and not negative"))
    }
}

/// The mean of some scores, held in ten-thousandths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mean(u32);

impl Mean {
    pub fn of(scores: impl Iterator<Item = Score>) -> Self {
        let (twelfths, count) = scores.fold((0, 0), |(sum, count), score| (sum + u64::from(score.0), count + 1));
        Self(u32::try_from(twelfths * 10_000 / 12 / u64::max(count, 1)).unwrap_or(u32::MAX))
    }

    /// Returns the whole points and the hundredths beyond them, rounded.
    pub fn split(self) -> (u32, u32) {
        let hundredths = self.0.saturating_add(50) / 100;
        (hundredths / 100, hundredths % 100)
    }

    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10_000.0
    }
}

impl Serialize for Mean {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_f64())
    }
}
