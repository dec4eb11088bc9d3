//! Setting up events and their tournaments, up to the draw.

pub mod arrangements;
pub mod attendance;
pub mod backgrounds;
pub mod deletions;
pub(super) mod drawing;
pub mod draws;
pub mod entries;
pub mod event;
pub mod listing;
pub mod sample;
pub mod schools;
pub mod tournaments;
