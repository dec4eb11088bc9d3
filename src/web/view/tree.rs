use std::ops::RangeInclusive;

use askama::Template;

use super::{Card, word};
use crate::app::Overview;
use crate::text::{Language, phrases, t};
use crate::tournament::{Match, Part, State};

/// As many rounds, and so 32 players, as stay legible on one sheet.
const ROUNDS_ON_A_SHEET: u32 = 5;
/// The last sheet of a large bracket starts no later than the quarter-finals.
const ROUNDS_ON_THE_LAST_SHEET: u32 = 3;

/// A knockout, or one branch of it, as columns of matches.
#[derive(Template)]
#[template(path = "parts/tree.html")]
pub struct Tree {
    l: Language,
    /// Which branch this is, where there are several.
    pub title: Option<String>,
    pub columns: Vec<Column>,
    third_place: Option<Card>,
    /// Where the winner of the last column goes.
    prize: String,
    winner: Option<String>,
}

pub struct Column {
    title: String,
    cards: Vec<Card>,
}

impl Tree {
    pub fn whole(l: Language, overview: &Overview) -> Self {
        Self::branch(l, overview, 1..=overview.schedule.last_round(), 0)
    }

    /// The bracket cut into branches that fit a sheet each, with the final on the last.
    pub fn sheets(l: Language, overview: &Overview) -> Vec<Self> {
        let last = overview.schedule.last_round();
        let (mut sheets, mut first) = (Vec::new(), 1);
        while last - first >= ROUNDS_ON_A_SHEET {
            let top = first + ROUNDS_ON_A_SHEET - 1;
            let branches: usize = 1 << (last - top);
            sheets.extend((0..branches).map(|index| Self {
                title: Some(t!(l, "tree-branch", number = index + 1, count = branches)),
                ..Self::branch(l, overview, first..=top, index)
            }));
            first = top + 1;
        }
        let title = (first > 1).then(|| t!(l, "tree-last-rounds"));
        let first = first.min(last.saturating_sub(ROUNDS_ON_THE_LAST_SHEET) + 1);
        sheets.push(Self { title, ..Self::branch(l, overview, first..=last, 0) });
        sheets
    }

    /// The matches of `rounds` that lead to the match at `index` in the last of them.
    fn branch(l: Language, overview: &Overview, rounds: RangeInclusive<u32>, index: usize) -> Self {
        let (top, last) = (*rounds.end(), overview.schedule.last_round());
        let round_name = |round| phrases::round(l, overview.format(), round, last);
        let card = |of: &Match| Card::new(l, overview, of);
        let column = |(round, matches): (u32, &[Match])| {
            let height = 1 << (top - round);
            Column {
                title: round_name(round),
                cards: matches.iter().skip(index * height).take(height).map(card).collect(),
            }
        };
        let columns: Vec<Column> =
            overview.schedule.rounds().filter(|(round, _)| rounds.contains(round)).map(column).collect();
        let winner = columns.last().and_then(|last| last.cards.first()?.lines.iter().find(|line| line.fate == "won"));
        let third_place =
            overview.schedule.matches().iter().find(|each| each.pairing.part == Part::ThirdPlace && top == last);
        Self {
            l,
            title: None,
            third_place: third_place.map(card),
            prize: if top == last { t!(l, "champion") } else { t!(l, "tree-goes-on", round = round_name(top + 1)) },
            winner: winner.map(|line| line.name.clone()),
            columns,
        }
    }
}
