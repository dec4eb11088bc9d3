//! Reading the rows of one block, and adding their pupils to the roster.

use super::table::{self, Table};
use super::{Found, Reading, Terms, spelling};
use crate::files::columns::Words;
use crate::files::roster::blocks::{Block, Kind, as_line};
use crate::files::roster::cells::List;
use crate::files::roster::ledger::{Fate, Purpose};
use crate::files::roster::phrase::vocabulary::OFFICE;
use crate::files::roster::phrase::{self, Setting};
use crate::files::roster::roles::{self, NameOrder};
use crate::files::roster::{Caution, Doubt, Pupil, Remark};
use crate::files::sheet::{Place, Row};
use crate::files::{FileError, MOST_ROWS};
use crate::text::names::{has_national_id, likeness, loose, tidy};
use crate::tournament::{Background, PlayerDetails};

impl Reading<'_> {
    pub(super) fn rows(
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
            // Under a numbered table, a name with no number and no detail is more likely a signature.
            let is_bare = found.details.background() == Background::default() && found.details.number.is_none();
            let is_signature = is_numbered && is_bare && table.has_details() || has_a_name_for_a_detail(&found.details);
            self.add(line, row, found, terms.doubting(is_an_adults || serial.is_none() && is_signature));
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

/// Whether a class or a number is a person's name, as where two signatures stand side by side.
fn has_a_name_for_a_detail(details: &PlayerDetails) -> bool {
    let is_a_name =
        |text: &String| text.contains(' ') && !text.contains(char::is_numeric) && !phrase::has_no_name(text);
    details.class.iter().chain(&details.number).any(is_a_name)
}
