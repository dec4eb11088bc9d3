//! The rules of Nine and Twelve Men's Morris.
//!
//! A [`Position`] plays one [`Turn`] at a time and says why it refuses one.
//! [`replay`] does the same for a written move list.

mod board;
mod claim;
mod fault;
mod illegal;
pub(crate) mod mend;
pub(crate) mod notation;
mod player;
mod point;
mod points;
mod position;
mod replay;
mod rules;
mod turn;

#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;

pub(crate) use claim::Claim;
pub use fault::Fault;
pub(crate) use fault::MAX_TURNS;
pub use illegal::IllegalTurn;
pub use player::Player;
pub use point::Point;
pub(crate) use points::Points;
pub use position::{Outcome, Position, Win};
pub(crate) use position::{Stones, Touched};
pub use replay::{Replay, ReplayError, replay};
pub(crate) use replay::{replay_each, replay_recorded};
pub use rules::{DiagonalMills, FullBoard, Rules, Variant};
pub use turn::Turn;
