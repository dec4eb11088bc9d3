/// A place in a text that undoes what word processors and phones do to typing:
/// capitals, long dashes, `×`, `…`, curly quotes and unusual spaces.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    pub at: usize,
}

/// Stands for the end of the text.
pub(super) const END: u8 = b'\n';
/// Stands for every character that means nothing in a move list.
const OTHER: u8 = 0x80;
/// Stands for `½`.
const HALF: u8 = b'\x7f';

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    /// From here to the end of the line, as typed.
    pub fn rest_of_line(&self) -> &'a str {
        let mut ahead = *self;
        ahead.eat_while(|symbol| symbol != END);
        ahead.since(self.at)
    }

    /// Whether the text goes on with just these characters, as typed.
    pub fn is_at(&self, typed: &str) -> bool {
        self.text[self.at..].starts_with(typed)
    }

    pub fn is_done(&self) -> bool {
        self.at == self.text.len()
    }

    /// The text from `start` up to here, as typed.
    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }

    /// The next character as lower-case ASCII.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.decode().0
    }

    #[inline]
    pub fn advance(&mut self) -> u8 {
        let (symbol, width) = self.decode();
        self.at += width;
        symbol
    }

    #[inline]
    pub fn eat(&mut self, wanted: u8) -> bool {
        let (symbol, width) = self.decode();
        if symbol == wanted {
            self.at += width;
        }
        symbol == wanted
    }

    #[inline]
    pub fn eat_while(&mut self, wanted: impl Fn(u8) -> bool) {
        loop {
            let (symbol, width) = self.decode();
            if width == 0 || !wanted(symbol) {
                return;
            }
            self.at += width;
        }
    }

    #[inline]
    pub fn eat_spaces(&mut self) {
        self.eat_while(|symbol| symbol == b' ');
    }

    /// Consumes `word` if it stands here, whole.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let found = word.bytes().all(|symbol| ahead.eat(symbol)) && ahead.is_at_word_end();
        if found {
            *self = ahead;
        }
        found
    }

    #[inline]
    pub fn is_at_word_end(&self) -> bool {
        is_word_end(self.peek())
    }

    /// As in `b6`. It tells a point from a word at the cost of one comparison.
    #[inline]
    pub fn has_digit_second(&self) -> bool {
        self.text.as_bytes().get(self.at + 1).is_some_and(u8::is_ascii_digit)
    }

    /// Whether only spaces stand between the last line break and here.
    pub fn is_at_line_start(&self) -> bool {
        self.since(0).chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).all(|c| fold(c) == b' ')
    }

    #[inline]
    fn decode(&self) -> (u8, usize) {
        match self.text.as_bytes().get(self.at) {
            Some(&byte @ b' '..=b'~') => (byte.to_ascii_lowercase(), 1),
            _ => self.text[self.at..].chars().next().map_or((END, 0), |c| (fold(c), c.len_utf8())),
        }
    }
}

#[inline]
pub(super) fn is_separator(symbol: u8) -> bool {
    matches!(symbol, b' ' | b'\n' | b',' | b'|')
}

/// A separator, or the start of a remark.
#[inline]
pub(super) fn is_word_end(symbol: u8) -> bool {
    is_separator(symbol) || matches!(symbol, b';' | b'{' | b'(' | b'$')
}

fn fold(c: char) -> u8 {
    match c {
        '\n' | '\r' | '\u{2028}' => b'\n',
        '\u{2010}'..='\u{2015}' | '−' | '→' => b'-',
        '×' => b'x',
        '…' => b'.',
        '（' => b'(',
        '）' => b')',
        '“' | '”' | '„' => b'"',
        '½' => HALF,
        '\u{feff}' | '\u{200b}' => b' ',
        _ if c.is_whitespace() => b' ',
        _ => OTHER,
    }
}
