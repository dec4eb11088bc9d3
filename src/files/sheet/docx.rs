//! Word's present format. A table gives its rows, and each line outside a table is a row too.

use std::collections::BTreeMap;
use std::mem::take;

use quick_xml::events::{BytesStart, Event};

use super::grid::Grid;
use super::package::{Package, attribute, entity_text};
use crate::files::FileError;

/// These hold what the page does not show as text: a second copy of a text box, a ruler's stops, and tracked changes.
const UNSEEN: [&str; 5] = ["Fallback", "tabs", "del", "moveFrom", "tcPrChange"];

#[derive(Default)]
struct Document {
    grid: Grid,
    row: usize,
    column: usize,
    /// How many columns the open cell spans.
    span: usize,
    /// How many cells are open, as a table may stand in another's cell.
    open_cells: usize,
    text: String,
    is_in_text: bool,
    /// The run of text that is being read is struck through.
    is_run_struck: bool,
    /// These count the row's letters that are not struck through, and those that are.
    letters: [usize; 2],
    /// How deep the reading is inside something [`UNSEEN`].
    unseen_depth: usize,
    /// For each column with a merged cell, this has the row in which that began and the last that it has reached.
    merged: BTreeMap<usize, (usize, usize)>,
}

pub(super) fn read(package: &mut Package, main: &str) -> Result<Grid, FileError> {
    let relations = package.relations(main)?;
    let mut document = Document::default();
    // A school's name often stands in the page header, of which a file has one for first, odd and even pages.
    let headers = relations.iter().filter(|relation| relation.kind == "header").take(3);
    for path in headers.map(|header| header.path.as_str()).chain([main]) {
        package.read(path, |event| document.follow(&event))?;
    }
    document.end_merges()?;
    if document.grid.is_empty() && relations.iter().any(|relation| relation.kind == "image") {
        return Err(FileError::Picture);
    }
    Ok(document.grid)
}

impl Document {
    fn follow(&mut self, event: &Event) -> Result<(), FileError> {
        match event {
            Event::Start(tag) if self.unseen_depth > 0 || UNSEEN.contains(&tag.local_name().as_ref()) => {
                self.unseen_depth += 1;
            }
            Event::End(_) if self.unseen_depth > 0 => self.unseen_depth -= 1,
            Event::Start(tag) => self.open(tag)?,
            Event::End(tag) => self.close(tag.local_name().as_ref())?,
            Event::Text(words) if self.is_in_text => {
                let words = words.xml10_content();
                self.letters[usize::from(self.is_run_struck)] += words.matches(char::is_alphabetic).count();
                self.text.push_str(&words);
            }
            Event::GeneralRef(entity) if self.is_in_text => self.text.push_str(&entity_text(entity)?),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), FileError> {
        let count = || attribute(tag, "val").and_then(|count| count.parse().ok());
        match tag.local_name().as_ref() {
            "t" => self.is_in_text = true,
            "r" => self.is_run_struck = false,
            "strike" | "dstrike" => {
                self.is_run_struck = !matches!(attribute(tag, "val").as_deref(), Some("0" | "false"));
            }
            "tab" => self.text.push('\t'),
            "noBreakHyphen" => self.text.push('-'),
            "br" | "cr" => self.break_line()?,
            "tbl" => {
                if self.open_cells > 0 {
                    self.close_cell()?;
                    self.next_row();
                }
                self.end_merges()?;
            }
            "tc" => {
                self.open_cells += 1;
                self.span = 1;
            }
            "gridSpan" => self.span = count().unwrap_or(1),
            "gridBefore" => self.column = count().unwrap_or(0),
            "vMerge" if attribute(tag, "val").as_deref() == Some("restart") => {
                if let Some((top, bottom)) = self.merged.insert(self.column, (self.row, self.row)) {
                    self.grid.merge(self.column, top..bottom + 1)?;
                }
            }
            "vMerge" => drop(self.merged.entry(self.column).and_modify(|(_, bottom)| *bottom = self.row)),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), FileError> {
        match name {
            "t" => self.is_in_text = false,
            "p" => self.break_line()?,
            "tc" => {
                self.open_cells = self.open_cells.saturating_sub(1);
                self.close_cell()?;
            }
            "tr" => self.next_row(),
            _ => {}
        }
        Ok(())
    }

    fn break_line(&mut self) -> Result<(), FileError> {
        if self.open_cells > 0 {
            self.text.push('\n');
            return Ok(());
        }
        // People press the tab key until a column is reached, so several tabs are one.
        for (column, cell) in take(&mut self.text).split('\t').filter(|cell| !cell.trim().is_empty()).enumerate() {
            self.grid.set(self.row, column, cell)?;
        }
        self.next_row();
        Ok(())
    }

    fn close_cell(&mut self) -> Result<(), FileError> {
        self.grid.set(self.row, self.column, &take(&mut self.text))?;
        self.column = self.column.saturating_add(take(&mut self.span).max(1));
        Ok(())
    }

    /// A row that is mostly struck through counts as hidden.
    fn next_row(&mut self) {
        let [standing, struck] = take(&mut self.letters);
        if struck > standing {
            self.grid.hide(self.row);
        }
        self.row += 1;
        self.column = 0;
    }

    fn end_merges(&mut self) -> Result<(), FileError> {
        take(&mut self.merged)
            .into_iter()
            .try_for_each(|(column, (top, bottom))| self.grid.merge(column, top..bottom + 1))
    }
}
