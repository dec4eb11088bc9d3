//! What every reader of a file gives: sheets of rows of text.

use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    /// These are the sheets that have anything on them.
    pub sheets: Vec<Sheet>,
    pub unread: Vec<Unread>,
}

/// A part of a file that gives no rows, though it may hold some.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unread {
    HiddenSheet(String),
    /// This page, counted from 1, has no text.
    Page(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// Empty where the file has no sheets of its own.
    pub name: String,
    /// Only those with something in them.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// As the spreadsheet or editor shows it, from 1.
    pub number: usize,
    /// Trimmed. A date is written `2026-04-23`.
    pub cells: Vec<String>,
    /// The row is hidden, by hand or by a filter, or is struck through.
    pub is_hidden: bool,
    /// These are the merged cells that reach down into this row, each with its column.
    pub merged: Vec<(usize, String)>,
    /// A row has this where its cells are only pieces of a line, and not yet in columns.
    pub position: Option<Position>,
}

/// Where a line's pieces stand, in any unit that is the same for the whole file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Each cell reaches from the left to the right end of its span.
    pub spans: Vec<Range<i32>>,
    /// This is the distance from the line above, in hundredths of the letters' size. Typed text has none.
    pub leading: Option<i32>,
}

/// Where a row is, for the user to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Empty where there is only one.
    pub sheet: String,
    pub row: usize,
}

impl Row {
    pub fn new(number: usize, cells: Vec<String>) -> Self {
        Self { number, cells, ..Self::default() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Returns the cell, or else the merged cell that reaches down to it.
    pub fn cell_or_merged(&self, column: usize) -> &str {
        let merged = || self.merged.iter().find(|(at, _)| *at == column).map_or("", |(_, text)| text);
        if self.cell(column).is_empty() { merged() } else { self.cell(column) }
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, text)| !text.is_empty())
    }

    pub fn text(&self) -> String {
        self.joined(" ")
    }

    pub fn joined(&self, separator: &str) -> String {
        self.filled().map(|(_, text)| text).collect::<Vec<_>>().join(separator)
    }
}
