//! The records of a file, each told by the three characters that its line starts with.

use std::ops::RangeInclusive;

use super::TrfError;
use super::player_line::Line;
use crate::referee::Side;
use crate::tournament::Score;

/// These are the records that list teams or their matches.
const TEAMS: [&str; 8] = ["013", "300", "310", "320", "330", "362", "801", "802"];
/// These say what a win, a draw, a loss, a requested absence, a forfeit and the bye are worth, with our value of each.
const WORTH: [(&str, Score); 6] = [
    ("BBW", Score::ONE),
    ("BBD", Score::HALF),
    ("BBL", Score::ZERO),
    ("BBZ", Score::ZERO),
    ("BBF", Score::ZERO),
    ("BBU", Score::ONE),
];

/// Start numbers, with the line that names them.
pub(super) struct Numbers {
    pub line: usize,
    pub numbers: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Records {
    pub name: Option<String>,
    pub total_rounds: Option<usize>,
    pub initial_colour: Option<Side>,
    pub players: Vec<Line>,
    /// These players are out of a round, which is the next if none is given, for this score.
    pub absences: Vec<(Numbers, Option<u32>, Score)>,
    /// These players may not meet each other in these rounds.
    pub forbidden: Vec<(Numbers, RangeInclusive<u32>)>,
    pub acceleration: Option<&'static str>,
}

impl Records {
    pub fn read(text: &str) -> Result<Self, TrfError> {
        let mut records = Self::default();
        // A record that changes what the points mean explains more than a player's line that it makes unreadable.
        let mut unreadable = None;
        for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\r', '\n'])) {
            let text = text.trim_start();
            let Some((code, rest)) = text.split_at_checked(3) else { continue };
            let words: Vec<&str> = rest.split([' ', '\t', '=']).filter(|word| !word.is_empty()).collect();
            check_supported(code, &words)?;
            if records.add(code, text, &words, line).is_none() {
                unreadable = unreadable.or(Some(TrfError::Unreadable { line }));
            }
        }
        unreadable.map_or(Ok(records), Err)
    }

    /// Takes in one record, and returns `None` if it cannot be read. An unknown one is passed over.
    fn add(&mut self, code: &str, text: &str, words: &[&str], line: usize) -> Option<()> {
        let numbers = |words: &[&str]| {
            let numbers = words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<u32>>>()?;
            Some(Numbers { line, numbers: numbers.into_iter().filter(|&number| number > 0).collect() })
        };
        let round = |word: &str| word.parse::<u32>().ok().filter(|&round| round > 0);
        match (code, words) {
            ("001", _) => self.players.push(Line::read(text)?),
            ("012", _) => self.name = Some(text[3..].trim().to_owned()).filter(|name| !name.is_empty()),
            ("142" | "XXR", _) => self.total_rounds = Some(text[3..].trim().parse().ok()?),
            ("152" | "XXC", _) => {
                let stated = words.iter().find_map(|word| colour(&word.to_ascii_lowercase()));
                self.initial_colour = stated.or(self.initial_colour);
            }
            ("XXZ", players) => self.absences.push((numbers(players)?, None, Score::ZERO)),
            ("240", [kind, when, players @ ..]) => {
                let worth = [("F", Score::ONE), ("H", Score::HALF), ("Z", Score::ZERO)];
                let (_, score) = worth.into_iter().find(|(letter, _)| kind.eq_ignore_ascii_case(letter))?;
                self.absences.push((numbers(players)?, Some(round(when)?), score));
            }
            ("XXP", players) => self.forbidden.push((numbers(players)?, 1..=u32::MAX)),
            ("260", [first, last, players @ ..]) => {
                let rounds = Some(round(first)?..=round(last)?).filter(|rounds| !rounds.is_empty())?;
                self.forbidden.push((numbers(players)?, rounds));
            }
            ("240" | "260", [_, ..]) => return None,
            ("XXA", [_, bonuses @ ..]) if bonuses.iter().any(|bonus| score(bonus) != Some(Score::ZERO)) => {
                self.acceleration = Some("XXA");
            }
            ("250", [_, ..]) => self.acceleration = Some("250"),
            ("092" | "192", _) if text.to_ascii_uppercase().contains("BAKU") => self.acceleration = Some("Baku"),
            _ => {}
        }
        Some(())
    }
}

/// Refuses a record of teams, or one that counts points otherwise than 1, ½ and 0.
fn check_supported(code: &str, words: &[&str]) -> Result<(), TrfError> {
    let is_ours = |pair: &[&str]| {
        let ours = match pair[0].to_ascii_uppercase().as_str() {
            "W" | "WW" | "BW" | "FW" | "P" | "PAB" | "U" | "FPB" => Score::ONE,
            "D" | "WD" | "BD" | "H" | "HPB" | "X" => Score::HALF,
            // Programs mean a forfeit or a full-point bye by it.
            "F" if pair.get(1).and_then(|value| score(value)) == Some(Score::ONE) => Score::ONE,
            _ => Score::ZERO,
        };
        pair.get(1).and_then(|value| score(value)) == Some(ours)
    };
    if let Some(code) = TEAMS.into_iter().find(|&teams| teams == code && !words.is_empty()) {
        return Err(TrfError::Teams(code));
    }
    match (code, WORTH.into_iter().find(|&(known, _)| known == code)) {
        ("192", _) if words.iter().any(|word| word.to_ascii_uppercase().contains("TEAM")) => {
            Err(TrfError::Teams("192"))
        }
        ("162", _) if !words.chunks(2).all(is_ours) => Err(TrfError::OtherPoints("162")),
        ("XXS", _) if !words.chunks(2).all(is_ours) => Err(TrfError::OtherPoints("XXS")),
        ("299", _) if !words.is_empty() => Err(TrfError::OtherPoints("299")),
        (_, Some((code, ours))) if words.first().and_then(|value| score(value)) != Some(ours) => {
            Err(TrfError::OtherPoints(code))
        }
        _ => Ok(()),
    }
}

/// Reads whole or half points, such as `3`, `2.5` or `2,5`.
pub(super) fn score(text: &str) -> Option<Score> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let half = ["", "5"].iter().position(|&known| known == fraction.trim_end_matches('0'))?;
    Some(Score::from_halves(u32::from(whole.parse::<u16>().ok()?) * 2 + u32::from(half == 1)))
}

pub(super) fn colour(word: &str) -> Option<Side> {
    match word {
        "w" | "white1" => Some(Side::Light),
        "b" | "black1" => Some(Side::Dark),
        _ => None,
    }
}
