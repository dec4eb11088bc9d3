//! Swiss standings, by FIDE's tie-break regulations (Handbook C.07, in force from March 2026).

use std::collections::HashMap;

use crate::tournament::model::score_card::{Round, ScoreCard, cards, points};
use crate::tournament::model::{Entrant, EntryId, Part, Schedule, Score, entry_ids};
use crate::tournament::ranking::results::Played;
use crate::tournament::ranking::standings::{ranked, tally};
use crate::tournament::ranking::{Standing, TieBreak};

/// What one round adds to a player's Buchholz.
pub struct OpponentValue {
    pub value: Score,
    /// What the player scored in it.
    pub score: Score,
    is_absence: bool,
}

/// How many of the lowest and of the highest values a kind of Buchholz leaves out.
#[derive(Clone, Copy)]
pub struct Cut {
    lowest: usize,
    highest: usize,
}

impl Cut {
    pub const ONE: Self = Self { lowest: 1, highest: 0 };
    pub const TWO: Self = Self { lowest: 2, highest: 0 };
    pub const MEDIAN: Self = Self { lowest: 1, highest: 1 };

    /// Returns the values that count, in the order of their rounds. An absence is cut before any other round.
    pub fn kept(self, values: &[OpponentValue]) -> Vec<Score> {
        let mut rounds: Vec<usize> = (0..values.len()).collect();
        rounds.sort_by_key(|&round| (!values[round].is_absence, values[round].value));
        rounds.drain(..self.lowest.min(values.len()));
        rounds.sort_by_key(|&round| values[round].value);
        rounds.truncate(rounds.len().saturating_sub(self.highest));
        rounds.sort_unstable();
        rounds.into_iter().map(|round| values[round].value).collect()
    }
}

pub fn standings(seeds: &[Entrant], schedule: &Schedule, tie_breaks: &[TieBreak]) -> Vec<Standing> {
    let cards = cards(seeds, schedule);
    let games = games(&cards);
    let differences = stone_differences(schedule);
    let mut lots: Vec<i64> = seeds.iter().map(|entrant| entrant.lot).collect();
    lots.sort_unstable();
    let mut rows = unranked_rows(&entry_ids(seeds), &cards, &games);
    for (row, entrant) in rows.iter_mut().zip(seeds) {
        row.stone_difference = Some(differences.get(&entrant.id).copied().unwrap_or_default());
        row.lot = lots.partition_point(|&lot| lot <= entrant.lot).try_into().ok();
    }
    ranked(rows, &games, tie_breaks)
}

/// Ranks by the cards alone, which are in the order of the entries. They tell nothing of stones or lots.
pub fn standings_of_cards(entries: &[EntryId], cards: &[ScoreCard], tie_breaks: &[TieBreak]) -> Vec<Standing> {
    let games = games(cards);
    ranked(unranked_rows(entries, cards, &games), &games, tie_breaks)
}

fn games(cards: &[ScoreCard]) -> Vec<Vec<Played>> {
    let game = |round: &Round| match *round {
        Round::Played { opponent, score, .. } => Some(Played { opponent, score }),
        Round::Forfeit { .. } | Round::Bye | Round::Excused(_) => None,
    };
    cards.iter().map(|card| card.iter().filter_map(game).collect()).collect()
}

fn stone_differences(schedule: &Schedule) -> HashMap<EntryId, i32> {
    let mut differences = HashMap::new();
    let counted = schedule.of_part(Part::Main).filter_map(|each| each.players().zip(each.decision().and(each.stones)));
    for (players, stones) in counted {
        let margin = i32::from(stones.light) - i32::from(stones.dark);
        *differences.entry(players.light).or_default() += margin;
        *differences.entry(players.dark).or_default() -= margin;
    }
    differences
}

/// Works out the rows before they are ranked. While a round is being played, some cards are a round longer than others.
/// Its results count as points at once, but enter the sums over opponents only when all are in.
fn unranked_rows(entries: &[EntryId], cards: &[ScoreCard], games: &[Vec<Played>]) -> Vec<Standing> {
    let complete = complete_rounds(cards);
    let mut rows = tally(entries, games);
    for (player, (row, card)) in rows.iter_mut().zip(cards).enumerate() {
        let count = |is: fn(&Round) -> bool| card.iter().map(|round| u32::from(is(round))).sum::<u32>();
        let values = values_over(cards, player, complete);
        row.points = points(card);
        row.wins = count(|round| round.score() == Score::ONE);
        row.losses += count(|round| matches!(round, Round::Forfeit { won: false, .. }));
        row.sonneborn_berger = Some(values.iter().map(|each| each.value.times(each.score)).sum());
        row.buchholz = Some(values.iter().map(|each| each.value).sum());
        [row.buchholz_cut_1, row.buchholz_cut_2, row.median_buchholz] =
            [Cut::ONE, Cut::TWO, Cut::MEDIAN].map(|cut| Some(cut.kept(&values).into_iter().sum()));
        row.progressive = Some((1..=complete).map(|rounds| points(&card[..rounds])).sum());
    }
    rows
}

fn complete_rounds(cards: &[ScoreCard]) -> usize {
    cards.iter().map(Vec::len).min().unwrap_or_default()
}

pub fn opponent_values(cards: &[ScoreCard], player: usize) -> Vec<OpponentValue> {
    values_over(cards, player, complete_rounds(cards))
}

fn values_over(cards: &[ScoreCard], player: usize, rounds: usize) -> Vec<OpponentValue> {
    let card = &cards[player][..rounds];
    let worth = |opponent: usize| adjusted(&cards[opponent][..rounds]);
    // A round without a game counts as one against a player of one's own score, up to a ceiling.
    let value = |round: &Round| match *round {
        Round::Played { opponent, .. } => worth(opponent),
        Round::Forfeit { opponent, .. } => points(card).min(worth(opponent)),
        Round::Bye | Round::Excused(_) => points(card).min(card.iter().map(|_| Score::HALF).sum()),
    };
    card.iter()
        .map(|round| OpponentValue { value: value(round), score: round.score(), is_absence: round.is_absence() })
        .collect()
}

/// Returns what a player is worth to their opponents: the rounds missed after they were last there count as draws.
fn adjusted(card: &[Round]) -> Score {
    let gone_from = card.iter().rposition(|round| !round.is_absence()).map_or(0, |last| last + 1);
    let value = |round: &Round| if matches!(round, Round::Excused(_)) { Score::HALF } else { round.score() };
    points(&card[..gone_from]) + card[gone_from..].iter().map(value).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::referee::Side;

    fn played(opponent: usize, score: Score) -> Round {
        Round::Played { opponent, side: Side::Light, score }
    }

    /// Points, Buchholz, Cut-1 and Sonneborn-Berger, in the order of the cards.
    fn values(cards: &[ScoreCard]) -> Vec<[f64; 4]> {
        let mut rows = standings_of_cards(&(0..).map(EntryId).take(cards.len()).collect::<Vec<_>>(), cards, &[]);
        rows.sort_by_key(|row| row.entry);
        let values = |row: &Standing| {
            [row.points, row.buchholz.unwrap(), row.buchholz_cut_1.unwrap(), row.sonneborn_berger.unwrap()]
        };
        rows.iter().map(|row| values(row).map(Score::to_f64)).collect()
    }

    fn two_rounds() -> Vec<ScoreCard> {
        vec![
            vec![played(1, Score::ONE), played(2, Score::ONE)],
            vec![played(0, Score::ZERO), Round::Excused(Score::ZERO)],
            vec![Round::Bye, played(0, Score::ZERO)],
        ]
    }

    #[test]
    fn a_withdrawal_counts_as_draws_and_a_bye_as_ones_own_score() {
        assert_eq!(values(&two_rounds()), [[2.0, 1.5, 1.0, 1.5], [0.0, 2.0, 2.0, 0.0], [1.0, 3.0, 2.0, 1.0]]);
    }

    #[test]
    fn a_round_in_play_adds_points_but_moves_no_tie_break() {
        let mut cards = two_rounds();
        cards[0].push(Round::Bye);
        let mut expected = values(&two_rounds());
        expected[0][0] = 3.0;
        assert_eq!(values(&cards), expected);
    }

    #[test]
    fn each_cut_takes_absences_before_low_opponents() {
        let kept = |cut: Cut, rounds: &[(u32, bool)]| {
            let value = |&(halves, is_absence)| OpponentValue {
                value: Score::from_halves(halves),
                score: Score::ZERO,
                is_absence,
            };
            cut.kept(&rounds.iter().map(value).collect::<Vec<_>>()).into_iter().map(Score::halves).collect::<Vec<_>>()
        };
        let played = [(6, false), (2, false), (9, false), (4, false), (7, false)];
        assert_eq!(kept(Cut::TWO, &played), [6, 9, 7]);
        assert_eq!(kept(Cut::MEDIAN, &played), [6, 4, 7]);
        let absent_once = [(6, false), (2, false), (9, false), (5, true), (4, false)];
        assert_eq!(kept(Cut::TWO, &absent_once), [6, 9, 4]);
        assert_eq!(kept(Cut::MEDIAN, &absent_once), [6, 2, 4]);
        // The highest value goes also where it is that of a second absence.
        assert_eq!(kept(Cut::MEDIAN, &[(1, false), (4, true), (4, true)]), [1]);
        assert_eq!([Cut::TWO, Cut::MEDIAN].map(|cut| kept(cut, &played[..1])), [[0; 0]; 2]);
    }
}
