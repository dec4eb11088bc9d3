use std::collections::HashSet;

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::testing::seeded;
use crate::tournament::model::Score;
use crate::tournament::model::score_card::Round;

const TERMS: Terms =
    Terms { is_final_round: false, initial_colour: Side::Light, excused: &[], groups_apart: &[], relax_colours: false };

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
fn the_search_gets_out_of_a_dead_end_that_lies_behind_many_players_of_the_other_colour() {
    // The first two take each other's old opponents, which leaves the last with the one that they have met.
    let table = |upper| {
        BySide::from_fn(|side| if (side == Side::Light) == [0, 1, 19].contains(&upper) { upper } else { upper + 20 })
    };
    let mut cards = vec![ScoreCard::new(); 40];
    play(&mut cards, &Pairs { tables: (0..20).map(table).collect(), bye: None }, |_| Some(Score::HALF));
    let searched = pair_by(&cards, &TERMS, |bracket| search::find(bracket, |_| true));
    assert_eq!(searched.unwrap(), pair_by(&cards, &TERMS, exact::pair).unwrap());
}

/// Plays a random tournament, holding each round to the plain method. `mishaps` adds draws, forfeits and absences.
fn compare_methods(players: usize, rounds: usize, mishaps: u32, seed: u64) {
    let (mut cards, mut dice) = (vec![ScoreCard::new(); players], Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut met, mut byes) = (HashSet::new(), HashSet::new());
    for round in 1..=rounds {
        let excused: Vec<usize> = (0..players).filter(|_| dice.random_ratio(mishaps, 20)).collect();
        let groups: Vec<_> = (0..players).map(|player| (mishaps == 2).then_some(player % 5)).collect();
        let terms = Terms { is_final_round: round == rounds, excused: &excused, groups_apart: &groups, ..TERMS };
        let pairs = pair(&cards, &terms);
        assert_eq!(&pairs, &pair_by(&cards, &terms, exact::pair), "round {round}");
        let Some(pairs) = pairs else { break };
        assert_eq!(pairs.tables.len() * 2 + pairs.bye.iter().len() + excused.len(), players);
        assert!(pairs.bye.is_none_or(|player| byes.insert(player)));
        play(&mut cards, &pairs, |table| {
            let scores = [Score::ONE, Score::ZERO, Score::HALF];
            let score =
                (!dice.random_ratio(mishaps, 15)).then(|| scores[dice.random_range(0..2 + mishaps.min(1) as usize)]);
            assert!(score.is_none() || met.insert((table.light.min(table.dark), table.light.max(table.dark))));
            score
        });
    }
}

/// Holds each round to the plain method, in a tournament whose low score groups all want the same colour.
fn compare_methods_where_light_mostly_wins(players: usize, rounds: usize, seed: u64) {
    let (mut cards, mut dice) = (vec![ScoreCard::new(); players], Xoshiro256PlusPlus::seed_from_u64(seed));
    for round in 1..=rounds {
        let terms = Terms { is_final_round: round == rounds, ..TERMS };
        let pairs = pair(&cards, &terms);
        assert_eq!(&pairs, &pair_by(&cards, &terms, exact::pair), "round {round}");
        let Some(pairs) = pairs else { break };
        play(&mut cards, &pairs, |_| Some(if dice.random_ratio(3, 4) { Score::ONE } else { Score::ZERO }));
    }
}

#[test]
fn a_downfloater_who_finds_a_partner_but_costs_the_next_bracket_a_pair_is_passed_over() {
    for (players, seed) in [(12, 256), (13, 262), (16, 144)] {
        compare_methods_where_light_mostly_wins(players, 6, seed);
    }
}

#[test]
fn the_shortcuts_hold_where_score_groups_are_large() {
    for (players, mishaps) in [(61, 0), (66, 1)] {
        compare_methods(players, 4, mishaps, 7);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_shortcuts_hold_in_small_tight_tournaments(players in 4..=22_usize, rounds in 3..=9_usize, mishaps in 0..=2_u32, seed: u64) {
        compare_methods(players, rounds, mishaps, seed);
    }

    #[test]
    fn the_shortcuts_hold_where_colours_are_uneven(players in 8..=24_usize, rounds in 5..=7_usize, seed: u64) {
        compare_methods_where_light_mostly_wins(players, rounds, seed);
    }
}
