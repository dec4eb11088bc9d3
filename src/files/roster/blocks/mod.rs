//! The third step: cutting a list into blocks of a title, perhaps headings, pupils, and perhaps totals.

mod doubts;
mod kinds;

use super::cells::List;
use super::phrase::vocabulary::STAFF;
use super::roles;
use crate::files::columns::Words;
use crate::files::sheet::Row;

#[derive(Default)]
pub(super) struct Block<'a> {
    pub title: Vec<&'a Row>,
    /// These are the block's own rows of headings.
    pub header_rows: Vec<&'a Row>,
    /// A block without headings of its own goes by those of the block above it.
    pub header: Option<Row>,
    pub rows: Vec<(&'a Row, Kind)>,
    pub footer: Vec<&'a Row>,
}

impl Block<'_> {
    /// Whether its title says that it lists adults.
    pub fn is_of_staff(&self) -> bool {
        self.title.last().is_some_and(|title| {
            let words = Words::with_brackets(&title.text());
            words.has(STAFF) && !roles::is_about_pupils(&title.text()) && !words.has("gunu arasi")
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Title,
    Header,
    /// Its cells are read by their columns.
    Cells,
    /// It is read as one text.
    Line,
    /// It has a name, but stands where a title or a signature would.
    DoubtfulLine,
    /// It has no name and ends no list, as a greeting or a page number does not.
    Note,
    Footer,
}

pub(super) fn split(list: &List) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut block = Block::default();
    let mut has_pupils = false;
    for (row, kind) in list.rows.iter().zip(kinds::of(list)) {
        let starts_a_block = match kind {
            Kind::Title | Kind::Header => has_pupils || !block.footer.is_empty(),
            Kind::Cells | Kind::Line => !block.footer.is_empty(),
            Kind::DoubtfulLine | Kind::Note | Kind::Footer => false,
        };
        if starts_a_block {
            let header = block.header.clone();
            blocks.push(std::mem::replace(&mut block, Block { header, ..Block::default() }));
        }
        has_pupils = has_pupils && !starts_a_block || matches!(kind, Kind::Cells | Kind::Line);
        match kind {
            Kind::Title => block.title.push(row),
            Kind::Header => {
                block.header = Some(under(block.header.as_ref(), row));
                block.header_rows.push(row);
            }
            Kind::Footer => block.footer.push(row),
            _ => block.rows.push((row, kind)),
        }
    }
    blocks.push(block);
    blocks
}

/// Returns a row as one text. In a form, the first of two cells is the label of the second.
pub(super) fn as_line(row: &Row) -> String {
    let mut cells = row.filled().map(|(_, cell)| cell);
    match (cells.next(), cells.next(), cells.next()) {
        (Some(label), Some(value), None) if roles::is_heading(label) && !label.contains(':') => {
            format!("{label}: {value}")
        }
        _ => row.joined("\t"),
    }
}

/// Headings may take two rows. The upper one fills the gaps of the lower, and says whose its columns are.
fn under(upper: Option<&Row>, lower: &Row) -> Row {
    let Some(upper) = upper.filter(|upper| upper.number + 1 == lower.number) else { return lower.clone() };
    let heading = |column: usize| {
        let whose = upper.filled().take_while(|&(start, _)| start <= column).last().map_or("", |(_, whose)| whose);
        match lower.cell(column) {
            "" => upper.cell(column).to_owned(),
            own if roles::is_about_others(whose) => format!("{whose} {own}"),
            own => own.to_owned(),
        }
    };
    Row::new(lower.number, (0..upper.cells.len().max(lower.cells.len())).map(heading).collect())
}
