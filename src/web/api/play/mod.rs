//! Results, incidents and repairs.

pub mod incidents;
pub mod matches;
pub mod repairs;
