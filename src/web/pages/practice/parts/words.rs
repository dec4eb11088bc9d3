//! The engine's levels, turns and lessons, in words for children.

use crate::engine::Level;
use crate::engine::review::Lesson;
use crate::game::{Point, Position, Turn};
use crate::referee::Side;
use crate::text::phrases::Named;
use crate::text::{Language, t};

impl Named for Level {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Beginner => t!(l, "opponent-beginner"),
            Self::Apprentice => t!(l, "opponent-apprentice"),
            Self::Expert => t!(l, "opponent-expert"),
            Self::Master => t!(l, "opponent-master"),
        }
    }
}

/// Tells the child what to touch next, in a turn of which these points have been `begun`.
pub fn what_to_touch(l: Language, position: &Position, begun: &[Point]) -> String {
    match begun {
        _ if position.is_taking(begun) => t!(l, "touch-take"),
        [_, ..] => t!(l, "touch-destination"),
        [] if position.in_hand(position.to_move()) > 0 => t!(l, "touch-place"),
        [] => t!(l, "touch-pick"),
    }
}

/// Spells out a turn for a child who cannot read `d6-d5xa1` yet.
pub fn turn(l: Language, turn: Turn) -> String {
    let Turn::Stone { from, to, takes } = turn else { return t!(l, "turn-pass") };
    let step = match from {
        Some(from) => t!(l, "turn-move", from = from.to_string(), to = to.to_string()),
        None => t!(l, "turn-place", to = to.to_string()),
    };
    takes.map_or(step.clone(), |victim| t!(l, "turn-take", step = step, victim = victim.to_string()))
}

/// Says what there is to learn from a turn of this `side`.
pub fn lesson(l: Language, lesson: Lesson, side: Side) -> String {
    let (player, opponent) = (side.name(l), (!side).name(l));
    match lesson {
        Lesson::MissedWin(1) => t!(l, "lesson-missed-win-at-once", player = player),
        Lesson::MissedWin(turns) => t!(l, "lesson-missed-win", player = player, turns = turns),
        Lesson::MissedMill(point) => t!(l, "lesson-missed-mill", point = point.to_string()),
        Lesson::WrongStart(point) => t!(l, "lesson-wrong-start", point = point.to_string()),
        Lesson::MissedFork => t!(l, "lesson-missed-fork", player = player),
        Lesson::WrongStone(point) => t!(l, "lesson-wrong-stone", point = point.to_string()),
        Lesson::AllowedWin => t!(l, "lesson-allowed-win", opponent = opponent),
        Lesson::AllowedTwoMills => t!(l, "lesson-allowed-two-mills", opponent = opponent),
        Lesson::AllowedMill(point) => t!(l, "lesson-allowed-mill", opponent = opponent, point = point.to_string()),
        Lesson::AllowedFork(point) => t!(l, "lesson-allowed-fork", opponent = opponent, point = point.to_string()),
        Lesson::Weaker => t!(l, "lesson-weaker", player = player),
        Lesson::FoundWin(turns) => t!(l, "lesson-found-win", player = player, turns = turns),
    }
}
