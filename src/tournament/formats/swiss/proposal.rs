//! The next round as the pairer proposes it, and as the organiser may change it before it is published.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::dutch::{self, Terms};
use super::{Options, Round, ScoreCard, cards, first_colour, points};
use crate::referee::{BySide, Side};
use crate::tournament::formats::DrawError;
use crate::tournament::model::{Draw, Entrant, Pairing, Part, Schedule, Score, Slot};

/// The rule that had to give way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Concession {
    SchoolmatesMeet,
    ColoursRelaxed,
    /// Every pairing repeats a match or a bye, so the lineup is only a start for pairing by hand.
    NoPairing,
}

/// Players by their places among the seeds: light and dark of each table in turn, and last of all any bye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup(pub Vec<usize>);

/// What is wrong with one table, or with the bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    MetBefore,
    SecondBye,
    Schoolmates,
    /// This player would have one colour a third time running.
    ThirdRunning(usize),
}

impl Warning {
    pub fn is_repeat(self) -> bool {
        matches!(self, Self::MetBefore | Self::SecondBye)
    }
}

/// Pairs the round after those of the `schedule`, which must all be decided.
pub fn propose(seeds: &[Entrant], schedule: &Schedule, options: Options) -> (Lineup, Option<Concession>) {
    let (cards, round) = (cards(seeds, schedule), schedule.last_round() + 1);
    let (present, excused): (Vec<usize>, Vec<usize>) =
        (0..seeds.len()).partition(|&seed| seeds[seed].attendance.plays_in(round));
    let mut numbers = HashMap::new();
    let number = |entrant: &Entrant| {
        let next = numbers.len();
        Some(*numbers.entry(school(entrant)?).or_insert(next))
    };
    let schools: Vec<Option<usize>> = seeds.iter().filter(|_| options.schools_apart).map(number).collect();
    let strict = Terms {
        is_final_round: round >= options.rounds_for(seeds.len()),
        // Colours give no advantage where a lot decides who starts, so none is drawn for them.
        initial_colour: first_colour(&cards).unwrap_or(Side::Light),
        excused: &excused,
        groups_apart: &[],
        relax_colours: false,
    };
    let attempts = [
        (Terms { groups_apart: &schools, ..strict }, None),
        (strict, Some(Concession::SchoolmatesMeet)),
        (Terms { relax_colours: true, ..strict }, Some(Concession::ColoursRelaxed)),
    ];
    let Some((pairs, concession)) =
        attempts.iter().find_map(|(terms, concession)| Some((dutch::pair(&cards, terms)?, *concession)))
    else {
        let mut by_points = present;
        by_points.sort_by_key(|&seed| std::cmp::Reverse(points(&cards[seed])));
        return (Lineup(by_points), Some(Concession::NoPairing));
    };
    (Lineup(pairs.tables.iter().flat_map(|table| [table.light, table.dark]).chain(pairs.bye).collect()), concession)
}

/// The round that comes with the draw.
pub fn first_round(seeds: &[Entrant], options: Options) -> Result<Vec<Pairing>, DrawError> {
    let none = Schedule::default();
    let (lineup, _) = propose(seeds, &none, options);
    let why = |seats: &[usize]| Some(if seats.len() == 2 { Why::FirstRound } else { Why::Bye });
    if lineup.0.len() < 2 { Err(DrawError::TooFewPlayers) } else { Ok(lineup.pairings(seeds, &none, why)) }
}

fn school(entrant: &Entrant) -> Option<String> {
    entrant.player.details.school_key()
}

impl Lineup {
    /// Each table's two players, and then the one with the bye.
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

    /// `why` is asked about each table's players, and about the one with the bye.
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

    /// Why the pairer made each table of this lineup.
    pub fn reasons(&self, cards: &[ScoreCard]) -> HashMap<Vec<usize>, Why> {
        let totals: Vec<Score> = cards.iter().map(|card| points(card)).collect();
        let why = |seats: &[usize]| match *seats {
            [light, _] if cards[light].is_empty() => Why::FirstRound,
            [light, dark] if totals[light] == totals[dark] => Why::EqualPoints { halves: totals[light].halves() },
            [light, dark] => {
                let (side, total) = if totals[light] > totals[dark] {
                    (Side::Light, totals[light])
                } else {
                    (Side::Dark, totals[dark])
                };
                let is_odd = self.0.iter().filter(|&&seed| totals[seed] >= total).count() % 2 == 1;
                if is_odd { Why::OddGroup(side) } else { Why::NoOpponentLeft(side) }
            }
            _ => Why::Bye,
        };
        self.seats().map(|seats| (seats.to_vec(), why(seats))).collect()
    }

    pub fn warnings(seats: &[usize], seeds: &[Entrant], cards: &[ScoreCard], options: Options) -> Vec<Warning> {
        let &[light, dark] = seats else {
            let had_one = |seed: &usize| cards[*seed].iter().any(|round| !round.is_played() && !round.is_absence());
            return seats.iter().filter(|seed| had_one(seed)).map(|_| Warning::SecondBye).collect();
        };
        let has_met =
            cards[light].iter().any(|round| matches!(*round, Round::Played { opponent, .. } if opponent == dark));
        let are_schoolmates =
            options.schools_apart && school(&seeds[light]).is_some_and(|own| Some(own) == school(&seeds[dark]));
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
            .chain(are_schoolmates.then_some(Warning::Schoolmates))
            .chain(colours)
            .collect()
    }
}

/// Why two players meet, or one has the bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    ByHand,
    FirstRound,
    EqualPoints {
        halves: u32,
    },
    /// An odd number of players had at least this player's points.
    OddGroup(Side),
    /// This player's own group could not all be paired among themselves.
    NoOpponentLeft(Side),
    /// Dark came after the round was paired.
    Latecomer,
    Bye,
}
