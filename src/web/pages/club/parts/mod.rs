//! The pieces of a club's pages.

pub mod evenings;
pub mod ladder_panel;
pub mod narrower;
pub mod race;
pub mod rating_lists;
pub mod roll;
pub mod season_table;
