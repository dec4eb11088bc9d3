//! A player's line, record `001`, whose fields stand in fixed columns.

use std::ops::Range;

use super::TrfError;
use super::records::{colour, score};
use crate::referee::Side;
use crate::text::names::tidy;
use crate::tournament::score_card::Round;
use crate::tournament::{Gender, PlayerDetails, Score};

/// Columns count from 0.
const NUMBER: Range<usize> = 4..8;
const SEX: Range<usize> = 9..10;
const NAME: Range<usize> = 14..47;
const POINTS: Range<usize> = 80..84;
const FIRST_ROUND: usize = 91;
const ROUND_WIDTH: usize = 10;
pub(super) const MOST_ROUNDS: usize = 100;

pub(super) struct Line {
    pub number: u32,
    pub details: PlayerDetails,
    pub points: Option<Score>,
    rounds: Vec<String>,
}

impl Line {
    pub fn read(line: &str) -> Option<Self> {
        let letters = in_columns(line.trim_end());
        let columns = |range: Range<usize>| tidy(&letters.iter().take(range.end).skip(range.start).collect::<String>());
        let rounds: Vec<String> =
            letters.get(FIRST_ROUND..).unwrap_or_default().chunks(ROUND_WIDTH).map(String::from_iter).collect();
        let number = columns(NUMBER).parse().ok().filter(|&number| number > 0 && rounds.len() <= MOST_ROUNDS)?;
        let gender = match columns(SEX).to_ascii_lowercase().as_str() {
            "w" | "f" => Some(Gender::Female),
            "m" => Some(Gender::Male),
            _ => None,
        };
        let points = Some(columns(POINTS)).filter(|points| !points.is_empty());
        let points = match points {
            Some(points) => Some(score(&points)?),
            None => None,
        };
        Some(Self { number, details: PlayerDetails { gender, ..named(&columns(NAME)) }, points, rounds })
    }
}

/// Returns the line with one character to a column. Some programs count a name's bytes instead, which leaves what
/// follows a Turkish name too far left.
fn in_columns(line: &str) -> Vec<char> {
    let mut letters: Vec<char> = line.chars().collect();
    let shortfall = line.len() - letters.len();
    let has_point_at = |column: usize| letters.get(column) == Some(&'.');
    let ends_a_round = |length: usize| length > FIRST_ROUND && (length + 2 - FIRST_ROUND).is_multiple_of(ROUND_WIDTH);
    let point = POINTS.end - 2;
    let counts_bytes = (1..NAME.len()).contains(&shortfall)
        && letters.len() >= NAME.end
        && !has_point_at(point)
        && (has_point_at(point - shortfall) || ends_a_round(line.len()) && !ends_a_round(letters.len()));
    if counts_bytes {
        let end = NAME.end - shortfall;
        letters.splice(end..end, std::iter::repeat_n(' ', shortfall));
    }
    letters
}

/// FIDE writes a name as `Surname,Given`.
fn named(name: &str) -> PlayerDetails {
    match name.split_once(',').map(|(surname, given)| (surname.trim(), given.trim())) {
        Some((surname, given)) if !surname.is_empty() => PlayerDetails {
            surname: Some(surname.to_owned()),
            ..PlayerDetails::named(format!("{given} {surname}").trim())
        },
        _ => PlayerDetails::named(name),
    }
}

/// `None` for a round that is left blank.
pub(super) fn rounds(line: &Line, all: &[Line]) -> Result<Vec<Option<Round>>, TrfError> {
    let round = |cell: &str| {
        let cell = cell.to_ascii_lowercase();
        let words: Vec<&str> = cell.split_whitespace().collect();
        let (&result, before) = words.split_last()?;
        let number: u32 = before.first().filter(|word| **word != "-").map_or(Some(0), |word| word.parse().ok())?;
        if number == 0 {
            return match result {
                "u" => Some(Round::Bye),
                "f" | "+" => Some(Round::Excused(Score::ONE)),
                "h" => Some(Round::Excused(Score::HALF)),
                "z" | "-" => Some(Round::Excused(Score::ZERO)),
                _ => None,
            };
        }
        let opponent = all.binary_search_by_key(&number, |line| line.number).ok().filter(|_| number != line.number)?;
        let side = before.get(1).copied().and_then(colour);
        let played = |score| Some(Round::Played { opponent, side: side?, score });
        match result {
            "1" | "w" if before.len() == 2 => played(Score::ONE),
            "=" | "d" => played(Score::HALF),
            "0" | "l" => played(Score::ZERO),
            "+" | "-" => Some(Round::Forfeit { opponent, side: side.unwrap_or(Side::Light), won: result == "+" }),
            _ => None,
        }
    };
    let read = |(index, cell): (usize, &String)| {
        let bad = TrfError::BadRound { number: line.number, round: index + 1 };
        if cell.trim().is_empty() { Ok(None) } else { round(cell).map(Some).ok_or(bad) }
    };
    line.rounds.iter().enumerate().map(read).collect()
}
