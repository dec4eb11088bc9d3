//! A place for a player who comes after the draw, which leaves every pair that is made as it is.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::swiss::Why;
use super::{DrawError, Format, groups};
use crate::referee::{BySide, Side};
use crate::tournament::model::{Draw, Duel, Entrant, EntryId, Match, MatchId, Pairing, Part, Schedule, Slot};

/// The pairings that are new or changed. The `entrants` are in seed order, and do not have the `late` one.
pub fn place(
    format: Format,
    entrants: &[Entrant],
    schedule: &Schedule,
    late: EntryId,
) -> Result<Vec<Pairing>, DrawError> {
    if format.is_knockout() {
        return in_bracket(entrants, schedule, late).ok_or(DrawError::NoPlaceLeft);
    }
    if schedule.last_main_round() < schedule.last_round() {
        return Err(DrawError::NoPlaceLeft);
    }
    match format.swiss_rounds(entrants.len()) {
        Some(rounds) if schedule.is_finished() && schedule.last_round() >= rounds => Err(DrawError::NoPlaceLeft),
        Some(_) => Ok(in_swiss_round(entrants, schedule, late).into_iter().collect()),
        None => Ok(in_round_robin(entrants, schedule, late, format.cycles())),
    }
}

/// The bye of the lowest seed, or else an extra match against a winner of the first round. No result may be lost.
fn in_bracket(entrants: &[Entrant], schedule: &Schedule, late: EntryId) -> Option<Vec<Pairing>> {
    let seeds: HashMap<EntryId, usize> = entrants.iter().map(|entrant| entrant.id).zip(0..).collect();
    let best_seed =
        |duel: Duel| Side::BOTH.into_iter().filter_map(|side| seeds.get(&duel.opener().seats()[side].holder()?)).min();
    let is_bye = |duel: Duel| duel.pairing().slots.dark == Slot::Empty;
    let mut openings: Vec<Duel> =
        schedule.duels().filter(|duel| (duel.pairing().round, duel.pairing().part) == (1, Part::Bracket)).collect();
    openings.sort_by_key(|&duel| (!is_bye(duel), Reverse(best_seed(duel))));
    let ways = openings.into_iter().filter_map(|duel| {
        if is_bye(duel) {
            Some(redirect(duel.matches(), &[(Slot::Empty, Slot::Entry(late))]))
        } else {
            extra_match(schedule, duel, late)
        }
    });
    ways.into_iter().find(|changed| keeps_every_result(schedule, changed))
}

fn extra_match(schedule: &Schedule, after: Duel, late: EntryId) -> Option<Vec<Pairing>> {
    let (winner, loser) = (Slot::WinnerOf(after.number()), Slot::LoserOf(after.number()));
    let has_one = schedule.of_part(Part::Extra).any(|extra| extra.pairing.slots.light == winner);
    if has_one || !schedule.slots().contains(&winner) {
        return None;
    }
    let mut draw = Draw::after(schedule);
    draw.round = after.pairing().round;
    let extra = draw.add(Part::Extra, BySide { light: winner, dark: Slot::Entry(late) });
    let mut detours = vec![(winner, Slot::WinnerOf(extra))];
    // The losers' side has one place for the two who lose here.
    if schedule.has_losers_side() {
        detours
            .push((loser, Slot::WinnerOf(draw.add(Part::Extra, BySide { light: loser, dark: Slot::LoserOf(extra) }))));
    }
    Some([draw.finish(), redirect(schedule.matches(), &detours)].concat())
}

/// The pairings that have one of these slots, with its substitute.
fn redirect(matches: &[Match], detours: &[(Slot, Slot)]) -> Vec<Pairing> {
    let substitute = |slot| detours.iter().find(|&&(from, _)| from == slot).map_or(slot, |&(_, to)| to);
    let redirected = |each: &Match| {
        Some(Pairing { slots: each.pairing.slots.map(substitute), ..each.pairing }).filter(|new| *new != each.pairing)
    };
    matches.iter().filter_map(redirected).collect()
}

fn keeps_every_result(before: &Schedule, changed: &[Pairing]) -> bool {
    let with_ruling = before.matches().iter().filter(|each| each.ruling.is_some());
    let had: HashMap<MatchId, _> = with_ruling.filter_map(|each| Some((each.id, each.holders()?))).collect();
    before.amended(changed).void_reseated(|id| had.get(&id).copied()).is_empty()
}

/// While a round is being played: against the player with the bye, or at a new table against another latecomer.
fn in_swiss_round(entrants: &[Entrant], schedule: &Schedule, late: EntryId) -> Option<Pairing> {
    let (round, matches) = schedule.rounds().last().filter(|_| !schedule.is_finished())?;
    let free: Vec<EntryId> =
        entrants.iter().filter(|entrant| entrant.attendance.plays_in(round)).map(|entrant| entrant.id).collect();
    let has_bye = |each: &&Match| each.is_bye() && each.seats().light.entry().is_some_and(|own| free.contains(&own));
    let pairing = if let Some(bye) = matches.iter().find(has_bye) {
        Pairing { slots: BySide { dark: Slot::Entry(late), ..bye.pairing.slots }, ..bye.pairing }
    } else {
        let slots = schedule.slots();
        let waiting = free.into_iter().map(Slot::Entry).find(|slot| !slots.contains(slot))?;
        let mut draw = Draw::after(schedule);
        draw.add(Part::Main, BySide { light: waiting, dark: Slot::Entry(late) });
        draw.finish().pop()?
    };
    Some(Pairing { why: Some(Why::Latecomer), ..pairing })
}

/// Against each player of the smallest group, in the first round in which both are free.
fn in_round_robin(entrants: &[Entrant], schedule: &Schedule, late: EntryId, cycles: usize) -> Vec<Pairing> {
    let mut groups = groups::members(entrants, schedule);
    for members in groups.values_mut() {
        members.retain(|member| member.attendance.departure.is_none());
    }
    let smallest =
        groups.into_iter().filter(|(_, members)| !members.is_empty()).min_by_key(|(_, members)| members.len());
    let (group, opponents) = smallest.unwrap_or_default();
    let slots = |each: &Match| Side::BOTH.map(|side| (each.pairing.round, each.pairing.slots[side]));
    let mut busy: HashSet<(u32, Slot)> = schedule.matches().iter().flat_map(slots).collect();
    let mut draw = Draw::after(schedule);
    draw.group = group;
    for (cycle, (nth, opponent)) in
        (0..cycles).flat_map(|cycle| opponents.iter().enumerate().map(move |each| (cycle, each)))
    {
        let pair = BySide { light: late, dark: opponent.id }.map(Slot::Entry);
        draw.round = 1;
        while busy.contains(&(draw.round, pair.light)) || busy.contains(&(draw.round, pair.dark)) {
            draw.next_round();
        }
        busy.insert((draw.round, pair.light));
        draw.add(Part::Main, if (cycle + nth) % 2 == 0 { pair } else { pair.swapped() });
    }
    draw.finish()
}
