//! Reading the turns of a move list, in any of its dialects.

mod between;
mod numbering;

use std::ops::Range;

use numbering::{Number, Numbering};

use super::Header;
use super::cursor::{Cursor, END, is_separator, is_word_end};
use super::header::is_at_tag;
use super::result::read_result;
use crate::game::{Claim, Fault, Point, Turn};

const PASSES: [&str; 4] = ["pass", "pas", "p", "--"];

/// Words that programs put after the last turn. They close the record, and claim nothing.
const LAST_WORDS: [&str; 7] = ["win", "wins", "lose", "loses", "draw", "resign", "resigns"];

/// No stone slides in so many first turns of either game.
const PLACING_TURNS: usize = 18;

/// The most of an unreadable word that is quoted back.
const QUOTE_LENGTH: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Item {
    Turn(Turn),
    /// No turn may follow.
    End(Option<Claim>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    /// `d6-d5xa1`
    Coordinates,
    /// PlayOK's `5-8x22`
    Numbers,
    /// `Place to d6`, and `d6 -> d5, take a1`
    GoldToken,
}

/// Yields the turns of a move list, each with its place in the text.
#[derive(Clone, Copy)]
pub(in crate::game) struct Reader<'a> {
    cursor: Cursor<'a>,
    dialect: Dialect,
    is_pgn: bool,
    /// This counts the turns so far, with those that the numbers show to be missing.
    turns: usize,
    /// This is the number that stands before the next turn.
    number: Option<Number>,
    numbering: Numbering,
    /// This counts the turns before the last number. Until there is one, it is more than a list can have.
    numbered_turn: usize,
    /// The numbers have no dot or other sign after them.
    has_bare_numbers: bool,
}

/// Why a word is not a turn. The words are quoted later, to keep the fast path small.
enum Misread {
    NoSuchPoint(Range<usize>),
    DoubleCapture,
    Unreadable,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, header: &Header) -> Self {
        let reader = Self {
            cursor: Cursor::new(text, header.end),
            dialect: Dialect::Coordinates,
            is_pgn: !header.is_empty(),
            turns: 0,
            number: None,
            numbering: Numbering::START,
            numbered_turn: usize::MAX - 1,
            has_bare_numbers: false,
        };
        match reader.into_iter().find(|(_, item)| !matches!(item, Ok(Item::Turn(Turn::Pass) | Item::End(_)))) {
            Some((_, Err(_))) => reader.in_another_dialect(text),
            _ => reader,
        }
    }

    #[cold]
    fn in_another_dialect(self, text: &'a str) -> Self {
        // A no-break space has two bytes, so two spaces keep every position.
        let lower = text.to_ascii_lowercase().replace('\u{a0}', "  ");
        let find = |from: usize, words: &str| {
            lower[from..].find(words).or_else(|| lower[from..].find(&words.replace(' ', "  ")))
        };
        if let Some(first) = find(0, "place to") {
            let row = lower[..first].rfind(['\n', '\r']).map_or(0, |line_break| line_break + 1);
            let end = find(first, "quick jump").map_or(text.len(), |length| first + length);
            return Self { cursor: Cursor::new(&text[..end], row), dialect: Dialect::GoldToken, ..self };
        }
        let names_a_point = |(_, item): (_, Result<Item, Fault>)| matches!(item, Ok(Item::Turn(Turn::Stone { .. })));
        // A few turns are enough to tell, and keep a long text that is no game from costing much.
        if self.into_iter().take(8).any(names_a_point) { self } else { Self { dialect: Dialect::Numbers, ..self } }
    }

    /// Reads the turn or the last word that starts here.
    #[inline]
    fn turn(&mut self) -> (Range<usize>, Result<Item, Fault>) {
        let start = self.cursor.at;
        if matches!(self.cursor.peek(), b'?' | b'-') && self.is_at_blank() {
            self.cursor.eat_while(|symbol| !is_separator(symbol));
            self.turns += 1;
            return (start..self.cursor.at, Err(Fault::Blank));
        }
        let mut item = self.item();
        let mut end = self.cursor.at;
        self.turns += 1;
        if let Ok(Item::Turn(Turn::Stone { from, to, .. })) = item {
            item = self.capture(&mut end).map(|takes| Item::Turn(Turn::Stone { from, to, takes }));
        }
        match item {
            Ok(item) => (start..end, Ok(item)),
            Err(misread) => {
                let fault = self.fault(start, misread);
                (start..self.cursor.at, Err(fault))
            }
        }
    }

    #[inline]
    fn item(&mut self) -> Result<Item, Misread> {
        if !matches!(self.cursor.peek(), b'a'..=b'g')
            && let Some(item) = self.word()
        {
            return Ok(item);
        }
        let first = match self.point() {
            Ok(point) => point,
            Err(misread) => return self.word().ok_or(misread),
        };
        let second = if self.dash() { Some(self.point()?) } else { None };
        Ok(Item::Turn(Turn::Stone { from: second.and(Some(first)), to: second.unwrap_or(first), takes: None }))
    }

    /// A pass, a result or a last word. GoldToken's `Place to` is consumed, and gives nothing.
    fn word(&mut self) -> Option<Item> {
        if self.dialect == Dialect::GoldToken && self.cursor.eat_word("place to") {
            self.cursor.eat_spaces();
            None
        } else if PASSES.iter().any(|word| self.cursor.eat_word(word)) {
            Some(Item::Turn(Turn::Pass))
        } else if LAST_WORDS.iter().any(|word| self.cursor.eat_word(word)) {
            Some(Item::End(None))
        } else {
            read_result(&mut self.cursor).map(|stated| Item::End(stated.claim))
        }
    }

    /// Consumes what joins the two points of a move, which in `d6d5` is nothing.
    #[inline]
    fn dash(&mut self) -> bool {
        let mut ahead = self.cursor;
        if matches!(ahead.peek(), b'a'..=b'g') {
            return true;
        }
        ahead.eat_spaces();
        // A doubled dash is a pass, and `-/x` is a capture.
        let is_spaced = ahead.at > self.cursor.at;
        let found = ahead.eat(b'-') && !matches!(ahead.peek(), b'-' | b'/');
        // While no stone can slide, a dash with a space on each side is between two turns or in the place of one.
        let found =
            found && !(is_spaced && is_separator(ahead.peek()) && (self.turns < PLACING_TURNS || ahead.peek() == END));
        if found {
            ahead.eat(b'>');
            ahead.eat_spaces();
            self.cursor = ahead;
        }
        found
    }

    /// Consumes the sign of a capture, if one is next.
    #[inline]
    fn capture_sign(&mut self) -> bool {
        let mut ahead = self.cursor;
        let found = match ahead.advance() {
            b'x' => true,
            b'/' => ahead.eat(b'x'),
            b'-' => ahead.eat(b'/') && ahead.eat(b'x'),
            b't' => self.dialect == Dialect::GoldToken && ahead.eat_word("ake"),
            _ => false,
        };
        if found {
            ahead.eat_spaces();
            self.cursor = ahead;
        }
        found
    }

    /// Reads up to the next turn, since a capture may be a word of its own, even after a remark.
    /// `end` follows the last point read.
    #[inline]
    fn capture(&mut self, end: &mut usize) -> Result<Option<Point>, Misread> {
        let mut takes = None;
        loop {
            if !self.capture_sign() {
                self.cursor.eat_while(|symbol| matches!(symbol, b'!' | b'?'));
                if !self.cursor.is_at_word_end() && self.cursor.peek() != b'/' {
                    return Err(Misread::Unreadable);
                }
                self.skip_to_word();
                if !self.capture_sign() {
                    return Ok(takes);
                }
            }
            if takes.replace(self.point()?).is_some() {
                return Err(Misread::DoubleCapture);
            }
            *end = self.cursor.at;
        }
    }

    #[inline]
    fn point(&mut self) -> Result<Point, Misread> {
        let mut ahead = self.cursor;
        let point = match (ahead.advance(), self.dialect) {
            (b'0'..=b'9', Dialect::Numbers) => {
                ahead.eat_while(|symbol| symbol.is_ascii_digit());
                ahead
                    .since(self.cursor.at)
                    .parse::<u8>()
                    .ok()
                    .and_then(|number| Point::from_index(number.checked_sub(1)?))
            }
            (first, _) => match (first, ahead.advance()) {
                // One German aid writes the row first.
                (letter @ b'a'..=b'z', digit @ b'0'..=b'9') | (digit @ b'0'..=b'9', letter @ b'a'..=b'g') => {
                    Point::from_ascii(letter, digit)
                }
                _ => return Err(Misread::Unreadable),
            },
        };
        let span = self.cursor.at..ahead.at;
        self.cursor = ahead;
        point.ok_or(Misread::NoSuchPoint(span))
    }

    #[cold]
    fn fault(&mut self, start: usize, misread: Misread) -> Fault {
        if self.cursor.at == start {
            let is_tag = is_at_tag(self.cursor);
            match self.cursor.advance() {
                b'{' | b'(' => return Fault::UnclosedRemark,
                _ if is_tag => return Fault::SeveralGames,
                _ => {}
            }
        }
        self.cursor.eat_while(|symbol| !is_word_end(symbol));
        match misread {
            Misread::NoSuchPoint(span) => Fault::NoSuchPoint(self.cursor.since(0)[span].to_ascii_lowercase()),
            Misread::DoubleCapture => Fault::DoubleCapture,
            Misread::Unreadable => Fault::Unreadable(self.cursor.since(start).chars().take(QUOTE_LENGTH).collect()),
        }
    }
}

#[expect(clippy::copy_iterator, reason = "a copy looks ahead to tell the dialect")]
impl Iterator for Reader<'_> {
    type Item = (Range<usize>, Result<Item, Fault>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.skip_to_word();
        if self.cursor.is_done() {
            return None;
        }
        if let Some(number) = self.number.take()
            && let Err(fault) = self.check_number(number)
        {
            return Some((number.span(), Err(fault)));
        }
        Some(self.turn())
    }
}
