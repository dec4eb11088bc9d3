//! From a tournament's matches to its players' cards, and from the pairer back to matches.

use std::collections::HashMap;

use super::dutch::{self, Pairs, Terms};
use super::{Card, Round, tie_breaks};
use crate::referee::{BySide, Reason, Side};
use crate::tournament::pairing::Draw;
use crate::tournament::{DrawError, EntryId, Pairing, Part, Schedule, Score, Slot, Standing};

/// Enough rounds to leave one player unbeaten, and one more to sort the places behind, but never all against all.
pub fn suggested_rounds(players: usize) -> u32 {
    let halvings = players.next_power_of_two().ilog2();
    (halvings + 1).min(u32::try_from(players.div_ceil(2)).unwrap_or(u32::MAX)).max(halvings).max(1)
}

/// A player whose match is not yet decided has no entry for that round.
fn cards(seeds: &[EntryId], schedule: &Schedule) -> Vec<Card> {
    let number_of: HashMap<EntryId, usize> = seeds.iter().copied().zip(0..).collect();
    let mut cards = vec![Card::new(); seeds.len()];
    for (_, matches) in schedule.rounds() {
        let mut rounds = vec![Some(Round::Excused(Score::ZERO)); seeds.len()];
        for (each, side) in matches.iter().flat_map(|each| Side::BOTH.map(|side| (each, side))) {
            let numbers = each.seats().map(|seat| number_of.get(&seat.entry()?).copied());
            let Some(own) = numbers[side] else { continue };
            rounds[own] = match (numbers[!side], each.decision().zip(each.scores())) {
                (None, _) => Some(Round::Bye),
                (Some(opponent), Some((decision, _))) if decision.reason == Reason::Forfeit => {
                    Some(Round::Forfeit { opponent, side, won: decision.winner == Some(side) })
                }
                (Some(opponent), decided) => {
                    decided.map(|(_, scores)| Round::Played { opponent, side, score: scores[side] })
                }
            };
        }
        for (card, round) in cards.iter_mut().zip(rounds) {
            card.extend(round);
        }
    }
    cards
}

pub fn standings(seeds: &[EntryId], schedule: &Schedule) -> Vec<Standing> {
    tie_breaks::standings(seeds, &cards(seeds, schedule))
}

pub struct NextRound {
    pub pairings: Vec<Pairing>,
    /// No pairing kept the colour rule, so someone has one colour a third time running, or three more than the other.
    pub colours_relaxed: bool,
}

pub fn first_round(seeds: &[EntryId], rounds: u32) -> Result<Vec<Pairing>, DrawError> {
    Ok(next_round(seeds, &Schedule::default(), rounds)?.pairings)
}

/// Pairs the round after those of the `schedule`, out of `rounds` in all.
pub fn next_round(seeds: &[EntryId], schedule: &Schedule, rounds: u32) -> Result<NextRound, DrawError> {
    if schedule.is_drawn() && !schedule.is_finished() {
        return Err(DrawError::RoundUndecided);
    }
    if schedule.last_round() >= rounds {
        return Err(DrawError::NoRoundsLeft);
    }
    let cards = cards(seeds, schedule);
    // Colours give no advantage here, since a lot decides who starts, so the top seed simply begins with light.
    let terms = Terms {
        is_final_round: schedule.last_round() + 1 == rounds,
        initial_colour: Side::Light,
        excused: &[],
        relax_colours: false,
    };
    let strict = dutch::pair(&cards, &terms);
    let colours_relaxed = strict.is_none();
    let Pairs { tables, bye } =
        strict.or_else(|| dutch::pair(&cards, &Terms { relax_colours: true, ..terms })).ok_or(DrawError::NoPairing)?;
    let (mut draw, slot) = (Draw::after(schedule), |number: usize| Slot::Entry(seeds[number]));
    draw.next_round();
    let byes = bye.map(|number| BySide { light: slot(number), dark: Slot::Empty });
    for slots in tables.into_iter().map(|table| table.map(slot)).chain(byes) {
        draw.add(Part::Main, slots);
    }
    Ok(NextRound { pairings: draw.finish(), colours_relaxed })
}
