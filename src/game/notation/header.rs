//! What stands above the moves: PGN's tags, Sanmill's `Name = value` lines, or a score sheet's heading.

use std::ops::Range;

use super::cursor::{Cursor, END};
use super::result::read_result;
use crate::game::{Claim, Fault, Variant};

struct Tag {
    name: Range<usize>,
    value: String,
    span: Range<usize>,
}

pub(crate) struct Header<'a> {
    text: &'a str,
    tags: Vec<Tag>,
    /// Where the moves begin.
    pub(super) end: usize,
}

impl<'a> Header<'a> {
    /// More than any program writes. It bounds the search for a repeated tag.
    const MOST_TAGS: usize = 200;

    pub fn of(text: &'a str) -> Self {
        let mut cursor = Cursor::new(text, 0);
        let mut header = Self { text, tags: Vec::new(), end: 0 };
        while header.tags.len() < Self::MOST_TAGS {
            cursor.eat_while(|symbol| matches!(symbol, b' ' | END));
            if cursor.eat(b'%') {
                cursor.eat_while(|symbol| symbol != END);
                continue;
            }
            let Some(tag) = pgn_tag(&mut cursor).or_else(|| setting(&mut cursor)).or_else(|| position(&mut cursor))
            else {
                if !sheet_heading(&mut cursor) {
                    break;
                }
                header.end = cursor.at;
                continue;
            };
            // A tag that repeats belongs to the next game.
            if text[tag.span.clone()].starts_with('[') && header.find(&text[tag.name.clone()]).is_some() {
                break;
            }
            header.end = cursor.at;
            header.tags.push(tag);
        }
        header
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    /// A tag's value, unless it is one of PGN's ways to say that it is unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find(name).map(|tag| tag.value.trim()).filter(|value| !matches!(*value, "" | "?" | "-"))
    }

    /// The record without the tags that a replay does not need, such as the players' names.
    pub fn stripped(&self) -> String {
        let kept = ["Variant", "PiecesCount", "HasDiagonalLines", "GameType", "FEN", "Result"]
            .into_iter()
            .filter_map(|name| self.find(name));
        kept.map(|tag| &self.text[tag.span.clone()])
            .chain([self.text[self.end..].trim()])
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The variant that the record names, if it is one of ours.
    pub fn variant(&self) -> Option<Variant> {
        self.named_game()?.1
    }

    pub fn claim(&self) -> Option<Claim> {
        read_result(&mut Cursor::new(self.tag("Result")?, 0)).and_then(|end| end.claim)
    }

    /// Why the record cannot be replayed as a whole game of `variant`, and where it says so.
    pub(in crate::game) fn objection(&self, variant: Variant) -> Option<(Range<usize>, Fault)> {
        if let Some(fen) = self.tag("FEN") {
            let span = self.find("FEN")?.span.clone();
            if !is_empty_board(fen, variant) {
                return Some((span, Fault::SetUp));
            }
            // The engine's own notation is not read, so its moves must be listed again below.
            let logged = fen.split_once("moves").and_then(|(_, moves)| moves.split_whitespace().next());
            if let Some(first) = logged.filter(|_| self.text[self.end..].trim().is_empty()) {
                return Some((span, Fault::Unreadable(first.chars().take(24).collect())));
            }
        }
        let has_diagonals = if variant == Variant::Twelve { "true" } else { "false" };
        let other_board =
            self.find("HasDiagonalLines").filter(|tag| !tag.value.trim().eq_ignore_ascii_case(has_diagonals));
        let tag = self.named_game().filter(|&(_, named)| named != Some(variant)).map(|(tag, _)| tag).or(other_board)?;
        let is_name = self.text[tag.name.clone()].eq_ignore_ascii_case("Variant");
        let name = if is_name { &tag.value } else { &self.text[tag.span.clone()] };
        Some((tag.span.clone(), Fault::OtherGame(name.chars().take(60).collect())))
    }

    /// The tag that says which game this is, with our variant of that name if we have one.
    fn named_game(&self) -> Option<(&Tag, Option<Variant>)> {
        let name = ["Variant", "PiecesCount", "GameType"].into_iter().find(|name| self.tag(name).is_some())?;
        let value = self.tag(name)?.split(',').next()?;
        let key: String = value.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
        let variant = match key.as_str() {
            "custom" | "standard" => return None,
            "ninemensmorris" | "standard9mm" | "9mm" | "nine" | "dokuzta" | "dokuztas" | "9" | "70" => {
                Some(Variant::Nine)
            }
            "twelvemensmorris" | "12mm" | "twelve" | "onikita" | "onikitas" | "12" => Some(Variant::Twelve),
            _ => None,
        };
        Some((self.find(name)?, variant))
    }

    fn find(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| self.text[tag.name.clone()].eq_ignore_ascii_case(name))
    }
}

fn name(cursor: &mut Cursor) -> Option<Range<usize>> {
    let start = cursor.at;
    cursor.eat_while(|symbol| symbol.is_ascii_alphanumeric() || symbol == b'_');
    let name = start..cursor.at;
    cursor.eat_spaces();
    (!name.is_empty()).then_some(name)
}

/// Consumes `[Name "value"]`.
fn pgn_tag(cursor: &mut Cursor) -> Option<Tag> {
    let mut ahead = *cursor;
    let name = ahead.eat(b'[').then(|| name(&mut ahead))??;
    ahead.eat(b'"').then_some(())?;
    let mut value = String::new();
    loop {
        let mut closing = ahead;
        // Some programs forget to escape a quote, so only one before the bracket closes the value.
        if closing.eat(b'"') {
            closing.eat_spaces();
            if closing.eat(b']') {
                let span = std::mem::replace(cursor, closing).at..closing.at;
                return Some(Tag { name, value, span });
            }
        }
        ahead.eat(b'\\');
        let start = ahead.at;
        (ahead.advance() != END).then_some(())?;
        value.push_str(ahead.since(start));
    }
}

pub(super) fn is_at_tag(mut cursor: Cursor) -> bool {
    pgn_tag(&mut cursor).is_some()
}

/// Consumes a line `Name = value`.
fn setting(cursor: &mut Cursor) -> Option<Tag> {
    let mut ahead = *cursor;
    let name = name(&mut ahead).filter(|name| name.len() > 2)?;
    let value = ahead.eat(b'=').then(|| ahead.rest_of_line())?;
    ahead.at += value.len();
    let span = std::mem::replace(cursor, ahead).at..ahead.at;
    Some(Tag { name, value: value.to_owned(), span })
}

/// Consumes Sanmill's line `position fen …`, as a tag named `fen`.
fn position(cursor: &mut Cursor) -> Option<Tag> {
    let mut ahead = *cursor;
    ahead.eat_word("position").then(|| ahead.eat_spaces())?;
    let start = ahead.at;
    let name = ahead.eat_word("fen").then_some(start..ahead.at)?;
    let value = ahead.rest_of_line();
    ahead.at += value.len();
    let span = std::mem::replace(cursor, ahead).at..ahead.at;
    Some(Tag { name, value: value.to_owned(), span })
}

/// Whether Sanmill's description of a position is that of a game's start. After the board and the side to move come
/// the phase, the action, and each player's stones on the board and in hand.
fn is_empty_board(fen: &str, variant: Variant) -> bool {
    let fields: Vec<&str> = fen.split_whitespace().take(8).collect();
    let is_full_hand = |field: usize| fields.get(field).is_none_or(|hand| hand.parse() == Ok(variant.stones()));
    fields.starts_with(&["********/********/********", "w"]) && is_full_hand(5) && is_full_hand(7)
}

/// Consumes a line of column headings such as `No  Beyaz / Siyah`, or one that starts with a label as `Beyaz: Ada Ak`
/// does. A line that may tell a turn, the result or who started is not passed over.
fn sheet_heading(cursor: &mut Cursor) -> bool {
    const LONGEST: usize = 200;
    const PLAYERS: [&str; 6] = ["beyaz", "siyah", "white", "black", "başlayan", "ikinci"];
    const OTHERS: [&str; 15] = [
        "no", "hamle", "hamleler", "sıra", "oyuncu", "taş", "tur", "masa", "tarih", "move", "first", "second",
        "player", "round", "table",
    ];
    const CLAIMS: [&str; 8] = ["sonuç", "kazan", "başladı", "süre", "result", "win", "won", "start"];
    if cursor.has_digit_second() || cursor.peek().is_ascii_digit() {
        return false;
    }
    let line = cursor.rest_of_line();
    let lower = line[..line.floor_char_boundary(LONGEST)].replace('İ', "i").to_lowercase();
    let words = || lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_known = |word: &str| PLAYERS.contains(&word) || OTHERS.contains(&word);
    let label = lower.split_once([':', '(']).map_or(&*lower, |(label, _)| label);
    let label_words = || label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let tells_more = |word: &str| {
        let is_point = matches!(word.as_bytes(), [b'a'..=b'h', b'0'..=b'9', ..]);
        let is_number = word.starts_with(char::is_numeric) && !lower.contains(':');
        is_point
            || is_number
            || matches!(word, "pass" | "pas" | "p")
            || CLAIMS.iter().any(|claim| word.starts_with(claim))
    };
    let found = label_words().next().is_some()
        && label_words().all(is_known)
        && !words().any(tells_more)
        && !["{", ";", "--", "1-0", "0-1"].iter().any(|sign| line.contains(sign))
        && line.matches('(').count() == line.matches(')').count()
        && line.len() <= LONGEST;
    if found {
        cursor.at += line.len();
    }
    found
}
