use std::fmt;

/// One of the 24 points, named `a1` to `g7` and numbered in reading order from `a7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

const COUNT: u8 = 24;

#[rustfmt::skip]
const NAMES: [&str; COUNT as usize] = [
    "a7",             "d7",             "g7",
          "b6",       "d6",       "f6",
                "c5", "d5", "e5",
    "a4", "b4", "c4",       "e4", "f4", "g4",
                "c3", "d3", "e3",
          "b2",       "d2",       "f2",
    "a1",             "d1",             "g1",
];

/// Indexed by column, then row.
const GRID: [[Option<Point>; 7]; 7] = {
    let mut grid = [[None; 7]; 7];
    let mut index = 0;
    while index < COUNT {
        let point = Point(index);
        grid[point.column() as usize][point.row() as usize] = Some(point);
        index += 1;
    }
    grid
};

impl Point {
    /// The point with this name, in either case. `d4` and the like are not on the board.
    #[must_use]
    pub const fn named(name: &str) -> Option<Self> {
        match name.as_bytes() {
            &[letter, digit] => Self::from_ascii(letter, digit),
            _ => None,
        }
    }

    /// Every point, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    pub(crate) const fn from_ascii(letter: u8, digit: u8) -> Option<Self> {
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a') as usize;
        let row = digit.wrapping_sub(b'1') as usize;
        if column < 7 && row < 7 { GRID[column][row] } else { None }
    }

    pub(crate) const fn from_index(index: u8) -> Option<Self> {
        if index < COUNT { Some(Self(index)) } else { None }
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 for column `a`, at the left.
    pub(crate) const fn column(self) -> u8 {
        NAMES[self.index()].as_bytes()[0] - b'a'
    }

    /// 0 for row `1`, at the bottom.
    pub(crate) const fn row(self) -> u8 {
        NAMES[self.index()].as_bytes()[1] - b'1'
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[self.index()])
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
