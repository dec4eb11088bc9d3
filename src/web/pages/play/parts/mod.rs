//! The parts that pages and printouts show a tournament with.

pub mod board;
pub mod changes;
pub mod chart;
mod cross_table;
pub mod incidents;
pub mod match_card;
pub mod match_heading;
pub mod replay;
pub mod round;
pub mod round_query;
mod round_table;
pub mod standings;
pub mod story;
mod tree;
pub mod why;
