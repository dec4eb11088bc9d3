//! Lose once and you are out.

use std::collections::HashMap;

use super::pairing::Draw;
use super::standings::{in_rank_order, results, tally};
use super::{EntryId, Match, Pairing, Part, Schedule, Slot, Standing};
use crate::referee::{BySide, Side};

pub(super) fn draw(seeds: &[EntryId], third_place: bool) -> Vec<Pairing> {
    let slot = |seed: usize| seeds.get(seed).map_or(Slot::Empty, |&entry| Slot::Entry(entry));
    let mut slots: Vec<Slot> = bracket_order(seeds.len().next_power_of_two()).into_iter().map(slot).collect();
    let mut draw = Draw::default();
    loop {
        draw.next_round();
        let (pairs, _) = slots.as_chunks();
        let add = |&[light, dark]: &[Slot; 2]| Slot::WinnerOf(draw.add(Part::Main, BySide { light, dark }));
        let winners: Vec<Slot> = pairs.iter().map(add).collect();
        if winners.len() == 1 {
            break;
        }
        slots = winners;
    }
    // Of three players, the one who loses the semi-final is third without a match.
    if let [Slot::WinnerOf(light), Slot::WinnerOf(dark)] = slots[..]
        && third_place
        && seeds.len() >= 4
    {
        draw.add(Part::ThirdPlace, BySide { light, dark }.map(Slot::LoserOf));
    }
    draw.finish()
}

/// Seeds from 0, top to bottom, so that the best meet as late as they can and get the byes.
fn bracket_order(places: usize) -> Vec<usize> {
    if places == 1 {
        return vec![0];
    }
    bracket_order(places / 2).into_iter().flat_map(|seed| [seed, places - 1 - seed]).collect()
}

/// How many players a round has places for: 2 in the final, 4 in the semi-finals.
pub fn places_in(round: u32, last_round: u32) -> usize {
    2 << (last_round - round)
}

/// Players are ranked by the round in which they went out.
pub(super) fn standings(entries: &[EntryId], schedule: &Schedule) -> Vec<Standing> {
    // Matches come in playing order, so each player's last one stays.
    let mut last_match: HashMap<EntryId, (&Match, Side)> = HashMap::new();
    for each in schedule.matches() {
        last_match.extend(Side::BOTH.into_iter().filter_map(|side| Some((each.seats()[side].entry()?, (each, side)))));
    }
    let mut rows = tally(entries, &results(entries, schedule));
    for row in &mut rows {
        let Some(&(last, side)) = last_match.get(&row.entry) else { continue };
        let beaten = last.winner() == Some(!side);
        row.still_in = last.decision().is_none();
        row.rank = match last.pairing.part {
            Part::ThirdPlace => 3 + usize::from(beaten),
            Part::Main if beaten => places_in(last.pairing.round, schedule.last_round()) / 2 + 1,
            Part::Main => 1,
        };
    }
    in_rank_order(rows)
}
