//! The fourth step: the pupils of each block, with what its titles say of them.

mod headings;
mod spelling;
mod table;
mod totals;

use std::collections::HashMap;

use headings::Headings;
use table::Table;
pub use totals::Tally;

use super::blocks::{Block, Kind, as_line};
use super::cells::List;
use super::ledger::{Fate, Ledger, Purpose};
use super::phrase::vocabulary::OFFICE;
use super::phrase::{self, Fact, Setting};
use super::roles::{self, NameOrder};
use super::{Caution, Doubt, Pupil, Remark, Role, Roster};
use crate::files::columns::{Corrections, Layout, Words};
use crate::files::sheet::{Place, Row};
use crate::files::{FileError, MOST_ROWS};
use crate::text::names::{has_national_id, likeness, loose, tidy};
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

    fn rows(
        &mut self,
        list: &List,
        block: &Block,
        table: Option<(Table, Terms)>,
        terms: Terms,
    ) -> Result<(), FileError> {
        let (mut table, own) = table.unzip();
        let terms = Terms { doubt: terms.doubt, ..own.unwrap_or_default() }.doubting(block.is_of_staff());
        let order = block.header.as_ref().and_then(|header| roles::name_order(&header.text()));
        let numbered =
            table.as_ref().map_or(0, |table| block.rows.iter().filter_map(|(row, _)| table.serial(row)).count());
        let in_cells = block.rows.iter().filter(|(_, kind)| *kind == Kind::Cells).count();
        self.last_serial = None;
        for &(row, kind) in &block.rows {
            match (kind, table.as_mut()) {
                (Kind::Cells, Some(table)) => self.cells(list, row, table, numbered * 2 >= in_cells, terms),
                (Kind::Cells, None) => {}
                (Kind::Note, _) => self.note(list, row, terms),
                _ => self.text(list, row, order, terms.doubting(kind == Kind::DoubtfulLine)),
            }
            if self.roster.pupils.len() > MOST_ROWS {
                return Err(FileError::TooManyRows);
            }
        }
        Ok(())
    }

    fn cells(&mut self, list: &List, row: &Row, table: &mut Table, is_numbered: bool, terms: Terms) {
        let line = self.line(list, row);
        let serial = table.serial(row);
        self.last_serial = serial.or(self.last_serial);
        let table::Reading { found, claims } = table.read(row);
        if found.is_empty() {
            return self.remark(line, Remark::NoName);
        }
        for (text, fate) in claims {
            self.ledger.claim(line, &text, fate);
        }
        let is_an_adults = row.filled().any(|(_, cell)| cell.len() < 24 && Words::of(cell).only(&[OFFICE]));
        for found in found {
            // Two signatures side by side look like a name and its class or number.
            let has_a_name_for_detail =
                [&found.details.class, &found.details.number].into_iter().flatten().any(|class| {
                    class.contains(' ')
                        && !class.contains(char::is_numeric)
                        && !phrase::has_no_name(class)
                        && serial.is_none()
                });
            // Under a numbered table, a name with no number and no detail is more likely a signature.
            let is_bare =
                found.details.background() == PlayerDetails::default().background() && found.details.number.is_none();
            let is_stray = is_numbered && serial.is_none() && is_bare && table.has_details();
            self.add(line, row, found, terms.doubting(is_stray || is_an_adults || has_a_name_for_detail));
        }
    }

    fn text(&mut self, list: &List, row: &Row, order: Option<NameOrder>, terms: Terms) {
        let line = self.line(list, row);
        let text = as_line(row);
        let phrase = phrase::read(&text, Setting::Line, list.habits);
        if phrase.opens_a_list {
            self.headings.open(&phrase.headings, None);
        }
        for used in &phrase.used {
            self.ledger.claim(line, used, Fate::Read);
        }
        let bare =
            tidy(text.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || "(.)-–•·*".contains(c)));
        let is_only_a_name = matches!(&phrase.people[..], [only] if only.details == PlayerDetails::named(bare) && !only.is_half_a_sentence());
        let mut cautions = Vec::new();
        cautions.extend(has_national_id(&text).then_some(Caution::NationalIdLeftOut));
        cautions.extend(list.guessed_schools.binary_search(&row.number).is_ok().then_some(Caution::SchoolGuessed));
        for person in phrase.people {
            let order = order.filter(|_| !person.is_turned_round);
            self.add(
                line,
                row,
                Found { details: person.details, order, cautions: cautions.clone(), ..Found::default() },
                terms,
            );
        }
        if is_only_a_name {
            self.ledger.line(line).purpose = Purpose::Name;
        }
    }

    /// A line without a name may still be one that has a word of the vocabulary, and so is offered if it is short.
    fn note(&mut self, list: &List, row: &Row, terms: Terms) {
        let line = self.line(list, row);
        let text = row.text();
        if roles::serial(&text).is_some() && row.position.is_none() {
            return self.ledger.claim_line(line, &text, Purpose::Blank);
        }
        // Reserves who follow both the girls and the boys may be either.
        if Words::of(&text).has("yedek* reserves") {
            self.headings.end_one_of_two_genders();
        }
        let phrase = phrase::read(&text, Setting::Cell, list.habits);
        let could_be_a_name = |name: &str| {
            (2..=4).contains(&name.split(' ').count())
                && name.split(' ').all(|word| word.starts_with(char::is_uppercase))
        };
        if let Ok([person]) = <[_; 1]>::try_from(phrase.people)
            && could_be_a_name(&person.details.name)
            && !text.contains(':')
        {
            let found = Found { details: person.details, ..Found::default() };
            self.add(line, row, found, terms.doubting(true));
        }
    }

    fn add(&mut self, line: usize, row: &Row, mut found: Found, terms: Terms) {
        spelling::examine(&mut found);
        let Found { mut details, cell, has_surname_cell, cautions, .. } = found;
        self.headings.apply(&mut details, terms.has_school_column, &mut self.ledger);
        let doubt = match () {
            () if row.is_hidden => Some(Doubt::HiddenRow),
            () if terms.doubt.is_some() => terms.doubt.cloned(),
            // Elsewhere two equal rows may well be two pupils.
            () if terms.is_form || details.number.is_some() => self.earlier_row(line, &details).map(Doubt::Repeats),
            () => None,
        };
        let entry = self.ledger.line(line);
        entry.purpose = Purpose::Pupils;
        entry.pupils.push(self.roster.pupils.len());
        self.roster.pupils.push(Pupil { line, details, cell, has_surname_cell, cautions, doubt });
    }

    /// Returns the row that already has this pupil, or else notes that this one has.
    fn earlier_row(&mut self, line: usize, details: &PlayerDetails) -> Option<Place> {
        let [class, school] = [&details.class, &details.school].map(|part| part.clone().unwrap_or_default());
        let earlier = self.seen.entry([likeness(&details.name), class, loose(&school)]).or_default();
        let is_same =
            |number: &Option<String>| number.is_none() || details.number.is_none() || *number == details.number;
        let place = earlier.iter().find(|(number, _)| is_same(number)).map(|(_, place)| place.clone());
        earlier.extend(place.is_none().then(|| (details.number.clone(), self.ledger.line(line).place.clone())));
        place
    }
}
