//! The third step: cutting a list into blocks of a title, perhaps headings, pupils, and perhaps totals.

use super::cells::List;
use super::phrase::vocabulary::{CLOSING, GROUP, OFFICE, STAFF, TITLE};
use super::phrase::{self, Phrase, Setting};
use super::roles;
use crate::files::columns::Words;
use crate::files::sheet::Row;

/// A form has at most so many rows of other questions above its table.
const LONGEST_PREAMBLE: usize = 12;

#[derive(Default)]
pub(super) struct Block<'a> {
    pub title: Vec<&'a Row>,
    /// These are the block's own rows of headings.
    pub header_rows: Vec<&'a Row>,
    /// A block without headings of its own goes by those of the block above it.
    pub header: Option<Row>,
    pub rows: Vec<(&'a Row, Kind)>,
    pub footer: Vec<&'a Row>,
}

impl Block<'_> {
    /// Whether its title says that it lists adults.
    pub fn is_of_staff(&self) -> bool {
        self.title.last().is_some_and(|title| {
            let words = Words::with_brackets(&title.text());
            words.has(STAFF) && !roles::is_about_pupils(&title.text()) && !words.has("gunu arasi")
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Title,
    Header,
    /// Its cells are read by their columns.
    Cells,
    /// It is read as one text.
    Line,
    /// It has a name, but stands where a title or a signature would.
    DoubtfulLine,
    /// It has no name and ends no list, as a greeting or a page number does not.
    Note,
    Footer,
}

pub(super) fn split(list: &List) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut block = Block::default();
    let mut has_pupils = false;
    for (row, kind) in list.rows.iter().zip(kinds(list)) {
        let starts_a_block = match kind {
            Kind::Title | Kind::Header => has_pupils || !block.footer.is_empty(),
            Kind::Cells | Kind::Line => !block.footer.is_empty(),
            Kind::DoubtfulLine | Kind::Note | Kind::Footer => false,
        };
        if starts_a_block {
            let header = block.header.clone();
            blocks.push(std::mem::replace(&mut block, Block { header, ..Block::default() }));
        }
        has_pupils = has_pupils && !starts_a_block || matches!(kind, Kind::Cells | Kind::Line);
        match kind {
            Kind::Title => block.title.push(row),
            Kind::Header => {
                block.header = Some(under(block.header.as_ref(), row));
                block.header_rows.push(row);
            }
            Kind::Footer => block.footer.push(row),
            _ => block.rows.push((row, kind)),
        }
    }
    blocks.push(block);
    blocks
}

/// Returns a row as one text. In a form, the first of two cells is the label of the second.
pub(super) fn as_line(row: &Row) -> String {
    let mut cells = row.filled().map(|(_, cell)| cell);
    match (cells.next(), cells.next(), cells.next()) {
        (Some(label), Some(value), None) if roles::is_heading(label) && !label.contains(':') => {
            format!("{label}: {value}")
        }
        _ => row.joined("\t"),
    }
}

/// Headings may take two rows. The upper one fills the gaps of the lower, and says whose its columns are.
fn under(upper: Option<&Row>, lower: &Row) -> Row {
    let Some(upper) = upper.filter(|upper| upper.number + 1 == lower.number) else { return lower.clone() };
    let heading = |column: usize| {
        let whose = upper.filled().take_while(|&(start, _)| start <= column).last().map_or("", |(_, whose)| whose);
        match lower.cell(column) {
            "" => upper.cell(column).to_owned(),
            own if roles::is_about_others(whose) => format!("{whose} {own}"),
            own => own.to_owned(),
        }
    };
    Row::new(lower.number, (0..upper.cells.len().max(lower.cells.len())).map(heading).collect())
}

fn is_wide(row: &Row) -> bool {
    row.filled().nth(1).is_some()
}

fn kinds(list: &List) -> Vec<Kind> {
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
    doubt_titles_and_signatures(list, &mut kinds);
    kinds
}

fn with_phrase<T>(list: &List, row: &Row, look: impl FnOnce(&Phrase) -> T) -> T {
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
fn is_a_list_item(list: &List, row: &Row) -> bool {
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
    let is_label = first.contains(':') || words.has(OFFICE) || words.has(TITLE) || roles::is_heading(first);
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

/// A bare name is in doubt just above a numbered list or a heading of names, and next to the end of a letter.
fn doubt_titles_and_signatures(list: &List, kinds: &mut [Kind]) {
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

fn is_footer(row: &Row) -> bool {
    row.filled().next().is_some_and(|(_, first)| {
        let words = Words::of(first);
        words.has("sayisi mevcudu toplam total")
            && (row.text().contains(char::is_numeric) || words.iter().count() == 1)
            && phrase::has_no_name(&row.joined("\t"))
    })
}
