//! Class lists, in the layouts that teachers bring.

mod blocks;
pub mod class;
mod pupil;
mod reshape;
mod roles;

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::HashMap;

use blocks::Block;
pub use blocks::Tally;
pub use roles::Role;

use super::columns::{Corrections, Layout};
use super::sheet::{Place, Row, Sheet};
use crate::text::names::{likeness, loose};
use crate::tournament::{Gender, PlayerDetails};

#[derive(Debug, Default)]
pub struct Roster {
    pub layouts: Vec<Layout<Role>>,
    pub pupils: Vec<Pupil>,
    pub remarks: Vec<(Place, Remark)>,
}

#[derive(Debug)]
pub struct Pupil {
    pub place: Place,
    pub details: PlayerDetails,
    /// The surname has a cell of its own, and so is no guess.
    pub has_surname_cell: bool,
    pub cautions: Vec<Caution>,
    /// The row that already has this pupil.
    pub repeats: Option<Place>,
}

/// Something about a pupil's row that is worth a look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caution {
    NationalIdLeftOut,
    /// Often a sign that letters were lost when the file was saved.
    OddName,
    UnknownGender(String),
}

/// Something about the file that concerns no one pupil.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The row has values, but no name.
    NoName,
    /// This line stands where a pupil could, but was taken for a title.
    TakenForTitle(String),
    /// Other blocks have a class in their title, and the one that starts here has none.
    ClassUnknown,
    WrongTotal {
        of: Tally,
        stated: usize,
        read: usize,
    },
    /// No column of the sheet that starts here is read as names.
    NoNames,
}

impl Roster {
    /// Those whom an import would take, unless told otherwise.
    pub fn players(&self) -> impl Iterator<Item = &PlayerDetails> {
        self.pupils.iter().filter(|pupil| pupil.repeats.is_none()).map(|pupil| &pupil.details)
    }

    /// Whether this is only names, one a line, so that a preview would have nothing to add.
    pub fn is_plain_list(&self) -> bool {
        self.remarks.is_empty()
            && self.layouts.iter().all(|layout| layout.columns.len() == 1)
            && self.pupils.iter().all(|pupil| pupil.cautions.iter().all(|caution| *caution == Caution::OddName))
    }
}

pub fn read(sheets: &[Sheet], corrections: &Corrections<Role>) -> Roster {
    let straightened =
        |sheet| reshape::straightened(sheet).map_or(Cow::Borrowed(std::slice::from_ref(sheet)), Cow::Owned);
    let lists: Vec<Cow<[Sheet]>> = sheets.iter().map(straightened).collect();
    let lists: Vec<(&Sheet, Vec<Block>)> =
        lists.iter().flat_map(|lists| lists.iter()).map(|list| (list, blocks::split(list))).collect();
    let mut reading = Reading {
        corrections,
        names_sheets: sheets.len() > 1,
        has_headings: lists.iter().flat_map(|(_, blocks)| blocks).any(|block| block.header.is_some()),
        roster: Roster::default(),
        seen: HashMap::new(),
    };
    for (sheet, blocks) in &lists {
        reading.sheet(sheet, blocks);
    }
    let mut roster = reading.roster;
    let alphabet = pupil::alphabet(sheets, roster.pupils.len());
    for pupil in &mut roster.pupils {
        pupil.details.name = alphabet.proper_case(&pupil.details.name);
        pupil.details.surname = pupil.details.surname.take().map(|surname| alphabet.proper_case(&surname));
    }
    roster
}

struct Reading<'a> {
    corrections: &'a Corrections<Role>,
    names_sheets: bool,
    /// Then a sheet without any is more likely notes than pupils, and is not guessed at.
    has_headings: bool,
    roster: Roster,
    /// By name, class and school: each one's number, and row.
    seen: HashMap<[String; 3], Vec<(Option<String>, Place)>>,
}

impl Reading<'_> {
    fn sheet(&mut self, sheet: &Sheet, blocks: &[Block]) {
        let name = if self.names_sheets { sheet.name.as_str() } else { "" };
        let place = |row: &Row| Place { sheet: name.to_owned(), row: row.number };
        let classes: Vec<Option<String>> = blocks.iter().map(Block::class).collect();
        let is_by_class = classes.iter().any(Option::is_some)
            || blocks.iter().any(|block| !block.footer.is_empty() && !block.title.is_empty());
        let only_block = blocks.iter().filter(|block| !block.rows.is_empty()).count() == 1;
        let sheet_class = class::parse_unmistakable(&sheet.name).filter(|_| only_block);
        let mut counted_from = self.roster.pupils.len();
        let mut last_class = None;
        for (block, class) in blocks.iter().zip(classes) {
            let doubtful = block.doubtful_titles().filter(|_| class.is_none());
            self.roster.remarks.extend(doubtful.map(|row| (place(row), Remark::TakenForTitle(row.text()))));
            // A long class goes on under its title again, and has one footer for both pages.
            if class != last_class {
                (counted_from, last_class) = (self.roster.pupils.len(), class.clone());
            }
            let class = class.or(sheet_class.clone());
            let before = self.roster.pupils.len();
            self.block(block, name, class.as_ref());
            if let Some(first) = self
                .roster
                .pupils
                .get(before)
                .filter(|first| is_by_class && class.is_none() && first.details.class.is_none())
            {
                self.roster.remarks.push((first.place.clone(), Remark::ClassUnknown));
            }
            for footer in &block.footer {
                let wrong = wrong_totals(footer, &self.roster.pupils[counted_from..]);
                self.roster.remarks.extend(wrong.into_iter().map(|remark| (place(footer), remark)));
            }
            if !block.footer.is_empty() {
                counted_from = self.roster.pupils.len();
            }
        }
    }

    fn block(&mut self, block: &Block, sheet: &str, class: Option<&String>) {
        let place = |row: &Row| Place { sheet: sheet.to_owned(), row: row.number };
        // What follows the last footer, such as the date of printing and the report's code, has no words in it.
        let has_words = |row: &&Row| {
            row.filled().any(|(_, cell)| {
                cell.split(' ').any(|word| {
                    word.contains(char::is_alphabetic) && (word.len() < 10 || !word.contains(char::is_numeric))
                })
            })
        };
        let Some(first) = block.rows.iter().copied().find(has_words) else { return };
        let rows: Vec<&Row> =
            block.rows.iter().copied().filter(|row| row.filled().count() > 1 || has_words(row)).collect();
        let mut layout = Layout::of(sheet, block.header.as_ref(), &rows);
        if block.header.is_some() {
            roles::from_headings(&mut layout, &rows);
        } else if !self.has_headings {
            roles::from_values(&mut layout, &rows);
        }
        let layout = layout.settle(&mut self.roster.layouts, self.corrections);
        if !layout.has(Role::Name) {
            return self.roster.remarks.push((place(first), Remark::NoNames));
        }
        let is_form = roles::is_form(layout);
        for row in rows {
            let mut cautions = Vec::new();
            let Some(mut details) = pupil::read(row, layout, &mut cautions) else {
                let has_details = Role::ALL.into_iter().any(|role| layout.cell(row, role).is_some());
                self.roster.remarks.extend(has_details.then(|| (place(row), Remark::NoName)));
                continue;
            };
            details.class = details.class.or(class.cloned());
            // Elsewhere two equal rows may well be two pupils.
            let mut repeats = None;
            if is_form || details.number.is_some() {
                let [class, school] = [&details.class, &details.school].map(|part| part.clone().unwrap_or_default());
                let earlier = self.seen.entry([likeness(&details.name), class, loose(&school)]).or_default();
                let is_same =
                    |number: &Option<String>| number.is_none() || details.number.is_none() || *number == details.number;
                repeats = earlier.iter().find(|(number, _)| is_same(number)).map(|(_, place)| place.clone());
                earlier.extend(repeats.is_none().then(|| (details.number.clone(), place(row))));
            }
            let has_surname_cell = layout.cell(row, Role::Surname).is_some();
            self.roster.pupils.push(Pupil { place: place(row), details, has_surname_cell, cautions, repeats });
        }
    }
}

fn wrong_totals(footer: &Row, pupils: &[Pupil]) -> Vec<Remark> {
    let count = |gender| pupils.iter().filter(|pupil| pupil.details.gender == Some(gender)).count();
    let has_genders = pupils.iter().any(|pupil| pupil.details.gender.is_some());
    let check = |(of, stated)| {
        let read = match of {
            Tally::Everyone => pupils.len(),
            _ if !has_genders => return None,
            Tally::Girls => count(Gender::Female),
            Tally::Boys => count(Gender::Male),
        };
        (read != stated).then_some(Remark::WrongTotal { of, stated, read })
    };
    blocks::totals(footer).into_iter().filter_map(check).collect()
}
