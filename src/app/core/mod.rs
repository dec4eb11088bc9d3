//! What every use case stands on: the write transaction, the cache, live updates and errors.

pub mod blocking;
pub mod cache;
pub mod change;
mod entrant_names;
pub mod error;
pub mod fields;
pub mod live;
mod settling;
pub mod tournament_view;
