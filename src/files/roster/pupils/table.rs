//! Reading the rows of a table by its columns. A row may have several pupils, each with columns of their own.

use super::Found;
use crate::files::columns::{Column, Layout, Words};
use crate::files::roster::ledger::Fate;
use crate::files::roster::phrase::vocabulary::NOTHING;
use crate::files::roster::phrase::{self, Fact, Habits, Setting};
use crate::files::roster::roles::{self, NameOrder};
use crate::files::roster::{Caution, Role, class};
use crate::files::sheet::Row;
use crate::text::names::{has_national_id, loose, tidy};
use crate::text::surnames::has_surname;
use crate::tournament::{Gender, PlayerDetails};

/// The columns of one pupil in each row.
struct Seat {
    columns: Vec<(usize, Role)>,
    /// The heading of the names may give this, as `Kız Öğrenci` does.
    gender: Option<Gender>,
    order: Option<NameOrder>,
}

pub(super) struct Table {
    seats: Vec<Seat>,
    /// These columns have no role, each with whether it only numbers the rows.
    unread: Vec<(usize, bool)>,
    /// These columns have a value only in the first row of each group, each with its last value.
    sparse: Vec<(usize, String)>,
    habits: Habits,
}

/// What one row gives.
#[derive(Default)]
pub(super) struct Reading {
    pub found: Vec<Found>,
    pub claims: Vec<(String, Fate)>,
}

impl Table {
    pub fn new(layout: &Layout<Role>, rows: &[&Row], habits: Habits) -> Self {
        let with_role = |role| layout.columns.iter().filter(move |column| column.role == Some(role));
        let first_name = with_role(Role::Name).next().map_or(0, |column| column.index);
        let groups = with_role(Role::School).chain(with_role(Role::Class)).map(|column| column.index);
        let unread = layout.columns.iter().filter(|column| column.role.is_none());
        Self {
            seats: seats(layout),
            unread: unread.map(|column| (column.index, roles::is_numbering(column, rows))).collect(),
            sparse: groups
                .filter(|&column| column < first_name && is_sparse(rows, column))
                .map(|column| (column, String::new()))
                .collect(),
            habits,
        }
    }

    /// Returns the number that the table gives the row.
    pub fn serial(&self, row: &Row) -> Option<usize> {
        let (column, _) = self.unread.iter().find(|(_, is_numbering)| *is_numbering)?;
        roles::serial(row.cell(*column))
    }

    /// Whether the table has a column for more than names.
    pub fn has_details(&self) -> bool {
        self.seats.iter().flat_map(|seat| &seat.columns).any(|(_, role)| !matches!(role, Role::Name | Role::Surname))
    }

    pub fn read(&mut self, row: &Row) -> Reading {
        let mut reading = Reading::default();
        for (column, last) in self.sparse.iter_mut().filter(|(column, _)| !row.cell(*column).is_empty()) {
            row.cell(*column).clone_into(last);
        }
        // A heading at the start of the row, as in `5/A: Ada Ak | Can Er`, holds for all of it.
        let mut headings = Vec::new();
        for seat in &self.seats {
            let lines = lines_in_step(seat, row);
            for line in 0..lines {
                self.read_seat(seat, row, (line, lines), &mut headings, &mut reading);
            }
        }
        for &(column, is_numbering) in self.unread.iter().filter(|(column, _)| !row.cell(*column).is_empty()) {
            let fate = match roles::serial(row.cell(column)) {
                Some(_) if is_numbering => Fate::Read,
                _ if is_numbering => Fate::LeftOut,
                _ => Fate::SetAside,
            };
            reading.claims.push((row.cell(column).to_owned(), fate));
        }
        reading
    }

    /// Returns what a seat's columns of this role hold. Where its cells have a line for each of several pupils, `line`
    /// says which line of how many is meant.
    fn value(
        &self,
        seat: &Seat,
        row: &Row,
        role: Role,
        (line, lines): (usize, usize),
        cautions: &mut Vec<Caution>,
    ) -> Option<String> {
        let mut parts = Vec::new();
        for &(column, _) in seat.columns.iter().filter(|(_, own)| *own == role) {
            let is_shared = !matches!(role, Role::Name | Role::Surname | Role::Number);
            let mut text = if is_shared { row.cell_or_merged(column) } else { row.cell(column) };
            if let Some((_, above)) = self.sparse.iter().find(|(sparse, _)| *sparse == column && text.is_empty()) {
                text = above;
                cautions.push(Caution::FromRowAbove);
            }
            // A school's name may take two lines by itself.
            if lines > 1
                && cell_lines(text).count() == lines
                && (role != Role::School || cell_lines(text).all(roles::is_school))
            {
                text = cell_lines(text).nth(line).unwrap_or_default();
            }
            if has_national_id(text) {
                cautions.push(Caution::NationalIdLeftOut);
            }
            if !is_blank(text) && (role == Role::Name || !has_national_id(text)) {
                parts.push(text);
            }
        }
        Some(parts.join(" ")).filter(|text| !text.is_empty())
    }

    fn read_seat(&self, seat: &Seat, row: &Row, line: (usize, usize), headings: &mut Vec<Fact>, reading: &mut Reading) {
        let mut cautions = Vec::new();
        let mut used = Vec::new();
        let [names, surname, grade, section, number, gender, school] =
            Role::ALL.map(|role| self.value(seat, row, role, line, &mut cautions));
        let Some(names) = names else { return };
        let phrase = phrase::read(&names, Setting::Cell, self.habits);
        let known_gender = gender.as_deref().and_then(roles::gender);
        cautions.extend(gender.clone().filter(|_| known_gender.is_none()).map(Caution::UnknownGender));
        if phrase.opens_a_list {
            *headings = phrase.headings.iter().map(|(fact, _)| fact.clone()).collect();
        }
        let is_one = phrase.people.len() == 1;
        let number = number.filter(|_| is_one);
        let surname = surname.filter(|_| is_one);
        if !phrase.people.is_empty() {
            used.extend([&surname, &grade, &section, &number, &school].into_iter().flatten().cloned());
            used.extend(gender.filter(|_| known_gender.is_some()));
            used.extend(phrase.used.iter().map(|&text| text.to_owned()));
        }
        let from_columns = PlayerDetails {
            class: class_of(&[grade, section]),
            number: number
                .map(|number| tidy(number.strip_suffix(".0").or(number.strip_suffix(",0")).unwrap_or(&number))),
            gender: known_gender.or(seat.gender),
            school: school.as_deref().map(tidy),
            ..PlayerDetails::default()
        };
        for person in phrase.people {
            // A detail in a cell of several pupils is about one of them, and so overrules the row's.
            let own = person.details;
            let (first, second) = if is_one { (&from_columns, &own) } else { (&own, &from_columns) };
            let mut details =
                PlayerDetails { name: own.name.clone(), surname: own.surname.clone(), ..first.completed_from(second) };
            for fact in headings.iter() {
                fact.give_to(&mut details);
            }
            if let Some(surname) = surname.as_deref().map(tidy) {
                add_surname(&mut details, surname, seat.order);
            }
            let order = seat.order.filter(|_| !person.is_turned_round);
            reading.found.push(Found {
                cell: Some(tidy(&names)).filter(|cell| is_one && surname.is_none() && *cell != details.name),
                details,
                order,
                has_surname_cell: surname.is_some(),
                cautions: cautions.clone(),
            });
        }
        reading.claims.extend(used.into_iter().map(|text| (text, Fate::Read)));
    }
}

/// Gives each column of names its other columns. As many of a kind as there are names go to them in order, one that
/// stands outside the names is shared, and any other goes to the name on its left.
fn seats(layout: &Layout<Role>) -> Vec<Seat> {
    let with_role = |role| layout.columns.iter().filter(move |column| column.role == Some(role));
    let names: Vec<&Column<Role>> = with_role(Role::Name)
        .enumerate()
        .filter(|(nth, column)| *nth == 0 || !roles::heads_middle_names(&column.heading))
        .map(|(_, column)| column)
        .collect();
    let seat = |(nth, name): (usize, &&Column<Role>)| {
        let own = name.index..names.get(nth + 1).map_or(usize::MAX, |next| next.index);
        let mut columns = Vec::new();
        for role in Role::ALL {
            let all: Vec<&Column<Role>> = with_role(role).collect();
            let is_own = |(place, column): &(usize, &&Column<Role>)| match all.len() {
                _ if names.len() == 1 => true,
                count if count == names.len() => *place == nth,
                1 if column.index < names[0].index => true,
                1 if column.index > names[names.len() - 1].index && !roles::is_numbered_heading(&column.heading) => {
                    matches!(role, Role::Class | Role::Section | Role::School) || own.contains(&column.index)
                }
                _ => own.contains(&column.index),
            };
            columns.extend(all.iter().enumerate().filter(is_own).map(|(_, column)| (column.index, role)));
        }
        Seat { columns, gender: phrase::title(&name.heading).gender, order: roles::name_order(&name.heading) }
    };
    names.iter().enumerate().map(seat).collect()
}

/// Whether the column names each group once, in its first row, as merged cells do once they are saved as text.
fn is_sparse(rows: &[&Row], column: usize) -> bool {
    let values: Vec<&str> = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    rows.first().is_some_and(|first| !first.cell(column).is_empty())
        && values.len() * 3 <= rows.len() * 2
        && values.windows(2).all(|pair| pair[0] != pair[1])
}

fn cell_lines(cell: &str) -> impl Iterator<Item = &str> {
    cell.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Returns how many lines the cell of names has, if a class or a number has a line for each of them, and else 1.
fn lines_in_step(seat: &Seat, row: &Row) -> usize {
    const MOST_LINES: usize = 100;
    let lines = |roles: &'static [Role]| {
        seat.columns
            .iter()
            .filter(|(_, role)| roles.contains(role))
            .map(|&(column, _)| cell_lines(row.cell(column)).count())
    };
    let names = lines(&[Role::Name]).next().filter(|names| (2..=MOST_LINES).contains(names));
    names.filter(|&names| lines(&[Role::Class, Role::Number, Role::Gender]).any(|others| others == names)).unwrap_or(1)
}

/// Whether the cell says that there is nothing, or is a formula's error such as `#YOK`.
fn is_blank(cell: &str) -> bool {
    let is_error = cell.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_uppercase));
    !cell.contains(char::is_alphanumeric)
        || is_error
        || !cell.contains(' ') && Words::with_brackets(cell).only(&[NOTHING])
}

/// A list may have the whole name in one column and the surname again in another.
fn add_surname(details: &mut PlayerDetails, surname: String, order: Option<NameOrder>) {
    let is_repeated = loose(&details.name).ends_with(&format!(" {}", loose(&surname)))
        || order.is_some() && has_surname(&details.name, &surname);
    if !is_repeated {
        details.name = format!("{} {surname}", details.name);
    }
    details.surname = Some(surname).filter(|surname| has_surname(&details.name, surname));
}

/// A class that is not a grade and a letter, such as `Hazırlık`, stays as it was typed.
fn class_of(parts: &[Option<String>; 2]) -> Option<String> {
    let parts: Vec<String> = parts.iter().flatten().map(|part| tidy(part)).collect();
    let whole = parts.iter().rev().filter_map(|part| class::parse(part)).find(|class| class.contains('/'));
    let typed = parts.join(" ");
    let within = || class::in_title(&typed).filter(|class| class.contains('/'));
    whole
        .or_else(|| class::parse(&typed))
        .or_else(within)
        .or_else(|| Some(typed.clone()).filter(|typed| !typed.is_empty()))
}
