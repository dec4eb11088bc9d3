//! The Swiss system: a set number of rounds, each pairing players on equal scores who have not met.

mod card;
pub mod dutch;
mod options;
mod proposal;
mod tie_breaks;

pub use card::{Round, ScoreCard, cards, first_colour, points};
pub use options::{Options, TieBreaks};
pub use proposal::first_round;
pub use proposal::{Concession, Lineup, Warning, Why, propose};
pub use tie_breaks::standings_of;
pub use tie_breaks::{SwissValues, opponent_values, standings};
