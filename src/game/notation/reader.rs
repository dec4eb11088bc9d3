use std::ops::Range;

use super::cursor::{Cursor, END, is_separator, is_word_end};
use super::header::is_at_tag;
use super::numbering::{EMPTY_CELL, Number, Numbering};
use super::result::read_result;
use super::{Header, remarks};
use crate::game::{Claim, Fault, MAX_TURNS, Point, Turn};

const PASSES: [&str; 4] = ["pass", "pas", "p", "--"];

/// Words that programs put after the last turn. They close the record, and claim nothing.
const LAST_WORDS: [&str; 7] = ["win", "wins", "lose", "loses", "draw", "resign", "resigns"];
/// Words that programs and web pages put among the turns, and that stand for none.
const LABELS: [&str; 5] = ["white", "black", "beyaz", "siyah", "txt"];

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

    /// Passes over spaces, move numbers and remarks.
    #[inline]
    fn skip_to_word(&mut self) {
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
    fn is_at_blank(&self) -> bool {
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
    fn check_number(&mut self, number: Number) -> Result<(), Fault> {
        if self.turns == 1 && number.value == 2 && self.numbers_each_turn() {
            self.numbering.counts_single_turns = true;
        }
        self.numbered_turn = self.turns;
        let checked = self.numbering.follow(number, self.turns);
        // A result may have the next number before it.
        if checked.is_err() && matches!({ *self }.word(), Some(Item::End(_))) {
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
