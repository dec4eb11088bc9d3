//! The pages that only a Swiss tournament has.

pub mod card;
pub mod pairing;
pub mod trf;

use std::collections::HashMap;

use crate::app::Overview;
use crate::text::{Language, t};
use crate::tournament::swiss::{Card, Why, points, why};
use crate::tournament::{EntryId, Pairing, Score, Slot};

/// Says why the players of one round meet as they do.
pub(super) struct Reasons<'a> {
    overview: &'a Overview,
    seeds: HashMap<EntryId, usize>,
    /// The points before the round, of everyone who is in its pairing.
    before: HashMap<usize, Score>,
}

impl<'a> Reasons<'a> {
    pub fn new(overview: &'a Overview, cards: &[Card], round: impl Iterator<Item = Pairing>) -> Self {
        let seeds = overview.entrants().iter().map(|entrant| entrant.id).zip(0..).collect();
        let mut reasons = Self { overview, seeds, before: HashMap::new() };
        for pairing in round {
            for seed in reasons.seats(&pairing) {
                let earlier = cards[seed].len().min(pairing.round as usize - 1);
                reasons.before.insert(seed, points(&cards[seed][..earlier]));
            }
        }
        reasons
    }

    /// For a round that has been published.
    pub fn of_round(overview: &'a Overview, cards: &[Card], round: u32) -> Self {
        Self::new(
            overview,
            cards,
            overview.schedule.matches().iter().map(|each| each.pairing).filter(|pairing| pairing.round == round),
        )
    }

    fn seats(&self, pairing: &Pairing) -> Vec<usize> {
        let seed = |slot| if let Slot::Entry(entry) = slot { self.seeds.get(&entry).copied() } else { None };
        [pairing.slots.light, pairing.slots.dark].into_iter().filter_map(seed).collect()
    }

    pub fn sentence(&self, l: Language, pairing: &Pairing) -> String {
        let name = |seed: usize| &self.overview.entrants()[seed].player.details.name;
        match why(&self.seats(pairing), &self.before, pairing) {
            Why::ByHand => t!(l, "why-by-hand"),
            Why::FirstRound => t!(l, "why-first-round"),
            Why::EqualPoints(points) => t!(l, "why-equal", points = l.score(points)),
            Why::OddGroup(seed) => t!(l, "why-odd-group", name = name(seed)),
            Why::NoOpponentLeft(seed) => t!(l, "why-no-opponent", name = name(seed)),
            Why::Bye => t!(l, "why-bye"),
        }
    }
}
