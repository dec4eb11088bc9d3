//! Stones seen line by line, so that one operation asks a question of all twenty lines.

use std::sync::LazyLock;

use crate::game::{Points, Variant};

/// The twelve-stone board has so many lines. The first sixteen are straight, and are the nine-stone board's.
const LINES: u32 = 20;
pub const ALL_LINES: u64 = (1 << LINES) - 1;
pub const STRAIGHT_LINES: u64 = (1 << 16) - 1;

/// Which of each line's points are in a set. Bit `n` stands for the start of line `n`, bit `20 + n` for its middle and
/// bit `40 + n` for its end.
#[derive(Clone, Copy)]
pub struct ByLine(u64);

impl ByLine {
    /// Returns the lines of which all three points are in the set.
    pub fn full(self) -> u64 {
        let [start, middle, end] = self.places();
        start & middle & end
    }

    /// Returns the lines with two points in this set and the third in the `other`.
    pub fn two_with(self, other: Self) -> u64 {
        let [start, middle, end] = self.places();
        let [other_start, other_middle, other_end] = other.places();
        other_start & middle & end | start & other_middle & end | start & middle & other_end
    }

    /// Counts the pairs of neighbours with one point in this set and one in the `other`.
    pub fn steps_to(self, other: Self) -> u32 {
        (self.0 & other.0 >> LINES | other.0 & self.0 >> LINES).count_ones()
    }

    fn places(self) -> [u64; 3] {
        [self.0 & ALL_LINES, self.0 >> LINES & ALL_LINES, self.0 >> (2 * LINES)]
    }
}

/// Tables that answer for a set of points with one look-up for each of its three bytes.
pub struct Geometry {
    lines: Vec<Points>,
    by_line: [[u64; 256]; 3],
    neighbours: [[Points; 256]; 3],
}

impl Geometry {
    pub fn of(variant: Variant) -> &'static Self {
        static NINE: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(Variant::Nine));
        static TWELVE: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(Variant::Twelve));
        match variant {
            Variant::Nine => &NINE,
            Variant::Twelve => &TWELVE,
        }
    }

    fn new(variant: Variant) -> Self {
        let mut by_line = [[0; 256]; 3];
        let mut neighbours = [[Points::NONE; 256]; 3];
        for (line, points) in (0..).zip(variant.lines()) {
            for (place, point) in (0..).zip(points) {
                let (nth, bit) = (point.index() / 8, point.index() % 8);
                for byte in (0..256).filter(|byte| byte >> bit & 1 == 1) {
                    by_line[nth][byte] |= 1 << (place * LINES + line);
                    neighbours[nth][byte] = neighbours[nth][byte] | variant.neighbours(point);
                }
            }
        }
        Self { lines: variant.lines().map(Points::from_iter).collect(), by_line, neighbours }
    }

    pub fn by_line(&self, points: Points) -> ByLine {
        let [low, middle, high] = look_up(&self.by_line, points);
        ByLine(low | middle | high)
    }

    /// Returns every point that is next to one of these.
    pub fn around(&self, points: Points) -> Points {
        let [low, middle, high] = look_up(&self.neighbours, points);
        low | middle | high
    }

    /// Returns the points of each of these lines.
    pub fn points_of(&self, mut lines: u64) -> impl Iterator<Item = Points> {
        std::iter::from_fn(move || {
            let line = self.lines.get(lines.trailing_zeros() as usize)?;
            lines &= lines - 1;
            Some(*line)
        })
    }
}

fn look_up<T: Copy>(tables: &[[T; 256]; 3], points: Points) -> [T; 3] {
    let [low, middle, high, _] = points.bits().to_le_bytes();
    [tables[0][usize::from(low)], tables[1][usize::from(middle)], tables[2][usize::from(high)]]
}
