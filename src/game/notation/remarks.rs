//! Comments, variations and judgements, which are not part of the game.

use super::cursor::{Cursor, END};

/// Consumes one remark, if one starts here and is closed.
#[cold]
pub(super) fn skip(cursor: &mut Cursor, is_pgn: bool) -> bool {
    let mut ahead = *cursor;
    let found = match ahead.advance() {
        b'{' => close_comment(&mut ahead),
        b'(' => close_variation(&mut ahead, is_pgn),
        b'$' => {
            let is_judgement = ahead.peek().is_ascii_digit();
            ahead.eat_while(|symbol| symbol.is_ascii_digit());
            is_judgement
        }
        b'!' | b'?' => true,
        b';' if !is_pgn && separates_turns(*cursor) => true,
        b'%' if !cursor.is_at_line_start() => false,
        b';' | b'%' => {
            ahead.eat_while(|symbol| symbol != END);
            true
        }
        _ => false,
    };
    if found {
        *cursor = ahead;
    }
    found
}

fn close_comment(cursor: &mut Cursor) -> bool {
    cursor.eat_while(|symbol| symbol != b'}');
    cursor.eat(b'}')
}

fn close_variation(cursor: &mut Cursor, is_pgn: bool) -> bool {
    let mut depth = 1_usize;
    while depth > 0 && !cursor.is_done() {
        match cursor.advance() {
            b'(' => depth += 1,
            b')' => depth -= 1,
            b';' if is_pgn => cursor.eat_while(|symbol| symbol != END),
            b'{' if !close_comment(cursor) => return false,
            _ => {}
        }
    }
    depth == 0
}

/// PGN starts a comment with `;`, but people also put it between turns. Taking turns for a comment would drop them
/// unseen, so it is one only where prose follows, or where it stands apart and is the only one of its line.
fn separates_turns(mut cursor: Cursor) -> bool {
    const LOOK_BACK: usize = 200;
    let before = cursor.since(0).bytes().rev().take(LOOK_BACK).take_while(|byte| !matches!(byte, b'\n' | b'\r'));
    let stands_apart =
        before.clone().next().is_none_or(|byte| byte.is_ascii_whitespace()) && before.clone().all(|byte| byte != b';');
    cursor.advance();
    let start = cursor.at;
    cursor.eat_while(|symbol| !matches!(symbol, b';' | END));
    let is_prose = |word: &str| word.chars().count() > 2 && !matches!(&*word.to_ascii_lowercase(), "pas" | "pass");
    !(stands_apart && cursor.peek() == END || cursor.since(start).split(|c: char| !c.is_alphabetic()).any(is_prose))
}
