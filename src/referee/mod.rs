//! Turns the report of a match into a ruling, by the timeout ladder:
//! the board, the stone count, the rematch, the toss.

mod game;
mod ladder;
mod live_game;
mod refusal;
mod report;
mod round_clock;
mod ruling;
mod settings;
mod side;
mod slip;

#[cfg(test)]
mod tests;

pub use ladder::{Step, amend, judge};
pub use live_game::{Command, LiveGame, Millis, Need};
pub use refusal::{GameFault, Refusal};
pub use report::{Ending, GameReport, Leg, Report};
pub use round_clock::RoundClock;
pub use ruling::{Decision, Reason, Ruling};
pub use settings::{Minutes, Settings};
pub use side::{BySide, Side};
pub use slip::SlipEnding;
