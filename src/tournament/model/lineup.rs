//! A round before it is published, as a format proposes it and as the organiser may change it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::score_card::{Round, ScoreCard};
use super::{Draw, DrawError, Entrant, Pairing, Part, Schedule, Slot, Why};
use crate::referee::{BySide, Side};

/// The next round as a format would pair it.
pub struct Proposal {
    pub lineup: Lineup,
    pub concession: Option<Concession>,
    /// Why the players of each table meet, and why the last has the bye.
    pub reasons: HashMap<Vec<usize>, Why>,
}

impl Proposal {
    /// Turns the proposal for a tournament without rounds into its draw.
    pub fn as_first_round(&self, seeds: &[Entrant]) -> Result<Vec<Pairing>, DrawError> {
        if self.lineup.0.len() < 2 {
            return Err(DrawError::TooFewPlayers);
        }
        Ok(self.lineup.pairings(seeds, &Schedule::default(), |seats| self.reasons.get(seats).copied()))
    }
}

/// The rule that had to give way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Concession {
    SchoolmatesMeet,
    ColoursRelaxed,
    /// Every pairing repeats a match or a bye, so the lineup is only a start for pairing by hand.
    NoPairing,
}

/// A lineup lists players by their places among the seeds: light and dark of each table in turn, and last of all any
/// bye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup(pub Vec<usize>);

/// What is wrong with one table, or with the bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    MetBefore,
    SecondBye,
    Schoolmates,
    /// The two have a separation that holds in this round.
    Forbidden,
    /// This player would have one colour a third time running.
    ThirdRunning(usize),
}

impl Warning {
    /// Whether a round with this is published only on confirmation.
    pub fn breaks_a_rule(self) -> bool {
        matches!(self, Self::MetBefore | Self::SecondBye | Self::Forbidden)
    }
}

impl Lineup {
    /// Returns each table's two players, and then the one with the bye.
    pub fn seats(&self) -> impl Iterator<Item = &[usize]> {
        self.0.chunks(2)
    }

    pub fn has_the_players_of(&self, other: &Self) -> bool {
        let [mut own, mut others] = [self.0.clone(), other.0.clone()];
        own.sort_unstable();
        others.sort_unstable();
        own == others
    }

    pub fn swap(&mut self, a: usize, b: usize) {
        if let [Some(a), Some(b)] = [a, b].map(|player| self.0.iter().position(|&seated| seated == player)) {
            self.0.swap(a, b);
        }
    }

    /// Turns the lineup into pairings. `why` is asked about each table's players, and about the one with the bye.
    pub fn pairings(&self, seeds: &[Entrant], after: &Schedule, why: impl Fn(&[usize]) -> Option<Why>) -> Vec<Pairing> {
        let mut draw = Draw::after(after);
        draw.next_round();
        for seats in self.seats() {
            let slot = |nth: usize| seats.get(nth).map_or(Slot::Empty, |&seed| Slot::Entry(seeds[seed].id));
            draw.add(Part::Main, BySide { light: slot(0), dark: slot(1) });
        }
        draw.finish()
            .into_iter()
            .zip(self.seats())
            .map(|(pairing, seats)| Pairing { why: why(seats), ..pairing })
            .collect()
    }

    pub fn warnings(seats: &[usize], seeds: &[Entrant], cards: &[ScoreCard], schools_apart: bool) -> Vec<Warning> {
        let &[light, dark] = seats else {
            let had_one = |seed: &usize| cards[*seed].iter().any(|round| !round.is_played() && !round.is_absence());
            return seats.iter().filter(|seed| had_one(seed)).map(|_| Warning::SecondBye).collect();
        };
        let has_met =
            cards[light].iter().any(|round| matches!(*round, Round::Played { opponent, .. } if opponent == dark));
        let school = |seed: usize| seeds[seed].player.details.school_key();
        let are_schoolmates = schools_apart && school(light).is_some_and(|own| Some(own) == school(dark));
        let round = u32::try_from(cards[light].len() + 1).unwrap_or(u32::MAX);
        let is_forbidden =
            seeds[light].separations.iter().any(|each| each.holds_in(round) && seeds[dark].separations.contains(each));
        let runs_on = |&(seed, now): &(usize, Side)| {
            let colours = cards[seed]
                .iter()
                .rev()
                .filter_map(|round| if let Round::Played { side, .. } = round { Some(*side) } else { None });
            colours.take(2).eq([now, now])
        };
        let colours = [(light, Side::Light), (dark, Side::Dark)]
            .into_iter()
            .filter(runs_on)
            .map(|(seed, _)| Warning::ThirdRunning(seed));
        has_met
            .then_some(Warning::MetBefore)
            .into_iter()
            .chain(is_forbidden.then_some(Warning::Forbidden))
            .chain(are_schoolmates.then_some(Warning::Schoolmates))
            .chain(colours)
            .collect()
    }
}
