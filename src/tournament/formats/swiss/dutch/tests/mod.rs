mod wide_weight;
mod yardstick;

use std::collections::HashSet;

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::testing::seeded;
use crate::tournament::model::Score;
use crate::tournament::model::score_card::Round;

const TERMS: Terms = Terms {
    is_final_round: false,
    initial_colour: Side::Light,
    excused: &[],
    groups_apart: &[],
    forbidden: &[],
    relax_colours: false,
};

/// Adds a round to the cards. `result` gives light's score, or `None` for a forfeit by dark.
fn play(cards: &mut [ScoreCard], pairs: &Pairs, mut result: impl FnMut(BySide<usize>) -> Option<Score>) {
    let played = cards[0].len();
    for &table in &pairs.tables {
        let light = result(table);
        for side in Side::BOTH {
            let opponent = table[!side];
            cards[table[side]].push(match light {
                None => Round::Forfeit { opponent, side, won: side == Side::Light },
                Some(score) if side == Side::Light => Round::Played { opponent, side, score },
                Some(score) => Round::Played { opponent, side, score: score.opposite() },
            });
        }
    }
    pairs.bye.into_iter().for_each(|player| cards[player].push(Round::Bye));
    cards.iter_mut().filter(|card| card.len() == played).for_each(|card| card.push(Round::Excused(Score::HALF)));
}

fn tables(pairs: &Pairs) -> Vec<(usize, usize)> {
    pairs.tables.iter().map(|table| (table.light + 1, table.dark + 1)).collect()
}

fn better_seed(table: BySide<usize>) -> Score {
    if table.light < table.dark { Score::ONE } else { Score::ZERO }
}

#[test]
fn the_first_round_sets_half_against_half_with_alternating_colours() {
    let pairs = pair(&vec![ScoreCard::new(); 8], &Terms { excused: &[1], ..TERMS }).unwrap();
    assert_eq!((tables(&pairs), pairs.bye), (vec![(1, 5), (6, 3), (4, 7)], Some(7)));
}

#[test]
fn winners_meet_winners_with_the_other_colour() {
    let mut cards = vec![ScoreCard::new(); 8];
    let first = pair(&cards, &TERMS).unwrap();
    play(&mut cards, &first, |table| Some(better_seed(table)));
    assert_eq!(tables(&pair(&cards, &TERMS).unwrap()), [(4, 1), (2, 3), (5, 8), (7, 6)]);
}

#[test]
fn there_is_no_pairing_once_all_have_met() {
    let mut cards = vec![ScoreCard::new(); 2];
    let first = pair(&cards, &TERMS).unwrap();
    play(&mut cards, &first, |_| None);
    let again = pair(&cards, &TERMS).expect("a forfeit is no meeting");
    play(&mut cards, &again, |_| Some(Score::ONE));
    assert_eq!(pair(&cards, &Terms { relax_colours: true, ..TERMS }), None);
}

#[test]
fn the_pairer_gets_out_of_a_dead_end_that_lies_behind_many_players_of_the_other_colour() {
    // The first two take each other's old opponents, which leaves the last with the one that they have met.
    let table = |upper| {
        BySide::from_fn(|side| if (side == Side::Light) == [0, 1, 19].contains(&upper) { upper } else { upper + 20 })
    };
    let mut cards = vec![ScoreCard::new(); 40];
    play(&mut cards, &Pairs { tables: (0..20).map(table).collect(), bye: None }, |_| Some(Score::HALF));
    assert!(pair_by_every_method(&cards, &TERMS).is_some());
}

#[test]
fn the_largest_field_is_paired_on_a_small_stack() {
    let thread = std::thread::Builder::new().stack_size(128 << 10);
    let pairs = thread.spawn(|| pair(&vec![ScoreCard::new(); 5_000], &TERMS)).unwrap().join().unwrap().unwrap();
    assert_eq!(tables(&pairs)[2_499], (5_000, 2_500));
}

#[test]
fn a_school_with_more_than_half_the_field_cannot_be_kept_apart() {
    let pair_with = |schoolmates: usize| {
        let schools: Vec<_> = (0..9).map(|player| (player < schoolmates).then_some(0)).collect();
        pair_by_every_method(&vec![ScoreCard::new(); 9], &Terms { groups_apart: &schools, ..TERMS })
    };
    assert_eq!(pair_with(5).unwrap().bye, Some(4));
    assert_eq!(pair_with(6), None);
}

#[test]
fn movers_on_very_many_scores_are_paired_highest_first() {
    // One school has every score above zero, so its players all come down to the last bracket.
    let (school, rounds) = (24, 12);
    let card = |player: usize| {
        let halves = usize::saturating_sub(school, player);
        let score = |round: usize| [Score::ZERO, Score::HALF, Score::ONE][halves.saturating_sub(2 * round).min(2)];
        (0..rounds).map(|round| Round::Excused(score(round))).collect()
    };
    let cards: Vec<ScoreCard> = (0..2 * school).map(card).collect();
    let schools: Vec<_> = (0..2 * school).map(|player| (player < school).then_some(0)).collect();
    let pairs = pair(&cards, &Terms { groups_apart: &schools, ..TERMS }).unwrap();
    let gaps: Vec<usize> = pairs.tables.iter().map(|table| table.light.abs_diff(table.dark)).collect();
    assert_eq!(gaps, vec![school; school]);
}

#[test]
fn a_watch_counts_the_players_as_they_are_placed() {
    let watch = Watch::default();
    pair_watched(&vec![ScoreCard::new(); 9], &TERMS, &watch).unwrap();
    assert_eq!(watch.placed(), 8);
}

#[test]
fn a_pairing_that_is_called_off_stops_even_within_a_bracket() {
    let (cards, watch) = (vec![ScoreCard::new(); 8], Watch::default());
    watch.call_off();
    assert_eq!(pair_watched(&cards, &TERMS, &watch), None);
    assert_eq!(pair_by(&cards, &TERMS, |bracket| narrowing::pair(bracket, &watch)), None);
}

/// Pairs a round, and holds both the pairer and its general method alone to the yardstick.
fn pair_by_every_method(cards: &[ScoreCard], terms: &Terms) -> Option<Pairs> {
    let (expected, round) = (pair_by(cards, terms, yardstick::pair), cards[0].len() + 1);
    assert_eq!(pair_by(cards, terms, |bracket| narrowing::pair(bracket, &Watch::default())), expected, "round {round}");
    assert_eq!(pair(cards, terms), expected, "round {round}");
    expected
}

/// How the games of a random tournament end.
#[derive(Clone, Copy, Debug)]
enum Results {
    /// Light wins this many in a hundred, and dark the others.
    LightWins(u32),
    BetterSeedWins,
    AllDrawn,
    /// There are wins, draws, forfeits and absences.
    Mixed,
}

impl Results {
    fn of(self, table: BySide<usize>, dice: &mut Xoshiro256PlusPlus) -> Option<Score> {
        match self {
            Self::LightWins(share) => Some(if dice.random_ratio(share, 100) { Score::ONE } else { Score::ZERO }),
            Self::BetterSeedWins => Some(better_seed(table)),
            Self::AllDrawn => Some(Score::HALF),
            Self::Mixed => {
                (!dice.random_ratio(1, 10)).then(|| [Score::ONE, Score::ZERO, Score::HALF][dice.random_range(0..3)])
            }
        }
    }
}

/// Plays a random tournament with these `schools` kept apart, and compares the methods in each round.
/// Where there is no pairing, schoolmates may meet and the colour rule gives way.
fn compare_methods(players: usize, rounds: usize, results: Results, schools: &[Option<usize>], seed: u64) {
    let (mut cards, mut dice) = (vec![ScoreCard::new(); players], Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut met, mut byes) = (HashSet::new(), HashSet::new());
    for round in 1..=rounds {
        let is_excused = |_: &usize| matches!(results, Results::Mixed) && dice.random_ratio(1, 15);
        let excused: Vec<usize> = (0..players).filter(is_excused).collect();
        let terms = Terms { is_final_round: round == rounds, excused: &excused, ..TERMS };
        let attempts = [Terms { groups_apart: schools, ..terms }, Terms { relax_colours: true, ..terms }];
        let Some(pairs) = attempts.iter().find_map(|terms| pair_by_every_method(&cards, terms)) else { break };
        assert_eq!(pairs.tables.len() * 2 + pairs.bye.iter().len() + excused.len(), players);
        assert!(pairs.bye.is_none_or(|player| byes.insert(player)));
        play(&mut cards, &pairs, |table| {
            let score = results.of(table, &mut dice);
            assert!(score.is_none() || met.insert((table.light.min(table.dark), table.light.max(table.dark))));
            score
        });
    }
}

#[test]
fn every_method_keeps_forbidden_pairs_apart() {
    const PLAYERS: usize = 24;
    // Each player is forbidden the opponent whom the first round would give them, and a neighbour.
    let forbidden: Vec<Vec<usize>> =
        (0..PLAYERS).map(|player| vec![(player + PLAYERS / 2) % PLAYERS, player ^ 1]).collect();
    let mut cards = vec![ScoreCard::new(); PLAYERS];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..6 {
        let pairs = pair_by_every_method(&cards, &Terms { forbidden: &forbidden, ..TERMS }).unwrap();
        assert!(pairs.tables.iter().all(|table| !forbidden[table.light].contains(&table.dark)));
        play(&mut cards, &pairs, |table| Results::LightWins(50).of(table, &mut dice));
    }
}

#[test]
fn a_downfloater_who_finds_a_partner_but_costs_the_next_bracket_a_pair_is_passed_over() {
    for (players, seed) in [(12, 256), (13, 262), (16, 144)] {
        compare_methods(players, 6, Results::LightWins(75), &[], seed);
    }
}

#[test]
fn the_methods_agree_where_score_groups_are_large() {
    compare_methods(61, 4, Results::LightWins(50), &[], 7);
    compare_methods(66, 4, Results::Mixed, &[], 7);
    compare_methods(67, 3, Results::LightWins(100), &[], 7);
}

#[test]
fn the_methods_agree_where_many_players_must_change_halves() {
    // After the first round, each school wants one colour in the upper half and the other in the lower.
    let schools: Vec<_> = (0..40).map(|player| Some((player + player / 10) % 2)).collect();
    compare_methods(40, 3, Results::BetterSeedWins, &schools, 0);
}

fn any_results() -> impl Strategy<Value = Results> {
    prop_oneof![
        (0..=100_u32).prop_map(Results::LightWins),
        Just(Results::BetterSeedWins),
        Just(Results::AllDrawn),
        Just(Results::Mixed),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_methods_agree_in_small_tight_tournaments(
        players in 4..=22_usize, rounds in 3..=9_usize, results in any_results(), seed: u64
    ) {
        compare_methods(players, rounds, results, &[], seed);
    }

    #[test]
    fn the_methods_agree_where_colours_are_uneven(
        players in 8..=24_usize, rounds in 5..=7_usize, share in 70..=100_u32, seed: u64
    ) {
        compare_methods(players, rounds, Results::LightWins(share), &[], seed);
    }

    #[test]
    fn the_methods_agree_where_large_schools_are_kept_apart(
        schools in prop::collection::vec(prop::option::weighted(0.8, prop_oneof![Just(0), 1..4_usize]), 6..=24),
        rounds in 3..=7_usize,
        results in any_results(),
        seed: u64,
    ) {
        compare_methods(schools.len(), rounds, results, &schools, seed);
    }
}
