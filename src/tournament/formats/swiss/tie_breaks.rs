//! Swiss standings, by FIDE's tie-break regulations (Handbook C.07, in force from March 2026).

use std::collections::HashMap;

use super::{Round, ScoreCard, cards, points};
use crate::referee::Side;
use crate::tournament::model::{Entrant, EntryId, Part, Schedule, Score};
use crate::tournament::ranking::standings::{Played, ranked, tally};
use crate::tournament::ranking::{Standing, TieBreak};

/// The tie-breaks that only a Swiss tournament has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SwissValues {
    pub buchholz: Score,
    pub buchholz_cut_1: Score,
    pub progressive: Score,
    /// Over the games whose stones are on record.
    pub stone_difference: i32,
    /// From 1. The higher number goes ahead.
    pub lot: usize,
}

/// What one round adds to a player's Buchholz.
pub struct OpponentValue {
    pub value: Score,
    /// What the player scored in it.
    pub score: Score,
    /// Cut-1 leaves it out.
    pub is_cut: bool,
}

/// The cards are in the order of the entries. While a round is being played, some are a round longer than others.
/// Its results count as points at once, but enter the sums over opponents only when all are in.
pub fn standings(entries: &[EntryId], cards: &[ScoreCard], tie_breaks: &[TieBreak]) -> Vec<Standing> {
    with_values(entries, cards, tie_breaks, |_| SwissValues::default())
}

pub fn standings_of(seeds: &[Entrant], schedule: &Schedule, tie_breaks: &[TieBreak]) -> Vec<Standing> {
    let mut differences: HashMap<EntryId, i32> = HashMap::new();
    for (players, margin) in
        schedule.of_part(Part::Main).filter_map(|each| each.players().zip(each.decision().and(each.margin)))
    {
        for side in Side::BOTH {
            *differences.entry(players[side]).or_default() += if side == Side::Light { margin } else { -margin };
        }
    }
    let mut lots: Vec<i64> = seeds.iter().map(|entrant| entrant.lot).collect();
    lots.sort_unstable();
    let known = |seed: usize| SwissValues {
        stone_difference: differences.get(&seeds[seed].id).copied().unwrap_or_default(),
        lot: lots.partition_point(|&lot| lot <= seeds[seed].lot),
        ..SwissValues::default()
    };
    with_values(&seeds.iter().map(|entrant| entrant.id).collect::<Vec<_>>(), &cards(seeds, schedule), tie_breaks, known)
}

/// `known` gives the values that the cards cannot.
fn with_values(
    entries: &[EntryId],
    cards: &[ScoreCard],
    tie_breaks: &[TieBreak],
    known: impl Fn(usize) -> SwissValues,
) -> Vec<Standing> {
    let game = |round: &Round| match *round {
        Round::Played { opponent, score, .. } => Some(Played { opponent, score }),
        _ => None,
    };
    let games: Vec<Vec<Played>> = cards.iter().map(|card| card.iter().filter_map(game).collect()).collect();
    let (mut rows, complete) = (tally(entries, &games), complete_rounds(cards));
    for (player, (row, card)) in rows.iter_mut().zip(cards).enumerate() {
        let count = |is: fn(&Round) -> bool| card.iter().map(|round| u32::from(is(round))).sum::<u32>();
        let values = values_over(cards, player, complete);
        row.points = points(card);
        row.wins = count(|round| round.score() == Score::ONE);
        row.losses += count(|round| matches!(round, Round::Forfeit { won: false, .. }));
        row.sonneborn_berger = Some(values.iter().map(|each| each.value.times(each.score)).sum());
        row.swiss = Some(SwissValues {
            buchholz: values.iter().map(|each| each.value).sum(),
            buchholz_cut_1: values.iter().filter(|each| !each.is_cut).map(|each| each.value).sum(),
            progressive: (1..=complete).map(|rounds| points(&card[..rounds])).sum(),
            ..known(player)
        });
    }
    ranked(rows, &games, tie_breaks)
}

fn complete_rounds(cards: &[ScoreCard]) -> usize {
    cards.iter().map(Vec::len).min().unwrap_or_default()
}

pub fn opponent_values(cards: &[ScoreCard], player: usize) -> Vec<OpponentValue> {
    values_over(cards, player, complete_rounds(cards))
}

fn values_over(cards: &[ScoreCard], player: usize, rounds: usize) -> Vec<OpponentValue> {
    let (card, worth) = (&cards[player][..rounds], |opponent: usize| adjusted(&cards[opponent][..rounds]));
    // A round without a game counts as one against a player of one's own score, up to a ceiling.
    let value = |round: &Round| match *round {
        Round::Played { opponent, .. } => worth(opponent),
        Round::Forfeit { opponent, .. } => points(card).min(worth(opponent)),
        Round::Bye | Round::Excused(_) => points(card).min(card.iter().map(|_| Score::HALF).sum()),
    };
    // An absence is cut before any round that was played.
    let cut = (0..rounds).min_by_key(|&index| (!card[index].is_absence(), value(&card[index])));
    card.iter()
        .enumerate()
        .map(|(index, round)| OpponentValue { value: value(round), score: round.score(), is_cut: Some(index) == cut })
        .collect()
}

/// What a player is worth to their opponents: the rounds missed after they were last there count as draws.
fn adjusted(card: &[Round]) -> Score {
    let gone_from = card.iter().rposition(|round| !round.is_absence()).map_or(0, |last| last + 1);
    let value = |round: &Round| if matches!(round, Round::Excused(_)) { Score::HALF } else { round.score() };
    points(&card[..gone_from]) + card[gone_from..].iter().map(value).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(opponent: usize, score: Score) -> Round {
        Round::Played { opponent, side: Side::Light, score }
    }

    /// Points, Buchholz, Cut-1 and Sonneborn-Berger, in the order of the cards.
    fn values(cards: &[ScoreCard]) -> Vec<[f64; 4]> {
        let mut rows = standings(&(0..).map(EntryId).take(cards.len()).collect::<Vec<_>>(), cards, &[]);
        rows.sort_by_key(|row| row.entry);
        let values = |row: &Standing| {
            [row.points, row.swiss.unwrap().buchholz, row.swiss.unwrap().buchholz_cut_1, row.sonneborn_berger.unwrap()]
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
}
