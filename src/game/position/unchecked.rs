//! Turns without checks, for searches that visit millions of positions.

use super::{Position, Stones};
use crate::game::{Point, Points, Turn};

/// A turn as the points that it touches. Its position tells them apart: the mover's own point is left, the empty one is
/// filled and the opponent's is taken. A pass touches none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Touched(Points);

impl From<Turn> for Touched {
    fn from(turn: Turn) -> Self {
        Self(turn.points().collect())
    }
}

impl Position {
    pub(crate) fn mover(&self) -> Stones {
        self.mover
    }

    pub(crate) fn opponent(&self) -> Stones {
        self.opponent
    }

    /// Returns a number that two positions under the same rules share only if they are the same for the player to move.
    /// It has 56 bits, and is never 0 while the game goes on.
    pub(crate) fn key(&self) -> u64 {
        let half = |stones: Stones| u64::from(stones.on_board.bits()) << 4 | u64::from(stones.in_hand);
        half(self.mover) << 28 | half(self.opponent)
    }

    /// Shows `visit` the turns of [`Self::legal_turns`], each with where it starts and lands, and whether it takes a
    /// stone. The game must not be over.
    pub(crate) fn each_turn(&self, mut visit: impl FnMut(Touched, Option<Point>, Point, bool)) {
        let mut leave = |from: Option<Point>| {
            for to in self.destinations(from) {
                let step = from.map_or(Points::NONE, |from| Points::NONE.with(from)).with(to);
                let prizes = self.prizes(from, to);
                if prizes.is_empty() {
                    visit(Touched(step), from, to, false);
                }
                for victim in prizes {
                    visit(Touched(step.with(victim)), from, to, true);
                }
            }
        };
        if self.is_placing() { leave(None) } else { self.mover.on_board.for_each(|from| leave(Some(from))) }
    }

    /// Returns the position after a turn that is known to be legal.
    #[must_use]
    pub(crate) fn after(&self, turn: Touched) -> Self {
        let Touched(step) = self.step(turn);
        let mover = Stones {
            on_board: self.mover.on_board ^ step,
            in_hand: self.mover.in_hand - u8::from(self.is_placing() && !step.is_empty()),
            left: self.mover.left,
        };
        let opponent = Stones {
            on_board: self.opponent.on_board & !turn.0,
            in_hand: self.opponent.in_hand,
            left: self.opponent.left - u8::from(self.takes(turn)),
        };
        Self { rules: self.rules, to_move: !self.to_move, mover: opponent, opponent: mover }
    }

    /// Whether the turn takes a stone.
    pub(crate) fn takes(&self, turn: Touched) -> bool {
        !(turn.0 & self.opponent.on_board).is_empty()
    }

    /// Returns the turn without the stone that it takes.
    pub(crate) fn step(&self, turn: Touched) -> Touched {
        Touched(turn.0 & !self.opponent.on_board)
    }

    /// Spells out a turn of this position.
    pub(crate) fn turn(&self, turn: Touched) -> Turn {
        let among = |points: Points| (turn.0 & points).next();
        among(self.empty()).map_or(Turn::Pass, |to| Turn::Stone {
            from: among(self.mover.on_board),
            to,
            takes: among(self.opponent.on_board),
        })
    }
}
