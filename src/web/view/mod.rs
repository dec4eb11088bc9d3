//! Parts that several pages and printouts share, shaped for their templates.

mod board;
mod card;
mod chart;
mod cross_table;
mod effect;
pub mod estimate;
mod incidents;
mod listing;
mod log;
mod pager;
mod qr;
mod rating_chart;
mod replay;
mod round;
mod round_clock;
mod round_table;
mod standings;
mod story;
mod tree;

pub use board::{BoardDiagram, Mark};
pub use card::MatchCard;
pub use chart::Chart;
pub use effect::Changes;
pub use incidents::Incidents;
pub use listing::Listing;
pub use log::{Log, repair};
pub use pager::Pager;
pub use qr::Qr;
pub use rating_chart::RatingChart;
pub use replay::Replay;
pub use round::{RoundView, Seating};
pub use round_clock::RoundClockFace;
use serde::Serialize;
pub use standings::{StandingsTable, departure, rank, shared_rank};
pub use story::Story;

use crate::referee::Millis;

/// The word that serde gives a value, for a form's value or a CSS class.
pub fn word(value: impl Serialize) -> String {
    serde_plain::to_string(&value).unwrap_or_default()
}

/// `19:05`, with a second that has begun still shown.
pub fn clock(left: Millis) -> String {
    let seconds = left.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
