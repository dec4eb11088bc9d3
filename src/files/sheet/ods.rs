//! LibreOffice's format. It is read here as a stream because calamine spells out every
//! repeated cell, up to a hundred million of them, before any limit of ours could apply.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use super::grid::{Grid, MOST_CELLS, trim};
use crate::files::FileError;

/// A run of equal cells.
struct Run {
    column: usize,
    repeats: usize,
    text: String,
}

fn damaged<E>(_: E) -> FileError {
    FileError::Damaged
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

pub(super) fn read(content: impl BufRead) -> Result<Grid, FileError> {
    let mut reader = Reader::from_reader(content);
    let mut buffer = Vec::new();
    let mut grid = Grid::default();
    reader.config_mut().expand_empty_elements = true;
    let mut row = 0_usize;
    let mut height = 1;
    let mut column = 0_usize;
    let mut runs = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    grid.next_sheet(&attribute(&tag, "table:name").unwrap_or_default());
                    row = 0;
                }
                "table:table-row" => (height, column) = (repeats(&tag, "table:number-rows-repeated"), 0),
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = repeats(&tag, "table:number-columns-repeated");
                    let shown = cell_text(&mut reader)?;
                    let text = attribute(&tag, "office:date-value").unwrap_or(shown);
                    if !trim(&text).is_empty() && repeats > 0 {
                        runs.push(Run { column, repeats, text });
                    }
                    column = column.saturating_add(repeats);
                    if runs.len() > MOST_CELLS {
                        return Err(FileError::Inflates);
                    }
                }
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                let end = row.saturating_add(height);
                write(&mut grid, row..end, &std::mem::take(&mut runs))?;
                row = end;
            }
            Event::Eof => return Ok(grid),
            _ => {}
        }
    }
}

/// No run is blank, so the grid's limits end a repeat that is too long.
fn write(grid: &mut Grid, rows: std::ops::Range<usize>, runs: &[Run]) -> Result<(), FileError> {
    for row in rows.take_while(|_| !runs.is_empty()) {
        for run in runs {
            (0..run.repeats).try_for_each(|nth| grid.set(row, run.column.saturating_add(nth), &run.text))?;
        }
    }
    Ok(())
}

/// Reads to the end of the cell that has just been opened.
fn cell_text(reader: &mut Reader<impl BufRead>) -> Result<String, FileError> {
    let mut buffer = Vec::new();
    let mut text = String::new();
    let mut depth = 1_usize;
    while depth > 0 {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) if tag.name().0 == "office:annotation" => {
                reader.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                text.extend(match tag.name().0 {
                    "text:p" | "text:line-break" => Some('\n'),
                    "text:s" | "text:tab" => Some(' '),
                    _ => None,
                });
            }
            Event::End(_) => depth -= 1,
            Event::Text(words) => text.push_str(&words.xml10_content()),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                Some(letter) => text.push(letter),
                None => text.push_str(resolve_xml_entity(&entity.xml10_content()).ok_or(FileError::Damaged)?),
            },
            Event::Eof => return Err(FileError::Damaged),
            _ => {}
        }
    }
    Ok(text)
}
