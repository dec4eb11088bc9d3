//! Lose once and you are out, or in a double knockout twice.

mod layout;
mod ranking;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::referee::BySide;
use crate::tournament::model::{Draw, Part, Slot};
pub use layout::Layout;
pub use ranking::standings;

/// What the organiser decides about a knockout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = KnockoutOptions)]
pub struct Options {
    /// The losers of the semi-finals play each other.
    pub third_place: bool,
    /// One of [`Self::LENGTHS`].
    pub best_of: u8,
    /// Series are played once this many players are left: 2 is the final alone. Without it, in every round.
    pub best_of_from: Option<usize>,
    /// Players of one school do not meet in the first round, as far as the field allows.
    pub schools_apart: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { third_place: true, best_of: 1, best_of_from: None, schools_apart: false }
    }
}

impl Options {
    pub const LENGTHS: [u8; 3] = [1, 3, 5];

    fn best_of_with(self, places: usize) -> u8 {
        if self.best_of_from.is_none_or(|from| places <= from) { self.best_of } else { 1 }
    }
}

pub fn draw(draw: &mut Draw, layout: &Layout, options: Options) {
    let mut slots = layout.slots();
    loop {
        draw.next_round();
        let best_of = options.best_of_with(slots.len());
        let winners: Vec<Slot> =
            pairs(&slots).map(|pair| Slot::WinnerOf(draw.add_series(Part::Bracket, pair, best_of))).collect();
        if winners.len() == 1 {
            break;
        }
        slots = winners;
    }
    // Of three players, the one who loses the semi-final is third with a bye, which a latecomer can still turn into a match.
    if let [Slot::WinnerOf(light), Slot::WinnerOf(dark)] = slots[..]
        && options.third_place
    {
        draw.add_series(Part::ThirdPlace, BySide { light, dark }.map(Slot::LoserOf), options.best_of_with(4));
    }
}

pub fn pairs(slots: &[Slot]) -> impl Iterator<Item = BySide<Slot>> {
    slots.as_chunks().0.iter().map(|&[light, dark]| BySide { light, dark })
}

/// How many players a round has places for: 2 in the final, 4 in the semi-finals.
pub fn places_in(round: u32, last_round: u32) -> usize {
    2 << (last_round - round)
}
