//! Results, standings, incidents and repairs.

pub mod incidents;
pub mod matches;
pub mod repairs;
pub mod standings;
