//! The titles that are in force at a row, and what they say of its pupils.

use crate::files::roster::ledger::{Fate, Ledger, Purpose};
use crate::files::roster::phrase::Fact;
use crate::text::names::Alphabet;
use crate::tournament::PlayerDetails;

struct Heading {
    fact: Fact,
    /// These are its line and its words, until it has been given to a pupil. A sheet's name has none.
    source: Option<(usize, String)>,
}

/// The outermost comes first: in a list by class and then by gender, a new class ends the gender too.
#[derive(Default)]
pub(super) struct Headings {
    in_force: Vec<Heading>,
    /// This counts the titles so far that have given a gender.
    genders: usize,
}

impl Headings {
    /// Puts the facts of one title in force.
    pub fn open(&mut self, facts: &[(Fact, &str)], line: Option<usize>) {
        let is_replaced = |heading: &Heading| facts.iter().any(|(fact, _)| fact.is_like(&heading.fact));
        let outer = self.in_force.iter().position(is_replaced).unwrap_or(self.in_force.len());
        let inner = self.in_force.split_off(outer);
        // Only another school ends a school.
        self.in_force.extend(
            inner.into_iter().filter(|heading| matches!(heading.fact, Fact::School(_)) && !is_replaced(heading)),
        );
        for (fact, words) in facts {
            self.genders += usize::from(matches!(fact, Fact::Gender(_)));
            let fact = match fact {
                Fact::School(name) if !name.contains(char::is_lowercase) => {
                    Fact::School(Alphabet::Turkish.proper_title(name))
                }
                _ => fact.clone(),
            };
            self.in_force.retain(|heading| !heading.fact.is_like(&fact));
            self.in_force.push(Heading { fact, source: line.map(|line| (line, (*words).to_owned())) });
        }
    }

    pub fn end_class(&mut self) {
        self.in_force.retain(|heading| !matches!(heading.fact, Fact::Class(_)));
    }

    pub fn end_one_of_two_genders(&mut self) {
        if self.genders > 1 {
            self.in_force.retain(|heading| !matches!(heading.fact, Fact::Gender(_)));
        }
    }

    pub fn class(&self) -> Option<&str> {
        self.in_force
            .iter()
            .find_map(|heading| if let Fact::Class(class) = &heading.fact { Some(class.as_str()) } else { None })
    }

    /// Gives a pupil the details that they lack. Where a column has the schools, a title only names the host.
    pub fn apply(&mut self, pupil: &mut PlayerDetails, has_school_column: bool, ledger: &mut Ledger) {
        for Heading { fact, source } in &mut self.in_force {
            let applies = !(has_school_column && matches!(fact, Fact::School(_))) && fact.give_to(pupil);
            let Some((line, words)) = source.take_if(|_| applies) else { continue };
            ledger.claim(line, &words, Fate::Read);
            let purpose = &mut ledger.line(line).purpose;
            let mut said = match purpose {
                Purpose::Heading(said) => PlayerDetails::default().with_background(said.clone()),
                Purpose::LeftOut => PlayerDetails::default(),
                _ => continue,
            };
            fact.give_to(&mut said);
            *purpose = Purpose::Heading(said.background());
        }
    }
}
