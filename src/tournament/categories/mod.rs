//! An event over all its categories: who may enter which, the schools' lists, and who goes on.

pub mod admission;
pub mod arrangements;
pub mod delegation;
pub mod onward;
pub mod split;
mod trophies;
pub mod turnout;

pub use trophies::Contest;

use super::state::Setup;

/// The players for one tournament of an event. They join one of that name, if the event has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    /// The event in this set-up is ignored.
    pub setup: Setup,
    /// The members are indices into the list of players that is being sorted.
    pub members: Vec<usize>,
}
