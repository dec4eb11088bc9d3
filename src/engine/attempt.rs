//! Judging a child's attempt at a puzzle, point by point.

use super::budget::{Budget, Stopped};
use super::proof::Prover;
use super::puzzle::Puzzle;
use crate::game::{Point, Points, Position, Touched, Turn};

/// This is ten times what a puzzle may take to find.
const POSITIONS_TO_JUDGE: u64 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Solved,
    /// This turn does not reach the goal in time, and has not been played. The reply shows why, if there is time for one.
    Wrong {
        turn: Turn,
        reply: Option<Turn>,
    },
    /// This turn has not been played either. It closes the right mill, but takes the wrong stone.
    WrongStone(Turn),
}

/// How far a solver has got. Each right turn is answered with the reply that holds out longest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub position: Position,
    /// The turn that led to the position.
    pub last: Option<Turn>,
    /// The points of a turn that needs more.
    pub begun: Vec<Point>,
    pub verdict: Verdict,
    /// The points of the right turns.
    right: Vec<Point>,
}

impl Attempt {
    /// Follows the points that the solver has touched, up to the goal or the first wrong turn. Any turn that still
    /// forces the goal in time is right. A point that cannot be touched is passed over.
    pub fn new(puzzle: &Puzzle, touches: &[Point]) -> Result<Self, Stopped> {
        let mut budget = Budget::of(POSITIONS_TO_JUDGE);
        let mut prover = Prover::new(puzzle.goal, &mut budget);
        let mut left = puzzle.length;
        let mut attempt = Self {
            position: puzzle.position,
            last: None,
            begun: Vec::new(),
            verdict: Verdict::Open,
            right: Vec::new(),
        };
        for &point in touches {
            let Some(turn) = attempt.touch(point) else { continue };
            let is_the_step = |&way: &Touched| attempt.position.step(way) == attempt.position.step(turn.into());
            let next = attempt.position.after(turn.into());
            let defence = if left > 1 { prover.defence(&next, left - 1)? } else { None };
            match defence {
                _ if puzzle.goal.is_reached_by(&attempt.position, turn.into()) => {
                    attempt.verdict = Verdict::Solved;
                    (attempt.position, attempt.last) = (next, Some(turn));
                }
                Some((reply, false)) => (attempt.position, attempt.last) = (next.after(reply), Some(next.turn(reply))),
                _ if prover.ways(&attempt.position, left)?.iter().any(is_the_step) => {
                    attempt.verdict = Verdict::WrongStone(turn);
                    break;
                }
                _ => {
                    attempt.verdict = Verdict::Wrong { turn, reply: defence.map(|(reply, _)| next.turn(reply)) };
                    break;
                }
            }
            left -= 1;
            attempt.right.extend(turn.points());
            if attempt.verdict == Verdict::Solved {
                break;
            }
        }
        Ok(attempt)
    }

    /// Returns the points that can be touched next. Unlike at the table, the solver may still pick another stone.
    pub fn touchable(&self) -> Points {
        match self.verdict {
            Verdict::Solved => Points::NONE,
            _ if self.position.is_taking(&self.begun) => self.position.next_points(&self.begun),
            _ => self.position.next_points(&self.begun) | self.position.next_points(&[]),
        }
    }

    /// Returns the touches that lead here, without the wrong ones.
    pub fn touches(&self) -> Vec<Point> {
        [self.right.as_slice(), &self.begun].concat()
    }

    /// Notes a touch, and returns the turn that it completes.
    fn touch(&mut self, point: Point) -> Option<Turn> {
        self.touchable().contains(point).then_some(())?;
        if !self.position.next_points(&self.begun).contains(point) {
            self.begun.clear();
        }
        self.begun.push(point);
        let turn = self.position.turn_through(&self.begun)?;
        self.begun.clear();
        Some(turn)
    }
}
