use std::ops::Range;

use super::cursor::{Cursor, is_separator};
use crate::game::{Claim, Fault, Player, Point, Turn};

const PASSES: [&str; 4] = ["pass", "pas", "p", "--"];

const RESULTS: [(&str, Option<Claim>); 4] = [
    ("1-0", Some(Claim::Winner(Player::First))),
    ("0-1", Some(Claim::Winner(Player::Second))),
    ("1/2-1/2", Some(Claim::Draw)),
    ("*", None),
];

/// The most of an unreadable word that is quoted back.
const QUOTE_LENGTH: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Item {
    Turn(Turn),
    /// `None` is the `*` of an unfinished game.
    Result(Option<Claim>),
}

/// Yields the turns of a move list, each with its place in the text.
pub(in crate::game) struct Reader<'a> {
    cursor: Cursor<'a>,
    turns: usize,
}

/// Why a word is not a turn. The words are quoted later, to keep the fast path small.
enum Misread {
    NoSuchPoint(Range<usize>),
    DoubleCapture,
    Unreadable,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { cursor: Cursor::new(text), turns: 0 }
    }

    /// Consumes `12.`, `12...` or `12)`.
    fn move_number(&mut self) -> bool {
        let mut ahead = self.cursor;
        ahead.eat_while(|symbol| symbol.is_ascii_digit());
        let found = if ahead.peek() == b'.' {
            ahead.eat_while(|symbol| symbol == b'.');
            true
        } else {
            // A bare number may be half of a point, and skipping that would give every later
            // turn to the wrong player. So it must head its line and be the one expected.
            ahead.eat(b')')
                || ahead.is_at_word_end()
                    && self.cursor.is_at_line_start()
                    && self.turns.is_multiple_of(2)
                    && ahead.since(self.cursor.at).parse() == Ok(self.turns / 2 + 1)
        };
        if found {
            self.cursor = ahead;
        }
        found
    }

    fn item(&mut self) -> Result<Item, Misread> {
        if let b'p' | b'-' | b'0' | b'1' | b'*' = self.cursor.peek() {
            if PASSES.iter().any(|word| self.cursor.eat_word(word)) {
                return Ok(Item::Turn(Turn::Pass));
            }
            if let Some(&(_, claim)) = RESULTS.iter().find(|(word, _)| self.cursor.eat_word(word)) {
                return Ok(Item::Result(claim));
            }
        }
        let first = self.point()?;
        let second = if self.sign(b'-') || self.is_at_point() { Some(self.point()?) } else { None };
        let takes = if self.sign(b'x') { Some(self.point()?) } else { None };
        if takes.is_some() && self.sign(b'x') {
            return Err(Misread::DoubleCapture);
        }
        self.cursor.eat_while(|symbol| matches!(symbol, b'!' | b'?'));
        if !self.cursor.is_at_word_end() {
            return Err(Misread::Unreadable);
        }
        Ok(Item::Turn(Turn::Stone { from: second.and(Some(first)), to: second.unwrap_or(first), takes }))
    }

    /// Whether a second point follows with no dash, as in `d6d5`.
    fn is_at_point(&self) -> bool {
        matches!(self.cursor.peek(), b'a'..=b'g')
    }

    /// Consumes a sign between two points, with the spaces around it.
    fn sign(&mut self, sign: u8) -> bool {
        let mut ahead = self.cursor;
        ahead.eat_while(|symbol| symbol == b' ');
        // A doubled dash is a pass.
        let found = ahead.eat(sign) && ahead.peek() != sign;
        if found {
            ahead.eat_while(|symbol| symbol == b' ');
            self.cursor = ahead;
        }
        found
    }

    fn point(&mut self) -> Result<Point, Misread> {
        let mut ahead = self.cursor;
        let (letter, digit) = (ahead.advance(), ahead.advance());
        if !letter.is_ascii_lowercase() || !digit.is_ascii_digit() {
            return Err(Misread::Unreadable);
        }
        let span = self.cursor.at..ahead.at;
        self.cursor = ahead;
        Point::from_ascii(letter, digit).ok_or(Misread::NoSuchPoint(span))
    }

    #[cold]
    fn fault(&mut self, start: usize, misread: Misread) -> Fault {
        self.cursor.eat_while(|symbol| !is_separator(symbol));
        match misread {
            Misread::NoSuchPoint(span) => Fault::NoSuchPoint(self.cursor.since(0)[span].to_ascii_lowercase()),
            Misread::DoubleCapture => Fault::DoubleCapture,
            Misread::Unreadable => Fault::Unreadable(self.cursor.since(start).chars().take(QUOTE_LENGTH).collect()),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = (Range<usize>, Result<Item, Fault>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.cursor.eat_while(is_separator);
            if !(self.cursor.peek().is_ascii_digit() && self.move_number()) {
                break;
            }
        }
        if self.cursor.is_done() {
            return None;
        }
        let start = self.cursor.at;
        let item = self.item().map_err(|misread| self.fault(start, misread));
        self.turns += 1;
        Some((start..self.cursor.at, item))
    }
}
