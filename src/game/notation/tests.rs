use proptest::prelude::*;

use super::{Header, games, numbered};
use crate::game::samples::random_game;
use crate::game::{Claim, Fault, Player, ReplayError, Rules, Variant, replay, replay_each, replay_recorded};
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
        "1- c3 g1\n2-c4 g4\n3 - c5xg1\n4-\n",
        "No | BEYAZ / SİYAH\n1 | c3 | g1\n2: c4 / g4\n3: c5xg1",
        "Beyaz: Ada Ak 7/A\nSiyah: Can Er\n1. c3/g1 2. c4/g4 3. c5/xg1 4. 1-0",
        "Tur: 3 Masa: 4\nBaşlayan oyuncu: Ali 5A\nBaşlayan İkinci\n1. c3 - g1\n2. c4 – g4\n3. c5xg1",
        "(Beyaz: Ali\nMasa 3)\nc3 g1 c4 g4 c5xg1",
        "1. c3 2. g1 3. c4 4. g4 5. c5xg1",
        "1. c3 g1 c4 g4 3. c5xg1",
        "1. c3 g1 1. c4 g4 2. c5xg1",
        "1.\t\tc3\t\tg1\n2.\t\tc4\t\tg4\n3.\t\tc5xg1",
        "position fen ********/********/******** w p p 0 9 0 9 0 0 0 1 moves (1,6) (3,4)\n1. c3 g1 2. c4 g4 3. c5xg1",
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
fn a_gap_is_refused_where_it_is() {
    let missing = |number, turns| Fault::TurnsMissing { number, turns };
    assert_eq!(fault("1. a7 b6\n2. d7\n3. c3 d6"), (4, missing(3, 1), "3."));
    assert_eq!(fault("1\ta7\tb6\n2\td7\t\n3\tc3\td6"), (4, missing(3, 1), "3"));
    assert_eq!(fault("1\ta7\tb6\n2\t\td7"), (3, missing(2, 1), "2"));
    for last_line in ["2.     d7", "2. / d7", "2 | | d7"] {
        assert_eq!(fault(&format!("1. a7 b6\n{last_line}")).1, missing(2, 1), "{last_line}");
    }
    for text in ["a7 b6 d7 ? g4", "a7 b6 d7 - g4", "1. a7 b6 2. d7 - 3. g4", "1. a7 b6\n2. d7 ??\n"] {
        assert_eq!((fault(text).0, fault(text).1), (4, Fault::Blank), "{text}");
    }
    for heading in ["Beyaz: Ali Siyah: Can Sonuç: 0-1", "Kazanan: Siyah", "Siyah başladı", "Beyaz süre doldu"] {
        assert!(matches!(fault(&format!("{heading}\na7 b6")), (1, Fault::Unreadable(_), _)), "{heading}");
    }
    assert_eq!(fault("1. a7\n2. d7 d6"), (2, missing(2, 1), "2."));
    assert_eq!(fault("1- a7 b6\n3- c3 d6"), (3, missing(3, 2), "3-"));
    assert_eq!(fault("1. a7 2. b6 4. c3"), (3, missing(4, 1), "4."));
    assert_eq!(fault("1. a7 b6 d7 2. c3 d6"), (4, Fault::TurnTooMany { number: 2 }, "2."));
    assert_eq!(replay_recorded(Rules::default(), "1. a7 b6\n2. d7\n3. c3 d6", |_, _| ()).map(|game| game.turns), Ok(5));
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
    assert_eq!(fault("1. c3 4. 1-0 5. g1").0, 2);
    assert_eq!(fault("c3 1-0 g1"), (2, Fault::AfterResult, "g1"));
}

#[test]
fn remarks_are_not_moves_even_where_they_look_like_them() {
    for text in [
        "1. c3 {d7 was better} g1 (1... d7 2. a1 (2. g7 {a smile :) })) 2. c4 $1 g4?? 3. c5xg1",
        "c3 g1（d7 a1）c4{[%clk 0:04:10]}g4 c5 {a mill} xg1",
        "c3 g1 ; d7 was better\n% d7\nc4 g4 c5\nxg1",
        "c3; g1; c4 ; g4; c5/xg1",
        "1. c3 1. g1 2. c4 2. g4 3. c5-/xg1 White win",
        "TXT\n1. White c3 Black g1 ; d7 g7\n2. c4 g4 ; ok\n3. c5xg1",
        "3c 1g 4c 4g 5cx1g",
        "PiecesCount = 9\nHasDiagonalLines = false\n\n 1.    c3    g1\n 2.    c4    g4\n 3.    c5xg1",
        "[Event “Kupa \\\"A\\\"”]\r\n[Variant \"NINE MEN’S MORRIS\"] [Result \"*\"]\r\n\r\n1. c3 g1 ; d7\n2. c4 g4 3. c5xg1 *",
    ] {
        assert_eq!(read(text).as_deref(), Ok("c3 g1 c4 g4 c5xg1"), "{text}");
    }
}

#[test]
fn no_remark_swallows_turns_in_silence() {
    assert_eq!(fault("c3 g1 {hm c4 g4"), (3, Fault::UnclosedRemark, "{"));
    assert_eq!(fault("c3 g1 (c4 g4"), (3, Fault::UnclosedRemark, "("));
    assert_eq!(fault("c3; gq; c4"), (2, Fault::Unreadable("gq".into()), "gq"));
    assert_eq!(fault("c3 resign c4"), (2, Fault::AfterResult, "c4"));
}

#[test]
fn playoks_points_are_told_from_its_move_numbers_by_the_dot() {
    for text in ["[GameType \"70,0\"]\n\n1. 16 24 2.\n12 15 3.7x24 1-0\nTXT", "16 24 12 15 7 x24 1/2-1/2"] {
        assert_eq!(read(text).as_deref(), Ok("c3 g1 c4 g4 c5xg1"), "{text}");
    }
    assert_eq!(read("1 2 0-1").as_deref(), Ok("a7 d7"));
    assert_eq!(fault("1. 5 25"), (2, Fault::NoSuchPoint("25".into()), "25"));
    assert_eq!(fault("1. 5 d7"), (1, Fault::Unreadable("5".into()), "5"));
}

#[test]
fn goldtokens_page_text_is_left_out() {
    let rows = "1\tPlace to c3\tPlace to g1\n2\tPlace to c4\tPlace to g4\n3\tPlace to c5, take g1\t";
    let page = format!("Game 12 (a1 league)\nPast Moves\nTurn\t(Ada)\t(Can)\n{rows}\nQuick Jump\nd6");
    for page in [page.replace(' ', "\u{a0}"), page] {
        assert_eq!(read(&page).as_deref(), Ok("c3 g1 c4 g4 c5xg1"));
    }
    let placed = crate::game::samples::ALL_PLACED.replace(' ', " Place to ");
    assert!(read(&format!("1 Place to {placed}\n10\tg4 -> g1")).unwrap().ends_with("b2 g4-g1"));
}

#[test]
fn another_game_or_a_set_up_position_is_refused() {
    let refused = |header: &str| read(&format!("{header}\n\n1. c3")).err().map(|error| error.fault);
    assert_eq!(refused("[Variant \"Morabaraba\"]"), Some(Fault::OtherGame("Morabaraba".into())));
    assert_eq!(refused("[Variant \"twelve_mens_morris\"]"), Some(Fault::OtherGame("twelve_mens_morris".into())));
    assert_eq!(refused("PiecesCount = 12"), Some(Fault::OtherGame("PiecesCount = 12".into())));
    assert_eq!(refused("[FEN \"O*******/********/******** b\"]\n[SetUp \"1\"]"), Some(Fault::SetUp));
    assert_eq!(refused("position fen O*******/********/******** b p p 1 8 0 9 0 0 0 1"), Some(Fault::SetUp));
    assert_eq!(fault("position fen ********/********/******** w moves (2,1)").1, Fault::Unreadable("(2,1)".into()));
    assert_eq!(refused("[Variant \"Custom\"]"), None);
}

#[test]
fn the_tags_result_is_a_claim_too() {
    assert_eq!(replay(Rules::default(), "[Result \"0-1\"] c3 *").unwrap().claim, Some(Claim::Winner(Player::Second)));
    assert_eq!(fault("[Result \"0-1\"] c3 1-0"), (2, Fault::TwoResults, "1-0"));
}

#[test]
fn a_file_is_split_where_tags_follow_moves() {
    let file = "{intro}\n[White \"A\"]\n\n[Black \"B\"]\n\n1. c3 {\n[Not \"a tag\"]} *\n\n[White \"C\"]\n[White \"D\"]\n\n1. d6 *\n";
    let whites: Vec<_> = games(file).map(|game| Header::of(game).tag("white").unwrap().to_owned()).collect();
    assert_eq!(whites, ["A", "C", "D"]);
    assert_eq!(fault(&file[8..]).1, Fault::SeveralGames);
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
    fn any_text_is_read_or_refused_at_a_real_place(text in r#"([a-hxp0-9 .(){};%$=>"*/!\n–×…ş-]|\[A "|"\]|Place to |take |Quick Jump|\PC){0,40}"#) {
        prop_assert!(text.ends_with(&games(&text).collect::<String>()));
        if let Err(error) = read(&text) {
            prop_assert!(text.get(error.span).is_some_and(|word| !word.is_empty()));
        }
    }
}
