//! Cutting a line into words, numbers and the signs between them.

use super::vocabulary::ABBREVIATION;
use crate::files::columns::Words;
use crate::text::names::is_invisible;

/// A national ID or a telephone number has at least so many digits.
const LONG_NUMBER: usize = 10;
/// A pupil's number has at most so many.
const LONGEST_PUPIL_NUMBER: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    /// A date, a time, a long number or an address.
    Code,
    Sign(Sign),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Comma,
    Colon,
    /// A dash or a slash.
    Dash,
    Dot,
    Open,
    Close,
    /// A tab, or several spaces.
    Gap,
    LineBreak,
    /// Any other sign that ends a name: a semicolon, a bullet, an emoji.
    Stop,
}

pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// This is where it starts in the line, in bytes.
    pub start: usize,
    /// A word has this without its case, its accents and a suffix after an apostrophe.
    pub key: Words,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is(&self, vocabulary: &str) -> bool {
        self.key.only(&[vocabulary])
    }

    pub fn is_lower_case(&self) -> bool {
        self.text.starts_with(char::is_lowercase)
    }
}

pub(super) fn of(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = line[start..].chars().next() {
        let rest = &line[start..];
        let (kind, length) = match sign(first) {
            Some(sign) => (Some(Kind::Sign(sign)), first.len_utf8()),
            None if first.is_whitespace() => space(rest),
            None if first.is_ascii_digit() => number(rest),
            None if is_invisible(first) || "_~>'’‘`".contains(first) => (None, first.len_utf8()),
            None if first == '#' && !rest[1..].starts_with(char::is_alphabetic) => (None, 1),
            None => word(rest),
        };
        let text = &rest[..length];
        let stem = if kind == Some(Kind::Word) { text.split(['\'', '’']).next().unwrap_or_default() } else { "" };
        tokens.extend(kind.map(|kind| Token { kind, text, start, key: Words::with_brackets(stem) }));
        start += length;
    }
    tokens
}

fn sign(letter: char) -> Option<Sign> {
    Some(match letter {
        ',' => Sign::Comma,
        ':' => Sign::Colon,
        '-' | '/' | '\\' | '\u{2010}'..='\u{2015}' | '−' => Sign::Dash,
        '.' => Sign::Dot,
        '(' | '[' | '{' => Sign::Open,
        ')' | ']' | '}' => Sign::Close,
        '\n' | '\r' => Sign::LineBreak,
        // The ranges are arrows and symbols, Word's bullets, and emoji with the marks that dress them.
        ';'
        | '|'
        | '&'
        | '+'
        | '!'
        | '*'
        | '"'
        | '“'
        | '”'
        | '•'
        | '·'
        | '‣'
        | '⁃'
        | '…'
        | '\u{20e3}'
        | '\u{fe0f}'
        | '\u{2190}'..='\u{2bff}'
        | '\u{e000}'..='\u{f8ff}'
        | '\u{1f000}'..='\u{1faff}' => Sign::Stop,
        _ => return None,
    })
}

fn space(text: &str) -> (Option<Kind>, usize) {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() && sign(c).is_none());
    let spaces = &text[..text.len() - rest.len()];
    ((spaces.contains('\t') || spaces.chars().count() > 1).then_some(Kind::Sign(Sign::Gap)), spaces.len())
}

fn number(text: &str) -> (Option<Kind>, usize) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    // Returns how far the groups of digits go on that one of these signs parts, and how many digits they have.
    let groups = |signs: &[u8]| {
        let (mut end, mut count) = (digits(text), digits(text));
        while text.as_bytes().get(end).is_some_and(|next| signs.contains(next)) && count < 4 * LONG_NUMBER {
            let more @ 1..LONG_NUMBER = digits(&text[end + 1..]) else { break };
            (end, count) = (end + 1 + more, count + more);
        }
        (end, count)
    };
    let own = digits(text);
    match (groups(b" "), groups(b"./-:")) {
        _ if own > LONGEST_PUPIL_NUMBER => (Some(Kind::Code), own),
        ((end, LONG_NUMBER..), _) => (Some(Kind::Code), end),
        // In `1.5/A` and `1-412` the first number is that of the line.
        (_, (end, count)) if end > count + 1 || count > LONGEST_PUPIL_NUMBER || text[..end].contains(':') => {
            (Some(Kind::Code), end)
        }
        _ => (Some(Kind::Number), own),
    }
}

/// A hyphen between letters is part of a word, and so is a dot unless it ends a sentence.
fn word(text: &str) -> (Option<Kind>, usize) {
    const LONGEST_ABBREVIATION: usize = 2;
    const LONGEST_WORD: usize = 400;
    let near = &text[..text.floor_char_boundary(LONGEST_WORD)];
    let chunk = near.split(|c: char| c.is_whitespace() || ",;".contains(c)).next().unwrap_or_default();
    let is_error_value = chunk.starts_with('#');
    let is_a_file =
        [".jpg", ".jpeg", ".png", ".pdf", ".docx", ".xlsx", ".opus"].iter().any(|kind| chunk.ends_with(kind));
    if is_error_value || is_a_file || chunk.starts_with("www.") || chunk.contains("://") || chunk.contains('@') {
        return (Some(Kind::Code), chunk.len());
    }
    let mut letters = 0;
    for (at, letter) in chunk.char_indices() {
        let goes_on = || chunk[at + letter.len_utf8()..].starts_with(char::is_alphabetic);
        let is_inside = match sign(letter) {
            None => true,
            Some(Sign::Dash) => !"/\\".contains(letter) && goes_on(),
            Some(Sign::Dot) => {
                goes_on() || letters <= LONGEST_ABBREVIATION || Words::of(&chunk[..at]).only(&[ABBREVIATION])
            }
            Some(_) => false,
        };
        if !is_inside {
            return with_letters(&chunk[..at]);
        }
        letters = if letter == '.' { 0 } else { letters + 1 };
    }
    with_letters(chunk)
}

fn with_letters(word: &str) -> (Option<Kind>, usize) {
    let bare = word.trim_end_matches(['_', '~', '\'', '’']);
    if bare.contains(char::is_alphabetic) { (Some(Kind::Word), bare.len()) } else { (None, word.len()) }
}
