//! The parts of the pages that name or enter players.

pub mod entry_list;
pub mod player_form;
pub mod rating_chart;
