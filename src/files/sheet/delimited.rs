//! CSV, TSV, pasted cells, and plain lists.

use std::io::{Read, Take};

use csv::{Reader, ReaderBuilder, StringRecord};

use super::Book;
use super::grid::Grid;
use crate::files::FileError;
use crate::files::export::FORMULA_STARTS;

/// In order of trust: a tab is hardly ever part of a value, and a comma often is.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// How many rows the separator is judged by.
const SAMPLE: usize = 200;
/// The bytes of a row, which has room for two whole move lists. The parser holds a row before any limit on cells is
/// met, at many times its length.
const LONGEST_ROW: u64 = 256 << 10;

/// Reads each line as a row of one cell.
pub fn lines(text: &str) -> Result<Book, FileError> {
    let mut grid = Grid::default();
    for (row, line) in with_line_feeds(text).lines().enumerate() {
        if line.len() as u64 >= LONGEST_ROW {
            return Err(FileError::RowTooLong);
        }
        grid.set(row, 0, line)?;
    }
    grid.finish()
}

/// Cuts each line into cells at the separator that the text uses.
pub fn cells(text: &str) -> Result<Book, FileError> {
    let text = with_line_feeds(text);
    let stated = stated_separator(&text);
    let separator = stated.unwrap_or_else(|| likeliest_separator(&text));
    let mut reader = reader(&text, separator);
    let mut record = StringRecord::new();
    let mut grid = Grid::default();
    if stated.is_some() {
        read_row(&mut reader, &mut record)?;
    }
    while read_row(&mut reader, &mut record)? {
        let row = line_of(&record, &text).ok_or(FileError::Damaged)?;
        for (column, cell) in record.iter().enumerate() {
            grid.set(row, column, unguarded(cell.trim()))?;
        }
    }
    grid.finish()
}

/// Returns the separator at which [`cells`] cuts a text whose lines end in line feeds.
pub fn separator(text: &str) -> char {
    stated_separator(text).unwrap_or_else(|| likeliest_separator(text)).into()
}

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads the next row into the `record`, and returns whether there was one.
fn read_row(reader: &mut Reader<Take<&[u8]>>, record: &mut StringRecord) -> Result<bool, FileError> {
    reader.get_mut().set_limit(LONGEST_ROW);
    let outcome = reader.read_record(record);
    if reader.get_ref().limit() == 0 { Err(FileError::RowTooLong) } else { outcome.map_err(|_| FileError::Damaged) }
}

/// From 0. A record's position is before the empty lines that lead up to it.
fn line_of(record: &StringRecord, text: &str) -> Option<usize> {
    let position = record.position()?;
    let empty_lines =
        text.as_bytes().get(usize::try_from(position.byte()).ok()?..)?.iter().take_while(|&&byte| byte == b'\n');
    Some(usize::try_from(position.line()).ok()? - 1 + empty_lines.count())
}

fn reader(text: &str, separator: u8) -> Reader<Take<&[u8]>> {
    // A quote that is never closed would make one cell of all that follows.
    let quotes_pair_up = text.matches('"').count().is_multiple_of(2);
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quotes_pair_up)
        .from_reader(text.as_bytes().take(LONGEST_ROW))
}

/// Excel's `sep=;` on the first line.
fn stated_separator(text: &str) -> Option<u8> {
    let line = text.lines().next()?.trim_start_matches('"');
    line.get(..4).filter(|start| start.eq_ignore_ascii_case("sep="))?;
    line.as_bytes().get(4).copied().filter(u8::is_ascii)
}

/// The one that splits every row alike, or else the one that splits the most.
fn likeliest_separator(text: &str) -> u8 {
    let widths = SEPARATORS.map(|separator| {
        let mut reader = reader(text, separator);
        let mut record = StringRecord::new();
        let next_width = || read_row(&mut reader, &mut record).ok()?.then(|| record.len());
        (separator, std::iter::from_fn(next_width).take(SAMPLE).collect::<Vec<_>>())
    });
    let split_rows = |widths: &[usize]| widths.iter().filter(|&&width| width > 1).count();
    let most = widths.iter().map(|(_, widths)| split_rows(widths)).max().unwrap_or_default();
    let even = widths.iter().find(|(_, widths)| widths.iter().all(|&width| width > 1 && width == widths[0]));
    // Titles have no separator of their own but may have a comma, so a more trusted one need only come close.
    even.or(widths.iter().find(|(_, widths)| split_rows(widths) * 2 > most)).map_or(b'\t', |&(separator, _)| separator)
}

/// Undoes what keeps a cell text in Excel, and the quotes of a cell that had a space before them.
fn unguarded(cell: &str) -> &str {
    let quoted =
        || cell.strip_prefix("=\"").or(cell.strip_prefix('"'))?.strip_suffix('"').filter(|inner| !inner.contains('"'));
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).or_else(quoted).unwrap_or(cell)
}
