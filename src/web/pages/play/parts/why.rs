//! The reason for a pairing, in words.

use crate::app::TournamentView;
use crate::text::{Language, t};
use crate::tournament::{Pairing, Score, Slot, Why};

/// Says in a sentence why these players meet.
pub fn why(l: Language, state: &TournamentView, pairing: &Pairing) -> Option<String> {
    let name = |side| if let Slot::Entry(entry) = pairing.slots[side] { Some(state.name(entry)) } else { None };
    Some(match pairing.why? {
        Why::ByHand => t!(l, "why-by-hand"),
        Why::FirstRound => t!(l, "why-first-round"),
        Why::EqualPoints { halves } => t!(l, "why-equal", points = l.score(Score::from_halves(halves))),
        Why::OddGroup(side) => t!(l, "why-odd-group", name = name(side)?),
        Why::NoOpponentLeft(side) => t!(l, "why-no-opponent", name = name(side)?),
        Why::Latecomer => t!(l, "why-latecomer"),
        Why::LastResort => t!(l, "why-last-resort"),
        Why::Bye => t!(l, "why-bye"),
        Why::Neighbours => t!(l, "why-neighbours"),
        Why::FewestByes => t!(l, "why-fewest-byes"),
        Why::Rearranged => t!(l, "why-rearranged"),
        Why::SatOut => t!(l, "card-sat-out"),
        Why::LongestWait => t!(l, "why-longest-wait"),
    })
}
