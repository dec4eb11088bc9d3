use askama::Template;

use crate::files::export::{Spreadsheet, Value};
use crate::text::{Language, t};

/// A list's first columns are its rank, its name and its total, which every sheet of a wide one repeats.
pub const LEADING_COLUMNS: usize = 3;
/// So many more columns fit a sheet under their own headings, and so many on a landscape one under numbers.
const MOST_NAMED_COLUMNS: usize = 4;
const MOST_NUMBERED_COLUMNS: usize = 24;

/// A ranked list that is shown, printed and downloaded alike. Its columns are a rank, a name, and the rest.
#[derive(Template)]
#[template(path = "shared/listing.html")]
pub struct Listing {
    l: Language,
    pub title: String,
    headings: Vec<String>,
    rows: Vec<Row>,
    /// This stands under it on paper, and says how it is ranked or what a wide list's numbered columns stand for.
    pub legend: String,
}

struct Row {
    cells: Vec<Value>,
    /// Where the name leads.
    link: Option<String>,
    /// These columns have a mark.
    marks: Vec<(usize, Mark)>,
}

/// What is said of one number. A spreadsheet keeps the number plain, and says this in its last column.
#[derive(Clone, Copy)]
pub enum Mark {
    Provisional,
    NotCounted,
}

impl Row {
    fn mark(&self, column: usize) -> Option<Mark> {
        self.marks.iter().find(|&&(own, _)| own == column).map(|&(_, mark)| mark)
    }
}

impl Mark {
    fn name(self, l: Language) -> String {
        match self {
            Self::Provisional => t!(l, "mark-provisional"),
            Self::NotCounted => t!(l, "mark-not-counted"),
        }
    }
}

impl Listing {
    pub fn new(l: Language, title: String, headings: impl Into<Vec<String>>) -> Self {
        Self { l, title, headings: headings.into(), rows: Vec::new(), legend: String::new() }
    }

    pub fn push(&mut self, cells: impl Into<Vec<Value>>, link: Option<String>) {
        self.rows.push(Row { cells: cells.into(), link, marks: Vec::new() });
    }

    /// Marks a cell of the row that was pushed last.
    pub fn mark(&mut self, column: usize, mark: Mark) {
        if let Some(row) = self.rows.last_mut() {
            row.marks.push((column, mark));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether it has too many columns for a sheet to name them.
    pub fn is_wide(&self) -> bool {
        self.headings.len() > LEADING_COLUMNS + MOST_NAMED_COLUMNS
    }

    /// Cuts a wide list into parts of about equal width that fit a landscape sheet, with numbered columns.
    pub fn cut_for_paper(&self) -> Vec<Self> {
        let others: Vec<usize> = (LEADING_COLUMNS..self.headings.len()).collect();
        let width = others.len().div_ceil(others.len().div_ceil(MOST_NUMBERED_COLUMNS).max(1)).max(1);
        let number = |column: usize| column + 1 - LEADING_COLUMNS;
        let part = |columns: &[usize]| {
            let shown = || (0..LEADING_COLUMNS).chain(columns.iter().copied());
            let heading = |column: usize| {
                if column < LEADING_COLUMNS { self.headings[column].clone() } else { number(column).to_string() }
            };
            let row = |row: &Row| Row {
                cells: shown().map(|column| row.cells[column].clone()).collect(),
                link: None,
                marks: shown().enumerate().filter_map(|(nth, column)| Some((nth, row.mark(column)?))).collect(),
            };
            let legend = columns.iter().map(|&column| format!("{}:\u{a0}{}", number(column), self.headings[column]));
            Self {
                l: self.l,
                title: self.title.clone(),
                headings: shown().map(heading).collect(),
                rows: self.rows.iter().map(row).collect(),
                legend: legend.collect::<Vec<_>>().join(" · "),
            }
        };
        others.chunks(width).map(part).collect()
    }

    /// Lists with the same columns as one sheet, on which several are told apart by a last column.
    pub fn sheet(title: String, listings: &[Self]) -> Spreadsheet {
        let are_several = listings.len() > 1;
        let mut headings = listings.first().map(|first| first.headings.clone()).unwrap_or_default();
        headings.extend(are_several.then(|| title.clone()));
        let marked = listings.iter().find(|listing| listing.rows.iter().any(|row| !row.marks.is_empty()));
        headings.extend(marked.map(|listing| t!(listing.l, "column-note")));
        let rows = listings.iter().flat_map(|listing| {
            listing.rows.iter().map(move |row| {
                let more = [are_several.then(|| listing.title.clone()), marked.map(|_| listing.marks_in_words(row))];
                row.cells.iter().cloned().chain(more.into_iter().flatten().map(Value::from)).collect()
            })
        });
        Spreadsheet { title, headings, rows: rows.collect(), ..Spreadsheet::default() }
    }

    fn marks_in_words(&self, of: &Row) -> String {
        let words = of.marks.iter().map(|&(column, mark)| format!("{}: {}", self.headings[column], mark.name(self.l)));
        words.collect::<Vec<_>>().join("; ")
    }

    fn is_number(&self, column: usize) -> bool {
        column == 0 || self.rows.iter().any(|row| !matches!(row.cells[column], Value::Text(_)))
    }
}
