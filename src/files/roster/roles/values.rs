//! What a column holds, judged by its values.

use super::headings::NUMBER;
use super::{Role, heads_numbering};
use crate::files::columns::{Column, Layout, Words};
use crate::files::roster::class;
use crate::files::sheet::Row;
use crate::tournament::Gender;

/// A column is judged by so many of its values.
const SAMPLE: usize = 200;

/// Gives roles to the columns that have no heading. Where no heading is that of names, any other column may hold them.
pub(super) fn guess(layout: &mut Layout<Role>, rows: &[&Row]) {
    let has_headed_names = layout.has(Role::Name) || layout.has(Role::Surname);
    let mut names_are_whole = false;
    for nth in 0..layout.columns.len() {
        let Column { index, ref heading, role, .. } = layout.columns[nth];
        let is_open =
            heading.is_empty() || !has_headed_names && !super::is_heading(heading) && !super::is_about_others(heading);
        if role.is_some() || !is_open {
            continue;
        }
        let values: Vec<&str> =
            rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).take(SAMPLE).collect();
        let mostly = |is: &dyn Fn(&str) -> bool| values.iter().filter(|value| is(value)).count() * 2 > values.len();
        let follows = |role| nth > 0 && layout.columns[nth - 1].role == Some(role);
        let role = match () {
            () if counts_up(rows, index) => continue,
            () if mostly(&|value| class::parse_unmistakable(value).is_some()) => Role::Class,
            () if layout.has(Role::Name) && mostly(&|value| gender(value).is_some()) => Role::Gender,
            () if mostly(&is_school) => Role::School,
            () if has_headed_names => continue,
            () if mostly(&|value| value.len() <= 6 && value.parse::<u32>().is_ok()) => Role::Number,
            () if !mostly(&|value| value.contains(char::is_alphabetic) && !value.contains('@')) => continue,
            () if follows(Role::Name) && !names_are_whole && mostly(&|value| !value.contains(' ')) => Role::Surname,
            () => Role::Name,
        };
        let count = |role| layout.columns.iter().filter(|column| column.role == Some(role)).count();
        let is_another_pupils = match role {
            // In `Ada Ak | 5/A | Mimar Sinan` the last is no pupil, as it has no class of its own.
            Role::Name
                if follows(Role::Class)
                    && nth + 1 == layout.columns.len()
                    && count(Role::Class) == count(Role::Name)
                    && layout.columns[0].role != Some(Role::Class) =>
            {
                false
            }
            Role::Name => !layout.has(Role::Surname) && mostly(&is_whole_name),
            _ => count(role) < count(Role::Name),
        };
        if !layout.has(role) || is_another_pupils {
            names_are_whole |= role == Role::Name && values.len() > 2 && values.iter().all(|value| value.contains(' '));
            layout.columns[nth].role = Some(role);
        }
    }
    if !has_headed_names {
        put_surnames_first(layout, rows);
    }
}

/// Many children have two given names and few two surnames, which shows a list that has the surname first.
fn put_surnames_first(layout: &mut Layout<Role>, rows: &[&Row]) {
    let has_two_words =
        |column: &Column<Role>| rows.iter().take(SAMPLE).any(|row| row.cell(column.index).contains(' '));
    let Some(first) = layout.columns.iter().position(|column| column.role == Some(Role::Name)) else { return };
    if let [name, next, ..] = &mut layout.columns[first..]
        && matches!(next.role, None | Some(Role::Surname))
        && next.sample.starts_with(char::is_uppercase)
        && next.heading.is_empty()
        && rows.len() > 1
        && has_two_words(next)
        && !has_two_words(name)
    {
        (name.role, next.role) = (Some(Role::Surname), Some(Role::Name));
    }
}

fn is_whole_name(value: &str) -> bool {
    value.contains(' ') && value.split(' ').take(2).all(|word| word.starts_with(char::is_uppercase))
}

/// Reads the `12`, `12.` or `12)` that numbers a row.
pub fn serial(cell: &str) -> Option<usize> {
    cell.trim_end_matches(['.', ')', '-', ' ']).parse().ok().filter(|&serial| serial < 100_000)
}

/// Whether the column just numbers the rows.
pub(super) fn counts_up(rows: &[&Row], column: usize) -> bool {
    let numbers: Vec<usize> = rows.iter().filter_map(|row| serial(row.cell(column))).collect();
    numbers.first() == Some(&1) && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1 || pair[1] == 1)
}

/// Whether a column that has no role numbers the rows.
pub fn is_numbering(column: &Column<Role>, rows: &[&Row]) -> bool {
    heads_numbering(&column.heading) || Words::of(&column.heading).only(&[NUMBER]) || counts_up(rows, column.index)
}

pub fn is_school(value: &str) -> bool {
    Words::of(value).has("okulu ilkokul* ortaokul* lise lisesi kolej* kulubu school club college academy")
}

pub fn gender(value: &str) -> Option<Gender> {
    let words = Words::of(value);
    let is = |vocabulary| words.only(&[vocabulary]);
    if is("k kiz kadin bayan f female g girl") {
        Some(Gender::Female)
    } else {
        is("e erkek bay m male b boy").then_some(Gender::Male)
    }
}
