//! The Swiss system: a set number of rounds, each pairing players on equal scores who have not met.

mod card;
pub mod dutch;
mod rounds;
mod tie_breaks;

pub use card::{Card, Round, points};
pub use rounds::{NextRound, next_round, suggested_rounds};
pub(super) use rounds::{first_round, standings as standings_of};
pub use tie_breaks::{SwissValues, standings};
