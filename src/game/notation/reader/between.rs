//! What stands between the turns: spaces and signs, move numbers, labels and remarks.

use super::numbering::{EMPTY_CELL, Number};
use super::{Dialect, Item, Reader};
use crate::game::notation::cursor::{Cursor, END, is_separator};
use crate::game::notation::remarks;
use crate::game::{Fault, MAX_TURNS};

/// Words that programs and web pages put among the turns, and that stand for none.
const LABELS: [&str; 5] = ["white", "black", "beyaz", "siyah", "txt"];

impl<'a> Reader<'a> {
    /// Passes over spaces, move numbers and remarks.
    #[inline]
    pub(super) fn skip_to_word(&mut self) {
        loop {
            self.cursor.eat_while(is_separator);
            let skipped = match self.cursor.peek() {
                b'b' | b'w' | b's' | b't' if !self.cursor.has_digit_second() => {
                    LABELS.iter().any(|word| self.cursor.eat_word(word))
                }
                b'a'..=b'z' => false,
                b'0'..=b'9' => self.move_number(),
                b'/' => self.slash(),
                b'-' => self.dash_between_turns(),
                b'?' if self.is_at_blank() => false,
                _ => remarks::skip(&mut self.cursor, self.is_pgn),
            };
            if !skipped {
                return;
            }
        }
    }

    /// Consumes the slash of `d6 / f4`, which is no sign of a capture.
    fn slash(&mut self) -> bool {
        let mut ahead = self.cursor;
        let found = ahead.eat(b'/') && ahead.peek() != b'x';
        if found {
            self.cursor = ahead;
        }
        found
    }

    /// Consumes the dash of `1. d6 - f4`.
    #[cold]
    fn dash_between_turns(&mut self) -> bool {
        let mut ahead = self.cursor;
        let found =
            ahead.eat(b'-') && ahead.peek() == b' ' && self.number.is_none() && self.turns == self.numbered_turn + 1;
        ahead.eat_spaces();
        let found = found && ahead.peek().is_ascii_lowercase();
        if found {
            self.cursor = ahead;
        }
        found
    }

    /// Whether a question mark or a dash stands here by itself, in the place of a turn.
    #[cold]
    pub(super) fn is_at_blank(&self) -> bool {
        let mut ahead = self.cursor;
        let is_apart = self.cursor.since(0).ends_with(|c: char| c.is_whitespace() || ".,|/".contains(c));
        if !ahead.eat(b'-') {
            ahead.eat_while(|symbol| symbol == b'?');
        }
        is_apart && !self.is_pgn && ahead.at > self.cursor.at && is_separator(ahead.peek())
    }

    /// Consumes `12.`, `12...`, `12)`, `12-` or `12:`.
    fn move_number(&mut self) -> bool {
        let mut ahead = self.cursor;
        ahead.eat_while(|symbol| symbol.is_ascii_digit());
        let digits = ahead.since(self.cursor.at);
        let value = digits.parse().unwrap_or(usize::MAX);
        let mut is_seconds = false;
        let found = if ahead.peek() == b'.' {
            let dots = ahead.at;
            ahead.eat_while(|symbol| symbol == b'.');
            is_seconds = ahead.at - dots > 2;
            true
        } else {
            ahead.eat(b')') || self.dialect != Dialect::Numbers && self.undotted_number(&mut ahead, value)
        };
        if found {
            let (gap, has_one_turn) = rest_of_row(ahead);
            self.number = Some(Number { value, span: (self.cursor.at, ahead.at), is_seconds, gap, has_one_turn });
            self.cursor = ahead;
        }
        found
    }

    /// Whether the digits before `ahead` are a move number. It consumes the dash or colon that makes them one.
    #[cold]
    fn undotted_number(&mut self, ahead: &mut Cursor<'a>, value: usize) -> bool {
        let mut signed = *ahead;
        if self.cursor.is_at_line_start() && !signed.is_at("\t") {
            signed.eat_spaces();
        }
        // In `1-0` and in PlayOK's `1-4` a digit follows.
        if (signed.eat(b'-') || signed.eat(b':')) && matches!(signed.peek(), b' ' | b'\n' | b'a'..=b'z') {
            *ahead = signed;
            return true;
        }
        // A bare number may be half of a point, and skipping that would give every later turn to the wrong player. So
        // it must head its line, and be the one expected unless the lines above have such numbers too.
        let is_expected = self.turns.is_multiple_of(2) && value == self.turns / 2 + 1;
        let found = ahead.is_at_word_end() && self.cursor.is_at_line_start() && (is_expected || self.has_bare_numbers);
        self.has_bare_numbers |= found;
        found
    }

    /// Holds the number that has been read to the turns before it.
    #[inline]
    pub(super) fn check_number(&mut self, number: Number) -> Result<(), Fault> {
        if self.turns == 1 && number.value == 2 && self.numbers_each_turn() {
            self.numbering.counts_single_turns = true;
        }
        self.numbered_turn = self.turns;
        let before = self.numbering;
        let checked = self.numbering.follow(number, self.turns);
        // A result may have the next number before it.
        if checked.is_err() && matches!({ *self }.word(), Some(Item::End(_))) {
            self.numbering = before;
            return Ok(());
        }
        if let Err(Fault::TurnsMissing { turns, .. }) = checked {
            self.turns += turns;
        }
        checked
    }

    /// Whether no turn from here on is without a number before it.
    #[cold]
    fn numbers_each_turn(mut self) -> bool {
        for _ in 0..MAX_TURNS {
            let _ = self.turn();
            self.skip_to_word();
            if self.cursor.is_done() || matches!({ self }.word(), Some(Item::End(_))) {
                break;
            }
            if self.number.take().is_none() {
                return false;
            }
        }
        true
    }
}

/// Measures the space after a move number, and says whether its line has only one word after that.
fn rest_of_row(mut cursor: Cursor) -> (usize, bool) {
    let start = cursor.at;
    cursor.eat_while(|symbol| matches!(symbol, b' ' | b',' | b'|' | b'/'));
    let gap = cursor.since(start).chars().map(|sign| if "\t,|/".contains(sign) { EMPTY_CELL + 1 } else { 1 }).sum();
    // The usual single space needs no look at the rest of the line.
    if gap <= EMPTY_CELL {
        return (gap, false);
    }
    cursor.eat_while(|symbol| !is_separator(symbol));
    cursor.eat_while(|symbol| symbol != END && is_separator(symbol));
    (gap, cursor.peek() == END)
}
