//! Making pupils of a line's names, and giving each the details that stand with them.

use super::habits::{Commas, Habits};
use super::parts::{self, Meaning, Part, is_numbering, without_suffix};
use super::tokens::{Kind, Sign, Token};
use super::{Fact, Person, Phrase};
use crate::text::names::tidy;

/// A colon that is more parts away from a detail than this does not make a heading of it.
const LONGEST_LABEL: usize = 12;

pub(super) struct Parsed<'a, 'b> {
    pub line: &'a str,
    pub tokens: &'b [Token<'a>],
    pub parts: &'b [Part],
    pub habits: Habits,
}

/// How a run of words goes with the name before it.
enum Bond {
    Apart,
    /// It is more of the same name, and perhaps its surname.
    GoesOn {
        is_surname: bool,
    },
    /// It is the given names, and the surname came first.
    Precedes,
    /// It is a note, such as the short name of a school.
    Note,
}

impl<'a> Parsed<'a, '_> {
    fn text(&self, part: &Part) -> &'a str {
        parts::text(self.line, self.tokens, &part.tokens)
    }

    pub fn phrase(&self) -> Phrase<'a> {
        let mut phrase = Phrase::default();
        let mut last_name = None;
        // These wait for the next name, or stand before the first and so apply to all.
        let mut number = None;
        let mut ahead: Vec<(Fact, &str)> = Vec::new();
        for (at, part) in self.parts.iter().enumerate() {
            let text = self.text(part);
            let fact = match &part.meaning {
                Meaning::Name | Meaning::Surname => {
                    self.add_name(&mut phrase, last_name.replace(at), at, (&mut number, &ahead));
                    continue;
                }
                Meaning::Number => {
                    self.add_number(&mut phrase, at, &mut number);
                    continue;
                }
                Meaning::Link => {
                    phrase.used.push(text);
                    continue;
                }
                Meaning::Class(class) => Fact::Class(class.clone()),
                Meaning::School => Fact::School(tidy(without_suffix(text))),
                Meaning::Gender(gender) => Fact::Gender(*gender),
                Meaning::Common | Meaning::Other | Meaning::Sign(_) => continue,
            };
            let is_own_wording =
                |next: &&Part| !next.is_break() && (phrase.people.is_empty() || next.meaning != Meaning::Other);
            let is_label = self.parts[at + 1..]
                .iter()
                .take(LONGEST_LABEL)
                .find(|next| !is_own_wording(next))
                .is_some_and(|next| self.text(next) == ":");
            if phrase.people.is_empty() || is_label || ahead.iter().any(|(other, _)| other.is_like(&fact)) {
                ahead.retain(|(other, _)| !other.is_like(&fact));
                ahead.push((fact.clone(), text));
                phrase.headings.extend((phrase.people.is_empty() || is_label).then_some((fact, text)));
                phrase.opens_a_list |= is_label;
            } else {
                // A class or a school after several names is about all that have none yet.
                let reach = if matches!(fact, Fact::Gender(_)) { 1 } else { usize::MAX };
                let waiting = phrase.people.iter_mut().rev().take(reach);
                let given = waiting.map_while(|person| fact.give_to(&mut person.details).then_some(())).count();
                phrase.used.extend((given > 0).then_some(text));
            }
        }
        phrase
    }

    fn add_name(
        &self,
        phrase: &mut Phrase<'a>,
        last: Option<usize>,
        at: usize,
        waiting: (&mut Option<&'a str>, &[(Fact, &'a str)]),
    ) {
        let text = self.text(&self.parts[at]);
        let name = tidy(text);
        let bond = last.map_or(Bond::Apart, |last| self.bond(last, at));
        match (bond, phrase.people.last_mut()) {
            (Bond::Note, _) => return,
            (Bond::GoesOn { is_surname }, Some(person)) => {
                person.details.name = format!("{} {name}", person.details.name);
                person.details.surname = is_surname.then_some(name);
            }
            (Bond::Precedes, Some(person)) => {
                let surname = std::mem::take(&mut person.details.name);
                person.details.name = format!("{name} {surname}");
                person.details.surname = Some(surname);
                person.is_turned_round = true;
            }
            _ => {
                let (number, ahead) = waiting;
                let mut person = Person::named(name);
                person.details.number = number.map(str::to_owned);
                phrase.used.extend(number.take());
                for (fact, text) in ahead {
                    fact.give_to(&mut person.details);
                    phrase.used.push(text);
                }
                phrase.people.push(person);
            }
        }
        phrase.used.push(text);
    }

    fn add_number(&self, phrase: &mut Phrase<'a>, at: usize, waiting: &mut Option<&'a str>) {
        let token = self.parts[at].tokens.start;
        let text = self.tokens[token].text;
        let is_first = self.parts[..at].iter().all(|part| matches!(part.meaning, Meaning::Sign(_)));
        let next = || self.parts[at + 1..].iter().find(|part| !matches!(part.meaning, Meaning::Sign(_)));
        let is_next_in_line = phrase
            .numbering
            .and_then(|first| first.parse::<usize>().ok())
            .is_some_and(|first| text.parse() == Ok(first + phrase.people.len()) && !phrase.people.is_empty());
        let leads_a_name = next().is_some_and(|next| next.meaning == Meaning::Name);
        let is_marked = is_numbering(self.tokens, token);
        if is_first {
            phrase.numbering = Some(text);
        }
        let has_second = next().is_some_and(|next| next.meaning == Meaning::Number);
        if is_first && (self.habits.numbers_its_lines || has_second || text == "1")
            || leads_a_name && (is_next_in_line || is_marked && !is_first && text.len() < 3)
        {
            return phrase.used.push(text);
        }
        let opens_a_clause =
            at == 0 || self.parts[at - 1].is_break() && self.parts[at - 1].meaning != Meaning::Sign(Sign::Gap);
        let is_counted = self.tokens.get(token + 1).is_some_and(|next| next.kind == Kind::Word)
            && !leads_a_name
            && self.parts[at + 1].meaning == Meaning::Common;
        match phrase
            .people
            .last_mut()
            .filter(|person| person.details.number.is_none() && !(leads_a_name && opens_a_clause))
        {
            _ if is_counted => {}
            Some(person) => {
                person.details.number = Some(text.to_owned());
                phrase.used.push(text);
            }
            None => *waiting = Some(text),
        }
    }

    fn bond(&self, last: usize, at: usize) -> Bond {
        let [first, second] = [last, at].map(|at| self.parts[at].tokens.len());
        let is_shouted = |at: usize| !self.text(&self.parts[at]).contains(char::is_lowercase);
        let between = &self.parts[last + 1..at];
        let is_sign = |part: &Part, sign| part.meaning == Meaning::Sign(sign);
        let mut signs = between.iter().filter(|part| !is_sign(part, Sign::Gap)).map(|part| &part.meaning);
        // The names that only commas, dashes or the like part from these two make a list with them.
        let is_pair = || {
            let in_list = |part: &&Part| {
                !is_sign(part, Sign::Stop) && !matches!(part.meaning, Meaning::Class(_) | Meaning::Number)
            };
            let is_name = |part: &Part| part.meaning == Meaning::Name;
            !self.parts[..last].iter().rev().take(4).take_while(in_list).any(is_name)
                && !self.parts[at + 1..].iter().take(4).take_while(in_list).any(is_name)
        };
        match (signs.next(), signs.next()) {
            _ if self.parts[at].meaning == Meaning::Surname => Bond::GoesOn { is_surname: true },
            (None, _) if first == 1 || second == 1 => Bond::GoesOn { is_surname: false },
            (Some(Meaning::Sign(Sign::LineBreak)), None) if second == 1 && is_pair() => {
                Bond::GoesOn { is_surname: false }
            }
            (Some(Meaning::Sign(Sign::Dot)), None) if first == 1 => Bond::GoesOn { is_surname: false },
            (Some(Meaning::Sign(Sign::Comma)), None) if is_pair() => {
                let is_tight =
                    self.tokens[self.parts[at].tokens.start].start == self.tokens[between[0].tokens.start].end();
                match self.habits.commas {
                    _ if is_shouted(last) && !is_shouted(at) => Bond::Precedes,
                    _ if second == 1 && (is_shouted(at) && !is_shouted(last) || is_tight && first == 1) => {
                        Bond::GoesOn { is_surname: true }
                    }
                    Commas::AfterSurnames => Bond::Precedes,
                    Commas::Unknown if first == 1 => Bond::Precedes,
                    Commas::Unknown | Commas::BetweenPupils => Bond::Apart,
                }
            }
            _ if first > 1 && self.is_note(between, at) => Bond::Note,
            _ => Bond::Apart,
        }
    }

    /// After a whole name, words without a capital are a note, and so is one word or field that no comma leads up to.
    fn is_note(&self, between: &[Part], at: usize) -> bool {
        let is_listed = between.iter().any(|part| {
            matches!(part.meaning, Meaning::Link | Meaning::Sign(Sign::Comma | Sign::Stop | Sign::LineBreak))
                || part.meaning == Meaning::Number
        });
        let is_small = |at: usize| self.tokens[self.parts[at].tokens.start].is_lower_case();
        // In `Ada Ak - Mimar Sinan - 7/A` the one class is the one pupil's.
        let classes = || self.parts.iter().take(LONGEST_LABEL).filter(|part| matches!(part.meaning, Meaning::Class(_)));
        let is_a_field = between.iter().any(|part| part.meaning == Meaning::Sign(Sign::Dash))
            && classes().count() == 1
            && classes().all(|class| class.tokens.start > self.parts[at - between.len() - 1].tokens.start);
        is_small(at) && !is_small(at - between.len() - 1)
            || !is_listed && (self.parts[at].tokens.len() == 1 || is_a_field)
    }
}
