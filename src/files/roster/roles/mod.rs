//! What each column of a list holds, guessed from its heading or else from its values.

mod headings;
mod values;

use serde::{Deserialize, Serialize};

pub(super) use headings::{
    NameOrder, goes_on_with_headings, heads_middle_names, heads_names, heads_numbering, heads_several_columns,
    is_about_others, is_about_pupils, is_header, is_heading, is_heading_word, is_numbered_heading, name_columns,
    name_order, of_heading,
};
pub(super) use values::{gender, is_numbering, is_school, serial};

use crate::files::columns::{Layout, Words};
use crate::files::sheet::Row;
use headings::{Trust, by_heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The whole name, or the given names where there is a surname too.
    Name,
    Surname,
    Class,
    /// The letter of the class, where it has a column of its own.
    Section,
    Number,
    Gender,
    School,
}

impl Role {
    pub const ALL: [Self; 7] =
        [Self::Name, Self::Surname, Self::Class, Self::Section, Self::Number, Self::Gender, Self::School];
}

pub(super) fn guess(layout: &mut Layout<Role>, rows: &[&Row]) {
    from_headings(layout, rows);
    values::guess(layout, rows);
    // A list of surnames alone is still a list of pupils.
    if !layout.has(Role::Name)
        && let Some(column) = layout.columns.iter_mut().find(|column| column.role == Some(Role::Surname))
    {
        column.role = Some(Role::Name);
    }
}

fn from_headings(layout: &mut Layout<Role>, rows: &[&Row]) {
    let mut guesses: Vec<(usize, Role, Trust)> = (layout.columns.iter().enumerate())
        .filter_map(|(nth, column)| by_heading(&column.heading).map(|(role, trust)| (nth, role, trust)))
        .collect();
    guesses.sort_by_key(|&(_, role, trust)| (role != Role::Name, std::cmp::Reverse(trust)));
    // These are the headings of the columns that have been given each role.
    let mut taken: Vec<(Role, String)> = Vec::new();
    // The pupil's whole name leaves no room for a surname that may be a parent's.
    let mut has_whole_name = false;
    for (nth, role, trust) in guesses {
        let heading = layout.columns[nth].heading.clone();
        let first_of = |role| taken.iter().find(|(own, _)| *own == role).map(|(_, first)| first);
        let has_several_names = taken.iter().filter(|(role, _)| *role == Role::Name).count() > 1;
        let is_another_pupils = (role == Role::Name || has_several_names)
            && first_of(role).is_some_and(|first| headings::are_of_a_series(first, &heading));
        let role = if role == Role::Class && layout.has(role) && !is_another_pupils { Role::Section } else { role };
        let nth = with_values(layout, nth);
        let words = Words::of(&heading);
        let is_not_a_pupils = role == Role::Number
            && (trust == Trust::Weak
                || words.only(&[headings::NUMBER]) && values::counts_up(rows, layout.columns[nth].index));
        has_whole_name |= role == Role::Name && trust == Trust::Pupils && words.has(headings::SURNAME);
        let is_free = !layout.has(role) || is_another_pupils || heads_middle_names(&heading);
        if is_free && !is_not_a_pupils && !(role == Role::Surname && has_whole_name) {
            layout.columns[nth].role = Some(role);
            taken.push((role, heading));
        }
    }
}

/// A heading in a merged cell may stand beside its values, which then have no heading of their own.
fn with_values(layout: &Layout<Role>, nth: usize) -> usize {
    let is_orphan = |other: &usize| {
        layout.columns.get(*other).is_some_and(|column| column.heading.is_empty() && column.role.is_none())
    };
    let beside = [nth + 1, nth.wrapping_sub(1)].into_iter().find(is_orphan);
    beside.filter(|_| layout.columns[nth].sample.is_empty()).unwrap_or(nth)
}

/// A form's export, where one pupil may have answered twice.
pub(super) fn is_form(layout: &Layout<Role>) -> bool {
    layout.columns.iter().any(|column| Words::of(&column.heading).has("damgasi timestamp"))
}
