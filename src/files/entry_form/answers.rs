//! What a pupil's row says beyond the pupil: the category, main or reserve, and the parent's consent.

use std::collections::HashSet;

use super::labels::{is_about_the_teacher, teachers};
use super::{Listed, Source};
use crate::files::columns::Words;
use crate::files::roster::{Line, Pupil, Purpose};
use crate::files::sheet::Row;
use crate::text::names::{has_national_id, loose, tidy};

const RESERVE: &str = "yedek* reserve* substitute*";
const MAIN: &str = "asil* main";
const CATEGORY: &str = "kategori* category";
const CONSENT: &str = "izin* izni* onay* riza* muvafakat* kvkk yayin* yayim* consent* permission publish*";
const YES: &str = "evet e var verildi verdi veriyor* alindi onayli onayliyor* onaylandi izinli kabul uygun yes y given ok true dogru x 1";
const NO: &str = "hayir h yok verilmedi vermedi vermiyor* alinmadi istemiyor* onaylamiyor* onaylanmadi izinsiz ret red \
degil etmiyor* no n not refused false yanlis 0";
/// A title of more words is a sentence, such as a rule about reserves.
const LONGEST_TITLE: usize = 5;

/// This walks down a file, and knows what the headings and titles above the present row have said.
pub struct Answers<'a> {
    categories: &'a [String],
    sheet: usize,
    header: Option<&'a Row>,
    /// In a PDF, a heading that wraps goes on in these rows, above and below the header.
    around_the_header: Vec<&'a Row>,
    category: Option<&'a String>,
    is_among_reserves: bool,
    /// These lines are titles that were understood.
    used: HashSet<usize>,
}

/// Whether the words say only that a pupil is a main player or a reserve.
pub fn is_a_nomination(words: &str) -> bool {
    Words::with_brackets(words).only(&[RESERVE, MAIN])
}

impl<'a> Answers<'a> {
    pub fn new(categories: &'a [String]) -> Self {
        Self {
            categories,
            sheet: 0,
            header: None,
            around_the_header: Vec::new(),
            category: None,
            is_among_reserves: false,
            used: HashSet::new(),
        }
    }

    pub fn has_used(&self, line: usize) -> bool {
        self.used.contains(&line)
    }

    /// Takes note of the row with this index on the way down.
    pub fn pass(&mut self, rows: &[Source<'a>], at: usize, line: &Line) {
        let source = &rows[at];
        if std::mem::replace(&mut self.sheet, source.sheet) != source.sheet {
            *self = Self { sheet: source.sheet, used: std::mem::take(&mut self.used), ..Self::new(self.categories) };
        }
        let text = source.row.text();
        let words = Words::with_brackets(&text);
        let named = self.named(&text).or_else(|| self.named(text.split_once(':')?.1));
        let is_about_nominations = words.has_any(&[RESERVE, MAIN]) && words.iter().count() <= LONGEST_TITLE;
        if line.purpose == Purpose::ColumnHeadings {
            self.header = Some(source.row);
            let around = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|index| Some(rows.get(index)?.row));
            let is_of_headings = |row: &&Row| row.filled().all(|(_, cell)| cell.split(' ').count() <= LONGEST_TITLE);
            self.around_the_header = around.filter(|row| row.position.is_some()).filter(is_of_headings).collect();
        } else if named.is_some() || line.pupils.is_empty() && is_about_nominations {
            self.category = named.or(self.category);
            self.is_among_reserves = words.has(RESERVE) && !words.has(MAIN);
            self.used.extend(source.line);
        } else if matches!(line.purpose, Purpose::Heading(_)) {
            self.category = None;
            self.is_among_reserves = false;
        }
    }

    pub fn about(&self, row: &Row, line: &Line, pupil: &Pupil) -> Listed {
        let mut details = pupil.details.clone();
        // Under no heading, a column of categories reads like one of schools.
        details.school.take_if(|school| self.named(school).is_some());
        let in_the_row = row.filled().find_map(|(_, cell)| self.named(cell));
        let consent = self.under(row, CONSENT);
        details.consent = consent.and_then(agrees);
        let unclear =
            [self.under(row, CATEGORY).filter(|_| in_the_row.is_none()), consent.filter(|_| details.consent.is_none())];
        Listed {
            is_reserve: self.is_reserve(row, line, pupil),
            details,
            has_surname_cell: pupil.has_surname_cell,
            category: in_the_row.or(self.category).cloned(),
            doubt: pupil.doubt.clone(),
            cautions: pupil.cautions.clone(),
            unclear: unclear.into_iter().flatten().filter(|cell| !has_national_id(cell)).map(tidy).collect(),
        }
    }

    /// Returns who the row's column for teachers names, if it has one.
    pub fn teacher(&self, row: &Row) -> Option<String> {
        let columns = self.header?.filled().filter(|(_, heading)| is_about_the_teacher(heading));
        columns.filter(|_| row.position.is_none()).find_map(|(column, _)| teachers(row.cell_or_merged(column)))
    }

    /// Finds the category of this name, or the only one whose words begin so, as with `Ortaokul Kız`. One word is too
    /// little for that, since `Yıldız` is a surname.
    fn named(&self, text: &str) -> Option<&'a String> {
        let text = loose(text);
        let begins_so = |name: &&String| {
            let name = loose(name);
            let (own, typed): (Vec<&str>, Vec<&str>) = (name.split(' ').collect(), text.split(' ').collect());
            let begins = |(own, typed): (&&str, &&str)| own == typed || typed.len() > 2 && own.starts_with(typed);
            own.len() > 1 && own.len() == typed.len() && own.iter().zip(&typed).all(begins)
        };
        let mut near = self.categories.iter().filter(begins_so);
        let exact = self.categories.iter().find(|name| !text.is_empty() && loose(name) == text);
        exact.or_else(|| near.next().filter(|_| near.next().is_none()))
    }

    /// Returns the row's cell under a heading with one of these words. In a PDF that is the piece which stands below it.
    fn under<'r>(&self, row: &'r Row, vocabulary: &str) -> Option<&'r str> {
        let headers = self.header.iter().chain(&self.around_the_header);
        let headings = headers.flat_map(|header| header.filled().map(move |(column, words)| (header, column, words)));
        let mut columns = headings.filter(|(.., words)| Words::with_brackets(words).has(vocabulary));
        let cell = columns.find_map(|(header, column, _)| match (&header.position, &row.position) {
            (Some(above), Some(own)) => {
                let heading = above.spans.get(column)?;
                own.spans
                    .iter()
                    .position(|span| span.start < heading.end && heading.start < span.end)
                    .map(|at| row.cell(at))
            }
            _ => Some(row.cell_or_merged(column)),
        });
        cell.filter(|cell| !cell.is_empty())
    }

    fn is_reserve(&self, row: &Row, line: &Line, pupil: &Pupil) -> bool {
        let heading = |column: usize| Words::with_brackets(self.header.map_or("", |header| header.cell(column)));
        let heads_reserves = |column: usize| heading(column).has(RESERVE) && !heading(column).has(MAIN);
        let name = loose(&pupil.details.name);
        let has_the_name = |cell: &str| loose(cell).contains(&name);
        if line.pupils.len() > 1 {
            // Several pupils share the row, so only a word beside this one's name is about them.
            let pieces =
                row.filled().flat_map(|(column, cell)| cell.split([',', ';', '\n']).map(move |piece| (column, piece)));
            let mut is_after_a_label = false;
            for (column, piece) in pieces {
                is_after_a_label =
                    piece.split_once(':').map_or(is_after_a_label, |(label, _)| Words::of(label).has(RESERVE));
                if has_the_name(piece) {
                    return self.is_among_reserves
                        || is_after_a_label
                        || heads_reserves(column)
                        || Words::with_brackets(piece).has(RESERVE);
                }
            }
            return self.is_among_reserves;
        }
        let own_words: Vec<&str> = name.split(' ').collect();
        let says_so = |(column, cell): (usize, &str)| {
            // `Yedek` is a surname too.
            let words = Words::with_brackets(cell).without(&own_words);
            let is_marked = heads_reserves(column) && (agrees(cell) == Some(true) || has_the_name(cell));
            words.has(RESERVE) || is_marked || heading(column).has(RESERVE) && words.only(&["y r"])
        };
        row.filled().any(says_so)
            || self.is_among_reserves && !row.filled().any(|(_, cell)| Words::of(cell).only(&[MAIN]))
    }
}

/// Reads a yes or a no. Any word of refusal outweighs the rest.
fn agrees(cell: &str) -> Option<bool> {
    let words = Words::with_brackets(cell);
    if words.has(NO) || cell.contains(['✗', '✘', '❌']) {
        return Some(false);
    }
    (words.has(YES) || cell.contains(['✓', '✔', '+'])).then_some(true)
}
