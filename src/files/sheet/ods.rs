//! LibreOffice's format. It is read here as a stream because calamine spells out every
//! repeated cell, up to a hundred million of them, before any limit of ours could apply.

use std::collections::HashSet;
use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::grid::{Grid, MOST_CELLS, trim};
use super::package::{attribute, damaged, entity_text};
use crate::files::FileError;

/// A run of equal cells.
struct Run {
    column: usize,
    repeats: usize,
    text: String,
}

fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

/// Reads a spreadsheet, or a text document, whose paragraphs and tables make one sheet.
pub(super) fn read(mut reader: Reader<impl BufRead>) -> Result<Grid, FileError> {
    let mut buffer = Vec::new();
    let mut grid = Grid::default();
    let mut is_text = false;
    let mut style = None;
    let mut hidden_styles = HashSet::new();
    let mut row = 0_usize;
    let mut height = 1;
    let mut is_hidden = false;
    let mut column = 0_usize;
    let mut runs = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "office:text" => is_text = true,
                "style:style" => style = attribute(&tag, "name"),
                "style:table-properties" if attribute(&tag, "display").as_deref() == Some("false") => {
                    hidden_styles.extend(style.take());
                }
                "text:p" | "text:h" if is_text => {
                    grid.set(row, 0, &text_within(&mut reader)?)?;
                    row = row.saturating_add(1);
                }
                "table:table" if !is_text => {
                    let name = attribute(&tag, "name").unwrap_or_default();
                    if attribute(&tag, "style-name").is_some_and(|style| hidden_styles.contains(&style)) {
                        grid.skip_hidden_sheet(&name)?;
                        reader.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
                    }
                    grid.next_sheet(&name)?;
                    row = 0;
                }
                "table:table-row" => {
                    height = count(&tag, "number-rows-repeated");
                    is_hidden = matches!(attribute(&tag, "visibility").as_deref(), Some("collapse" | "filter"));
                    column = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = count(&tag, "number-columns-repeated");
                    let shown = text_within(&mut reader)?;
                    let text = attribute(&tag, "date-value").unwrap_or(shown);
                    if !trim(&text).is_empty() && repeats > 0 {
                        runs.push(Run { column, repeats, text });
                        grid.merge(column, row..row.saturating_add(count(&tag, "number-rows-spanned")))?;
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
                write(&mut grid, row..end, &std::mem::take(&mut runs), is_hidden)?;
                row = end;
            }
            Event::Eof => return Ok(grid),
            _ => {}
        }
    }
}

/// No run is blank, so the grid's limits end a repeat that is too long.
fn write(grid: &mut Grid, rows: std::ops::Range<usize>, runs: &[Run], is_hidden: bool) -> Result<(), FileError> {
    for row in rows.take_while(|_| !runs.is_empty()) {
        for run in runs {
            (0..run.repeats).try_for_each(|nth| grid.set(row, run.column.saturating_add(nth), &run.text))?;
        }
        if is_hidden {
            grid.hide(row);
        }
    }
    Ok(())
}

/// Reads to the end of the cell or paragraph that has just been opened.
fn text_within(reader: &mut Reader<impl BufRead>) -> Result<String, FileError> {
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
            Event::GeneralRef(entity) => text.push_str(&entity_text(&entity)?),
            Event::Eof => return Err(FileError::Damaged),
            _ => {}
        }
    }
    Ok(text)
}
