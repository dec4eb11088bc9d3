//! Any kind of table as rows of text. The kind is told from the content, never from the file's name.

mod book;
mod delimited;
mod docx;
mod grid;
mod html;
mod ods;
mod package;
mod xls;
mod xlsx;

#[cfg(any(test, fuzzing))]
pub mod samples;
#[cfg(test)]
mod tests;

use std::panic::catch_unwind;

pub use book::{Book, Place, Position, Row, Sheet, Unread};
pub use delimited::{cells, lines, separator};
use grid::Grid;
use package::Package;

use super::{FileError, MOST_BYTES, decode};

/// Reads a workbook, a Word file, a web page or delimited text.
pub fn read(bytes: &[u8]) -> Result<Book, FileError> {
    read_with(bytes, cells)
}

/// Does what [`read`] does, but leaves plain text to `read_text`.
pub fn read_with(bytes: &[u8], read_text: fn(&str) -> Result<Book, FileError>) -> Result<Book, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    // The workbook libraries do not promise never to panic on a damaged file.
    let grid = match bytes {
        [b'P', b'K', 3, 4, ..] => catch_unwind(|| zipped(bytes)).unwrap_or(Err(FileError::Damaged)),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => catch_unwind(|| xls::read(bytes)).unwrap_or(Err(FileError::Damaged)),
        _ if imagesize::image_type(bytes).is_ok() => Err(FileError::Picture),
        _ => match decode(bytes)? {
            text if html::is_table(&text) => html::read(&text),
            text => return read_text(&text),
        },
    };
    grid?.finish()
}

fn zipped(bytes: &[u8]) -> Result<Grid, FileError> {
    let mut package = Package::open(bytes)?;
    let Some(main) = package.main_part()? else {
        return ods::read(package.xml("content.xml").ok_or(FileError::NotATable)?);
    };
    match package.root_of(&main)?.as_str() {
        "workbook" => xlsx::read(bytes, &mut package, &main),
        "document" => docx::read(&mut package, &main),
        _ => Err(FileError::NotATable),
    }
}
