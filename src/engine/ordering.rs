//! The order in which a search tries turns. The sooner it meets a good one, the less it has to search.

use crate::game::{Point, Position, Touched};

/// A step starts on one of the 24 points or in the hand, and lands on a point.
const STEPS: usize = 25 * 24;
/// A tree that has more levels than this shares their refutations.
const LEVELS: usize = 64;
/// A step's merit stays between this and its negative.
const MOST_MERIT: i32 = 1 << 14;
/// These three put a turn ahead of any that has only its merit.
const REFUTED_A_NEIGHBOUR: i32 = 2 * MOST_MERIT;
const TAKES: i32 = 4 * MOST_MERIT;
const LIKELIEST: i32 = 8 * MOST_MERIT;

#[derive(Clone, Copy)]
struct Listed {
    touched: Touched,
    promise: i32,
    step: usize,
}

/// A position's turns. It yields the most promising first, and sorts no further than it is read.
pub(super) struct Turns {
    all: Vec<Listed>,
    read: usize,
    level: usize,
}

impl Iterator for Turns {
    type Item = Touched;

    #[inline]
    fn next(&mut self) -> Option<Touched> {
        let rest = &mut self.all[self.read..];
        let (mut best, mut most) = (0, rest.first()?.promise);
        for (nth, turn) in rest.iter().enumerate() {
            if turn.promise > most {
                (best, most) = (nth, turn.promise);
            }
        }
        rest.swap(0, best);
        self.read += 1;
        Some(rest[0].touched)
    }
}

/// What a search has learnt about which turns tend to be good.
pub(super) struct Ordering {
    /// How well each step has done for each player, in any position.
    merit: [[i32; STEPS]; 2],
    /// The last turn that refuted a position at each level of the tree.
    refutations: [Touched; LEVELS],
    /// Lists that are done with, kept so that a search does not allocate.
    spare: Vec<Vec<Listed>>,
}

impl Default for Ordering {
    fn default() -> Self {
        Self { merit: [[0; STEPS]; 2], refutations: [Touched::default(); LEVELS], spare: Vec::new() }
    }
}

impl Ordering {
    /// Lists the turns of a position at this `level` of the tree. The two players' levels alternate.
    pub fn list(&mut self, position: &Position, likeliest: Option<Touched>, level: usize) -> Turns {
        let level = level % LEVELS;
        let mut all = self.spare.pop().unwrap_or_default();
        all.clear();
        position.each_turn(|touched, from, to, takes| {
            let step = from.map_or(24, Point::index) * 24 + to.index();
            let kind = match touched {
                _ if Some(touched) == likeliest => LIKELIEST,
                _ if takes => TAKES,
                _ if touched == self.refutations[level] => REFUTED_A_NEIGHBOUR,
                _ => 0,
            };
            all.push(Listed { touched, promise: kind + self.merit[level % 2][step], step });
        });
        Turns { all, read: 0, level }
    }

    /// Notes that the turn that was read last refuted its position, and that those before it did not.
    pub fn reward(&mut self, turns: &Turns, depth: i32) {
        let Some((refutation, failures)) = turns.all[..turns.read].split_last() else { return };
        self.refutations[turns.level] = refutation.touched;
        let change = (16 * depth * depth).min(MOST_MERIT / 4);
        let mut shift = |turn: &Listed, towards: i32| {
            let merit = &mut self.merit[turns.level % 2][turn.step];
            *merit += (towards - *merit) * change / MOST_MERIT;
        };
        shift(refutation, MOST_MERIT);
        for failure in failures {
            shift(failure, -MOST_MERIT);
        }
    }

    pub fn give_back(&mut self, turns: Turns) {
        self.spare.push(turns.all);
    }
}
