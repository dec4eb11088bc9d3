//! Iterative alpha-beta search.
//!
//! It looks less far down lines that seem bad, and so it may find a win late. It never finds one that is not there:
//! a position counts as lost only once every turn in it has been tried.

use super::budget::{Budget, Stopped};
use super::evaluation::Evaluation;
use super::ordering::Ordering;
use super::score::{self, PROVED, WIN};
use super::table::Table;
use crate::game::{Position, Touched};

/// The deepest iteration, in single turns.
pub const DEEPEST: i32 = 60;
/// A lead of this much for each single turn that is left to search is taken to hold.
const SAFE_LEAD: i32 = 120;
/// Such a lead is trusted only so near the end of a line.
const SAFE_LEAD_DEPTH: i32 = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    turn: Touched,
    /// A win is counted from the entry's own position.
    score: i16,
    depth: i8,
    bound: Bound,
}

/// The best turn that a search found, and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub turn: Touched,
    pub score: i32,
}

/// The scores between which a search must be exact. Outside them a bound will do.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Returns the window that asks only whether a score is above `alpha`.
    fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }
}

pub struct Search<'a, 'b> {
    evaluation: Evaluation<'a>,
    budget: &'a mut Budget<'b>,
    table: Table<Entry>,
    ordering: Ordering,
    /// The keys of the positions on the way to the one that is being searched.
    line: Vec<u64>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(evaluation: Evaluation<'a>, budget: &'a mut Budget<'b>) -> Self {
        let table = Table::for_positions(budget.left());
        Self { evaluation, budget, table, ordering: Ordering::default(), line: Vec::new() }
    }

    /// Chooses among the `turns` of the last of a game's `positions`, and of equally good ones takes the first. It
    /// searches one single turn deeper at a time, until the `deepest`, a proved result or the end of the budget.
    ///
    /// A lead counts half for each time that the game has already been where a turn leads, so that a player who is
    /// ahead tries something new.
    pub fn choose(&mut self, positions: &[Position], mut turns: Vec<Touched>, deepest: i32) -> Option<Choice> {
        let position = positions.last()?;
        let mut best = Choice { turn: *turns.first()?, score: self.evaluation.score(position) };
        self.line = vec![position.key()];
        for depth in 1..=deepest {
            let mut window = Window { alpha: -WIN, beta: WIN };
            for nth in 0..turns.len() {
                let next = position.after(turns[nth]);
                let scored =
                    if nth == 0 { self.reply(&next, depth, window) } else { self.rival(&next, depth, 0, window) };
                let Ok(mut score) = scored else { return Some(best) };
                if (1..PROVED).contains(&score) {
                    score = positions.iter().filter(|&seen| *seen == next).fold(score, |score, _| score / 2);
                }
                if score > window.alpha {
                    window.alpha = score;
                    best = Choice { turn: turns[nth], score };
                    turns[..=nth].rotate_right(1);
                }
            }
            if depth > WIN - best.score.abs() {
                break;
            }
        }
        Some(best)
    }

    /// Returns how many single turns the position that is being searched is from the start.
    #[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, reason = "no line is longer than `DEEPEST`")]
    fn ply(&self) -> i32 {
        self.line.len() as i32
    }

    /// Scores the position `next` for the player who has just moved into it.
    fn reply(&mut self, next: &Position, depth: i32, window: Window) -> Result<i32, Stopped> {
        Ok(-self.score(next, depth - 1, Window { alpha: -window.beta, beta: -window.alpha })?)
    }

    /// Scores a turn that is expected to be no better than the best so far. It is searched in full only once a cheaper
    /// search, `reduced` by so many single turns, has failed to show that.
    fn rival(&mut self, next: &Position, depth: i32, reduced: i32, window: Window) -> Result<i32, Stopped> {
        let mut score = self.reply(next, depth - reduced, window.narrowed())?;
        if score > window.alpha && reduced > 0 {
            score = self.reply(next, depth, window.narrowed())?;
        }
        if window.alpha < score && score < window.beta { self.reply(next, depth, window) } else { Ok(score) }
    }

    fn score(&mut self, position: &Position, depth: i32, window: Window) -> Result<i32, Stopped> {
        self.budget.spend()?;
        let ply = self.ply();
        if let Some(score) = score::if_over(position, ply) {
            return Ok(score);
        }
        // Going round in a circle gets neither player anywhere.
        let key = position.key();
        if self.line.rchunks_exact(2).any(|pair| pair[0] == key) {
            return Ok(0);
        }
        if depth <= 0 {
            return Ok(self.evaluation.score(position));
        }
        // Nothing from here on can beat a quicker win that is already known.
        if window.alpha >= WIN - ply - 1 {
            return Ok(window.alpha);
        }
        let known = self.table.get(position);
        if let Some(score) = known.and_then(|entry| entry.settles(depth, ply, window)) {
            return Ok(score);
        }
        if depth <= SAFE_LEAD_DEPTH && window.beta == window.alpha + 1 && window.beta.abs() < PROVED {
            let standing = self.evaluation.score(position);
            if standing - SAFE_LEAD * depth >= window.beta {
                return Ok(standing);
            }
        }
        self.line.push(key);
        let best = self.best_turn(position, known.map(|entry| entry.turn), depth, window)?;
        self.line.pop();
        self.table.put(position, Entry::new(best, depth, ply, window));
        Ok(best.score)
    }

    fn best_turn(
        &mut self,
        position: &Position,
        likeliest: Option<Touched>,
        depth: i32,
        mut window: Window,
    ) -> Result<Choice, Stopped> {
        let mut best = Choice { turn: Touched::default(), score: -WIN };
        let mut turns = self.ordering.list(position, likeliest, self.line.len());
        for (nth, turn) in (0..).zip(&mut turns) {
            let next = position.after(turn);
            let score = match nth {
                0 => self.reply(&next, depth, window)?,
                _ => self.rival(&next, depth, reduction(depth, nth), window)?,
            };
            if score > best.score {
                best = Choice { turn, score };
                window.alpha = window.alpha.max(score);
            }
            if score >= window.beta {
                break;
            }
        }
        if best.score >= window.beta && !position.takes(best.turn) {
            self.ordering.reward(&turns, depth);
        }
        self.ordering.give_back(turns);
        Ok(best)
    }
}

/// Returns by how many single turns the search of a position's `nth` turn is cut short at first.
fn reduction(depth: i32, nth: u32) -> i32 {
    if depth < 3 || nth < 2 { 0 } else { (1 + depth.ilog2() * nth.ilog2() / 2).cast_signed().min(depth - 2) }
}

impl Entry {
    #[expect(clippy::cast_possible_truncation, reason = "`WIN` and `DEEPEST` fit")]
    fn new(best: Choice, depth: i32, ply: i32, Window { alpha, beta }: Window) -> Self {
        let bound = match best.score {
            score if score >= beta => Bound::AtLeast,
            score if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        Self { turn: best.turn, score: sooner(best.score, ply) as i16, depth: depth as i8, bound }
    }

    /// Returns the score, if the entry makes a search to this depth needless.
    fn settles(self, depth: i32, ply: i32, Window { alpha, beta }: Window) -> Option<i32> {
        let score = sooner(self.score.into(), -ply);
        let is_enough = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= beta,
            Bound::AtMost => score <= alpha,
        };
        (is_enough && i32::from(self.depth) >= depth).then_some(score)
    }
}

/// Brings a proved win or loss so many single turns nearer, and leaves any other score as it is.
fn sooner(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVED { score + plies * score.signum() } else { score }
}
