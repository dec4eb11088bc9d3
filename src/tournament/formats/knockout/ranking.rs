//! Players are ranked by how far they got.

use std::collections::HashMap;

use crate::referee::Side;
use crate::tournament::model::{EntryId, Part, Schedule, Seat, Slot};
use crate::tournament::ranking::Standing;
use crate::tournament::ranking::results::results;
use crate::tournament::ranking::standings::{in_rank_order, tally};

/// Where a player's tournament ends. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct End {
    round: u32,
    for_the_title: bool,
    won: bool,
}

#[derive(Clone, Copy)]
enum Fate {
    Out(End),
    PlaysIn(Part),
}

pub fn standings(entries: &[EntryId], schedule: &Schedule) -> Vec<Standing> {
    let (fates, mut ends_to_come) = fates(schedule);
    let mut ends: Vec<End> =
        fates.values().filter_map(|fate| if let Fate::Out(end) = fate { Some(*end) } else { None }).collect();
    ends.append(&mut ends_to_come);
    ends.sort_unstable();
    let knockout = schedule.matches().iter().filter(|each| each.pairing.part.is_in_bracket());
    let mut rows = tally(entries, &results(entries, knockout));
    for row in &mut rows {
        (row.rank, row.still_in) = match fates.get(&row.entry) {
            // Where neither finalist came, nobody is first.
            Some(Fate::Out(end)) => {
                ((1 + ends.len() - ends.partition_point(|other| other <= end)).max(if end.won { 1 } else { 2 }), false)
            }
            Some(Fate::PlaysIn(Part::ThirdPlace)) => (3, true),
            Some(Fate::PlaysIn(_)) => (1, true),
            None => (1, false),
        };
    }
    in_rank_order(rows)
}

/// Works out each player's fate so far, and the ends that undecided duels will bring to those who are still in.
fn fates(schedule: &Schedule) -> (HashMap<EntryId, Fate>, Vec<End>) {
    let slots = schedule.slots();
    let mut fates = HashMap::new();
    let mut ends_to_come = Vec::new();
    for duel in schedule.duels() {
        let pairing = duel.pairing();
        let exits = duel.exits();
        let end = |won| End { round: pairing.round, for_the_title: pairing.part != Part::ThirdPlace, won };
        let ways_out =
            [(exits.winner, Slot::WinnerOf(duel.number()), true), (exits.loser, Slot::LoserOf(duel.number()), false)];
        let is_undecided = exits.loser == Seat::Unknown;
        for entry in Side::BOTH.into_iter().filter_map(|side| duel.opener().seats()[side].holder()) {
            // Whoever goes on is seated in a later duel, which then has the last word.
            let fate = if is_undecided {
                Fate::PlaysIn(pairing.part)
            } else {
                Fate::Out(end(exits.winner == Seat::Taken(entry)))
            };
            fates.insert(entry, fate);
        }
        let final_ways = ways_out.into_iter().filter(|(seat, slot, _)| *seat == Seat::Unknown && !slots.contains(slot));
        ends_to_come.extend(final_ways.map(|(_, _, won)| end(won)));
    }
    (fates, ends_to_come)
}
