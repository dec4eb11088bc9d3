//! Many games in one PGN file, read as a result sheet, and written.

use std::fmt::Write;

use super::sheet::{Row, Sheet};
use super::{FileError, MOST_ROWS, decode};
use crate::game::notation::{Header, games, numbered};
use crate::game::{Claim, Player, Turn};

/// Where PGN's export format breaks a line of moves.
const LINE_LENGTH: usize = 80;

/// One match: a game, and perhaps the rematch that follows it in the file.
#[derive(Default)]
struct Record {
    /// Of its first game in the file, from 1.
    number: usize,
    round: String,
    table: String,
    players: [String; 2],
    ending: String,
    game: Played,
    rematch: Played,
    toss: String,
}

#[derive(Default)]
struct Played {
    result: String,
    starter: String,
    moves: String,
}

const HEADINGS: [&str; 12] = [
    "Round",
    "Table",
    "Player 1",
    "Player 2",
    "Ending",
    "Result",
    "Starter",
    "Moves",
    "Rematch",
    "Rematch starter",
    "Rematch moves",
    "Toss",
];

impl Record {
    fn into_row(self) -> Row {
        let Self { number, round, table, players: [first, second], ending, game, rematch, toss } = self;
        let cells = vec![
            round,
            table,
            first,
            second,
            ending,
            game.result,
            game.starter,
            game.moves,
            rematch.result,
            rematch.starter,
            rematch.moves,
            toss,
        ];
        Row::new(number, cells)
    }
}

/// A sheet with a row for each match. `None` if the file is not PGN.
pub fn read(bytes: &[u8]) -> Option<Result<Sheet, FileError>> {
    let text = decode(bytes).ok()?;
    Header::of(&text).tag("White")?;
    let mut records: Vec<Record> = Vec::new();
    for (number, game) in (1..).zip(games(&text)) {
        if number > MOST_ROWS {
            return Some(Err(FileError::TooManyRows));
        }
        let header = Header::of(game);
        let tag = |name| header.tag(name).unwrap_or_default().to_owned();
        let players = ["White", "Black"].map(tag);
        let is_rematch = tag("Leg") == "rematch";
        let awaits_it = |record: &mut Record| {
            record.rematch.moves.is_empty() && players.iter().all(|name| record.players.contains(name))
        };
        let mut record = records.pop_if(|record| is_rematch && awaits_it(record)).unwrap_or_else(|| {
            let round = tag("Round").chars().take_while(char::is_ascii_digit).collect();
            Record { number, round, table: tag("Board"), players, ..Record::default() }
        });
        // A winner stays in the move list, where the referee holds it to the moves.
        let result = if header.claim() == Some(Claim::Draw) { "level".to_owned() } else { String::new() };
        let played = Played { result, starter: tag("White"), moves: header.stripped() };
        if is_rematch {
            record.rematch = played;
        } else {
            (record.game, record.rematch.result) = (played, tag("Rematch"));
        }
        // Other programs have terminations of their own, which say nothing that the moves do not.
        let is_ours =
            |ending: &String| matches!(ending.as_str(), "time" | "resignation" | "forfeit" | "disqualification");
        (record.ending, record.toss) = (Some(tag("Termination")).filter(is_ours).unwrap_or_default(), tag("Toss"));
        records.push(record);
    }
    let headings = Row::new(0, HEADINGS.map(str::to_owned).into());
    Some(Ok(Sheet {
        name: String::new(),
        rows: [headings].into_iter().chain(records.into_iter().map(Record::into_row)).collect(),
    }))
}

/// One game to write.
pub struct Game {
    /// `Result` is added after the sixth, where the standard has it.
    pub tags: Vec<(&'static str, String)>,
    pub turns: Vec<Turn>,
    pub winner: Option<Player>,
}

pub fn write(games: &[Game]) -> String {
    let mut text = String::new();
    for game in games {
        let result = match game.winner {
            Some(Player::First) => "1-0",
            Some(Player::Second) => "0-1",
            None => "1/2-1/2",
        };
        let (roster, others) = game.tags.split_at(game.tags.len().min(6));
        for (name, value) in roster.iter().chain(&[("Result", result.to_owned())]).chain(others) {
            // Writing to a string cannot fail.
            let _ = writeln!(text, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""));
        }
        let mut line_length = LINE_LENGTH;
        for pair in numbered(&game.turns).lines().chain([result]) {
            let fits = line_length + 1 + pair.len() < LINE_LENGTH;
            text.push(if fits { ' ' } else { '\n' });
            text.push_str(pair);
            line_length = pair.len() + if fits { line_length + 1 } else { 0 };
        }
        text.push_str("\n\n");
    }
    text
}
