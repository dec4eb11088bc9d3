//! Move lists as text: a1–g7 with or without PGN's tags, PlayOK's 1–24, and GoldToken's tables.

mod cursor;
mod header;
mod reader;
mod remarks;
mod result;
mod split;

#[cfg(test)]
mod tests;

use std::fmt::Write;

pub(crate) use header::Header;
pub(super) use reader::{Item, Reader};
pub(crate) use split::games;

use super::Turn;

/// Writes turns as a numbered list, a pair a line.
pub(crate) fn numbered(turns: &[Turn]) -> String {
    let mut text = String::new();
    for (number, pair) in (1..).zip(turns.chunks(2)) {
        // Writing to a string cannot fail.
        let _ = write!(text, "{number}.");
        for turn in pair {
            let _ = write!(text, " {turn}");
        }
        text.push('\n');
    }
    text
}
