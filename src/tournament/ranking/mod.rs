//! Who stands where: standings and tie-breaks, teams, prizes and ratings.

mod direct_encounter;
pub mod rating;
pub mod standings;
pub mod totals;

pub use standings::{Standing, TieBreak};
