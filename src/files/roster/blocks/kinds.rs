//! What each row of a list is: a title, headings, a pupil's, a note or totals.

use super::{Kind, as_line, doubts};
use crate::files::columns::Words;
use crate::files::roster::cells::List;
use crate::files::roster::phrase::vocabulary::{GROUP, OFFICE, STAFF, TITLE};
use crate::files::roster::phrase::{self, Phrase, Setting};
use crate::files::roster::roles;
use crate::files::sheet::Row;

/// A form has at most so many rows of other questions above its table.
const LONGEST_PREAMBLE: usize = 12;

fn is_wide(row: &Row) -> bool {
    row.filled().nth(1).is_some()
}

pub(super) fn of(list: &List) -> Vec<Kind> {
    let rows = &list.rows;
    let mut is_header: Vec<bool> = rows.iter().map(roles::is_header).collect();
    for index in 0..rows.len() {
        // `Adı Soyadı | Sevgi Ak` above a table asks for the teacher's name.
        let is_above_a_table = || rows[index + 1..].iter().take(LONGEST_PREAMBLE).any(roles::heads_several_columns);
        if is_header[index]
            && is_wide(&rows[index])
            && !roles::heads_several_columns(&rows[index])
            && is_above_a_table()
        {
            is_header[index] = false;
        }
    }
    let table_start = (0..rows.len()).find(|&index| is_header[index] && is_wide(&rows[index])).unwrap_or(0);
    let mut header: Option<&Row> = None;
    let mut kinds = Vec::with_capacity(rows.len());
    for (index, row) in rows.iter().enumerate() {
        let opens_a_table = is_header.get(index + 1) == Some(&true) && is_wide(&rows[index + 1]);
        kinds.push(match header {
            Some(header) if is_header[index] && !is_wide(row) && header.number + 1 < row.number => Kind::Note,
            // A pupil's row may have a word such as `Sporcu` in it.
            Some(header)
                if is_header[index]
                    && is_wide(row)
                    && !roles::heads_several_columns(row)
                    && header.number + 1 < row.number =>
            {
                Kind::Cells
            }
            _ if is_header[index] => {
                header = Some(row).filter(|row| is_wide(row));
                Kind::Header
            }
            _ if is_footer(row) => Kind::Footer,
            Some(_) if opens_a_table && !is_wide(row) && is_wide(&rows[index - 1]) => Kind::Title,
            Some(header) => under_headings(list, row, header),
            None if index < table_start => above_headings(list, row),
            None if is_wide(row) && !is_aside(list, row) => Kind::Cells,
            None => by_its_words(list, row),
        });
    }
    doubts::mark_titles_and_signatures(list, &mut kinds);
    doubts::mark_replies(list, &mut kinds);
    kinds
}

pub(super) fn with_phrase<T>(list: &List, row: &Row, look: impl FnOnce(&Phrase) -> T) -> T {
    look(&phrase::read(&as_line(row), Setting::Line, list.habits))
}

fn by_its_words(list: &List, row: &Row) -> Kind {
    with_phrase(list, row, |phrase| match () {
        () if !phrase.people.is_empty() => Kind::Line,
        () if !phrase.headings.is_empty() || Words::with_brackets(&row.text()).has_any(&[TITLE, STAFF]) => Kind::Title,
        () => Kind::Note,
    })
}

/// Whether the row has a number or a class, as a title does not.
pub(super) fn is_a_list_item(list: &List, row: &Row) -> bool {
    let is_bulleted = row.filled().next().is_some_and(|(_, first)| !first.starts_with(char::is_alphanumeric));
    let has_details = |phrase: &Phrase| {
        phrase.people.len() > 1 && !is_wide(row) || phrase.people.iter().any(|person| person.details.class.is_some())
    };
    let has_a_whole_name = |phrase: &Phrase| phrase.people.iter().any(|person| person.details.name.contains(' '));
    with_phrase(list, row, |phrase| {
        phrase.numbering.is_some() || (is_bulleted || has_details(phrase)) && has_a_whole_name(phrase)
    })
}

fn above_headings(list: &List, row: &Row) -> Kind {
    match by_its_words(list, row) {
        Kind::Line if !is_a_list_item(list, row) => Kind::DoubtfulLine,
        kind => kind,
    }
}

/// Whether a row of several cells has labels or offices where a pupil's has a name.
fn is_aside(list: &List, row: &Row) -> bool {
    let first = row.filled().next().map_or("", |(_, first)| first);
    let words = Words::with_brackets(first);
    let is_label = first.contains(':') || words.has_any(&[OFFICE, TITLE, GROUP]) || roles::is_heading(first);
    let has_words = row.filled().any(|(_, cell)| cell.contains(char::is_alphabetic));
    !has_words || is_label && with_phrase(list, row, |phrase| phrase.people.is_empty())
}

fn under_headings(list: &List, row: &Row, header: &Row) -> Kind {
    let Some((column, _)) = row.filled().next() else { return Kind::Note };
    if is_wide(row) {
        return if is_aside(list, row) { by_its_words(list, row) } else { Kind::Cells };
    }
    let is_a_name_column = roles::heads_names(header, column);
    // Under a later heading, a lone cell is the value of a row that lacks its name.
    let is_a_value = header.filled().skip(1).any(|(under, _)| under == column) && row.position.is_none();
    match by_its_words(list, row) {
        Kind::Line if is_a_name_column => Kind::Cells,
        _ if is_a_value && !is_a_name_column => Kind::Cells,
        Kind::Line if is_a_list_item(list, row) => Kind::Line,
        Kind::Line => Kind::Title,
        Kind::Note if !row.text().contains(char::is_alphanumeric) => Kind::Title,
        kind => kind,
    }
}

fn is_footer(row: &Row) -> bool {
    row.filled().next().is_some_and(|(_, first)| {
        let words = Words::of(first);
        words.has("sayisi mevcudu toplam total")
            && (row.text().contains(char::is_numeric) || words.iter().count() == 1)
            && phrase::has_no_name(&row.joined("\t"))
    })
}
