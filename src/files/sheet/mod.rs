//! Any kind of table as rows of text. The kind is told from the content, never from the file's name.

mod delimited;
mod grid;
mod html;
mod ods;
mod xls;
mod xlsx;

#[cfg(test)]
mod tests;

use std::io::{self, Cursor, Read};
use std::panic::catch_unwind;

use grid::Grid;
use zip::ZipArchive;

use super::{FileError, MOST_BYTES, decode};

/// The most that a workbook's sheets may unpack to. Twenty thousand real rows take about a quarter of it.
const MOST_UNPACKED_SHEETS: u64 = 60 << 20;
/// The same for its other parts, which calamine holds in memory whole.
const MOST_UNPACKED_OTHER: u64 = 12 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// Empty where the file has no sheets of its own.
    pub name: String,
    /// Only those with something in them.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// As the spreadsheet or editor shows it, from 1.
    pub number: usize,
    /// Trimmed. A date is written `2026-04-23`.
    pub cells: Vec<String>,
}

/// Where a row is, for the user to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Empty where there is only one.
    pub sheet: String,
    pub row: usize,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, text)| !text.is_empty())
    }

    pub fn text(&self) -> String {
        self.filled().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
    }
}

/// The sheets that have anything on them. Hidden ones are left out.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    // The workbook libraries do not promise never to panic on a damaged file.
    let grid = match bytes {
        [b'P', b'K', 3, 4, ..] => catch_unwind(|| zipped(bytes)).unwrap_or(Err(FileError::Damaged)),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => catch_unwind(|| xls::read(bytes)).unwrap_or(Err(FileError::Damaged)),
        _ => match decode(bytes)? {
            text if html::is_table(&text) => html::read(&text),
            text => delimited::read(&text),
        },
    };
    grid?.finish()
}

fn zipped(bytes: &[u8]) -> Result<Grid, FileError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileError::Damaged)?;
    // The sizes that an archive states may lie, so each part is unpacked and counted.
    let (mut sheets_left, mut other_left) = (MOST_UNPACKED_SHEETS, MOST_UNPACKED_OTHER);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| FileError::Damaged)?;
        let name = String::from_utf8_lossy(part.name_raw());
        let left = if name == "content.xml" || name.starts_with("xl/worksheets/") {
            &mut sheets_left
        } else {
            &mut other_left
        };
        let size = io::copy(&mut part.take(*left + 1), &mut io::sink()).map_err(|_| FileError::Damaged)?;
        *left = left.checked_sub(size).ok_or(FileError::Inflates)?;
    }
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return xlsx::read(bytes);
    }
    let content = archive.by_name("content.xml").map_err(|_| FileError::NotATable)?;
    ods::read(io::BufReader::new(content))
}
