//! What a form says once, beside or above its table: the school, and the accompanying teacher.

use std::collections::HashSet;

use super::Source;
use crate::files::columns::Words;
use crate::files::roster::{Purpose, Roster};
use crate::text::names::{has_national_id, tidy};
use crate::text::schools::is_school;

const TEACHER: &str = "ogretmen* teacher* refakat* danisman* antrenor* coach* kafile sorumlu* accompanying";
const SCHOOL: &str = "okul okulu okulun okulunuz* kurum* school";
/// These may stand in a label beside the word that says what it is about.
const FILLER: &str =
    "ad adi soyad* isim ismi name of the s ve and gorevli baskani eslik eden in charge imza* signature";
/// These begin what follows a teacher's name, and is not stored.
const CONTACT: &str = "tel telefon* cep gsm phone mobile tc eposta mail email";

const HEAD: &str = "mudur* head principal muhur stamp";

#[derive(Default)]
pub struct Labelled {
    pub school: Option<String>,
    pub teacher: Option<String>,
    /// These lines of the roster have said so.
    pub lines: HashSet<usize>,
}

pub fn is_about_the_teacher(label: &str) -> bool {
    let words = Words::of(label);
    words.has(TEACHER) && words.only(&[TEACHER, FILLER])
}

fn is_about_the_school(label: &str) -> bool {
    let words = Words::of(label);
    words.has(SCHOOL) && words.only(&[SCHOOL, FILLER])
}

/// Returns the names in a cell, parted by commas, without any number or address that follows one.
pub fn teachers(cell: &str) -> Option<String> {
    let name = |part: &str| {
        let is_of_the_name = |word: &&str| {
            !word.contains(|c: char| c.is_numeric() || "@(:+".contains(c)) && !Words::of(word).has(CONTACT)
        };
        let name = tidy(&part.split_whitespace().take_while(is_of_the_name).collect::<Vec<_>>().join(" "));
        let name = name.trim_matches(|c: char| !c.is_alphabetic());
        (!name.is_empty() && !Words::of(name).only(&[TEACHER, SCHOOL, FILLER])).then(|| name.to_owned())
    };
    let cell = [" ve ", " and ", " - ", " – "].iter().fold(cell.to_owned(), |cell, between| cell.replace(between, ","));
    // A name may be followed by a post, as in `Beden Eğitimi Öğretmeni`.
    let is_a_post = |part: &str| part.split_whitespace().last().is_some_and(|last| Words::of(last).has(TEACHER));
    let names = cell.split([',', ';', '/', '\n']).filter_map(name).enumerate();
    names
        .filter(|(nth, name)| *nth == 0 || !is_a_post(name))
        .map(|(_, name)| name)
        .reduce(|all, next| format!("{all}, {next}"))
}

pub fn read(rows: &[Source], roster: &Roster) -> Labelled {
    let line = |source: &Source| source.line.map(|index| &roster.lines[index]);
    let has_a_pupil = |source: &Source| {
        line(source).is_some_and(|line| line.pupils.iter().any(|&pupil| roster.pupils[pupil].doubt.is_none()))
    };
    let has_columns = |source: &Source| source.row.filled().nth(1).is_some();
    // Beside a table with columns, a name on a line of its own is none of its rows.
    let is_in_columns = rows.iter().any(|source| has_a_pupil(source) && has_columns(source));
    let is_of_the_table = |source: &Source| {
        line(source).is_some_and(|line| line.purpose == Purpose::ColumnHeadings)
            || has_a_pupil(source) && (has_columns(source) || !is_in_columns)
    };
    let mut found = Labelled::default();
    for (index, source) in rows.iter().enumerate().filter(|(_, source)| !is_of_the_table(source)) {
        for (column, cell) in source.row.filled() {
            let (label, own) = cell.split_once(':').unwrap_or((cell, ""));
            let beside = source.row.filled().find(|&(next, _)| next > column).map_or("", |(_, next)| next);
            // A cell that begins with a label of its own is no answer to this one.
            let beside = if is_a_label(beside.split(':').next().unwrap_or_default()) { "" } else { beside };
            let value = if own.trim().is_empty() { beside } else { own };
            if found.school.is_none() && is_about_the_school(label) && !value.contains(':') && !has_national_id(value) {
                found.school = Some(tidy(value)).filter(|name| name.contains(char::is_alphabetic) && !is_a_label(name));
                found.lines.extend(source.line.filter(|_| found.school.is_some()));
            }
            if found.teacher.is_none() && is_about_the_teacher(label) {
                // A signature has the name above or below the office.
                let around = [index + 1, index.wrapping_sub(1)].into_iter().filter_map(|other| rows.get(other));
                let mut signed = around.filter(|other| {
                    !cell.contains(':') && !is_of_the_table(other) && is_a_name(other.row.cell(column))
                });
                let told = teachers(value).filter(|_| !is_a_label(value)).map(|name| (source, name));
                if let Some((from, name)) =
                    told.or_else(|| signed.find_map(|other| Some((other, teachers(other.row.cell(column))?))))
                {
                    found.teacher = Some(name);
                    found.lines.extend(source.line.into_iter().chain(from.line));
                }
            }
        }
    }
    found
}

fn is_a_label(text: &str) -> bool {
    text.trim_end().ends_with(':') || Words::of(text).only(&[TEACHER, SCHOOL, FILLER, CONTACT, HEAD])
}

fn is_a_name(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    (2..=4).contains(&words.len())
        && words.iter().all(|word| word.starts_with(char::is_uppercase))
        && !is_school(text)
        && !is_a_label(text)
}
