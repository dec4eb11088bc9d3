//! Writing a Swiss tournament for another program, in both the present records and the older ones.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::referee::Side;
use crate::text::names::ascii;
use crate::tournament::score_card::{Round, ScoreCard, first_colour, points};
use crate::tournament::{Gender, PlayerDetails, Separation};

/// A player as the file lists them.
pub struct Listed<'a> {
    pub details: &'a PlayerDetails,
    pub rank: usize,
    pub separations: &'a [Separation],
}

/// How names are spelt.
#[derive(Clone, Copy)]
pub enum Letters {
    AsTyped,
    /// This is for the programs that count a line's columns in bytes, and so misread all that follows a Turkish letter.
    Ascii,
}

/// The `players` are in the order of the `cards`. A card may have one entry after the `rounds` played.
pub fn write(
    name: &str,
    total_rounds: u32,
    rounds: usize,
    players: &[Listed],
    cards: &[ScoreCard],
    letters: Letters,
) -> String {
    let spelt = |text: &str| match letters {
        Letters::AsTyped => text.to_owned(),
        Letters::Ascii => ascii(text),
    };
    let letter = |side| if side == Side::Light { 'w' } else { 'b' };
    let is_light_first = first_colour(cards) != Some(Side::Dark);
    let header = [
        format!("012 {}", spelt(name)),
        format!("062 {}", players.len()),
        "092 FIDE_DUTCH_2025".to_owned(),
        format!("142 {total_rounds}"),
        format!("152 {}", if is_light_first { "W" } else { "B" }),
        "192 FIDE_DUTCH_2025".to_owned(),
        format!("XXR {total_rounds}"),
        format!("XXC {}", if is_light_first { "white1" } else { "black1" }),
    ];
    let mut text = header.join("\r\n") + "\r\n";
    for ((number, Listed { details, rank, .. }), card) in (1..).zip(players).zip(cards) {
        let sex = details.gender.map_or(' ', |gender| if gender == Gender::Female { 'w' } else { 'm' });
        let name = spelt(&details.name);
        // Writing to a string cannot fail.
        let _ = write!(
            text,
            "001 {number:>4} {sex}    {name:<33.33}{:33}{:>4.1} {rank:>4}",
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
    text + &forbidden_pairs(players)
}

fn forbidden_pairs(players: &[Listed]) -> String {
    let mut groups: BTreeMap<Separation, String> = BTreeMap::new();
    for (number, player) in (1..).zip(players) {
        for &separation in player.separations {
            let _ = write!(groups.entry(separation).or_default(), " {number:>4}");
        }
    }
    let record = |(Separation { first_round, last_round, .. }, numbers)| match last_round {
        u32::MAX => format!("XXP{numbers}\r\n"),
        _ => format!("260 {first_round:>3} {last_round:>3}{numbers}\r\n"),
    };
    groups.into_iter().map(record).collect()
}
