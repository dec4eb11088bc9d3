//! Who stands where: standings and tie-breaks, teams, prizes and ratings.

mod columns;
mod direct_encounter;
pub mod highlights;
pub mod prizes;
pub mod rating;
pub mod results;
pub mod standings;
pub mod teams;
mod tie_breaks;
pub mod totals;

pub use columns::{Column, Figure};
pub use standings::Standing;
pub use tie_breaks::{TieBreak, TieBreaks};
