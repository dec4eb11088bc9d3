//! What one line leaves open, and its list as a whole settles.

use super::{Setting, read, tokens};
use crate::files::sheet::Row;

/// The habits are judged by so many rows.
const SAMPLE: usize = 200;
/// A list's numbering may skip a few numbers, where lines were deleted.
const LONGEST_STEP: u32 = 4;

#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub(super) commas: Commas,
    /// The number before a name counts the lines, and is not the pupil's.
    pub numbers_its_lines: bool,
}

/// What a comma between two runs of words means.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Commas {
    #[default]
    Unknown,
    /// As in `Ak, Ada`.
    AfterSurnames,
    BetweenPupils,
}

impl Habits {
    pub fn of(rows: &[Row]) -> Self {
        let cells = || rows.iter().take(SAMPLE).flat_map(Row::filled).map(|(_, cell)| cell);
        let mut turned_round = 0;
        let mut listed = 0;
        for cell in cells().filter(|cell| cell.contains(',')) {
            match &read(cell, Setting::Line, Self::default()).people[..] {
                people if people.iter().any(|person| person.is_turned_round) => turned_round += 1,
                [_, _, ..] => listed += 1,
                _ => {}
            }
        }
        let commas = match () {
            () if turned_round > listed => Commas::AfterSurnames,
            () if listed > 0 => Commas::BetweenPupils,
            () => Commas::Unknown,
        };
        let numbers: Vec<u32> = rows.iter().take(SAMPLE).filter_map(leading_number).collect();
        // Pupils' numbers may rise in small steps too, but do not start at 1.
        let step = if numbers.first() == Some(&1) { LONGEST_STEP } else { 1 };
        let counts = |pair: &&[u32]| pair[1] == 1 || (pair[0]..=pair[0] + step).contains(&pair[1]);
        let numbers_its_lines = match numbers[..] {
            [only] => only < 100,
            _ => numbers.windows(2).filter(counts).count() * 2 + 1 >= numbers.len(),
        };
        Self { commas, numbers_its_lines }
    }
}

fn leading_number(row: &Row) -> Option<u32> {
    let (_, cell) = row.filled().find(|(_, cell)| cell.contains(char::is_alphabetic))?;
    let has_digit = tokens::of(cell).iter().take(3).any(|token| token.kind == tokens::Kind::Number);
    let phrase = has_digit.then(|| read(cell, Setting::Line, Habits::default()))?;
    phrase.numbering.filter(|_| !phrase.people.is_empty())?.parse().ok()
}
