//! Events, their tournaments, entries and draws.

pub mod draws;
pub mod entries;
pub mod event;
pub mod tournaments;
