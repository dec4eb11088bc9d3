//! Text and bytes as people bring them, read into rows, and rows written back. Nothing here touches a disk.

pub mod columns;
pub mod document;
mod encoding;
pub mod entry_form;
mod error;
pub mod export;
pub mod pdf;
pub mod pgn;
pub mod results;
pub mod roster;
pub mod sheet;
pub mod trf;
pub mod wording;

pub use encoding::{decode, decode_any_length};
pub use error::{FileError, MOST_BYTES, MOST_ROWS};
