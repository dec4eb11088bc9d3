//! Pairing the next round, with a rule giving way where the Dutch system finds no pairing.

use std::collections::HashMap;

use super::Swiss;
use super::dutch::{self, Terms};
use crate::referee::Side;
use crate::tournament::model::score_card::{ScoreCard, cards, first_colour, points};
use crate::tournament::model::{Concession, Entrant, Lineup, Proposal, Schedule, Score, Separation, Watch, Why};

/// Pairs the round after those of the `schedule`, which must all be decided.
pub fn propose(seeds: &[Entrant], schedule: &Schedule, options: Swiss, watch: &Watch) -> Proposal {
    let cards = cards(seeds, schedule);
    let round = schedule.last_round() + 1;
    let (present, excused): (Vec<usize>, Vec<usize>) =
        (0..seeds.len()).partition(|&seed| seeds[seed].attendance.plays_in(round));
    let mut numbers = HashMap::new();
    let number = |entrant: &Entrant| {
        let next = numbers.len();
        Some(*numbers.entry(entrant.player.details.school_key()?).or_insert(next))
    };
    let schools: Vec<Option<usize>> = seeds.iter().filter(|_| options.schools_apart).map(number).collect();
    let forbidden = Separation::forbidden(seeds.iter().map(|each| &each.separations[..]), round);
    let strict = Terms {
        is_final_round: round >= options.rounds_for(seeds.len()),
        // Colours give no advantage where a lot decides who starts, so none is drawn for them.
        initial_colour: first_colour(&cards).unwrap_or(Side::Light),
        excused: &excused,
        groups_apart: &[],
        forbidden: &forbidden,
        relax_colours: false,
    };
    let attempts = [
        (Terms { groups_apart: &schools, ..strict }, None),
        (strict, Some(Concession::SchoolmatesMeet)),
        (Terms { relax_colours: true, ..strict }, Some(Concession::ColoursRelaxed)),
    ];
    let Some((pairs, concession)) =
        attempts.iter().find_map(|(terms, concession)| Some((dutch::pair_watched(&cards, terms, watch)?, *concession)))
    else {
        let mut by_points = present;
        by_points.sort_by_key(|&seed| std::cmp::Reverse(points(&cards[seed])));
        let lineup = Lineup(by_points);
        let reasons = lineup.seats().map(|seats| (seats.to_vec(), Why::LastResort)).collect();
        return Proposal { lineup, concession: Some(Concession::NoPairing), reasons };
    };
    let lineup = Lineup(pairs.tables.iter().flat_map(|table| [table.light, table.dark]).chain(pairs.bye).collect());
    Proposal { reasons: reasons(&lineup, &cards), lineup, concession }
}

/// Says why the pairer made each table of this lineup.
fn reasons(lineup: &Lineup, cards: &[ScoreCard]) -> HashMap<Vec<usize>, Why> {
    let totals: Vec<Score> = cards.iter().map(|card| points(card)).collect();
    let why = |seats: &[usize]| match *seats {
        [light, _] if cards[light].is_empty() => Why::FirstRound,
        [light, dark] if totals[light] == totals[dark] => Why::EqualPoints { halves: totals[light].halves() },
        [light, dark] => {
            let (side, total) =
                if totals[light] > totals[dark] { (Side::Light, totals[light]) } else { (Side::Dark, totals[dark]) };
            let is_odd = lineup.0.iter().filter(|&&seed| totals[seed] >= total).count() % 2 == 1;
            if is_odd { Why::OddGroup(side) } else { Why::NoOpponentLeft(side) }
        }
        _ => Why::Bye,
    };
    lineup.seats().map(|seats| (seats.to_vec(), why(seats))).collect()
}
