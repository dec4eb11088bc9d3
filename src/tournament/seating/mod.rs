//! The tables of a hall: who sits where, who is next, and how long a day takes on them.

mod calls;
mod demand;
mod line;
pub mod plans;
#[cfg(test)]
mod simulation;
mod tables;
#[cfg(test)]
mod tests;
mod timetable;

pub use calls::{Circumstances, call};
pub use demand::{TableDemand, minutes};
pub use line::Line;
pub use tables::seat;
pub use timetable::{Item, Timetable};
