//! Cutting a sheet into blocks: a title, perhaps headings, pupils, and perhaps a footer with totals.

use super::{class, roles};
use crate::files::columns::Words;
use crate::files::sheet::{Row, Sheet};

/// Words that a title or a signature has, and a name does not.
const TITLE: &str = "listesi list turnuvasi tournament kupasi entries roster sinifi siniflar* subesi hazirlik anasinifi \
    takimi mudurlugu muduru ogretmeni valiligi kaymakamligi bakanligi ortaokulu ilkokulu lisesi katilimcilar* \
    oyuncular* ogrenciler*";

#[derive(Default)]
pub(super) struct Block<'a> {
    pub title: Vec<&'a Row>,
    /// A block without headings of its own goes by those of the block above it, but never by its title.
    pub header: Option<Row>,
    pub rows: Vec<&'a Row>,
    pub footer: Vec<&'a Row>,
}

impl Block<'_> {
    pub fn class(&self) -> Option<String> {
        let lines: Vec<String> = self.title.iter().map(|row| row.text()).collect();
        class::in_title(&lines.join("\n"))
    }

    /// The lines of the title that stand where a pupil could.
    pub fn doubtful_titles(&self) -> impl Iterator<Item = &Row> {
        self.title.iter().copied().filter(|row| self.header.as_ref().is_none_or(|header| header.number < row.number))
    }

    fn is_over(&self) -> bool {
        !self.rows.is_empty() || !self.footer.is_empty()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Title,
    Header,
    Pupil,
    Footer,
}

pub(super) fn split(sheet: &Sheet) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut block = Block::default();
    for (row, kind) in sheet.rows.iter().zip(kinds(&sheet.rows)) {
        let starts_a_block = match kind {
            Kind::Title | Kind::Header => block.is_over(),
            Kind::Pupil => !block.footer.is_empty(),
            Kind::Footer => false,
        };
        if starts_a_block {
            let header = block.header.clone();
            blocks.push(std::mem::replace(&mut block, Block { header, ..Block::default() }));
        }
        match kind {
            Kind::Title => block.title.push(row),
            Kind::Header => block.header = Some(under(block.header.as_ref(), row)),
            Kind::Pupil => block.rows.push(row),
            Kind::Footer => block.footer.push(row),
        }
    }
    blocks.push(block);
    blocks
}

/// Headings may take two rows, and then the upper one fills the gaps of the lower.
fn under(upper: Option<&Row>, lower: &Row) -> Row {
    let Some(upper) = upper.filter(|upper| upper.number + 1 == lower.number) else { return lower.clone() };
    let heading =
        |column| if lower.cell(column).is_empty() { upper.cell(column) } else { lower.cell(column) }.to_owned();
    Row { number: lower.number, cells: (0..upper.cells.len().max(lower.cells.len())).map(heading).collect() }
}

fn kinds(rows: &[Row]) -> Vec<Kind> {
    let mut kinds: Vec<Kind> =
        rows.iter().map(|row| if roles::is_header(row) { Kind::Header } else { Kind::Pupil }).collect();
    let first_header = kinds.iter().position(|&kind| kind == Kind::Header).unwrap_or(0);
    let mut header = None;
    for (index, row) in rows.iter().enumerate() {
        let is_alone = row.filled().count() == 1;
        let opens_a_list = rows.get(index + 1).is_some_and(|next| {
            let is_numbered =
                |row: &Row, start: &dyn Fn(&str) -> bool| row.filled().next().is_some_and(|(_, cell)| start(cell));
            let opens_a_table = kinds[index + 1] == Kind::Header
                && next.filled().count() > 1
                && index > 0
                && rows[index - 1].filled().count() > 1;
            opens_a_table
                || is_numbered(next, &|cell| cell.starts_with("1.") || cell.starts_with("1)"))
                    && !is_numbered(row, &|cell| cell.starts_with(char::is_numeric))
        });
        if kinds[index] == Kind::Header {
            header = Some(row);
        } else if index >= first_header && is_footer(row) {
            kinds[index] = Kind::Footer;
        } else if index < first_header
            || row.filled().all(|(_, cell)| is_label(cell))
            || is_alone && (opens_a_list || is_lone_title(row, header))
        {
            kinds[index] = Kind::Title;
        }
    }
    kinds
}

/// As in `Sınıf Öğretmeni: …`
fn is_label(cell: &str) -> bool {
    cell.split_once(':')
        .is_some_and(|(label, _)| label.contains(char::is_alphabetic) && !label.contains(char::is_numeric))
}

fn is_lone_title(row: &Row, header: Option<&Row>) -> bool {
    let Some((column, text)) = row.filled().next() else { return false };
    let says_so = || {
        class::parse_unmistakable(text).is_some()
            || class::split_off(text).is_none() && Words::with_brackets(text).has(TITLE)
    };
    match header.filter(|header| !roles::heads_names(header, column)) {
        // Under a later heading it is the value of a row that lacks its name.
        Some(header) => text.contains(char::is_alphabetic) && header.filled().skip(1).all(|(under, _)| under != column),
        None => says_so(),
    }
}

fn is_footer(row: &Row) -> bool {
    row.filled().next().is_some_and(|(_, first)| {
        let words = Words::of(first);
        words.has("sayisi mevcudu toplam total") && (row.text().contains(char::is_numeric) || words.iter().count() == 1)
    })
}

/// What a footer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Girls,
    Boys,
    Everyone,
}

/// Each figure of a footer, which stands in the cell of its label or in the next.
pub(super) fn totals(footer: &Row) -> Vec<(Tally, usize)> {
    let mut totals = Vec::new();
    let mut label = None;
    for word in Words::with_brackets(&footer.text()).iter() {
        match word {
            "kiz" | "girls" => label = Some(Tally::Girls),
            "erkek" | "boys" => label = Some(Tally::Boys),
            "toplam" | "total" | "sayisi" | "mevcudu" => label = label.or(Some(Tally::Everyone)),
            _ => totals.extend(word.parse().ok().and_then(|count| Some((label.take()?, count)))),
        }
    }
    totals
}
