//! Who plays whom next, of those who wait.

use std::collections::HashMap;

use crate::referee::{BySide, Side};
use crate::tournament::model::{Draw, Entrant, EntryId, Match, Pairing, Part, Schedule, Score, Slot, Why, present};

/// What a player has done so far.
#[derive(Default)]
struct Record {
    /// The opponents are in playing order.
    opponents: Vec<EntryId>,
    points: Score,
    /// The games with the light stones, less those with the dark.
    light_lead: i32,
}

/// Pairs those who are `waiting`, beginning with whoever has waited longest.
pub fn pair(seeds: &[Entrant], schedule: &Schedule, waiting: &[EntryId]) -> Vec<Pairing> {
    let records = records(seeds, schedule);
    let are_alone = present(seeds, schedule).len() == 2;
    let has_just_met = |one: EntryId, other: EntryId| records[&one].opponents.last() == Some(&other);
    let mut draw = Draw::after(schedule);
    draw.round = 1;
    let mut line = waiting.to_vec();
    while !line.is_empty() {
        let first = line.remove(0);
        let own = &records[&first];
        let may_meet =
            |&(_, &other): &(usize, &EntryId)| are_alone || !has_just_met(first, other) && !has_just_met(other, first);
        // Half a point of difference weighs as much as one place in the line.
        let unsuitability = |&(place, other): &(usize, &EntryId)| {
            let meetings = own.opponents.iter().filter(|&opponent| opponent == other).count();
            (meetings, place + own.points.halves().abs_diff(records[other].points.halves()) as usize)
        };
        if let Some((place, _)) = line.iter().enumerate().filter(may_meet).min_by_key(unsuitability) {
            let second = line.remove(place);
            let players = BySide { light: first, dark: second };
            let players = if own.light_lead <= records[&second].light_lead { players } else { players.swapped() };
            draw.add(Part::Main, players.map(Slot::Entry));
        }
    }
    draw.finish().into_iter().map(|pairing| Pairing { why: Some(Why::LongestWait), ..pairing }).collect()
}

fn records(seeds: &[Entrant], schedule: &Schedule) -> HashMap<EntryId, Record> {
    let mut records: HashMap<EntryId, Record> = seeds.iter().map(|each| (each.id, Record::default())).collect();
    // A match whose result was undone may have been called again after later ones.
    let mut matches: Vec<&Match> = schedule.matches().iter().collect();
    matches.sort_by_key(|each| each.timing.called);
    for (each, players) in matches.into_iter().filter_map(|each| Some((each, each.players()?))) {
        for side in Side::BOTH {
            let record = records.entry(players[side]).or_default();
            record.opponents.push(players[!side]);
            record.points = record.points + each.scores().map_or(Score::ZERO, |scores| scores[side]);
            record.light_lead += if side == Side::Light { 1 } else { -1 };
        }
    }
    records
}
