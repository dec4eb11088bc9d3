//! A place in a bracket for a player who comes after the draw.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::referee::{BySide, Side};
use crate::tournament::model::{
    Draw, DrawError, Duel, Entrant, EntryId, Match, MatchId, Pairing, Part, Schedule, Slot,
};

/// Gives a latecomer the bye of the lowest seed, or else an extra match against a winner of the first round. No result
/// may be lost.
pub fn place(entrants: &[Entrant], schedule: &Schedule, late: EntryId) -> Result<Vec<Pairing>, DrawError> {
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
    ways.into_iter().find(|changed| keeps_every_result(schedule, changed)).ok_or(DrawError::NoPlaceLeft)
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

/// Returns the pairings that have one of these slots, each with the slot's substitute in its place.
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
