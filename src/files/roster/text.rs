//! The first step: from a file or a paste to rows.

use std::ops::Range;

use super::{class, roles};
use crate::files::sheet::{self, Book, Position, Row};
use crate::files::{FileError, pdf};

/// Twenty thousand pupils with all their details have about half of this.
const MOST_WORDS: usize = 500_000;

/// Reads a file of any kind that lists come in.
pub fn open(bytes: &[u8]) -> Result<Book, FileError> {
    if pdf::is_pdf(bytes) { within_limit(pdf::read(bytes)?) } else { open_pasted(bytes) }
}

/// Reads anything but a PDF, and so starts no process.
pub fn open_pasted(bytes: &[u8]) -> Result<Book, FileError> {
    within_limit(sheet::read_with(bytes, typed)?)
}

/// Refuses a book that is too long to be a list, as the later steps look at each word several times.
fn within_limit(book: Book) -> Result<Book, FileError> {
    let cells = book.sheets.iter().flat_map(|sheet| &sheet.rows).flat_map(|row| &row.cells);
    // A sign that follows another sign counts as a word, since it takes as long to read.
    let mut words = cells.filter(|cell| !cell.is_empty()).flat_map(|cell| cell.split(|c: char| !c.is_alphanumeric()));
    if words.nth(MOST_WORDS).is_some() { Err(FileError::Inflates) } else { Ok(book) }
}

fn typed(text: &str) -> Result<Book, FileError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let mut book = sheet::cells(&text)?;
    if !is_table(&text, &book.sheets[0].rows) {
        book = sheet::lines(&text)?;
    }
    let rows = &mut book.sheets[0].rows;
    if text.contains("\t\t") {
        close_up_tabs(rows);
    }
    cut_at_spaces(&text, rows);
    Ok(book)
}

/// Whether the separator parts columns. A comma or a semicolon with a space after it is more likely punctuation.
fn is_table(text: &str, rows: &[Row]) -> bool {
    let separator = sheet::separator(text);
    let is_tight = text.matches(&format!("{separator} ")).count() * 4 <= text.matches(separator).count();
    let is_even = rows.iter().all(|row| row.cells.len() == rows[0].cells.len()) && !text.contains(':');
    let has_a_column_of_classes = || {
        rows.iter()
            .all(|row| row.cells.len() > 2 && row.cells.iter().any(|cell| class::parse_unmistakable(cell).is_some()))
    };
    let is_quoted = text.lines().any(|line| line.starts_with('"') && line.trim_end().ends_with(['"', separator]));
    let is_plausible = match separator {
        ',' => (is_tight || is_even && has_a_column_of_classes()) && rows.len() > 1,
        ';' => is_tight || is_even && rows.len() > 1,
        _ => true,
    };
    is_plausible || is_quoted || rows.iter().any(roles::heads_several_columns)
}

/// Drops the empty cells where they come of pressing the tab key until the columns look straight.
fn close_up_tabs(rows: &mut [Row]) {
    let mut widths = rows.iter().map(|row| row.filled().count()).filter(|&width| width > 1);
    let first = widths.next();
    let has_one_name_column = !rows.iter().any(|row| roles::is_header(row) && roles::name_columns(row).count() > 1);
    if widths.all(|width| Some(width) == first) && has_one_name_column {
        for row in rows.iter_mut().filter(|row| row.filled().count() > 1) {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
}

/// Cuts lines into pieces at runs of spaces, from the first line on that is headings when cut so.
fn cut_at_spaces(text: &str, rows: &mut [Row]) {
    let lines: Vec<&str> = text.lines().collect();
    let mut is_under_headings = false;
    for row in rows.iter_mut().filter(|row| row.cells.len() == 1) {
        let Some(line) = lines.get(row.number - 1).filter(|line| line.trim() == row.cells[0]) else { continue };
        if !is_under_headings && !line.contains("  ") {
            continue;
        }
        let (spans, cells) = pieces(line).into_iter().unzip();
        let cut = Row { position: Some(Position { spans, leading: None }), ..Row::new(row.number, cells) };
        is_under_headings |= roles::heads_several_columns(&cut);
        if is_under_headings {
            *row = cut;
        }
    }
}

/// Lists what stands between runs of two or more spaces, each with its place in characters.
fn pieces(line: &str) -> Vec<(Range<i32>, String)> {
    let mut pieces: Vec<(Range<i32>, String)> = Vec::new();
    for (at, letter) in (0..).zip(line.chars()).filter(|(_, letter)| !letter.is_whitespace()) {
        match pieces.last_mut().filter(|(span, _)| at - span.end < 2) {
            Some((span, text)) => {
                text.extend((at > span.end).then_some(' '));
                text.push(letter);
                span.end = at + 1;
            }
            None => pieces.push((at..at + 1, letter.into())),
        }
    }
    pieces
}
