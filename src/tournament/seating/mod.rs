//! The tables of a hall: who sits where, and how long a day takes on them.

mod demand;
mod tables;

pub use demand::{TableDemand, minutes};
pub use tables::seat;
