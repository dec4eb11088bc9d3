//! The formats in words, from the messages that each one names.

use std::collections::HashMap;

use super::phrases::{Named, abbreviation};
use super::{Language, t};
use crate::tournament::{Format, Setup, TieBreak};

impl Named for Format {
    fn name(&self, l: Language) -> String {
        let rounds = self.options().rounds.unwrap_or_default();
        l.messages().get_args(self.messages().name, HashMap::from([("rounds", rounds)]))
    }
}

/// Names a format together with its finals, if it `has_finals`.
pub fn title(l: Language, format: Format, has_finals: bool) -> String {
    let first = format.name(l);
    if has_finals { t!(l, "format-with-finals", first = first) } else { first }
}

/// Names how this tournament is played.
pub fn plan(l: Language, setup: &Setup) -> String {
    title(l, setup.format, setup.finals.is_some())
}

pub fn hint(l: Language, format: Format) -> String {
    l.messages().get(format.messages().hint)
}

/// Says how the format ranks, with its tie-breaks in their order.
pub fn ranking(l: Language, format: Format) -> String {
    let named = |tie_break: TieBreak| match abbreviation(tie_break) {
        Some(short) => format!("{} ({short})", tie_break.name(l)),
        None => tie_break.name(l),
    };
    let order: Vec<String> = format.tie_breaks().into_iter().map(named).collect();
    let order = if order.is_empty() { "–".to_owned() } else { order.join(", ") };
    l.messages().get_args(format.messages().ranking, HashMap::from([("order", order)]))
}

/// Words the button that turns a tournament of so many players into a round robin.
pub fn round_robin_offer(l: Language, players: usize) -> String {
    let rounds = Format::rounds_for_all_to_meet(players);
    t!(l, "few-opponents-offer", rounds = rounds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_has_its_messages_in_every_language() {
        let formats = Format::all().flat_map(|format| [format, format.with_rounds(Some(5))]);
        for (format, l) in formats.flat_map(|format| Language::ALL.map(|l| (format, l))) {
            let messages = format.messages();
            for key in [messages.name, messages.hint, messages.ranking] {
                assert!(l.messages().has(key), "{l} lacks {key}");
            }
            // An argument that is not given is written as its name in braces.
            for words in [format.name(l), hint(l, format), ranking(l, format)] {
                assert!(!words.contains('{'), "{l}: {words}");
            }
        }
    }
}
