//! Cutting a file into its games.

use super::cursor::{Cursor, END};
use super::header::{Header, is_at_tag};
use super::reader::Reader;

/// Cuts a file into its games. Each begins with its tags, and a remark before the first is no game.
pub(crate) fn games(text: &str) -> impl Iterator<Item = &str> {
    let is_game = move |part: &&str| {
        let header = Header::of(part);
        part.len() == text.len() || !header.is_empty() || Reader::new(part, &header).next().is_some()
    };
    parts(text).filter(is_game)
}

fn parts(mut text: &str) -> impl Iterator<Item = &str> {
    let mut is_done = false;
    std::iter::from_fn(move || {
        let mut cursor = Cursor::new(text, Header::of(text).end);
        while !(cursor.is_done() || cursor.at > 0 && is_at_tag(cursor)) {
            match cursor.advance() {
                // A brace that is never closed must not take the later games with it.
                b'{' => {
                    let rest = &text[cursor.at..];
                    cursor.at += rest.find(['{', '}']).filter(|&at| rest[at..].starts_with('}')).unwrap_or(0);
                }
                b';' | b'[' => cursor.eat_while(|symbol| symbol != END),
                _ => {}
            }
        }
        let game;
        (game, text) = text.split_at(cursor.at);
        (!std::mem::replace(&mut is_done, text.is_empty())).then_some(game)
    })
}
