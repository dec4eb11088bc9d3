//! What children do besides their matches: practice boards with an opponent, reviews of games, and puzzles.

pub mod admission;
pub mod boards;
mod puzzle_id;
pub mod puzzles;
pub mod reviews;
mod searches;
mod studies;

pub use studies::Studied;

use crate::engine::puzzle::Puzzle;
use crate::engine::review::Assessment;

/// What practice keeps in memory.
#[derive(Default)]
pub(in crate::app) struct Practice {
    boards: boards::Boards,
    searches: searches::Searches,
    assessments: studies::Studies<Assessment>,
    puzzles: studies::Studies<Option<Puzzle>>,
    admission: admission::Latest,
}
