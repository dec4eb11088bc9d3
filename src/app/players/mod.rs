//! The register of players.

pub mod merges;
pub mod namesakes;
pub mod privacy;
pub mod register;
pub mod schools;
