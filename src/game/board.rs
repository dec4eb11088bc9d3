//! The board's lines, and the tables derived from them at compile time.

use super::{Point, Points, Variant};

const STRAIGHT_LINES: usize = 16;

/// The straight lines, then the four diagonals of the twelve-stone board.
#[rustfmt::skip]
const LINE_NAMES: [[&str; 3]; 20] = [
    ["a7", "d7", "g7"], ["b6", "d6", "f6"], ["c5", "d5", "e5"], ["a4", "b4", "c4"],
    ["e4", "f4", "g4"], ["c3", "d3", "e3"], ["b2", "d2", "f2"], ["a1", "d1", "g1"],
    ["a1", "a4", "a7"], ["b2", "b4", "b6"], ["c3", "c4", "c5"], ["d1", "d2", "d3"],
    ["d5", "d6", "d7"], ["e3", "e4", "e5"], ["f2", "f4", "f6"], ["g1", "g4", "g7"],
    ["a1", "b2", "c3"], ["g1", "f2", "e3"], ["a7", "b6", "c5"], ["g7", "f6", "e5"],
];

/// A board with or without its diagonals.
pub(super) struct Lines {
    count: usize,
    neighbours: [Points; 24],
    /// A point on only two lines has the whole board as its third, which nobody can hold.
    through: [[Points; 3]; 24],
}

pub(super) static STRAIGHT: Lines = Lines::first(STRAIGHT_LINES);
pub(super) static WITH_DIAGONALS: Lines = Lines::first(LINE_NAMES.len());

const fn line(index: usize) -> [Point; 3] {
    const fn point(name: &str) -> Point {
        Point::named(name).expect("a line joins points of the board")
    }
    let [start, middle, end] = LINE_NAMES[index];
    [point(start), point(middle), point(end)]
}

impl Lines {
    const fn first(count: usize) -> Self {
        let mut neighbours = [Points::NONE; 24];
        let mut through = [[Points::ALL; 3]; 24];
        let mut found = [0; 24];
        let mut index = 0;
        while index < count {
            let points @ [start, middle, end] = line(index);
            neighbours[start.index()] = neighbours[start.index()].with(middle);
            neighbours[middle.index()] = neighbours[middle.index()].with(start).with(end);
            neighbours[end.index()] = neighbours[end.index()].with(middle);
            let mut nth = 0;
            while nth < 3 {
                let at = points[nth].index();
                through[at][found[at]] = Points::NONE.with(start).with(middle).with(end);
                found[at] += 1;
                nth += 1;
            }
            index += 1;
        }
        Self { count, neighbours, through }
    }

    pub fn of(variant: Variant) -> &'static Self {
        match variant {
            Variant::Nine => &STRAIGHT,
            Variant::Twelve => &WITH_DIAGONALS,
        }
    }

    /// Whether `stones` hold a whole line through `point`.
    #[inline]
    pub fn has_mill_at(&self, stones: Points, point: Point) -> bool {
        self.through[point.index()].iter().any(|&line| stones.includes(line))
    }
}

impl Variant {
    /// The points that a line joins to this one on this variant's board.
    pub(crate) fn neighbours(self, point: Point) -> Points {
        Lines::of(self).neighbours[point.index()]
    }

    /// The lines drawn on this variant's board, each from end to end.
    pub(crate) fn lines(self) -> impl Iterator<Item = [Point; 3]> {
        (0..Lines::of(self).count).map(line)
    }
}
