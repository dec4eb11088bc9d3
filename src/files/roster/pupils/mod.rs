//! The fourth step: the pupils of each block, with what its titles say of them.

mod headings;
mod rows;
mod spelling;
mod table;
mod totals;

use std::collections::HashMap;

use headings::Headings;
use table::Table;
pub use totals::Tally;

use super::blocks::{Block, Kind, as_line};
use super::cells::List;
use super::ledger::{Ledger, Purpose};
use super::phrase::{self, Fact};
use super::roles::{self, NameOrder};
use super::{Caution, Doubt, Remark, Role, Roster};
use crate::files::FileError;
use crate::files::columns::{Corrections, Layout};
use crate::files::sheet::{Place, Row};
use crate::tournament::PlayerDetails;

/// A pupil as a row gives them, before the titles have had their say.
#[derive(Default)]
struct Found {
    details: PlayerDetails,
    cell: Option<String>,
    /// The heading above the name says in which order its words are.
    order: Option<NameOrder>,
    has_surname_cell: bool,
    cautions: Vec<Caution>,
}

struct Reading<'a> {
    corrections: &'a Corrections<Role>,
    ledger: Ledger,
    roster: Roster,
    /// By name, class and school: each one's number, and row.
    seen: HashMap<[String; 3], Vec<(Option<String>, Place)>>,
    headings: Headings,
    /// This is the number that the list gave its last row.
    last_serial: Option<usize>,
}

/// What holds for all the rows of a block.
#[derive(Clone, Copy, Default)]
struct Terms {
    has_school_column: bool,
    /// It is a form's export, where one pupil may have answered twice.
    is_form: bool,
    doubt: Option<&'static Doubt>,
}

impl Terms {
    fn doubting(self, is_doubtful: bool) -> Self {
        Self { doubt: self.doubt.or(is_doubtful.then_some(&Doubt::MayBeNoPupil)), ..self }
    }
}

pub(super) fn read(
    lists: &[(&List, Vec<Block>)],
    ledger: Ledger,
    corrections: &Corrections<Role>,
) -> Result<Roster, FileError> {
    let mut reading = Reading {
        corrections,
        ledger,
        roster: Roster::default(),
        seen: HashMap::new(),
        headings: Headings::default(),
        last_serial: None,
    };
    let has_headings = |blocks: &[Block]| blocks.iter().any(|block| block.header.is_some());
    let headed_sheets: Vec<usize> =
        lists.iter().filter(|(_, blocks)| has_headings(blocks)).map(|(list, _)| list.sheet).collect();
    for (list, blocks) in lists {
        let is_named_for_pupils = list.sheet_name.is_empty() || !phrase::title_facts(&list.sheet_name).is_empty();
        let is_doubtful =
            !headed_sheets.is_empty() && headed_sheets.binary_search(&list.sheet).is_err() && !is_named_for_pupils;
        reading.list(
            list,
            blocks,
            Terms { doubt: is_doubtful.then_some(&Doubt::SheetWithoutHeadings), ..Terms::default() },
        )?;
    }
    let Reading { mut roster, ledger, .. } = reading;
    spelling::recase(&mut roster.pupils, ledger.cells());
    Ok(Roster { lines: ledger.close(), ..roster })
}

impl Reading<'_> {
    fn line(&self, list: &List, row: &Row) -> usize {
        self.ledger.find(list.sheet, row.number)
    }

    fn remark(&mut self, line: usize, remark: Remark) {
        self.roster.remarks.push((self.ledger.line(line).place.clone(), remark));
    }

    fn list(&mut self, list: &List, blocks: &[Block], terms: Terms) -> Result<(), FileError> {
        self.headings = Headings::default();
        self.headings.open(&phrase::title_facts(&list.sheet_name), None);
        let mut is_by_class = blocks.iter().any(|block| !block.footer.is_empty() && !block.title.is_empty());
        let mut without_class = Vec::new();
        let mut counted_from = self.roster.pupils.len();
        for (nth, block) in blocks.iter().enumerate() {
            let before = self.roster.pupils.len();
            let last_class = self.headings.class().map(str::to_owned);
            let table = self.table(list, block);
            self.open_titles(list, block, table.as_ref().map(|(table, _)| table), nth == 0);
            // A long class goes on under its title again, and has one footer for both pages.
            if self.headings.class() != last_class.as_deref() {
                counted_from = before;
            }
            is_by_class |= self.headings.class().is_some();
            self.rows(list, block, table, terms)?;
            let first = self.roster.pupils[before..].iter().find(|pupil| pupil.doubt.is_none());
            without_class.extend(first.filter(|first| first.details.class.is_none()).map(|first| first.line));
            for footer in &block.footer {
                let line = self.line(list, footer);
                self.ledger.claim_line(line, &footer.text(), Purpose::Totals);
                for remark in totals::wrong(footer, &self.roster.pupils[counted_from..]) {
                    self.remark(line, remark);
                }
            }
            if !block.footer.is_empty() {
                counted_from = self.roster.pupils.len();
            }
        }
        for line in without_class.into_iter().filter(|_| is_by_class) {
            self.remark(line, Remark::ClassUnknown);
        }
        Ok(())
    }

    /// Puts a block's titles in force. It keeps the class of the block above only if its titles divide that class, or
    /// its numbering goes on.
    fn open_titles(&mut self, list: &List, block: &Block, table: Option<&Table>, is_first: bool) {
        let titles: Vec<String> = block.title.iter().map(|row| as_line(row)).collect();
        let facts: Vec<Vec<(Fact, &str)>> = titles.iter().map(|title| phrase::title_facts(title)).collect();
        let first_serial = table.and_then(|table| block.rows.iter().find_map(|(row, _)| table.serial(row)));
        let goes_on = self.last_serial.is_some_and(|last| first_serial == Some(last + 1));
        let says_class_or_gender = facts.iter().flatten().any(|(fact, _)| !matches!(fact, Fact::School(_)));
        if !is_first && !goes_on && !says_class_or_gender {
            self.headings.end_class();
        }
        for (row, facts) in block.title.iter().zip(&facts) {
            self.headings.open(facts, Some(self.line(list, row)));
        }
        for row in &block.header_rows {
            self.ledger.claim_line(self.line(list, row), &row.text(), Purpose::ColumnHeadings);
        }
    }

    /// Settles the columns of a block that has rows of cells.
    fn table(&mut self, list: &List, block: &Block) -> Option<(Table, Terms)> {
        let rows: Vec<&Row> = block.rows.iter().filter(|(_, kind)| *kind == Kind::Cells).map(|&(row, _)| row).collect();
        let first = self.line(list, rows.first()?);
        let header = block.header.as_ref().filter(|header| header.filled().count() > 1);
        let mut layout = Layout::of(&self.ledger.line(first).place.sheet, header, &rows);
        roles::guess(&mut layout, &rows);
        let layout = layout.settle(&mut self.roster.layouts, self.corrections);
        let terms = Terms { has_school_column: layout.has(Role::School), is_form: roles::is_form(layout), doubt: None };
        let table = layout.has(Role::Name).then(|| (Table::new(layout, &rows, list.habits), terms));
        if table.is_none() {
            self.remark(first, Remark::NoNames);
        }
        table
    }
}
