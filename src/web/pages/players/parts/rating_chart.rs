use askama::Template;

use crate::game::Variant;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::ranking::rating::{FIRST_RATING, Rating};

const WIDTH: i64 = 400;
const HEIGHT: i64 = 140;
/// The scale runs between multiples of this.
const STEP: i32 = 50;

/// A player's rating in one variant, with its course as a line.
#[derive(Template)]
#[template(path = "players/parts/rating_chart.html")]
pub struct RatingChart {
    l: Language,
    variant: Variant,
    /// The values begin with the first rating.
    values: Vec<i32>,
    low: i32,
    high: i32,
}

impl RatingChart {
    /// Makes a chart for each variant, from the rating after each of its matches.
    pub fn all(l: Language, ratings: &[(Variant, Vec<i32>)]) -> Vec<Self> {
        ratings.iter().map(|(variant, course)| Self::new(l, *variant, course.iter().copied())).collect()
    }

    fn new(l: Language, variant: Variant, after_each: impl Iterator<Item = i32>) -> Self {
        let values: Vec<i32> = std::iter::once(FIRST_RATING).chain(after_each).collect();
        let steps = || values.iter().map(|value| value.div_euclid(STEP));
        let (low, high) = (steps().min().unwrap_or_default() * STEP, (steps().max().unwrap_or_default() + 1) * STEP);
        Self { l, variant, values, low, high }
    }

    fn is_provisional(&self) -> bool {
        Rating { value: self.now(), matches: self.matches().try_into().unwrap_or(u32::MAX) }.is_provisional()
    }

    fn matches(&self) -> usize {
        self.values.len() - 1
    }

    fn now(&self) -> i32 {
        self.values[self.matches()]
    }

    fn y(&self, value: i32) -> i64 {
        i64::from(self.high - value) * HEIGHT / i64::from(self.high - self.low)
    }

    /// Returns each horizontal line of the scale, with its height.
    fn scale(&self) -> [(i32, i64); 3] {
        [self.low, self.low.midpoint(self.high), self.high].map(|value| (value, self.y(value)))
    }

    fn last_y(&self) -> i64 {
        self.y(self.now())
    }

    fn points(&self) -> String {
        let matches = i64::try_from(self.matches().max(1)).unwrap_or(i64::MAX);
        let points =
            self.values.iter().zip(0..).map(|(&value, nth)| format!("{},{}", nth * WIDTH / matches, self.y(value)));
        points.collect::<Vec<_>>().join(" ")
    }
}
