use proptest::prelude::*;

use super::*;
use crate::game::samples::{ALL_PLACED, random_game};
use crate::testing::seeded;

fn offered(text: &str) -> Vec<String> {
    mends(Rules::default(), text).iter().map(Mend::plain).collect()
}

fn first_changes(text: &str) -> Vec<(usize, ChangeKind)> {
    mends(Rules::default(), text).remove(0).changes.into_iter().map(|change| (change.turn, change.kind)).collect()
}

#[test]
fn a_wrong_point_is_found_well_before_the_turn_that_it_spoils() {
    let text = "c3 g1 b4 g4 c5xg1";
    assert_eq!(offered(text)[..2], ["c3 g1 b4 g4 c5", "c3 g1 c4 g4 c5xg1"]);
    assert_eq!(first_changes("c3 g1 d4 g4 c5xg1"), [(3, ChangeKind::Miswritten("d4".into()))]);
}

#[test]
fn a_missing_capture_is_told_by_the_point_that_is_used_again() {
    assert_eq!(offered("c3 g1 c4 g4 c5 g1")[0], "c3 g1 c4 g4 c5xg1 g1");
}

#[test]
fn swapped_and_doubled_turns_are_put_right() {
    assert!(offered("c3 g1 g4 c4 c5xg1 g1 d7 g7xd7").contains(&"c3 g1 c4 g4 c5xg1 g1 d7 g7xd7".to_owned()));
    assert_eq!(first_changes("c3 g1 g1 c4 g4 c5xg1"), [(3, ChangeKind::Extra("g1".into()))]);
    assert_eq!(offered("1. c3 g1 d7\n2. c4 g4\n3. c5xg1"), ["c3 g1 c4 g4 c5xg1"]);
}

#[test]
fn a_turn_that_was_left_out_is_put_in() {
    let moved = format!("{ALL_PLACED} g4-g1 f6-f4 g1-d1 f4-f6");
    assert!(offered(&moved.replace(" f6-f4", "")).contains(&moved));
}

#[test]
fn a_gap_is_offered_as_a_pass_of_either_player() {
    assert_eq!(offered("1. a7 b6\n2. d7\n3. c3 d6\n4. e4")[..2], ["a7 b6 d7 pass c3 d6 e4", "a7 b6 pass d7 c3 d6 e4"]);
    assert_eq!(first_changes("1. a7 b6 2. d7 3. c3 4. e4 f4"), [(4, ChangeKind::LeftOut), (6, ChangeKind::LeftOut)]);
    assert_eq!(offered("1. a7 b6 3. c3 d6")[..2], ["a7 b6 c3 d6", "a7 b6 pass pass c3 d6"]);
    assert_eq!(offered("a7 b6 d7 - g4")[0], "a7 b6 d7 pass g4");
}

#[test]
fn a_forgotten_turn_is_likelier_than_a_pass_with_a_second_slip() {
    let typed = "1. d1 a4\n2. g1 c4\n3.    c3\n4. d2 c5xd2\n5. g7 a4\n6. g4xa4 d3\n7. a7";
    assert_eq!(offered(typed)[0], "d1 a4 g1 c4 a1xa4 c3 d2 c5xd2 g7 a4 g4xa4 d3 a7");
}

#[test]
fn two_slips_are_mended_together() {
    let typed = ALL_PLACED.replace("g7", "h7").replace("f2", "f3");
    assert!(offered(&typed).contains(&ALL_PLACED.to_owned()), "{:?}", offered(&typed));
}

#[test]
fn a_stated_result_stays_and_a_legal_or_foreign_list_gets_no_mend() {
    assert_eq!(mends(Rules::default(), "c3 g1 c4 g4 c5 g1 1-0")[0].text(), "1. c3 g1\n2. c4 g4\n3. c5xg1 g1\n1-0");
    for text in [
        "c3 g1",
        "",
        "[Variant \"Morabaraba\"] c3 c3",
        "c3 {g1",
        "[Result \"0-1\"] 1-0",
        &"p ".repeat(2_001),
        &"şey ".repeat(500),
    ] {
        assert_eq!(offered(text), [""; 0], "{text}");
    }
}

#[test]
fn another_game_is_not_the_one_that_was_typed() {
    let other = numbered(&random_game(Rules::default(), 1));
    assert!(is_same_game(Rules::default(), &ALL_PLACED.replace("g7", "h7"), ALL_PLACED));
    assert!(!is_same_game(Rules::default(), ALL_PLACED, &other));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_mend_is_legal_and_one_slip_has_a_mend(seed: u64, at: prop::sample::Index, slip in "[a-h][1-7](x[a-g][1-7])?|-|") {
        let rules = Rules::default();
        let mut turns: Vec<String> = random_game(rules, seed).iter().take(60).map(Turn::to_string).collect();
        *at.get_mut(&mut turns) = slip;
        let lines = (1..).zip(turns.chunks(2)).map(|(number, pair)| format!("{number}. {}\n", pair.join(", ")));
        let text: String = lines.collect();
        let mends = mends(rules, &text);
        prop_assert_eq!(mends.is_empty(), replay(rules, &text).is_ok(), "{}", text);
        for mend in mends {
            prop_assert_eq!(replay(rules, &mend.text()).map(|game| game.position), Ok(mend.end));
        }
    }
}
