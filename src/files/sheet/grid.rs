//! Collects cells from any reader, and holds all of them to the same limits.

use std::mem::take;
use std::ops::Range;

use super::{Book, Row, Sheet, Unread};
use crate::files::{FileError, MOST_ROWS};

/// With the empty cells before the last one of each row.
pub(super) const MOST_CELLS: usize = 1_000_000;
const MOST_TEXT: usize = 32 << 20;

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// Rows and columns count from 0 here.
#[derive(Default)]
pub(super) struct Grid {
    book: Book,
    sheet: Sheet,
    /// These are the column and the rows of each merged cell of the sheet.
    merges: Vec<(usize, Range<usize>)>,
    rows: usize,
    cells: usize,
    text: usize,
}

impl Grid {
    pub fn next_sheet(&mut self, name: &str) -> Result<(), FileError> {
        for (column, rows) in take(&mut self.merges) {
            self.reach_down(column, &rows)?;
        }
        let sheet = std::mem::replace(&mut self.sheet, Sheet { name: name.trim().to_owned(), rows: Vec::new() });
        self.book.sheets.extend(Some(sheet).filter(|sheet| !sheet.rows.is_empty()));
        Ok(())
    }

    pub fn skip_hidden_sheet(&mut self, name: &str) -> Result<(), FileError> {
        self.book.unread.push(Unread::HiddenSheet(name.trim().to_owned()));
        self.count(1, name.len())
    }

    /// Rows must come in order.
    pub fn set(&mut self, row: usize, column: usize, text: &str) -> Result<(), FileError> {
        let text = trim(text);
        if text.is_empty() {
            return Ok(());
        }
        let number = row.saturating_add(1);
        let mut last = self.sheet.rows.pop_if(|last| last.number == number).unwrap_or_else(|| {
            self.rows += 1;
            Row::new(number, Vec::new())
        });
        if self.rows > MOST_ROWS {
            return Err(FileError::TooManyRows);
        }
        let width = last.cells.len().max(column.saturating_add(1));
        self.count(width - last.cells.len(), text.len())?;
        last.cells.resize(width, String::new());
        text.clone_into(&mut last.cells[column]);
        self.sheet.rows.push(last);
        Ok(())
    }

    /// Marks a row whose cells have been set as hidden.
    pub fn hide(&mut self, row: usize) {
        if let Ok(index) = self.sheet.rows.binary_search_by_key(&row.saturating_add(1), |each| each.number) {
            self.sheet.rows[index].is_hidden = true;
        }
    }

    /// Notes that these rows are one cell in this column.
    pub fn merge(&mut self, column: usize, rows: Range<usize>) -> Result<(), FileError> {
        if rows.len() < 2 {
            return Ok(());
        }
        self.merges.push((column, rows));
        self.count(1, 0)
    }

    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    pub fn finish(mut self) -> Result<Book, FileError> {
        self.next_sheet("")?;
        if self.is_empty() { Err(FileError::Empty) } else { Ok(self.book) }
    }

    /// Gives the text at the top of a merged cell to the rows beside it.
    fn reach_down(&mut self, column: usize, rows: &Range<usize>) -> Result<(), FileError> {
        let [first, end] = [rows.start, rows.end].map(|row| self.sheet.rows.partition_point(|each| each.number <= row));
        let top = self.sheet.rows.get(first).filter(|top| top.number - 1 == rows.start);
        let Some(text) = top.map(|top| top.cell(column).to_owned()).filter(|text| !text.is_empty()) else {
            return Ok(());
        };
        for index in first + 1..end {
            self.count(1, text.len())?;
            self.sheet.rows[index].merged.push((column, text.clone()));
        }
        Ok(())
    }

    fn count(&mut self, cells: usize, text: usize) -> Result<(), FileError> {
        self.cells = self.cells.saturating_add(cells);
        self.text += text;
        if self.cells > MOST_CELLS || self.text > MOST_TEXT { Err(FileError::Inflates) } else { Ok(()) }
    }
}
