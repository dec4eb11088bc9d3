//! Which column holds what: our guess, and the user's corrections to it.

use std::collections::HashMap;

use super::sheet::Row;
use crate::text::names::loose;

/// The user's choice for a column, by layout and column. `None` leaves the column out.
pub type Corrections<R> = HashMap<(usize, usize), Option<R>>;

/// One arrangement of columns. Blocks and sheets with the same headings share one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout<R> {
    /// The first sheet that has it.
    pub sheet: String,
    pub columns: Vec<Column<R>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column<R> {
    pub index: usize,
    pub heading: String,
    /// The first value under it.
    pub sample: String,
    pub role: Option<R>,
}

/// More than a preview could offer. No list that we read has its data further right.
const MOST_COLUMNS: usize = 100;

impl<R: Copy + PartialEq> Layout<R> {
    /// The columns that have a heading or a value, with no roles yet.
    pub fn of(sheet: &str, header: Option<&Row>, rows: &[&Row]) -> Self {
        let width = rows.iter().copied().chain(header).map(|row| row.cells.len()).max().unwrap_or_default();
        let column = |index| {
            let heading = header.map_or("", |header| header.cell(index));
            let sample = rows.iter().map(|row| row.cell(index)).find(|cell| !cell.is_empty()).unwrap_or_default();
            let is_used = !heading.is_empty() || !sample.is_empty();
            is_used.then(|| Column { index, heading: heading.to_owned(), sample: sample.to_owned(), role: None })
        };
        Self { sheet: sheet.to_owned(), columns: (0..width.min(MOST_COLUMNS)).filter_map(column).collect() }
    }

    pub fn has(&self, role: R) -> bool {
        self.columns.iter().any(|column| column.role == Some(role))
    }

    /// The row's cells in the columns that have this role, but for empty ones.
    pub fn cells<'a>(&self, row: &'a Row, role: R) -> impl Iterator<Item = &'a str> {
        let columns = self.columns.iter().filter(move |column| column.role == Some(role));
        columns.map(|column| row.cell(column.index)).filter(|cell| !cell.is_empty())
    }

    /// Adds this to `known` unless its like is there, and returns it as the user has corrected it.
    pub fn settle<'a>(mut self, known: &'a mut Vec<Self>, corrections: &Corrections<R>) -> &'a Self {
        let is_alike = |other: &Self| {
            let same = |(a, b): (&Column<R>, &Column<R>)| {
                (a.index, &a.heading, a.sample.is_empty()) == (b.index, &b.heading, b.sample.is_empty())
            };
            let has_headings = self.columns.iter().any(|column| !column.heading.is_empty());
            has_headings
                && other.columns.len() == self.columns.len()
                && other.columns.iter().zip(&self.columns).all(same)
        };
        let index = known.iter().position(is_alike).unwrap_or(known.len());
        if index == known.len() {
            for column in &mut self.columns {
                column.role = corrections.get(&(index, column.index)).copied().unwrap_or(column.role);
            }
            known.push(self);
        }
        &known[index]
    }
}

/// A heading or label as loose words, for matching against a vocabulary.
#[derive(PartialEq, Eq)]
pub struct Words(String);

impl Words {
    pub fn of(text: &str) -> Self {
        // What is in brackets instructs, as in `Adı (veli değil)`, and does not name.
        let named = text.split_once('(').map(|(named, _)| named).filter(|named| !named.trim().is_empty());
        Self(loose(named.unwrap_or(text)))
    }

    pub fn with_brackets(text: &str) -> Self {
        Self(loose(text))
    }

    /// Joins `word` to the one after it, as in `soy adı`.
    #[must_use]
    pub fn joined(self, word: &str) -> Self {
        Self(self.0.replace(&format!("{word} "), word))
    }

    /// Returns the words that are no numbers, and in none of the `vocabularies`.
    #[must_use]
    pub fn without(&self, vocabularies: &[&str]) -> Self {
        let is_kept =
            |word: &&str| !word.starts_with(char::is_numeric) && !vocabularies.iter().any(|each| is_in(word, each));
        Self(self.iter().filter(is_kept).collect::<Vec<_>>().join(" "))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split(' ').filter(|word| !word.is_empty())
    }

    /// Whether one of the words is in `vocabulary`.
    pub fn has(&self, vocabulary: &str) -> bool {
        self.iter().any(|word| is_in(word, vocabulary))
    }

    pub fn has_any(&self, vocabularies: &[&str]) -> bool {
        vocabularies.iter().any(|vocabulary| self.has(vocabulary))
    }

    /// Whether there are words, and each is in one of the `vocabularies`.
    pub fn only(&self, vocabularies: &[&str]) -> bool {
        !self.0.is_empty() && self.iter().all(|word| vocabularies.iter().any(|vocabulary| is_in(word, vocabulary)))
    }
}

/// A vocabulary is words with spaces between. One that ends in `*` also stands for its Turkish suffixes.
fn is_in(word: &str, vocabulary: &str) -> bool {
    let mut alike =
        vocabulary.as_bytes().split(|&byte| byte == b' ').filter(|known| known.first() == word.as_bytes().first());
    alike.any(|known| {
        known.strip_suffix(b"*").map_or(word.as_bytes() == known, |stem| word.as_bytes().starts_with(stem))
    })
}
