//! What every use case stands on: the write transaction, the caches, live updates and errors.

pub mod blocking;
pub mod cache;
pub mod change;
pub mod entrant_names;
pub mod error;
pub mod fields;
pub mod live;
pub mod proposals;
mod settling;
pub mod summaries;
pub mod tournament_view;
pub mod waiting;
