//! The small marks by which a cross table says how each match was decided.

use std::collections::BTreeSet;

use askama::Template;

use crate::referee::{Reason, Side};
use crate::text::{Language, t, verdicts};
use crate::tournament::Match;

const VERIFIED: &str = "✓";

#[derive(Template)]
#[template(
    source = "<sup>{{ signs }}{% if let Some(count) = count %}<span> {{ count }}</span>{% endif %}</sup>",
    ext = "html"
)]
pub struct Mark {
    signs: String,
    /// The stones of a count, the player's own first.
    count: Option<String>,
}

impl Mark {
    /// Makes the mark for one side of a match, unless there is nothing to say.
    pub fn of(l: Language, subject: &Match, side: Side) -> Option<Self> {
        let signs: String = signs(l, subject).map(|(sign, _)| sign).collect();
        let stones =
            subject.stones.filter(|_| subject.decision().is_some_and(|each| each.reason == Reason::StoneCount));
        let count = stones.map(|stones| format!("{}–{}", stones[side], stones[!side]));
        (!signs.is_empty()).then_some(Self { signs, count })
    }
}

/// Explains the marks that these matches have, and is empty if they have none.
pub fn legend<'a>(l: Language, matches: impl Iterator<Item = &'a Match>) -> String {
    let used: BTreeSet<(String, String)> = matches.flat_map(|each| signs(l, each)).collect();
    used.into_iter().map(|(sign, meaning)| format!("{sign}: {meaning}")).collect::<Vec<_>>().join(" · ")
}

/// Lists a match's signs, each with its meaning.
fn signs(l: Language, of: &Match) -> impl Iterator<Item = (String, String)> {
    let reason = of.decision().and_then(|decision| verdicts::mark(l, decision.reason));
    let is_verified = of.decision().is_some_and(|decision| decision.verified);
    reason.into_iter().chain(is_verified.then(|| (VERIFIED.to_owned(), t!(l, "verified"))))
}
