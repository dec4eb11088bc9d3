//! Holding a list to its move numbers. A turn that is left blank would give every later stone to the wrong player.

use std::ops::Range;

use crate::game::Fault;

/// A move number that has been read, and waits for its turn.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: usize,
    /// These are its first byte and the one after its last.
    pub span: (usize, usize),
    /// It has the dots that mark the second player's turn, as in `12...`.
    pub is_seconds: bool,
    /// This says how wide the space is between it and its turn.
    pub gap: usize,
    /// Its line has that one turn.
    pub has_one_turn: bool,
}

impl Number {
    pub fn span(self) -> Range<usize> {
        self.span.0..self.span.1
    }
}

#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// This is the last number, and how many turns came before its line.
    last: usize,
    turns_before: usize,
    /// Each turn has a number of its own, and not each pair.
    pub counts_single_turns: bool,
    /// This is the gap after the first number.
    usual_gap: usize,
}

impl Numbering {
    pub const START: Self = Self { last: 1, turns_before: 0, counts_single_turns: false, usual_gap: 0 };

    /// Takes in the number that stands after so many `turns`, and says what is wrong with it. Numbers may be left out,
    /// repeated or started afresh, as long as each stands before a turn of the right player.
    #[inline]
    pub fn follow(&mut self, number: Number, turns: usize) -> Result<(), Fault> {
        let written = turns - self.turns_before;
        let turns_to_a_number = if self.counts_single_turns { 1 } else { 2 };
        if turns == 0 {
            self.usual_gap = number.gap;
        }
        let has_empty_cell = number.has_one_turn && number.gap >= self.usual_gap + EMPTY_CELL;
        let is_seconds = number.is_seconds || has_empty_cell || number.value == self.last && written == 1;
        let offset = usize::from(is_seconds && !self.counts_single_turns);
        let due = (number.value.saturating_sub(self.last)).saturating_mul(turns_to_a_number).saturating_add(offset);
        let is_right_player = self.counts_single_turns || written % 2 == offset;
        // A longer jump is more likely a slip in the number than so many lost turns.
        let missing = match due.saturating_sub(written) {
            missing @ 1..=MOST_MISSING => missing,
            0 if is_right_player || written > due && number.value > self.last => 0,
            0 => 1,
            _ => 2 - usize::from(!is_right_player),
        };
        self.last = number.value;
        self.turns_before = (turns + missing).saturating_sub(offset);
        match missing {
            0 if is_right_player => Ok(()),
            0 => Err(Fault::TurnTooMany { number: number.value }),
            _ => Err(Fault::TurnsMissing { number: number.value, turns: missing }),
        }
    }
}

/// A gap that is so much wider than usual is the first player's cell, left empty.
pub(super) const EMPTY_CELL: usize = 3;
/// No more turns than this are taken to be missing at one place.
const MOST_MISSING: usize = 4;
