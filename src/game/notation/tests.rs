use proptest::prelude::*;

use super::numbered;
use crate::game::samples::random_game;
use crate::game::{Claim, Fault, Player, ReplayError, Rules, Variant, replay, replay_each};
use crate::testing::seeded;

fn read(text: &str) -> Result<String, ReplayError> {
    let mut turns = Vec::new();
    replay_each(Rules::default(), text, |turn, _| turns.push(turn.to_string()))?;
    Ok(turns.join(" "))
}

fn fault(text: &str) -> (usize, Fault, &str) {
    let error = read(text).unwrap_err();
    (error.turn, error.fault, &text[error.span])
}

#[test]
fn numbering_and_typing_do_not_change_the_turns() {
    for text in [
        "c3 g1 c4 g4 c5xg1",
        "1. c3 g1 2. c4 g4 3. c5xg1",
        "1.c3 g1\r\n2.c4 g4\r\n3.c5xg1\r\n",
        "1) C3, G1; 2) C4, G4; 3) C5XG1",
        "1. c3 1... g1 2. c4 2… g4 3. c5xg1!?",
        "\u{feff}1\tc3\tg1\r2\tc4\tg4\r3\tc5×g1",
        "c3\u{a0}g1 c4 g4 c5 xg1",
        "c3 g1 c4 g4 c5 x g1 *",
    ] {
        assert_eq!(read(text).as_deref(), Ok("c3 g1 c4 g4 c5xg1"), "{text}");
    }
}

#[test]
fn a_move_may_have_any_dash_or_none() {
    let placed = crate::game::samples::ALL_PLACED;
    for typed in ["g4-g1", "g4–g1", "g4 — g1", "g4−g1", "g4g1"] {
        assert_eq!(read(&format!("{placed} {typed}")), Ok(format!("{placed} g4-g1")), "{typed}");
    }
}

#[test]
fn a_pass_has_four_spellings() {
    assert_eq!(read("pass Pas p -- c3 -- c4").as_deref(), Ok("pass pass pass pass c3 pass c4"));
}

#[test]
fn nothing_unreadable_is_skipped() {
    assert_eq!(fault("c3 g1 şey c4"), (3, Fault::Unreadable("şey".into()), "şey"));
    assert_eq!(fault("c3 4 c4"), (2, Fault::Unreadable("4".into()), "4"));
    assert_eq!(fault("c3 g1\n7 c4"), (3, Fault::Unreadable("7".into()), "7"));
    assert_eq!(fault("c3 g11"), (2, Fault::Unreadable("g11".into()), "g11"));
    assert_eq!(fault("c3 g1x"), (2, Fault::Unreadable("g1x".into()), "g1x"));
    assert_eq!(fault("xc3"), (1, Fault::Unreadable("xc3".into()), "xc3"));
}

#[test]
fn a_place_off_the_board_is_named() {
    assert_eq!(fault("c3 D4"), (2, Fault::NoSuchPoint("d4".into()), "D4"));
    assert_eq!(fault("c3 g1 c4 g4 c5xh8"), (5, Fault::NoSuchPoint("h8".into()), "c5xh8"));
}

#[test]
fn two_captures_in_one_turn_are_refused() {
    assert_eq!(fault("c3 g1 c4 g4 c5xg1xg4"), (5, Fault::DoubleCapture, "c5xg1xg4"));
}

#[test]
fn a_result_closes_the_record() {
    let claim = |text| replay(Rules::default(), text).unwrap().claim;
    assert_eq!(claim("c3 g1 0-1"), Some(Claim::Winner(Player::Second)));
    assert_eq!(claim("c3 g1 1/2-1/2"), Some(Claim::Draw));
    assert_eq!(claim("c3 g1 *"), None);
    assert_eq!(fault("c3 1-0 g1"), (2, Fault::AfterResult, "g1"));
}

#[test]
fn a_list_may_have_two_thousand_turns() {
    assert!(read(&"p ".repeat(2_000)).is_ok());
    assert_eq!(fault(&"p ".repeat(2_001)), (2_001, Fault::TooLong, "p"));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_is_written_reads_back(seed: u64) {
        let rules = Rules::new(Variant::Twelve);
        let (turns, mut read) = (random_game(rules, seed), Vec::new());
        replay_each(rules, &numbered(&turns), |turn, _| read.push(turn)).unwrap();
        prop_assert_eq!(read, turns);
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_real_place(text in "([a-hxp0-9 .)*/!\n–×…ş-]|\\PC){0,40}") {
        if let Err(error) = read(&text) {
            prop_assert!(text.get(error.span).is_some_and(|word| !word.is_empty()));
        }
    }
}
