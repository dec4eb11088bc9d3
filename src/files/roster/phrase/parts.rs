//! Grouping a line's tokens into what they stand for: a class, a school, a run of words that may be a name.

use std::ops::Range;

use super::Setting;
use super::tokens::{Kind, Sign, Token};
use super::vocabulary::{
    AFTER_AND, AFTER_NUMBER, AGE_GROUP, AND, BOYS, CLOSING, GIRLS, GREETING, GROUP, HONORIFIC, MESSAGE, NOTE, OFFICE,
    SCHOOL, SMALL, STAFF, TITLE, WITHDRAWAL,
};
use crate::files::roster::{class, roles};
use crate::text::schools::is_school;
use crate::tournament::Gender;

/// `7. Sınıf / A Şubesi` is the longest way to write a class.
const MOST_TOKENS_OF_A_CLASS: usize = 7;
const MOST_TOKENS_OF_A_SCHOOL: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// These words are in no vocabulary.
    Name,
    /// A label has said that these words are a surname.
    Surname,
    /// This is a word of a sentence or a title.
    Common,
    Class(String),
    School,
    Gender(Gender),
    Number,
    /// This word joins two names or introduces a detail, and says nothing itself.
    Link,
    /// This is not read, and is no sign of a sentence either.
    Other,
    Sign(Sign),
}

#[derive(Clone, Debug)]
pub(super) struct Part {
    pub meaning: Meaning,
    /// These are indexes of tokens.
    pub tokens: Range<usize>,
}

impl Part {
    /// Whether a clause ends at this part.
    pub fn is_break(&self) -> bool {
        matches!(self.meaning, Meaning::Sign(_) | Meaning::Link)
    }
}

pub(super) fn of(line: &str, tokens: &[Token], setting: Setting) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let part = class_at(line, tokens, at)
            .unwrap_or_else(|| Part { meaning: meaning(tokens, at, &parts, setting), tokens: at..at + 1 });
        at = part.tokens.end;
        if let Some(start) = school_ending_at(tokens, &parts, &part) {
            parts.truncate(parts.partition_point(|earlier| earlier.tokens.start < start));
            if let Some(last) = parts.last_mut() {
                last.tokens.end = last.tokens.end.min(start);
            }
            parts.push(Part { meaning: Meaning::School, tokens: start..at });
        } else if let Some(run) = parts.last_mut().filter(|run| [&run.meaning, &part.meaning] == [&Meaning::Name; 2]) {
            run.tokens.end = at;
        } else {
            parts.push(part);
        }
    }
    parts
}

pub(super) fn text<'a>(line: &'a str, tokens: &[Token], range: &Range<usize>) -> &'a str {
    &line[tokens[range.start].start..tokens[range.end - 1].end()]
}

/// Returns a class or a school without a suffix such as that of `6/B'den` or `Ortaokulundan`.
pub(super) fn without_suffix(text: &str) -> &str {
    let marked = text.rsplit_once(['\'', '’']).filter(|(_, suffix)| !suffix.contains(' ')).map(|(stem, _)| stem);
    marked.or(text.strip_suffix("ndan")).or(text.strip_suffix("nden")).unwrap_or(text)
}

fn class_at(line: &str, tokens: &[Token], start: usize) -> Option<Part> {
    let is_letter = |token: &Token| token.kind == Kind::Word && without_suffix(token.text).chars().count() == 1;
    let is_word = |token: &Token| is_letter(token) || token.is(class::GRADE) || token.is(class::SECTION);
    let first = &tokens[start];
    if first.kind != Kind::Number && !first.is(class::GRADE) {
        return None;
    }
    let could_belong =
        |token: &&Token| is_word(token) || matches!(token.kind, Kind::Number | Kind::Sign(Sign::Dot | Sign::Dash));
    let longest = tokens[start..].iter().take(MOST_TOKENS_OF_A_CLASS).take_while(could_belong).count();
    (start + 2..=start + longest).rev().filter(|&end| !matches!(tokens[end - 1].kind, Kind::Sign(_))).find_map(|end| {
        let class = class::parse_unmistakable(without_suffix(text(line, tokens, &(start..end))))?;
        Some(Part { meaning: Meaning::Class(class), tokens: start..end })
    })
}

fn meaning(tokens: &[Token], at: usize, before: &[Part], setting: Setting) -> Meaning {
    let token = &tokens[at];
    let name_before = before.last().filter(|part| part.meaning == Meaning::Name).map_or(0, |part| part.tokens.len());
    let ends_a_clause = tokens.get(at + 1).is_none_or(|next| next.kind != Kind::Word);
    let has_details =
        || before.iter().rev().take(4).any(|part| matches!(part.meaning, Meaning::Number | Meaning::Class(_)));
    match token.kind {
        Kind::Sign(sign) => return Meaning::Sign(sign),
        Kind::Code => return Meaning::Other,
        // `Oyuncu 12` is a name, and `Ada Ak 2` tells her from a namesake.
        Kind::Number
            if name_before > 0
                && ends_a_clause
                && (name_before == 1 || token.text.len() == 1)
                && !is_numbering(tokens, at) =>
        {
            return Meaning::Name;
        }
        Kind::Number => return Meaning::Number,
        // `a)` numbers a line.
        Kind::Word
            if at == 0 && token.text.chars().count() == 1 && tokens.get(1).is_some_and(|next| next.text == ")") =>
        {
            return Meaning::Link;
        }
        Kind::Word if token.is(AND) && !token.text.ends_with('.') => return Meaning::Link,
        Kind::Word if token.is(NOTE) && (name_before != 1 && !token.is("asil") || token.is_lower_case()) => {
            return Meaning::Other;
        }
        Kind::Word => {}
    }
    // `Erkek` is a surname too, and so is a gender only where it leaves a whole name.
    let is_letter = token.text.len() == 1
        && name_before != 1
        && ends_a_clause
        && (has_details() || at > 0 && tokens[at - 1].text == "(");
    let gender = match () {
        () if token.is(GIRLS) => Some(Gender::Female),
        () if token.is(BOYS) => Some(Gender::Male),
        () => roles::gender(token.text).filter(|_| is_letter),
    };
    let is_surname = name_before == 1 && token.is("erkek boy") || name_before > 0 && setting == Setting::Cell;
    // As in `Sayın Hocam`, `Ayşe Hanım,` and `Yıldız Erkekler`.
    let is_common_here = token.is(GREETING) && name_before == 0
        || token.is(HONORIFIC) && ends_a_clause && tokens.get(at + 1).is_none_or(|next| next.kind != Kind::Number)
        || name_before == 0
            && token.is(AGE_GROUP)
            && tokens.get(at + 1).is_some_and(|next| next.key.only(&[GIRLS, BOYS]));
    match gender.filter(|_| !is_surname) {
        Some(gender) => Meaning::Gender(gender),
        None if setting == Setting::Line && (is_common_here || is_common(token)) => Meaning::Common,
        None => Meaning::Name,
    }
}

/// Whether this number has the dot or bracket of a list after it, and then a word.
pub(super) fn is_numbering(tokens: &[Token], at: usize) -> bool {
    let is_mark = |token: &Token| matches!(token.kind, Kind::Sign(Sign::Dot | Sign::Close | Sign::Dash | Sign::Stop));
    let is_attached = tokens.get(at + 1).is_some_and(|next| is_mark(next) && next.start == tokens[at].end());
    is_attached && tokens[at + 2..].iter().take(3).any(|token| token.kind == Kind::Word)
}

fn is_common(token: &Token) -> bool {
    const VERB_ENDINGS: [&str; 10] =
        ["yor", "yorum", "yoruz", "acak", "ecek", "acaklar", "ecekler", "imiz", "umuz", "siniz"];
    let is_verb =
        || token.key.iter().any(|key| key.len() > 6 && VERB_ENDINGS.iter().any(|ending| key.ends_with(ending)));
    let is_republic = token.text.starts_with("T.C");
    is_republic
        || token.key.only(&[TITLE, GROUP, OFFICE, CLOSING, MESSAGE, STAFF, WITHDRAWAL])
        || token.is_lower_case() && (token.is(SMALL) || is_verb())
}

/// Returns where the name of the school starts, if this part is its last word.
fn school_ending_at(tokens: &[Token], before: &[Part], part: &Part) -> Option<usize> {
    let end = part.tokens.start;
    let last = &tokens[end];
    let is_abbreviated = last.text.contains('.') && is_school(&format!("a {}", last.text));
    let is_label = last.is("okulu kulubu school club") && tokens.get(end + 1).is_some_and(|next| next.text == ":");
    let is_imam_hatip = last.is("hatip") && end > 0 && tokens[end - 1].is("imam");
    if !(last.is(SCHOOL) || is_abbreviated || is_imam_hatip) || is_label {
        return None;
    }
    let is_class = |part: &&Part| matches!(part.meaning, Meaning::Class(_));
    let after_class =
        before.iter().rev().take(MOST_TOKENS_OF_A_SCHOOL).find(is_class).map_or(0, |class| class.tokens.end);
    let belongs = |at: usize| {
        let token = &tokens[at];
        let next_word = || tokens[at + 1..=end].iter().find(|next| next.kind == Kind::Word);
        match token.kind {
            // A school may be named after two people, as `Ayşe ve Ali Ak İlkokulu` is.
            Kind::Word if token.is("ve") => at == 1 || next_word().is_some_and(|next| next.is(AFTER_AND)),
            Kind::Word if token.is("ogretmen dokuz") => true,
            Kind::Word if token.is("ile") || at == 0 && token.is(GREETING) => false,
            Kind::Word => {
                !is_common(token) && !token.is("yili okul") && (!token.is_lower_case() || last.is_lower_case())
            }
            Kind::Number => next_word().is_some_and(|next| next.is(AFTER_NUMBER)),
            Kind::Sign(Sign::Dot) => at > 0 && tokens[at - 1].kind == Kind::Number && tokens[at + 1].is(AFTER_NUMBER),
            _ => false,
        }
    };
    (after_class..end).rev().take(MOST_TOKENS_OF_A_SCHOOL).take_while(|&at| belongs(at)).last()
}
