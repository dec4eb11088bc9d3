//! The form on which a school enters its pupils: writing a blank one, and reading it or a school's own list back.
//!
//! [`roster`] reads the pupils. This adds what only an entry has: the category, who is a reserve, the parent's consent
//! and the accompanying teacher.

mod answers;
mod blank;
mod labels;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use answers::Answers;
pub use blank::BlankForm;

use super::FileError;
use super::columns::Corrections;
use super::roster::{self, Caution, Doubt, Purpose, Remark, Roster};
use super::sheet::{Book, Place, Row, Unread};
use crate::text::names::{likeness, loose};
use crate::text::schools;
use crate::tournament::PlayerDetails;

/// What one school has sent.
#[derive(Clone, Debug, Default)]
pub struct SchoolList {
    pub school: Option<String>,
    /// Commas part several teachers.
    pub teacher: Option<String>,
    pub pupils: Vec<Listed>,
    /// These are the words of the file that were not read. Its first list has them, as it has the next two.
    pub left_out: Vec<(Place, String)>,
    pub remarks: Vec<(Place, Remark)>,
    pub unread: Vec<Unread>,
}

/// A pupil on a school's list.
#[derive(Clone, Debug)]
pub struct Listed {
    pub details: PlayerDetails,
    pub has_surname_cell: bool,
    /// This is one of the event's categories, by its name.
    pub category: Option<String>,
    pub is_reserve: bool,
    pub doubt: Option<Doubt>,
    pub cautions: Vec<Caution>,
    /// These answers about the category or the consent were not understood.
    pub unclear: Vec<String>,
}

impl Listed {
    /// Lists a pupil of whom nothing but these details is said.
    pub fn typed(details: PlayerDetails) -> Self {
        Self {
            details,
            has_surname_cell: false,
            category: None,
            is_reserve: false,
            doubt: None,
            cautions: Vec::new(),
            unclear: Vec::new(),
        }
    }
}

/// Reads a file for an event that has these `categories`. It gives a list for each school in it, and at least one.
pub fn read(bytes: &[u8], categories: &[String]) -> Result<Vec<SchoolList>, FileError> {
    lists(&roster::open(bytes)?, categories)
}

/// Reads a file that has been opened.
pub fn lists(whole: &Book, categories: &[String]) -> Result<Vec<SchoolList>, FileError> {
    let roster = roster::read(&blank::filled_in(whole), &Corrections::new())?;
    let rows = rows_with_lines(whole, &roster);
    let labelled = labels::read(&rows, &roster);

    let mut lists: Vec<SchoolList> = Vec::new();
    let mut seen: HashMap<_, Place> = HashMap::new();
    let mut answers = Answers::new(categories);
    for (at, each) in rows.iter().enumerate() {
        let Some(line) = each.line.map(|index| &roster.lines[index]) else { continue };
        answers.pass(&rows, at, line);
        // The name of a category, as a title, can read like a pupil's.
        let is_a_title = each.line.is_some_and(|index| answers.has_used(index));
        for pupil in line.pupils.iter().filter(|_| !is_a_title).map(|&index| &roster.pupils[index]) {
            let mut listed = answers.about(each.row, line, pupil);
            let PlayerDetails { name, class, number, school, .. } = listed.details.clone();
            let school_key = school.as_deref().map(schools::likeness);
            if listed.doubt.is_none() {
                let earlier = seen.insert((likeness(&name), class, number, school_key.clone()), line.place.clone());
                listed.doubt = earlier.map(Doubt::Repeats);
            }
            // A row that names no school stays with the list that it is in.
            let own = lists.iter().rposition(|list| {
                school.is_none() || list.school.is_none() || list.school.as_deref().map(schools::likeness) == school_key
            });
            let index = own.unwrap_or(lists.len());
            lists.resize_with(lists.len().max(index + 1), SchoolList::default);
            let list = &mut lists[index];
            list.school = list.school.take().or(school);
            list.teacher = list.teacher.take().or_else(|| answers.teacher(each.row));
            list.pupils.push(listed);
        }
    }
    lists.resize_with(lists.len().max(1), SchoolList::default);
    if let [only] = &mut lists[..] {
        only.school = labelled.school.or(only.school.take());
        only.teacher = only.teacher.take().or(labelled.teacher);
    }
    let is_a_teacher = |list: &SchoolList, pupil: &Listed| {
        (pupil.doubt.is_some() || pupil.details.class.is_none())
            && list.teacher.as_deref().is_some_and(|teacher| loose(teacher) == loose(&pupil.details.name))
    };
    for list in &mut lists {
        list.pupils = list.pupils.iter().filter(|pupil| !is_a_teacher(list, pupil)).cloned().collect();
    }

    let is_unread = |&(index, line): &(usize, &roster::Line)| {
        !labelled.lines.contains(&index) && !answers.has_used(index) && line.purpose != Purpose::Blank
    };
    let unread = roster.lines.iter().enumerate().filter(is_unread).map(|(_, line)| line);
    let left_out = unread.map(|line| {
        (
            line.place.clone(),
            line.left_out().filter(|words| !answers::is_a_nomination(words)).collect::<Vec<_>>().join(" … "),
        )
    });
    lists[0].left_out = left_out.filter(|(_, words)| !words.is_empty()).collect();
    lists[0].remarks = roster.remarks;
    lists[0].unread = roster.unread;
    Ok(lists)
}

/// A row of the file, and the roster's line that was made of it.
struct Source<'a> {
    sheet: usize,
    row: &'a Row,
    /// What the blank form itself prints has no line.
    line: Option<usize>,
}

fn rows_with_lines<'a>(book: &'a Book, roster: &Roster) -> Vec<Source<'a>> {
    let lines: HashMap<(&str, usize), usize> =
        roster.lines.iter().map(|line| (line.place.sheet.as_str(), line.place.row)).zip(0..).collect();
    let mut rows = Vec::new();
    for (nth, sheet) in book.sheets.iter().enumerate() {
        let name = if book.sheets.len() > 1 { sheet.name.as_str() } else { "" };
        rows.extend(sheet.rows.iter().map(|row| Source {
            sheet: nth,
            row,
            line: lines.get(&(name, row.number)).copied(),
        }));
    }
    rows
}
