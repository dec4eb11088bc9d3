use askama::Template;

use crate::files::export::{Spreadsheet, Value};
use crate::text::Language;

/// A ranked list that is shown, printed and downloaded alike. Its columns are a rank, a name, and the rest.
#[derive(Template)]
#[template(path = "shared/listing.html")]
pub struct Listing {
    l: Language,
    pub title: String,
    headings: Vec<String>,
    rows: Vec<Row>,
}

struct Row {
    cells: Vec<Value>,
    /// Where the name leads.
    link: Option<String>,
}

impl Listing {
    pub fn new(l: Language, title: String, headings: impl Into<Vec<String>>) -> Self {
        Self { l, title, headings: headings.into(), rows: Vec::new() }
    }

    pub fn push(&mut self, cells: impl Into<Vec<Value>>, link: Option<String>) {
        self.rows.push(Row { cells: cells.into(), link });
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Lists with the same columns as one sheet, on which several are told apart by a last column.
    pub fn sheet(title: String, listings: &[Self]) -> Spreadsheet {
        let are_several = listings.len() > 1;
        let mut headings = listings.first().map(|first| first.headings.clone()).unwrap_or_default();
        headings.extend(are_several.then(|| title.clone()));
        let rows = listings.iter().flat_map(|listing| {
            listing.rows.iter().map(move |row| {
                row.cells.iter().cloned().chain(are_several.then(|| listing.title.clone().into())).collect()
            })
        });
        Spreadsheet { title, headings, rows: rows.collect(), ..Spreadsheet::default() }
    }

    fn is_number(&self, column: usize) -> bool {
        column == 0 || self.rows.iter().any(|row| !matches!(row.cells[column], Value::Text(_)))
    }
}
