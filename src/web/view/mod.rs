//! Parts that several pages and printouts share, shaped for their templates.

mod board;
mod card;
mod cross_table;
mod log;
mod replay;
mod standings;
mod story;
mod swiss_table;
mod tree;

pub use board::{Board, Mark};
pub use card::Card;
pub use cross_table::CrossTable;
pub use log::Log;
pub use replay::Replay;
use serde::Serialize;
pub use standings::StandingsTable;
pub use story::Story;
pub use swiss_table::SwissTable;
pub use tree::Tree;

/// The word that serde gives a value, for a form's value or a CSS class.
pub fn word(value: impl Serialize) -> String {
    serde_plain::to_string(&value).unwrap_or_default()
}
