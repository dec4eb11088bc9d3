//! Collects cells from any reader, and holds all of them to the same limits.

use super::{Row, Sheet};
use crate::files::{FileError, MOST_ROWS};

/// With the empty cells before the last one of each row.
pub(super) const MOST_CELLS: usize = 1_000_000;
const MOST_TEXT: usize = 32 << 20;

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}'))
}

#[derive(Default)]
pub(super) struct Grid {
    done: Vec<Sheet>,
    sheet: Sheet,
    rows: usize,
    cells: usize,
    text: usize,
}

impl Grid {
    pub fn next_sheet(&mut self, name: &str) {
        let sheet = std::mem::replace(&mut self.sheet, Sheet { name: name.trim().to_owned(), rows: Vec::new() });
        self.done.extend(Some(sheet).filter(|sheet| !sheet.rows.is_empty()));
    }

    /// Rows must come in order. Both count from 0.
    pub fn set(&mut self, row: usize, column: usize, text: &str) -> Result<(), FileError> {
        let text = trim(text);
        if text.is_empty() {
            return Ok(());
        }
        let number = row.saturating_add(1);
        let mut last = self.sheet.rows.pop_if(|last| last.number == number).unwrap_or_else(|| {
            self.rows += 1;
            Row { number, cells: Vec::new() }
        });
        let width = last.cells.len().max(column.saturating_add(1));
        self.cells = self.cells.saturating_add(width - last.cells.len());
        self.text += text.len();
        if self.rows > MOST_ROWS {
            return Err(FileError::TooManyRows);
        }
        if self.cells > MOST_CELLS || self.text > MOST_TEXT {
            return Err(FileError::Inflates);
        }
        last.cells.resize(width, String::new());
        text.clone_into(&mut last.cells[column]);
        self.sheet.rows.push(last);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<Sheet>, FileError> {
        self.next_sheet("");
        if self.done.is_empty() { Err(FileError::Empty) } else { Ok(self.done) }
    }
}
