//! Move lists as text.

mod cursor;
mod reader;

#[cfg(test)]
mod tests;

use std::fmt::Write;

pub(super) use reader::{Item, Reader};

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
