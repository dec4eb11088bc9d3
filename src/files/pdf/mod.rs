//! The text of a PDF as lines of pieces, each with its place on the line.

mod glyphs;
mod lines;
mod process;

#[cfg(test)]
mod tests;

#[cfg(any(test, fuzzing))]
pub use lines::Glyph;
pub use process::{COMMAND, answer, read};

use super::sheet::{Book, Sheet, Unread};
use super::{FileError, MOST_ROWS};

pub fn is_pdf(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(b"%PDF-")
}

/// Makes one sheet of all the pages, since a list goes on from one to the next.
pub fn book(pages: impl Iterator<Item = Result<Vec<lines::Glyph>, FileError>>) -> Result<Book, FileError> {
    let mut sheet = Sheet::default();
    let mut unread = Vec::new();
    for (page, glyphs) in (1..).zip(pages) {
        let rows = lines::rows(glyphs?, sheet.rows.len() + 1);
        unread.extend(rows.is_empty().then_some(Unread::Page(page)));
        sheet.rows.extend(rows);
        if sheet.rows.len() > MOST_ROWS {
            return Err(FileError::TooManyRows);
        }
    }
    if sheet.rows.is_empty() { Err(FileError::Picture) } else { Ok(Book { sheets: vec![sheet], unread }) }
}

fn read_in_this_process(bytes: &[u8]) -> Result<Book, FileError> {
    let document = glyphs::open(bytes)?;
    book(document.get_pages().into_keys().map(|page| glyphs::of_page(&document, page)))
}
