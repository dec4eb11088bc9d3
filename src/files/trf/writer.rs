use std::fmt::Write;

use crate::referee::Side;
use crate::tournament::score_card::{Round, ScoreCard, first_colour, points};

/// `players` are names and ranks in the order of the `cards`. A card may have one entry after the `rounds` played.
pub fn write(name: &str, total_rounds: u32, rounds: usize, players: &[(&str, usize)], cards: &[ScoreCard]) -> String {
    let letter = |side| if side == Side::Light { 'w' } else { 'b' };
    let initial = letter(first_colour(cards).unwrap_or(Side::Light)).to_ascii_uppercase();
    let mut text = format!(
        "012 {name}\r\n062 {}\r\n092 FIDE_DUTCH_2025\r\n142 {total_rounds}\r\n152 {initial}\r\n",
        players.len()
    );
    for ((number, (name, rank)), card) in (1..).zip(players).zip(cards) {
        // Writing to a string cannot fail.
        let _ = write!(
            text,
            "001 {number:>4}      {name:<33.33}{:33}{:>4.1} {rank:>4}",
            "",
            points(&card[..rounds]).to_f64()
        );
        for &round in card {
            let by_score = |codes: [char; 3]| codes[round.score().halves().min(2) as usize];
            let _ = match round {
                Round::Played { opponent, side, .. } => {
                    write!(text, "  {:>4} {} {}", opponent + 1, letter(side), by_score(['0', '=', '1']))
                }
                Round::Forfeit { opponent, side, .. } => {
                    write!(text, "  {:>4} {} {}", opponent + 1, letter(side), by_score(['-', '-', '+']))
                }
                Round::Bye => write!(text, "  0000 - U"),
                Round::Excused(_) => write!(text, "  0000 - {}", by_score(['Z', 'H', 'F'])),
            };
        }
        text.push_str("\r\n");
    }
    text
}
