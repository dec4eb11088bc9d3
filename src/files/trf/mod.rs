//! FIDE's Tournament Report File, in which Swiss programs exchange tournaments.

mod error;
mod player_line;
mod records;
mod writer;

#[cfg(test)]
mod tests;

pub use error::TrfError;
use player_line::Line;
use records::{Numbers, Records};
pub use writer::{Letters, Listed, write};

use crate::referee::Side;
use crate::tournament::score_card::{Round, ScoreCard, first_colour, points};
use crate::tournament::{Format, PlayerDetails, Score, Separation};

/// A file may forbid no more meetings than this.
const MOST_FORBIDDEN: usize = 1_000_000;

#[derive(Debug, PartialEq, Eq)]
pub struct Trf {
    pub name: Option<String>,
    pub total_rounds: Option<usize>,
    pub initial_colour: Option<Side>,
    /// Start numbers and details, in the order of the numbers.
    pub players: Vec<(u32, PlayerDetails)>,
    /// The rounds that have been paired, which makes all the cards equally long.
    pub cards: Vec<ScoreCard>,
    /// The byes entered for rounds to come: the player, the round from 1, and what it is worth.
    pub excused: Vec<(usize, u32, Score)>,
    /// These are each player's groups, whose members may not meet.
    pub separations: Vec<Vec<Separation>>,
    /// This names the record that asks for accelerated pairings.
    acceleration: Option<&'static str>,
}

impl Trf {
    /// Refuses a file whose next round would have to be accelerated. Its standings are as any other's.
    pub fn check_pairable(&self) -> Result<(), TrfError> {
        let has_rounds_left = self.total_rounds.is_none_or(|total| self.cards[0].len() < total);
        self.acceleration.filter(|_| has_rounds_left).map_or(Ok(()), |code| Err(TrfError::Accelerated(code)))
    }
}

pub fn read(text: &str) -> Result<Trf, TrfError> {
    let mut records = Records::read(text)?;
    let mut lines = std::mem::take(&mut records.players);
    if lines.is_empty() || lines.len() > Format::MOST_PLAYERS {
        return Err(if lines.is_empty() { TrfError::NoPlayers } else { TrfError::TooManyPlayers });
    }
    lines.sort_by_key(|line| line.number);
    if let Some(pair) = lines.windows(2).find(|pair| pair[0].number == pair[1].number) {
        return Err(TrfError::NumberTwice { number: pair[0].number });
    }
    let mut entered: Vec<Vec<Option<Round>>> =
        lines.iter().map(|line| player_line::rounds(line, &lines)).collect::<Result<_, _>>()?;
    let last_paired =
        |rounds: &Vec<Option<Round>>| rounds.iter().rposition(|round| !matches!(round, None | Some(Round::Excused(_))));
    let paired = entered.iter().filter_map(last_paired).max().map_or(0, |last| last + 1);
    enter_absences(&mut entered, &records, &lines, paired)?;
    let entry = |player: usize, round: usize| entered[player].get(round).copied().flatten();
    let card = |player| (0..paired).map(|round| entry(player, round).unwrap_or(Round::Excused(Score::ZERO))).collect();
    let cards: Vec<ScoreCard> = (0..lines.len()).map(card).collect();
    if let Some((player, round)) = one_sided(&cards) {
        return Err(TrfError::OneSided { number: lines[player].number, round: round + 1 });
    }
    for ((line, card), entered) in lines.iter().zip(&cards).zip(&entered) {
        check_points(line, card, entered)?;
    }
    let byes_of = |player: usize| {
        let ahead = entered[player].iter().zip(1..).skip(paired);
        ahead.filter_map(move |(entry, round)| Some((player, round, (*entry)?.score())))
    };
    let excused = (0..lines.len()).flat_map(byes_of).collect();
    Ok(Trf {
        separations: separations(&records, &lines)?,
        name: records.name,
        total_rounds: records.total_rounds,
        initial_colour: records.initial_colour.or_else(|| first_colour(&cards)),
        players: lines.into_iter().map(|line| (line.number, line.details)).collect(),
        cards,
        excused,
        acceleration: records.acceleration,
    })
}

/// Turns start numbers into indexes of the lines.
fn players(Numbers { line, numbers }: &Numbers, lines: &[Line]) -> Result<Vec<usize>, TrfError> {
    let index = |number: &u32| lines.binary_search_by_key(number, |each| each.number);
    numbers.iter().map(|number| index(number).map_err(|_| TrfError::UnknownPlayer { line: *line })).collect()
}

/// Writes the absences that records of their own give into the rounds that the players' lines leave blank.
fn enter_absences(
    entered: &mut [Vec<Option<Round>>],
    records: &Records,
    lines: &[Line],
    paired: usize,
) -> Result<(), TrfError> {
    for (numbers, round, score) in &records.absences {
        let index = round.map_or(paired, |round| round as usize - 1);
        if index > player_line::MOST_ROUNDS {
            return Err(TrfError::Unreadable { line: numbers.line });
        }
        for player in players(numbers, lines)? {
            let rounds = &mut entered[player];
            rounds.resize(rounds.len().max(index + 1), None);
            // `XXZ` says only that the player is away, and `240` also what that is worth.
            if rounds[index].is_none()
                || round.is_some() && rounds[index] == Some(Round::Excused(Score::ZERO)) && index >= paired
            {
                rounds[index] = Some(Round::Excused(*score));
            }
        }
    }
    Ok(())
}

/// Programs differ in whether a player's points include the byes entered for rounds to come.
fn check_points(line: &Line, card: &[Round], entered: &[Option<Round>]) -> Result<(), TrfError> {
    let counted = points(card);
    let mut with_byes = entered.iter().skip(card.len()).flatten().scan(counted, |sum, bye| {
        *sum = *sum + bye.score();
        Some(*sum)
    });
    match line.points {
        Some(stated) if stated != counted && !with_byes.any(|sum| sum == stated) => {
            Err(TrfError::WrongPoints { number: line.number, stated, counted })
        }
        _ => Ok(()),
    }
}

fn separations(records: &Records, lines: &[Line]) -> Result<Vec<Vec<Separation>>, TrfError> {
    let mut separations = vec![Vec::new(); lines.len()];
    let mut meetings = 0_usize;
    for (group, (numbers, rounds)) in (0..).zip(&records.forbidden) {
        meetings = meetings.saturating_add(numbers.numbers.len().saturating_pow(2));
        if meetings > MOST_FORBIDDEN {
            return Err(TrfError::Unreadable { line: numbers.line });
        }
        for player in players(numbers, lines)? {
            separations[player].push(Separation { group, first_round: *rounds.start(), last_round: *rounds.end() });
        }
    }
    Ok(separations)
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
