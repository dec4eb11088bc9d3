//! Judging a position without looking ahead: a few things are counted for each player, and weighed.

mod lines;
mod weights;

use lines::{ALL_LINES, ByLine, Geometry, STRAIGHT_LINES};

use crate::game::{Points, Position, Stones, Variant};

/// What is counted for each player, in the order of a row of weights.
pub const COUNTED: [&str; COUNTS] = [
    "stage", "stones", "four", "slides", "cramp", "room", "touch", "mills", "pairs", "foiled", "lone", "threat",
    "sure", "swing",
];
pub const COUNTS: usize = 14;
/// Each stage of the game has a row of weights for the player to move, and then each has one for the opponent.
pub const ROWS: usize = 2 * STAGES;
const STAGES: usize = 4;
/// With no more stones than this in hand, room to slide begins to matter.
const LAST_IN_HAND: u8 = 3;
/// A player with fewer slides than this is in danger of being blocked.
const ENOUGH_SLIDES: u32 = 5;

pub type Weights = [[i16; COUNTS]; ROWS];

#[derive(Clone, Copy)]
pub struct Evaluation<'a> {
    geometry: &'static Geometry,
    weights: &'a Weights,
}

/// One player's counts, with the row of weights that applies to them.
pub struct Tally {
    pub row: usize,
    pub counts: [u32; COUNTS],
}

/// One player's stones, with what both players' counts need of them.
struct Army {
    stones: Stones,
    by_line: ByLine,
    /// The empty points that the player can fill on their next turn.
    reach: Points,
}

impl<'a> Evaluation<'a> {
    pub fn new(variant: Variant) -> Self {
        Self::with_weights(variant, weights::of(variant))
    }

    pub fn with_weights(variant: Variant, weights: &'a Weights) -> Self {
        Self { geometry: Geometry::of(variant), weights }
    }

    /// Returns how much better the player to move stands. [`chances`](super::score::chances) gives its meaning.
    pub fn score(&self, position: &Position) -> i32 {
        let [mover, opponent] = &self.tallies(position);
        self.weigh(mover) - self.weigh(opponent)
    }

    fn weigh(&self, tally: &Tally) -> i32 {
        (0..COUNTS).map(|nth| tally.counts[nth].cast_signed() * i32::from(self.weights[tally.row][nth])).sum()
    }

    /// Returns what is counted for the player to move, and then for the opponent.
    #[inline]
    pub fn tallies(&self, position: &Position) -> [Tally; 2] {
        let empty = !(position.mover().on_board | position.opponent().on_board);
        let army = |stones: Stones| {
            let is_free = stones.in_hand > 0 || stones.can_fly();
            let reach = if is_free { empty } else { self.geometry.around(stones.on_board) & empty };
            Army { stones, by_line: self.geometry.by_line(stones.on_board), reach }
        };
        let (mover, opponent) = (army(position.mover()), army(position.opponent()));
        [
            Tally { row: stage(mover.stones), counts: self.count(position, empty, &mover, &opponent) },
            Tally { row: STAGES + stage(opponent.stones), counts: self.count(position, empty, &opponent, &mover) },
        ]
    }

    fn count(&self, position: &Position, empty: Points, own: &Army, other: &Army) -> [u32; COUNTS] {
        let geometry = self.geometry;
        let stones = own.stones.on_board;
        let gaps = geometry.by_line(empty);
        let mill_lines = if position.has_diagonal_mills(own.stones) { ALL_LINES } else { STRAIGHT_LINES };
        let mills = own.by_line.full() & mill_lines;
        let pairs = own.by_line.two_with(gaps) & mill_lines;
        let in_mills = geometry.points_of(mills).fold(Points::NONE, |all, line| all | line);

        // A threat is a gap in a pair that a third stone can fill. It swings if that stone leaves a mill to do so.
        let mut threats = Points::NONE;
        let mut swings = false;
        for line in geometry.points_of(pairs) {
            let fillers = geometry.around(line & empty) & stones & !line;
            if own.stones.in_hand > 0 || own.stones.can_fly() || !fillers.is_empty() {
                threats = threats | line & empty;
                swings |= !(fillers & in_mills).is_empty();
            }
        }
        let has_two_threats = threats.bits() & threats.bits().wrapping_sub(1) != 0;
        let slides = own.by_line.steps_to(gaps);
        let cramp = ENOUGH_SLIDES.saturating_sub(slides);
        let own_room = geometry.around(stones) & empty & !geometry.around(other.stones.on_board);
        let touching_stones = own.by_line.steps_to(other.by_line);
        let foiled_pairs = own.by_line.two_with(other.by_line) & mill_lines;
        let lone_stones = gaps.two_with(own.by_line) & mill_lines;
        let has_a_sure_mill = has_two_threats || !(threats & !other.reach).is_empty();
        [
            1,
            u32::from(own.stones.left),
            u32::from(own.stones.left == 4),
            slides,
            cramp * cramp,
            own_room.bits().count_ones(),
            touching_stones,
            mills.count_ones(),
            pairs.count_ones(),
            foiled_pairs.count_ones(),
            lone_stones.count_ones(),
            u32::from(!threats.is_empty()),
            u32::from(has_a_sure_mill),
            u32::from(swings),
        ]
    }
}

/// Returns 0 while a player has many stones to place, 1 for the last of them, 2 for sliding and 3 for flying.
fn stage(stones: Stones) -> usize {
    match stones.in_hand {
        0 => 2 + usize::from(stones.can_fly()),
        1..=LAST_IN_HAND => 1,
        _ => 0,
    }
}
