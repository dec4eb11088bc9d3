//! The account of every word of the source. A word counts as left out until a step says that it has used it.

use std::collections::{HashMap, VecDeque};

use crate::files::sheet::{Place, Sheet};
use crate::text::names::{has_national_id, tidy};
use crate::tournament::Background;

/// One line of the source, and what became of it.
#[derive(Clone, Debug)]
pub struct Line {
    pub place: Place,
    /// Each cell is cut into stretches whose words have one fate.
    pub cells: Vec<Vec<(String, Fate)>>,
    pub purpose: Purpose,
    /// These are indexes into the roster's pupils.
    pub pupils: Vec<usize>,
}

/// What became of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Read,
    /// It is left out as a matter of course, as a message's time stamp is, or a whole column of telephone numbers.
    SetAside,
    LeftOut,
}

/// What a line was read as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is one name and nothing else, but for a number or a bullet.
    Name,
    Pupils,
    ColumnHeadings,
    /// It gives these details to pupils below it.
    Heading(Background),
    /// Its figures were checked against the pupils above it.
    Totals,
    /// It is a numbered line of a form that nobody has filled in.
    Blank,
    LeftOut,
}

impl Line {
    /// Lists the stretches that were not read, but for those that were set aside.
    pub fn left_out(&self) -> impl Iterator<Item = &str> {
        self.with_fate(Fate::LeftOut)
    }

    pub fn with_fate(&self, fate: Fate) -> impl Iterator<Item = &str> {
        self.cells.iter().flatten().filter(move |stretch| stretch.1 == fate).map(|(text, _)| text.as_str())
    }

    pub fn text(&self) -> String {
        let cell = |stretches: &Vec<(String, Fate)>| stretches.iter().map(|(text, _)| text.as_str()).collect();
        self.cells.iter().map(cell).collect::<Vec<String>>().join(" | ")
    }
}

struct Entry {
    /// These are the sheet's index and the row's number.
    key: (usize, usize),
    line: Line,
    cells: Vec<String>,
    claims: Vec<(String, Fate)>,
}

pub(super) struct Ledger(Vec<Entry>);

impl Ledger {
    pub fn of(sheets: &[Sheet]) -> Self {
        let mut entries = Vec::new();
        for (nth, sheet) in sheets.iter().enumerate() {
            let name = if sheets.len() > 1 { sheet.name.as_str() } else { "" };
            entries.extend(sheet.rows.iter().map(|row| Entry {
                key: (nth, row.number),
                line: Line {
                    place: Place { sheet: name.to_owned(), row: row.number },
                    cells: Vec::new(),
                    purpose: Purpose::LeftOut,
                    pupils: Vec::new(),
                },
                cells: row.filled().map(|(_, cell)| tidy(cell)).collect(),
                claims: Vec::new(),
            }));
        }
        entries.sort_by_key(|entry| entry.key);
        Self(entries)
    }

    /// Returns the index of the line that a row was made from.
    pub fn find(&self, sheet: usize, row: usize) -> usize {
        self.0.partition_point(|entry| entry.key < (sheet, row))
    }

    pub fn line(&mut self, index: usize) -> &mut Line {
        &mut self.0[index].line
    }

    /// Lists every cell of the source.
    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().flat_map(|entry| &entry.cells).map(String::as_str)
    }

    /// Gives the words of `text`, which is a part of the line, this fate.
    pub fn claim(&mut self, line: usize, text: &str, fate: Fate) {
        self.0[line].claims.push((tidy(text), fate));
    }

    /// Notes that the whole line has served this purpose.
    pub fn claim_line(&mut self, line: usize, text: &str, purpose: Purpose) {
        self.claim(line, text, Fate::Read);
        if self.0[line].line.pupils.is_empty() {
            self.0[line].line.purpose = purpose;
        }
    }

    pub fn close(self) -> Vec<Line> {
        self.0
            .into_iter()
            .map(|Entry { line, cells, claims, .. }| Line { cells: marked(&cells, &claims), ..line })
            .collect()
    }
}

/// Cuts a text into runs of letters and digits, and the runs between them.
fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_word = text.chars().next()?.is_alphanumeric();
        let run;
        (run, text) = text.split_at(text.find(|c: char| c.is_alphanumeric() != is_word).unwrap_or(text.len()));
        Some(run)
    })
}

fn is_word(run: &str) -> bool {
    run.starts_with(char::is_alphanumeric)
}

/// Marks whole cells first, so that a parent's surname is not taken for the pupil's.
fn marked(cells: &[String], claims: &[(String, Fate)]) -> Vec<Vec<(String, Fate)>> {
    let mut by_text: HashMap<&str, Vec<Fate>> = HashMap::new();
    for (text, fate) in claims.iter().rev() {
        by_text.entry(text).or_default().push(*fate);
    }
    let whole: Vec<Option<Fate>> = cells.iter().map(|cell| by_text.get_mut(cell.as_str())?.pop()).collect();
    let mut by_word: HashMap<&str, VecDeque<Fate>> = HashMap::new();
    for (text, fate) in claims {
        if by_text.get_mut(text.as_str()).and_then(Vec::pop).is_some() {
            runs(text).filter(|run| is_word(run)).for_each(|word| by_word.entry(word).or_default().push_back(*fate));
        }
    }
    let cell = |(cell, whole): (&String, Option<Fate>)| {
        let stretches = match whole {
            Some(fate) => vec![(cell.clone(), fate)],
            None => {
                stretches(cell, |word| by_word.get_mut(word).and_then(VecDeque::pop_front).unwrap_or(Fate::LeftOut))
            }
        };
        stretches.into_iter().map(|(text, fate)| (masked(text, fate), fate)).collect()
    };
    cells.iter().zip(whole).map(cell).collect()
}

/// Signs between two words of one fate share it, and any other sign counts as read.
fn stretches<'a>(cell: &'a str, mut fate_of: impl FnMut(&'a str) -> Fate) -> Vec<(String, Fate)> {
    let mut stretches: Vec<(String, Fate)> = Vec::new();
    let mut push = |text: &str, fate| match stretches.last_mut().filter(|last| last.1 == fate) {
        Some(last) => last.0.push_str(text),
        None => stretches.extend((!text.is_empty()).then(|| (text.to_owned(), fate))),
    };
    let mut signs = "";
    let mut last = None;
    for run in runs(cell) {
        if !is_word(run) {
            signs = run;
            continue;
        }
        let fate = fate_of(run);
        push(std::mem::take(&mut signs), if last.replace(fate) == Some(fate) { fate } else { Fate::Read });
        push(run, fate);
    }
    push(signs, Fate::Read);
    stretches
}

/// Hides the digits of a national ID or a telephone number, which are not to be shown either.
fn masked(text: String, fate: Fate) -> String {
    let is_date = text.contains(':');
    if fate != Fate::Read && has_national_id(&text) && !is_date { text.replace(char::is_numeric, "•") } else { text }
}
