//! Laying down the rounds of a bracket.

use super::Layout;
use crate::referee::BySide;
use crate::tournament::model::{Draw, Part, Slot};

/// Adds the rounds after the one that `draw` is at. `best_of_with` gives the length of a series by the players left.
pub fn draw(draw: &mut Draw, layout: &Layout, third_place: bool, best_of_with: impl Fn(usize) -> u8) {
    let mut slots = layout.slots();
    loop {
        draw.next_round();
        let best_of = best_of_with(slots.len());
        let winners: Vec<Slot> =
            pairs(&slots).map(|pair| Slot::WinnerOf(draw.add_series(Part::Bracket, pair, best_of))).collect();
        if winners.len() == 1 {
            break;
        }
        slots = winners;
    }
    // Of three players, the one who loses the semi-final is third with a bye, which a latecomer can still turn
    // into a match.
    if let [Slot::WinnerOf(light), Slot::WinnerOf(dark)] = slots[..]
        && third_place
    {
        draw.add_series(Part::ThirdPlace, BySide { light, dark }.map(Slot::LoserOf), best_of_with(4));
    }
}

pub fn pairs(slots: &[Slot]) -> impl Iterator<Item = BySide<Slot>> {
    slots.as_chunks().0.iter().map(|&[light, dark]| BySide { light, dark })
}

/// Counts the players that a round has places for: 2 in the final, 4 in the semi-finals.
pub fn places_in(round: u32, last_round: u32) -> usize {
    2 << (last_round - round)
}
