use std::fmt;

use super::Point;

/// All that a player does before the opponent's turn. Displays in a1–g7 notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Places or moves a stone: `d6`, `d6-d5`, `g7xb6`, `d6-d5xa1`.
    Stone {
        /// Where the stone stood, or `None` if it comes from the hand.
        from: Option<Point>,
        /// Where it lands.
        to: Point,
        /// The opposing stone taken for closing a mill.
        takes: Option<Point>,
    },
    /// The player's time for the turn ran out: `pass`.
    Pass,
}

impl Turn {
    /// The points that the turn names, in the order of writing.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        let points = match self {
            Self::Stone { from, to, takes } => [from, Some(to), takes],
            Self::Pass => [None; 3],
        };
        points.into_iter().flatten()
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Stone { from, to, takes } = self else {
            return f.write_str("pass");
        };
        if let Some(from) = from {
            write!(f, "{from}-")?;
        }
        write!(f, "{to}")?;
        takes.map_or(Ok(()), |taken| write!(f, "x{taken}"))
    }
}
