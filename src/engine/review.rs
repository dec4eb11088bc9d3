//! Looking back at a game: who stood better when, and the few turns that mattered most.

use std::mem::discriminant;

use super::budget::Budget;
use super::evaluation::Evaluation;
use super::played::Played;
use super::score::{self, PROVED, chances, turns_to_win};
use super::search::{DEEPEST, Search};
use crate::game::{Player, Point, Position, Touched, Turn};

const MOST_MOMENTS: usize = 3;
/// Each position gets this much search, so that a game of 60 turns takes about two seconds.
const POSITIONS_EACH: u64 = 180_000;
/// A turn is a mistake if it gives away this share of the points.
const MISTAKE: f64 = 0.1;
/// A turn that gives away this share is shown only in a game without a bigger mistake.
const SMALL_MISTAKE: f64 = 0.06;
/// A forced win of at most so many turns is worth showing, however well the player stood anyway.
const SHORT_WIN: u8 = 3;
/// Two moments are at least so many single turns apart, or both would be about the same chance.
const APART: usize = 3;

/// What the search makes of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// It is for the player to move.
    score: i32,
    best: Option<Touched>,
}

impl Assessment {
    /// Searches a position. Told to stop, it goes by what it has found so far.
    pub fn of(position: &Position, must_stop: &dyn Fn() -> bool) -> Self {
        let mut budget = Budget::new(POSITIONS_EACH, must_stop);
        let turns = position.legal_turns().map(Touched::from).collect();
        let choice = Search::new(Evaluation::new(position.variant()), &mut budget).choose(&[*position], turns, DEEPEST);
        let score = choice.map(|choice| choice.score).or(score::if_over(position, 0));
        Self { score: score.unwrap_or_default(), best: choice.map(|choice| choice.turn) }
    }
}

/// What there is to learn from a turn. Each says only what the rules or a proof bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The player could have forced a win within so many turns.
    MissedWin(u8),
    /// The player could have closed a mill at this point.
    MissedMill(Point),
    /// The point was right for a mill, but the stone should have come from this other one.
    WrongStart(Point),
    /// The better turn threatens two mills at once.
    MissedFork,
    /// The mill was right, but this other stone should have been taken.
    WrongStone(Point),
    /// The opponent could then force a win.
    AllowedWin,
    /// The opponent closed a mill on each of their next two turns.
    AllowedTwoMills,
    /// The opponent could then close a mill at this point, which the better turn prevents.
    AllowedMill(Point),
    /// The opponent could then threaten two mills at once from this point.
    AllowedFork(Point),
    /// The search prefers another turn, for no reason that is short to tell.
    Weaker,
    /// The turn forces a win within so many turns.
    FoundWin(u8),
}

impl Lesson {
    /// Returns how much more, or less, it is worth to a child than the share of the points that was given away.
    fn plainness(self) -> f64 {
        match self {
            Self::MissedWin(..=SHORT_WIN) => 2.0 * MISTAKE,
            Self::MissedMill(_) | Self::WrongStart(_) => 0.8 * MISTAKE,
            Self::Weaker => -2.0 * MISTAKE,
            _ => 0.0,
        }
    }
}

/// A turn that mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// So many single turns came before it.
    pub nth: usize,
    /// The position before it.
    pub position: Position,
    pub played: Turn,
    pub best: Turn,
    pub lesson: Lesson,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The share of the points that the first player could expect, on the empty board and after each turn.
    pub chances: Vec<f64>,
    /// They are in the order of the game.
    pub moments: Vec<Moment>,
}

impl Review {
    /// Reviews a game, given an assessment of each of its positions.
    pub fn new(played: &Played, assessments: &[Assessment]) -> Self {
        let game = Assessed { turns: &played.turns, positions: played.positions(), assessments };
        let mut candidates: Vec<(Moment, f64)> = (0..played.turns.len()).filter_map(|nth| game.moment(nth)).collect();
        candidates.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let mut moments: Vec<Moment> = Vec::new();
        for (moment, weight) in candidates {
            let repeats = |other: &Moment| {
                other.nth.abs_diff(moment.nth) < APART
                    || other.position.to_move() == moment.position.to_move()
                        && discriminant(&other.lesson) == discriminant(&moment.lesson)
            };
            // A game that slipped away little by little still has its worst turn shown.
            let matters = weight >= MISTAKE || moments.is_empty();
            if matters && moments.len() < MOST_MOMENTS && !moments.iter().any(repeats) {
                moments.push(moment);
            }
        }
        moments.sort_by_key(|moment| moment.nth);
        let for_first = |(position, assessment): (&Position, &Assessment)| {
            let sign = if position.to_move() == Player::First { 1 } else { -1 };
            chances((sign * assessment.score).into())
        };
        Self { chances: game.positions.iter().zip(assessments).map(for_first).collect(), moments }
    }
}

struct Assessed<'a> {
    turns: &'a [Turn],
    positions: Vec<Position>,
    assessments: &'a [Assessment],
}

impl Assessed<'_> {
    /// Returns what is to be said of the `nth` turn, if anything, and how much it matters.
    fn moment(&self, nth: usize) -> Option<(Moment, f64)> {
        let position = self.positions[nth];
        let played = self.turns[nth];
        let best = self.assessments[nth].best?;
        let (before, after) = (self.assessments[nth].score, -self.assessments[nth + 1].score);
        let moment = |lesson| Moment { nth, position, played, best: position.turn(best), lesson };
        if after >= PROVED {
            // A winning turn is praised if no win is quicker, and blamed only if the game could have ended at once.
            let turns = turns_to_win(after - 1)?;
            return match turns_to_win(before).filter(|&fewer| fewer < turns) {
                Some(1) => Some((moment(Lesson::MissedWin(1)), 2.0 * MISTAKE)),
                None if played != Turn::Pass && (2..=SHORT_WIN).contains(&turns) => {
                    Some((Moment { best: played, ..moment(Lesson::FoundWin(turns)) }, f64::from(turns) * MISTAKE / 2.0))
                }
                _ => None,
            };
        }
        if best == played.into() {
            return None;
        }
        let lesson = self.lesson(nth, best);
        let given_away = chances(before.into()) - chances(after.into());
        let weight = given_away + lesson.plainness();
        (weight >= MISTAKE || given_away >= SMALL_MISTAKE).then(|| (moment(lesson), weight))
    }

    /// Finds the plainest reason why the `best` turn was better than the `nth` turn that was played.
    fn lesson(&self, nth: usize, best: Touched) -> Lesson {
        let (position, next) = (&self.positions[nth], &self.positions[nth + 1]);
        let played = Touched::from(self.turns[nth]);
        let Turn::Stone { from, to, takes } = position.turn(best) else { return Lesson::Weaker };
        if let Some(turns) = turns_to_win(self.assessments[nth].score) {
            return Lesson::MissedWin(turns);
        }
        if let Some(victim) = takes {
            if !position.takes(played) {
                let has_the_point = self.turns[nth].points().last() == Some(to);
                return from.filter(|_| has_the_point).map_or(Lesson::MissedMill(to), Lesson::WrongStart);
            } else if position.step(played) == position.step(best) {
                return Lesson::WrongStone(victim);
            }
        }
        let instead = position.after(best);
        let reply = self.assessments[nth + 1].best.unwrap_or_default();
        let took = |nth: usize| matches!(self.turns.get(nth), Some(Turn::Stone { takes: Some(_), .. }));
        let new_mill = (next.open_mills() & !instead.open_mills()).next();
        match (new_mill, next.turn(reply)) {
            _ if self.assessments[nth + 1].score >= PROVED => Lesson::AllowedWin,
            (Some(_), _) if took(nth + 1) && took(nth + 3) => Lesson::AllowedTwoMills,
            (Some(point), _) => Lesson::AllowedMill(point),
            _ if forks(position, best) && !forks(position, played) && !position.takes(played) => Lesson::MissedFork,
            (None, Turn::Stone { to, .. }) if forks(next, reply) && !can_fork(&instead) => Lesson::AllowedFork(to),
            _ => Lesson::Weaker,
        }
    }
}

/// Whether a turn that closes no mill leaves the player with mills to close at two points.
fn forks(position: &Position, turn: Touched) -> bool {
    let pass = Touched::default();
    !position.takes(turn) && position.after(turn).after(pass).open_mills().count() > 1
}

fn can_fork(position: &Position) -> bool {
    position.legal_turns().any(|turn| forks(position, turn.into()))
}
