//! Excel 97's format, which e-Okul still exports. calamine reads it whole, so it is measured first.

use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsError, XlsOptions};

use super::grid::{Grid, MOST_CELLS};
use super::xlsx::{merge, shown, text};
use crate::files::{FileError, MOST_BYTES};

const SHEET: u16 = 0x0085;
const END_OF_SHEET: u16 = 0x000a;
const ROW: u16 = 0x0208;
const SHARED_STRINGS: u16 = 0x00fc;
const CONTINUATION: u16 = 0x003c;
const SHARED_STRING_CELL: u16 = 0x00fd;

/// The most characters that copying shared strings into their cells may come to.
const MOST_COPIED: usize = 40 << 20;

pub(super) fn read(bytes: &[u8]) -> Result<Grid, FileError> {
    let stream = workbook_stream(bytes)?;
    if copied_text(&stream) > MOST_COPIED {
        return Err(FileError::Inflates);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::Password => FileError::Encrypted,
        XlsError::CellLimitExceeded { .. } => FileError::Inflates,
        _ => FileError::Damaged,
    })?;
    let mut grid = Grid::default();
    let names = book.sheet_names();
    for name in shown(book.sheets_metadata(), &mut grid)? {
        grid.next_sheet(&name)?;
        let range = book.worksheet_range(&name).map_err(|_| FileError::Damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.set(top as usize + row, left as usize + column, &text(value))?;
        }
        merge(&mut grid, &book.merge_cells_by_sheet_name(&name).unwrap_or_default())?;
        let nth = names.iter().position(|each| *each == name).unwrap_or_default();
        for row in hidden_rows(&stream, nth) {
            grid.hide(row);
        }
    }
    Ok(grid)
}

/// Lists the hidden rows of the `nth` sheet, of which calamine says nothing.
fn hidden_rows(stream: &[u8], nth: usize) -> impl Iterator<Item = usize> {
    const HIDDEN: u8 = 0x20;
    let sheet = records(stream).filter(|&(kind, _)| kind == SHEET).nth(nth);
    let own = sheet.and_then(|(_, body)| stream.get(u32::from_le_bytes(*body.first_chunk()?) as usize..));
    records(own.unwrap_or_default())
        .take_while(|&(kind, _)| kind != END_OF_SHEET)
        .filter(|&(kind, body)| kind == ROW && body.get(12).is_some_and(|flags| flags & HIDDEN != 0))
        .map(|(_, body)| u16::from_le_bytes([body[0], body[1]]).into())
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, FileError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| FileError::Damaged)?;
    // A password turns an xlsx file into this older container.
    if file.exists("EncryptedPackage") {
        return Err(FileError::Encrypted);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| file.exists(name)).ok_or(FileError::NotATable)?;
    let mut stream = Vec::new();
    let read = file.open_stream(name).and_then(|found| found.take(MOST_BYTES as u64).read_to_end(&mut stream));
    read.map_err(|_| FileError::Damaged)?;
    Ok(stream)
}

/// Each record's kind and body.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> + Clone {
    std::iter::from_fn(move || {
        let (&[k0, k1, l0, l1], rest) = stream.split_first_chunk()?;
        let body;
        (body, stream) = rest.split_at_checked(u16::from_le_bytes([l0, l1]).into())?;
        Some((u16::from_le_bytes([k0, k1]), body))
    })
}

/// How much text the cells hold once each has its own copy of its shared string.
fn copied_text(stream: &[u8]) -> usize {
    let all = records(stream);
    let bodies = |wanted| all.clone().filter(move |&(kind, _)| kind == wanted).map(|(_, body)| body);
    let table = all.clone().skip_while(|&(kind, _)| kind != SHARED_STRINGS).enumerate();
    let lengths = string_lengths(
        table.take_while(|&(nth, (kind, _))| nth == 0 || kind == CONTINUATION).map(|(_, (_, body))| body),
    );
    let length_in = |cell: &[u8]| lengths.get(u32::from_le_bytes(*cell.get(6..)?.first_chunk()?) as usize).copied();
    let once: usize = bodies(SHARED_STRING_CELL).filter_map(length_in).sum();
    // Several sheets may claim the same cells, and each would get its own copies.
    let mut starts: Vec<&[u8]> = bodies(SHEET).filter_map(|sheet| sheet.get(..4)).collect();
    starts.sort_unstable();
    once.saturating_mul(starts.chunk_by(PartialEq::eq).map(<[_]>::len).max().unwrap_or(1))
}

/// The length of each shared string. The table may break between records inside a string.
fn string_lengths<'a>(mut pieces: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let mut piece = pieces.next().and_then(|first| first.get(8..)).unwrap_or_default();
    let next = || {
        if piece.is_empty() {
            piece = pieces.next()?;
        }
        let mut number = |width: usize| {
            Some(piece.split_off(..width)?.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
        };
        let (length, mut flags) = (number(2)?, number(1)?);
        let mut trailer = (4 * number(if flags & 8 == 0 { 0 } else { 2 })?)
            .saturating_add(number(if flags & 4 == 0 { 0 } else { 4 })?);
        let mut letters = length;
        while letters << (flags & 1) > piece.len() {
            letters -= piece.len() >> (flags & 1);
            piece = pieces.next()?;
            flags = usize::from(*piece.split_off_first()?);
        }
        piece = &piece[letters << (flags & 1)..];
        while trailer > piece.len() {
            trailer -= piece.len();
            piece = pieces.next()?;
        }
        piece = &piece[trailer..];
        Some(length)
    };
    std::iter::from_fn(next).collect()
}
