//! Two players in a bracket, over one match or a series.

use super::{Match, Pairing, Part, Seat};
use crate::referee::{BySide, Side};

/// The matches of a series from its first, or a single match. Its sides are those of the first.
#[derive(Clone, Copy)]
pub struct Duel<'a>(pub(super) &'a [Match]);

/// Who comes out of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exits {
    pub winner: Seat,
    pub loser: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Course {
    /// A match is not yet decided.
    Pending,
    /// All are decided, and nobody has enough wins.
    GoesOn,
    Settled(Exits),
}

impl<'a> Duel<'a> {
    pub fn matches(self) -> &'a [Match] {
        self.0
    }

    pub fn opener(self) -> &'a Match {
        &self.0[0]
    }

    /// Returns the number by which slots name the duel.
    pub fn number(self) -> u32 {
        self.0[self.0.len() - 1].pairing.number
    }

    pub fn pairing(self) -> &'a Pairing {
        &self.opener().pairing
    }

    /// Returns the last match that has been reached.
    pub fn latest(self) -> &'a Match {
        self.0.iter().rfind(|each| each.holders().is_some()).unwrap_or(self.opener())
    }

    /// Counts the matches that each side has won.
    pub fn wins(self) -> BySide<usize> {
        let winners = || self.0.iter().enumerate().filter_map(|(index, each)| Some(as_opened(index, each.winner()?)));
        BySide::from_fn(|side| winners().filter(|&winner| winner == side).count())
    }

    pub fn exits(self) -> Exits {
        match self.course() {
            Course::Settled(exits) => exits,
            Course::Pending | Course::GoesOn => Exits { winner: Seat::Unknown, loser: Seat::Unknown },
        }
    }

    pub(super) fn course(self) -> Course {
        let best_of = self.pairing().series.map_or(1, |series| usize::from(series.best_of));
        let head_start = |side| usize::from(side == Side::Light && self.pairing().part == Part::GrandFinal);
        for (index, each) in self.0.iter().enumerate() {
            let seats = each.seats();
            if each.is_bye() {
                let winner = [seats.light, seats.dark].into_iter().find(|seat| !seat.is_empty());
                return Course::Settled(Exits { winner: winner.unwrap_or(Seat::Vacant), loser: Seat::Vacant });
            }
            let Some(decision) = each.decision() else { return Course::Pending };
            let Some(winner) = decision.winner else {
                return Course::Settled(Exits { winner: Seat::Vacant, loser: Seat::Vacant });
            };
            let side = as_opened(index, winner);
            if 2 * (head_start(side) + Self(&self.0[..=index]).wins()[side]) > best_of {
                return Course::Settled(Exits { winner: seats[winner], loser: seats[!winner] });
            }
        }
        Course::GoesOn
    }
}

/// Returns the side, in the first match, of whoever has `side` in the match at `index`.
fn as_opened(index: usize, side: Side) -> Side {
    if index.is_multiple_of(2) { side } else { !side }
}
