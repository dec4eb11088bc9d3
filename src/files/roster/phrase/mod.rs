//! Finding the pupils and their details in one line or cell, as in `5/A: Ada Ak, Can Er ve Efe Su`.
//!
//! The text is cut into [`tokens`], those are grouped into [`parts`], [`sifting`] decides which of them are names, and
//! [`people`] gives each name its details. A word that should never be read as a name belongs in [`vocabulary`].

mod habits;
mod parts;
mod people;
mod sifting;
mod tokens;
pub mod vocabulary;

pub use habits::Habits;
use parts::Meaning;

use super::class;
use crate::files::columns::Words;
use crate::tournament::{Background, Gender, PlayerDetails};

/// Where a text stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// It is a line by itself, and may be a sentence or a title.
    Line,
    /// It is in a column of names.
    Cell,
}

#[derive(Default)]
pub struct Phrase<'a> {
    pub people: Vec<Person>,
    /// These details stand before the first name or before a colon, each with its words.
    pub headings: Vec<(Fact, &'a str)>,
    /// A colon follows one of the headings, so that they hold for the next lines too.
    pub opens_a_list: bool,
    /// This is the number that the text starts with.
    pub numbering: Option<&'a str>,
    /// These parts of the text went into the people.
    pub used: Vec<&'a str>,
}

pub struct Person {
    /// The name is still in the case that it was typed in.
    pub details: PlayerDetails,
    /// The text had the surname first, before a comma.
    pub is_turned_round: bool,
}

impl Person {
    fn named(name: String) -> Self {
        Self { details: PlayerDetails::named(name), is_turned_round: false }
    }

    /// Whether the words start with a capital and go on without, as a sentence does and a name only by a slip.
    pub fn is_half_a_sentence(&self) -> bool {
        let name = &self.details.name;
        name.starts_with(char::is_uppercase)
            && name.rsplit(' ').next().is_some_and(|last| last.starts_with(char::is_lowercase))
    }
}

/// A detail that several pupils may share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Class(String),
    School(String),
    Gender(Gender),
}

impl Fact {
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// Fills in this detail, and returns whether the pupil lacked it.
    pub fn give_to(&self, pupil: &mut PlayerDetails) -> bool {
        fn fill<T: Clone>(detail: &mut Option<T>, value: &T) -> bool {
            let is_lacking = detail.is_none();
            detail.get_or_insert_with(|| value.clone());
            is_lacking
        }
        match self {
            Self::Class(class) => fill(&mut pupil.class, class),
            Self::School(school) => fill(&mut pupil.school, school),
            Self::Gender(gender) => fill(&mut pupil.gender, gender),
        }
    }
}

pub fn read(text: &str, setting: Setting, habits: Habits) -> Phrase<'_> {
    let tokens = tokens::of(text);
    let mut parts = parts::of(text, &tokens, setting);
    sifting::sift(text, &tokens, &mut parts);
    people::Parsed { line: text, tokens: &tokens, parts: &parts, habits }.phrase()
}

pub fn has_no_name(line: &str) -> bool {
    read(line, Setting::Line, Habits::default()).people.is_empty()
}

/// Lists what a title says of the pupils under it, each with its words. Two classes or genders in it say nothing.
pub fn title_facts(title: &str) -> Vec<(Fact, &str)> {
    let found = read(title, Setting::Line, Habits::default()).headings;
    let is_alone = |fact: &Fact| found.iter().all(|(other, _)| !other.is_like(fact) || other == fact);
    let mut facts: Vec<(Fact, &str)> = Vec::new();
    for (fact, words) in found.iter().take(MOST_FACTS) {
        let fact = match fact {
            // A title may have other words between the grade and the letter.
            Fact::Class(grade) => {
                let names_a_section = grade.contains('/') || Words::with_brackets(title).has(class::SECTION);
                class::in_title(title).or((!names_a_section && is_alone(fact)).then(|| grade.clone())).map(Fact::Class)
            }
            _ => Some(fact.clone()).filter(is_alone),
        };
        facts
            .extend(fact.filter(|fact| facts.iter().all(|(other, _)| !other.is_like(fact))).map(|fact| (fact, *words)));
    }
    facts
}

/// A title has no more details than this.
const MOST_FACTS: usize = 6;

pub fn title(text: &str) -> Background {
    let mut details = PlayerDetails::default();
    for (fact, _) in title_facts(text) {
        fact.give_to(&mut details);
    }
    details.background()
}

/// Returns the school that a line has, if it has no other word.
pub fn lone_school(line: &str) -> Option<String> {
    let tokens = tokens::of(line);
    let parts = parts::of(line, &tokens, Setting::Line);
    let mut words =
        parts.iter().filter(|part| !matches!(part.meaning, Meaning::Sign(_) | Meaning::Number | Meaning::Class(_)));
    let school = words.next().filter(|first| first.meaning == Meaning::School && words.next().is_none())?;
    Some(parts::text(line, &tokens, &school.tokens).to_owned())
}

/// The one thing that a line holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sole {
    Name,
    Surname,
    Class,
    School,
    Gender,
    Number,
}

impl Sole {
    pub const DETAILS: [Self; 5] = [Self::Surname, Self::Class, Self::School, Self::Gender, Self::Number];
}

/// Says what a line is that has one name or one detail, with or without a label.
pub fn sole(line: &str) -> Option<Sole> {
    let tokens = tokens::of(line);
    let mut parts = parts::of(line, &tokens, Setting::Line);
    sifting::sift(line, &tokens, &mut parts);
    parts.retain(|part| !part.is_break());
    let meanings: Vec<&Meaning> = parts.iter().map(|part| &part.meaning).collect();
    Some(match meanings[..] {
        [Meaning::Name] | [Meaning::Number, Meaning::Name] => Sole::Name,
        [Meaning::Surname] => Sole::Surname,
        [Meaning::Class(_)] => Sole::Class,
        [Meaning::School] => Sole::School,
        [Meaning::Gender(_)] => Sole::Gender,
        [Meaning::Number] => Sole::Number,
        _ => return None,
    })
}
