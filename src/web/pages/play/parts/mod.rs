//! The parts that pages and printouts show a tournament with.

pub mod board;
pub mod changes;
pub mod chart;
pub mod confirm;
mod cross_table;
pub mod incidents;
mod marks;
pub mod match_card;
pub mod match_heading;
pub mod objections;
pub mod replay;
pub mod round;
pub mod round_query;
mod round_table;
pub mod seating;
pub mod standings;
pub mod story;
mod tree;
pub mod why;
