//! FIDE's Tournament Report File, in which Swiss programs exchange tournaments.

mod writer;

use crate::referee::Side;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::score_card::{Round, ScoreCard, first_colour};
use crate::tournament::{Format, Score};
pub use writer::write;

/// Columns count characters from 0.
const NAME: std::ops::Range<usize> = 14..47;
const FIRST_ROUND: usize = 91;
const ROUND_WIDTH: usize = 10;

#[derive(Debug, PartialEq, Eq)]
pub struct Trf {
    pub name: Option<String>,
    pub total_rounds: Option<usize>,
    pub initial_colour: Option<Side>,
    /// Start numbers and names, in the order of the numbers.
    pub players: Vec<(u32, String)>,
    /// The rounds that have been paired, which makes all the cards equally long.
    pub cards: Vec<ScoreCard>,
    /// The byes entered for rounds to come: the player, the round from 1, and what it is worth.
    pub excused: Vec<(usize, u32, Score)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrfError {
    NoPlayers,
    TooManyPlayers,
    /// Nobody won or drew a match in it, which a tournament here cannot hold.
    EmptyRound {
        round: u32,
    },
    Unreadable {
        line: usize,
    },
    NumberTwice {
        number: u32,
    },
    /// The round's entry is unreadable, or has no result yet.
    BadRound {
        number: u32,
        round: usize,
    },
    /// The opponent's line does not tell the same game.
    OneSided {
        number: u32,
        round: usize,
    },
}

struct Line {
    number: u32,
    name: String,
    rounds: Vec<String>,
}

pub fn read(text: &str) -> Result<Trf, TrfError> {
    let mut name = None;
    let mut total_rounds = None;
    let mut initial_colour = None;
    let mut lines = Vec::new();
    for (index, line) in text.replace("\r\n", "\n").split(['\r', '\n']).enumerate() {
        let unreadable = TrfError::Unreadable { line: index + 1 };
        match line.split_at_checked(3).map(|(code, rest)| (code, rest.trim().to_ascii_lowercase())) {
            Some(("001", _)) => lines.push(player_line(line).ok_or(unreadable)?),
            Some(("012", _)) => name = Some(line[3..].trim().to_owned()).filter(|name| !name.is_empty()),
            Some(("142" | "XXR", rounds)) => total_rounds = Some(rounds.parse().map_err(|_| unreadable)?),
            Some(("152" | "XXC", words)) => initial_colour = words.split(' ').find_map(colour).or(initial_colour),
            _ => {}
        }
    }
    if lines.is_empty() || lines.len() > Format::MOST_PLAYERS {
        return Err(if lines.is_empty() { TrfError::NoPlayers } else { TrfError::TooManyPlayers });
    }
    lines.sort_by_key(|line| line.number);
    if let Some(pair) = lines.windows(2).find(|pair| pair[0].number == pair[1].number) {
        return Err(TrfError::NumberTwice { number: pair[0].number });
    }
    let entered: Vec<Vec<Option<Round>>> = lines.iter().map(|line| rounds(line, &lines)).collect::<Result<_, _>>()?;
    let last_paired =
        |rounds: &Vec<Option<Round>>| rounds.iter().rposition(|round| !matches!(round, None | Some(Round::Excused(_))));
    let paired = entered.iter().filter_map(last_paired).max().map_or(0, |last| last + 1);
    let entry = |player: usize, round: usize| entered[player].get(round).copied().flatten();
    let card = |player| (0..paired).map(|round| entry(player, round).unwrap_or(Round::Excused(Score::ZERO))).collect();
    let cards: Vec<ScoreCard> = (0..lines.len()).map(card).collect();
    if let Some((player, round)) = one_sided(&cards) {
        return Err(TrfError::OneSided { number: lines[player].number, round: round + 1 });
    }
    let byes_of = |player: usize| {
        let ahead = entered[player].iter().zip(1..).skip(paired);
        ahead.filter_map(move |(entry, round)| Some((player, round, (*entry)?.score())))
    };
    let excused = (0..lines.len()).flat_map(byes_of).collect();
    let initial_colour = initial_colour.or_else(|| first_colour(&cards));
    Ok(Trf {
        name,
        total_rounds,
        initial_colour,
        players: lines.into_iter().map(|line| (line.number, line.name)).collect(),
        cards,
        excused,
    })
}

fn colour(word: &str) -> Option<Side> {
    match word {
        "w" | "white1" => Some(Side::Light),
        "b" | "black1" => Some(Side::Dark),
        _ => None,
    }
}

fn player_line(line: &str) -> Option<Line> {
    const MOST_ROUNDS: usize = 100;
    let letters: Vec<char> = line.trim_end().chars().collect();
    let columns = |range: std::ops::Range<usize>| letters.iter().take(range.end).skip(range.start).collect::<String>();
    let rounds: Vec<String> =
        letters.get(FIRST_ROUND..).unwrap_or_default().chunks(ROUND_WIDTH).map(String::from_iter).collect();
    let number = columns(4..8).trim().parse().ok().filter(|&number| number > 0 && rounds.len() <= MOST_ROUNDS)?;
    Some(Line { number, name: columns(NAME).trim().to_owned(), rounds })
}

/// `None` for a round that is left blank.
fn rounds(line: &Line, all: &[Line]) -> Result<Vec<Option<Round>>, TrfError> {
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

/// The first player and round whose opponent's card disagrees.
fn one_sided(cards: &[ScoreCard]) -> Option<(usize, usize)> {
    let is_mutual = |player: usize, round: usize| match cards[player][round] {
        Round::Played { opponent, side, score } => {
            matches!(cards[opponent][round], Round::Played { opponent: back, side: other, score: theirs }
                if back == player && other != side && theirs + score == Score::ONE)
        }
        Round::Forfeit { opponent, .. } => {
            let has_won = |player: usize| cards[player][round].score() == Score::ONE;
            matches!(cards[opponent][round], Round::Forfeit { opponent: back, .. } if back == player)
                && !(has_won(player) && has_won(opponent))
        }
        Round::Bye | Round::Excused(_) => true,
    };
    (0..cards.len())
        .find_map(|player| Some((player, (0..cards[player].len()).find(|&round| !is_mutual(player, round))?)))
}

impl Named for TrfError {
    fn name(&self, l: Language) -> String {
        match self {
            Self::EmptyRound { round } => t!(l, "trf-empty-round", round = round),
            Self::NoPlayers => t!(l, "trf-no-players"),
            Self::TooManyPlayers => t!(l, "error-too-many-players", most = Format::MOST_PLAYERS),
            Self::Unreadable { line } => t!(l, "trf-unreadable", line = line),
            Self::NumberTwice { number } => t!(l, "trf-number-twice", number = number),
            Self::BadRound { number, round } => t!(l, "trf-bad-round", number = number, round = round),
            Self::OneSided { number, round } => t!(l, "trf-one-sided", number = number, round = round),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn file(header: &str, rounds: &[&str]) -> String {
        let lines = rounds
            .iter()
            .zip(1..)
            .map(|(rounds, number)| format!("001 {number:>4}      {:<77}{rounds}\n", "Işıl Çağlayan"));
        header.to_owned() + &lines.collect::<String>()
    }

    #[test]
    fn older_headers_and_any_line_ending_are_read() {
        let rounds = ["   2 b 1  0000 - H", "   1 w 0", "0000 - U"];
        let trf = read(&file("142 5\n152 B\n", &rounds)).unwrap();
        assert_eq!(
            (trf.total_rounds, trf.initial_colour, &trf.excused),
            (Some(5), Some(Side::Dark), &vec![(0, 2, Score::HALF)])
        );
        assert_eq!(trf.cards[1], [Round::Played { opponent: 0, side: Side::Light, score: Score::ZERO }]);
        for older in ["XXR 5\nXXC black1\n", "XXR 5\n"] {
            for line_end in ["\r", "\r\n"] {
                assert_eq!(read(&file(older, &rounds).replace('\n', line_end)).as_ref(), Ok(&trf));
            }
        }
    }

    #[test]
    fn a_game_must_be_finished_and_told_alike_by_both() {
        assert_eq!(read(&file("", &["   2 w", "   1 b"])), Err(TrfError::BadRound { number: 1, round: 1 }));
        assert_eq!(read(&file("", &["   2 w 1", "   1 b 1"])), Err(TrfError::OneSided { number: 1, round: 1 }));
        assert_eq!(read(&file("", &["   9 w 1"])), Err(TrfError::BadRound { number: 1, round: 1 }));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn whatever_is_read_has_cards_of_one_length(rounds in ["(   [0-3] [wb-] [-+10=UHZş ]  ){0,3}\\PC?"; 3]) {
            if let Ok(trf) = read(&file("", &rounds.each_ref().map(String::as_str))) {
                prop_assert!(trf.cards.iter().all(|card| card.len() == trf.cards[0].len()));
            }
        }
    }
}
