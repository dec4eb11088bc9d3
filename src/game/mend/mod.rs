//! Finding the smallest changes that make a refused move list legal.
//!
//! A slip of the pen may lie well before the turn that is refused, so every turn up to that one is tried. Each change
//! has a cost that says how unlikely a slip it is, and the cheapest come first.

mod search;

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::notation::{Header, Item, Reader, numbered};
use super::{Claim, Fault, MAX_TURNS, Outcome, Player, Position, Rules, Turn, replay};

/// So many mends are offered at most.
const MOST_MENDS: usize = 5;
/// A mend that costs no more than this over the cheapest is nearly as likely.
const NEARLY: u32 = 2;

/// A whole move list made legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mend {
    /// These are in the order of the game, and there is at least one.
    pub changes: Vec<Change>,
    pub turns: Vec<Turn>,
    /// This is the position after the last turn.
    pub end: Position,
    claim: Option<Claim>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    /// This counts the single turns of the mended list from 1.
    pub turn: usize,
    pub kind: ChangeKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ChangeKind {
    /// The turn was written so.
    Miswritten(String),
    /// The turn changed places with this later one.
    SwappedWith(usize),
    LeftOut,
    /// This was written before the turn, and never played.
    Extra(String),
    /// The move number before the turn is wrong, and no turn is missing.
    Misnumbered(usize),
}

/// What stands on the sheet for one turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Written<'a> {
    Turn(Turn),
    Unreadable(&'a str),
    /// The turn ends a line that has one too many.
    Surplus(Turn),
    /// The turn is missing. This holds the move number that shows it, unless a sign marks the place.
    Blank(Option<usize>),
}

impl Mend {
    /// Writes the list with its numbers, and with the result that it stated.
    pub fn text(&self) -> String {
        numbered(&self.turns) + self.claim.map_or("", Claim::as_written)
    }

    /// Writes the turns alone, with spaces between.
    pub fn plain(&self) -> String {
        self.turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Returns who has won on the board or else would by a count of the stones, and whether the game is over.
    pub fn result(&self) -> (Option<Player>, bool) {
        if let Some(Outcome::Won(player, _)) = self.end.outcome() {
            return (Some(player), true);
        }
        let is_ahead = |&player: &Player| self.end.on_board(player) > self.end.on_board(!player);
        ([Player::First, Player::Second].into_iter().find(is_ahead), self.end.outcome().is_some())
    }

    /// Whether the list states a winner who is not ahead at its end.
    fn is_against_its_claim(&self) -> bool {
        matches!(self.claim, Some(Claim::Winner(stated)) if self.result().0 != Some(stated))
    }
}

/// Returns the likeliest mends of a list, and none if it is legal or is refused for more than its turns.
pub(crate) fn mends(rules: Rules, text: &str) -> Vec<Mend> {
    let Some((mut sheet, claim)) = read(rules, text).filter(|_| replay(rules, text).is_err()) else {
        return Vec::new();
    };
    let mut found = search::run(rules, &sheet, claim);
    // The one turn of a line that has a blank may be either player's.
    if let Some(blank) =
        sheet.iter().position(|written| matches!(written, Written::Blank(Some(_)))).filter(|at| at % 2 == 1)
    {
        sheet.swap(blank - 1, blank);
        found.extend(search::run(rules, &sheet, claim));
    }
    found.sort_by_key(|&(cost, _)| cost);
    let mut seen = HashSet::new();
    found.retain(|(_, mend)| !mend.changes.is_empty() && seen.insert(mend.turns.clone()));
    // Five mends that agree must not hide one that is nearly as likely and gives another result.
    if let Some((offered, others)) = found.split_at_mut_checked(MOST_MENDS)
        && offered.iter().all(|(_, mend)| mend.result() == offered[0].1.result())
        && let Some(other) = others
            .iter_mut()
            .find(|(cost, mend)| *cost <= offered[0].0 + NEARLY && mend.result() != offered[0].1.result())
    {
        std::mem::swap(&mut offered[MOST_MENDS - 1], other);
    }
    found.into_iter().map(|(_, mend)| mend).take(MOST_MENDS).collect()
}

/// Whether the `list` is still the game that was `typed`, in that half of that game's turns follow each other in it.
pub(crate) fn is_same_game(rules: Rules, typed: &str, list: &str) -> bool {
    let steps = |text| {
        let sheet = read(rules, text).map(|(sheet, _)| sheet).unwrap_or_default();
        let turns: Vec<Turn> =
            sheet.iter().filter_map(|written| written.turn()).filter(|&turn| turn != Turn::Pass).collect();
        turns.windows(2).map(|pair| (pair[0], pair[1])).collect::<HashSet<_>>()
    };
    let [typed, list] = [typed, list].map(steps);
    // One change breaks up to four steps, which is most of a very short game.
    (typed.intersection(&list).count() + 2) * 2 >= typed.len()
}

impl Written<'_> {
    /// A blank is taken for a turn that was lost on time, until something else is tried in its place.
    fn turn(self) -> Option<Turn> {
        match self {
            Self::Turn(turn) | Self::Surplus(turn) => Some(turn),
            Self::Blank(_) => Some(Turn::Pass),
            Self::Unreadable(_) => None,
        }
    }

    fn text(self) -> String {
        match self {
            Self::Turn(turn) | Self::Surplus(turn) => turn.to_string(),
            Self::Unreadable(text) => text.chars().take(24).collect(),
            Self::Blank(_) => String::new(),
        }
    }
}

/// Reads the whole list, past its faults.
fn read(rules: Rules, text: &str) -> Option<(Vec<Written<'_>>, Option<Claim>)> {
    let header = Header::of(text);
    if header.objection(rules.variant).is_some() {
        return None;
    }
    let mut sheet = Vec::new();
    let mut claim = header.claim();
    let mut is_closed = false;
    for (span, item) in Reader::new(text, &header) {
        match item {
            Ok(Item::End(stated)) => (claim, is_closed) = (claim.or(stated), true),
            _ if is_closed || sheet.len() >= MAX_TURNS => return None,
            Ok(Item::Turn(turn)) => sheet.push(Written::Turn(turn)),
            Err(Fault::TurnsMissing { number, turns }) => sheet.extend(vec![Written::Blank(Some(number)); turns]),
            Err(Fault::Blank) => sheet.push(Written::Blank(None)),
            Err(Fault::TurnTooMany { .. }) => *sheet.last_mut()? = Written::Surplus(sheet.last()?.turn()?),
            Err(Fault::NoSuchPoint(_) | Fault::DoubleCapture | Fault::Unreadable(_)) => {
                sheet.push(Written::Unreadable(&text[span]));
            }
            Err(_) => return None,
        }
    }
    Some((sheet, claim))
}
