//! Swiss standings, by FIDE's tie-break regulations (Handbook C.07, in force from March 2026).

use super::{Card, Round, points};
use crate::tournament::standings::{Played, ranked, tally};
use crate::tournament::{EntryId, Score, Standing, TieBreak};

const TIE_BREAKS: [TieBreak; 5] =
    [TieBreak::DirectEncounter, TieBreak::BuchholzCut1, TieBreak::Buchholz, TieBreak::SonnebornBerger, TieBreak::Wins];

/// The tie-breaks that only a Swiss tournament has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwissValues {
    pub buchholz: Score,
    pub buchholz_cut_1: Score,
    pub progressive: Score,
}

/// The cards are in the order of the entries. While a round is being played, some are a round longer than others.
/// Its results count as points at once, but enter the sums over opponents only when all are in.
pub fn standings(entries: &[EntryId], cards: &[Card]) -> Vec<Standing> {
    let complete = cards.iter().map(Vec::len).min().unwrap_or_default();
    let worth: Vec<Score> = cards.iter().map(|card| adjusted(&card[..complete])).collect();
    let game = |round: &Round| match *round {
        Round::Played { opponent, score, .. } => Some(Played { opponent, score }),
        _ => None,
    };
    let games: Vec<Vec<Played>> = cards.iter().map(|card| card.iter().filter_map(game).collect()).collect();
    let mut rows = tally(entries, &games);
    for (row, card) in rows.iter_mut().zip(cards) {
        row.points = points(card);
        row.wins = card.iter().map(|round| u32::from(round.score() == Score::ONE)).sum();
        row.losses +=
            card.iter().map(|round| u32::from(matches!(round, Round::Forfeit { won: false, .. }))).sum::<u32>();
        let card = &card[..complete];
        let opponents: Vec<(Round, Score)> =
            card.iter().map(|&round| (round, opponent_value(round, card, &worth))).collect();
        // An absence is cut before any round that was played.
        let cut = opponents
            .iter()
            .enumerate()
            .min_by_key(|&(_, &(round, value))| (!round.is_absence(), value))
            .map(|(index, _)| index);
        let sum_without = |left_out| {
            opponents
                .iter()
                .enumerate()
                .filter(|&(index, _)| Some(index) != left_out)
                .map(|(_, &(_, value))| value)
                .sum()
        };
        row.sonneborn_berger = Some(opponents.iter().map(|&(round, value)| value.times(round.score())).sum());
        let progressive = (1..=complete).map(|rounds| points(&card[..rounds])).sum();
        row.swiss = Some(SwissValues { buchholz: sum_without(None), buchholz_cut_1: sum_without(cut), progressive });
    }
    ranked(rows, &games, &TIE_BREAKS)
}

/// What a player is worth to their opponents: the rounds missed after they were last there count as draws.
fn adjusted(card: &[Round]) -> Score {
    let gone_from = card.iter().rposition(|round| !round.is_absence()).map_or(0, |last| last + 1);
    let value = |round: &Round| if matches!(round, Round::Excused(_)) { Score::HALF } else { round.score() };
    points(&card[..gone_from]) + card[gone_from..].iter().map(value).sum()
}

/// A round without a game counts as one against a player of one's own score, up to a ceiling.
fn opponent_value(round: Round, card: &[Round], worth: &[Score]) -> Score {
    match round {
        Round::Played { opponent, .. } => worth[opponent],
        Round::Forfeit { opponent, .. } => points(card).min(worth[opponent]),
        Round::Bye | Round::Excused(_) => points(card).min(card.iter().map(|_| Score::HALF).sum()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::referee::Side;

    fn played(opponent: usize, score: Score) -> Round {
        Round::Played { opponent, side: Side::Light, score }
    }

    /// Points, Buchholz, Cut-1 and Sonneborn-Berger, in the order of the cards.
    fn values(cards: &[Card]) -> Vec<[f64; 4]> {
        let mut rows = standings(&(0..).map(EntryId).take(cards.len()).collect::<Vec<_>>(), cards);
        rows.sort_by_key(|row| row.entry);
        let values = |row: &Standing| {
            [row.points, row.swiss.unwrap().buchholz, row.swiss.unwrap().buchholz_cut_1, row.sonneborn_berger.unwrap()]
        };
        rows.iter().map(|row| values(row).map(Score::to_f64)).collect()
    }

    fn two_rounds() -> Vec<Card> {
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
