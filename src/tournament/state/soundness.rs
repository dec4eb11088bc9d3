//! Checks that the matches of an event file have the shape of a draw, which seating, ranking and the charts rely on.

use std::collections::HashSet;

use super::{Finals, Setup};
use crate::referee::Side;
use crate::tournament::formats::knockout::Knockout;
use crate::tournament::model::{Duel, EntryId, Match, Part, Schedule, Series, Slot};

/// The limit is more than a double round robin with a latecomer in every round could have.
const MOST_ROUNDS: u32 = 1_000;

pub fn is_sound(setup: &Setup, entries: &HashSet<EntryId>, schedule: &Schedule) -> bool {
    let matches = schedule.matches();
    let numbers: HashSet<u32> = matches.iter().map(|each| each.pairing.number).collect();
    let stage = |each: &Match| (each.pairing.part.is_in_bracket(), each.pairing.part == Part::PlayOff);
    numbers.len() == matches.len()
        && numbers.iter().all(|number| (1..u32::MAX / 2).contains(number))
        && schedule.last_round() <= MOST_ROUNDS
        && schedule.has_every_round()
        && matches.is_sorted_by_key(stage)
        && matches.iter().all(|each| fits(setup, entries, schedule, each))
        && schedule.rounds().all(|(_, round)| round.iter().all(|each| stage(each) == stage(&round[0])))
        && schedule.rounds().all(|(_, round)| round.iter().all(|each| each.pairing.date == round[0].pairing.date))
        && if setup.format.has_rounds() {
            schedule.rounds().all(|(_, round)| seats_each_once(round))
        } else {
            schedule.last_round() <= 1 && matches.chunks(1).all(seats_each_once)
        }
        && has_whole_trees(schedule)
}

fn fits(setup: &Setup, entries: &HashSet<EntryId>, schedule: &Schedule, each: &Match) -> bool {
    let pairing = each.pairing;
    let is_earlier = |number| {
        schedule.numbered(number).is_some_and(|other| (other.pairing.round, number) < (pairing.round, pairing.number))
    };
    let slot_fits = |side| match pairing.slots[side] {
        Slot::Entry(entry) => entries.contains(&entry),
        Slot::WinnerOf(number) | Slot::LoserOf(number) => pairing.part.is_in_bracket() && is_earlier(number),
        Slot::Empty => pairing.part.is_in_bracket() || setup.format.pairs_from_results() && side == Side::Dark,
    };
    let part_fits =
        setup.format.parts().contains(&pairing.part) || setup.finals.is_some() && Finals::PARTS.contains(&pairing.part);
    let series_fits = |Series { nth, best_of }| {
        let follows = |before: &Match| {
            before.pairing.round == pairing.round && before.pairing.series == Some(Series { nth: nth - 1, best_of })
        };
        pairing.part.is_in_bracket()
            && Knockout::LENGTHS.contains(&best_of)
            && (1..=best_of).contains(&nth)
            && (nth == 1 || schedule.numbered(pairing.number - 1).is_some_and(follows))
    };
    Side::BOTH.into_iter().all(slot_fits)
        && part_fits
        && pairing.is_outside_rounds() != setup.format.has_rounds()
        && (pairing.date.is_none() || setup.format.plays_by_evenings())
        && (!each.is_sat_out() || each.is_bye())
        && pairing.series.is_none_or(series_fits)
        && pairing.table.is_none_or(|table| table < u32::MAX / 2)
        && (each.ruling.is_none() || each.holders().is_some())
}

fn seats_each_once(round: &[Match]) -> bool {
    let mut seated = HashSet::new();
    let slots = round
        .iter()
        .filter(|each| !each.pairing.is_sequel())
        .flat_map(|each| Side::BOTH.map(|side| each.pairing.slots[side]));
    slots.filter(|&slot| slot != Slot::Empty).all(|slot| seated.insert(slot))
}

/// Whether each round of a bracket has half the duels of the one before it, down to one, and on the losers' side each
/// size twice.
fn has_whole_trees(schedule: &Schedule) -> bool {
    let sizes = |part| {
        let duels: Vec<Duel> = schedule.duels().filter(|duel| duel.pairing().part == part).collect();
        let rounds = duels.chunk_by(|a, b| a.pairing().round == b.pairing().round);
        rounds.rev().map(|round| (round[0].pairing().round, round.len())).collect::<Vec<_>>()
    };
    let doubles = |part, every: usize| {
        sizes(part).iter().enumerate().all(|(back, &(_, size))| {
            Some(size) == 1_usize.checked_shl(u32::try_from(back / every).unwrap_or(u32::MAX))
        })
    };
    let ends_the_draw = sizes(Part::Bracket)
        .iter()
        .zip((0..=schedule.last_round()).rev())
        .all(|(&(round, _), expected)| round == expected);
    doubles(Part::Bracket, 1)
        && doubles(Part::Losers, 2)
        && sizes(Part::GrandFinal).len() == usize::from(schedule.has_losers_side())
        && doubles(Part::GrandFinal, 1)
        && (schedule.has_losers_side() || ends_the_draw)
}
