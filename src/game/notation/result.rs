//! The result that a record states, in its header or after its last turn.

use super::cursor::Cursor;
use crate::game::{Claim, Player};

const RESULTS: [(&str, Option<Claim>); 5] = [
    ("1-0", Some(Claim::Winner(Player::First))),
    ("0-1", Some(Claim::Winner(Player::Second))),
    ("1/2-1/2", Some(Claim::Draw)),
    // The cursor reads `½` as this.
    ("\x7f-\x7f", Some(Claim::Draw)),
    ("*", None),
];

pub(super) struct Stated {
    pub claim: Option<Claim>,
}

/// Results are whole words: `1/2-1/2` holds `2-1`, which is a move at PlayOK.
pub(super) fn read_result(cursor: &mut Cursor) -> Option<Stated> {
    RESULTS.iter().find(|(word, _)| cursor.eat_word(word)).map(|&(_, claim)| Stated { claim })
}
