//! The pieces of the practice pages.

pub mod admission;
pub mod board_panel;
pub mod chances_chart;
pub mod progress;
pub mod pupil;
pub mod puzzle_card;
pub mod selection;
pub mod words;
