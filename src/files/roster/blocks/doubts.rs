//! Lines that read as names, and that their neighbours show to be something else.

use super::Kind;
use super::kinds::{is_a_list_item, with_phrase};
use crate::files::columns::Words;
use crate::files::roster::cells::List;
use crate::files::roster::phrase::Phrase;
use crate::files::roster::phrase::vocabulary::{CLOSING, GROUP, OFFICE};
use crate::files::sheet::Row;

/// A list's lines are judged by so many of them.
const SAMPLE: usize = 50;

/// A bare name is in doubt just above a numbered list or a heading of names, and next to the end of a letter.
pub(super) fn mark_titles_and_signatures(list: &List, kinds: &mut [Kind]) {
    let all: Vec<(&Row, Kind)> = list.rows.iter().zip(kinds.iter().copied()).collect();
    let says = |row: &Row, vocabulary| Words::with_brackets(&row.text()).has(vocabulary);
    for (index, &(row, _)) in all.iter().enumerate().filter(|(_, (_, kind))| *kind == Kind::Line) {
        let above = index.checked_sub(1).map(|above| all[above]);
        let is_first = !matches!(above, Some((_, Kind::Line | Kind::Cells)));
        let follows_closing =
            || above.is_some_and(|(above, kind)| kind == Kind::Note && says(above, CLOSING) && !says(above, GROUP));
        let is_set_apart =
            || above.is_some_and(|(above, _)| is_first || above.number + 1 < row.number || is_a_list_item(list, above));
        let is_in_doubt = match all.get(index + 1) {
            Some((_, Kind::Header)) => is_first,
            Some((below, Kind::Line | Kind::Cells)) => {
                below.text().starts_with('1') && with_phrase(list, below, |phrase| phrase.numbering == Some("1"))
            }
            Some((below, Kind::Note))
                if says(below, OFFICE) && !says(below, "hocam") && !below.text().contains(':') =>
            {
                is_set_apart()
            }
            _ => follows_closing(),
        };
        if is_in_doubt && !is_a_list_item(list, row) {
            kinds[index] = Kind::DoubtfulLine;
        }
    }
}

/// One bare word, or words that go on without capitals, are a reply in a chat, and among lines that mostly have a
/// number or a class.
pub(super) fn mark_replies(list: &List, kinds: &mut [Kind]) {
    let lines = || list.rows.iter().zip(kinds.iter()).filter(|(_, kind)| **kind == Kind::Line).take(SAMPLE);
    let items = lines().filter(|(row, _)| is_a_list_item(list, row)).count();
    if !list.is_from_a_chat && items * 2 <= lines().count() {
        return;
    }
    let is_a_reply = |phrase: &Phrase| match &phrase.people[..] {
        [only] if phrase.numbering.is_none() && phrase.used.len() == 1 => {
            only.is_half_a_sentence() || !only.details.name.contains(' ')
        }
        _ => false,
    };
    let could_be_one = |row: &Row| !row.cell(0).contains(char::is_numeric);
    for (row, kind) in list.rows.iter().zip(kinds).filter(|(row, kind)| **kind == Kind::Line && could_be_one(row)) {
        if with_phrase(list, row, is_a_reply) {
            *kind = Kind::DoubtfulLine;
        }
    }
}
