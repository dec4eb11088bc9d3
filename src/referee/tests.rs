use serde::Deserialize;
use serde_json::{Value, json};

use super::*;
use crate::game::samples::{ALL_PLACED, BOARD_FILLED, FIRST_TAKES, game_ending};
use crate::game::{FullBoard, Outcome, Player, Rules, Variant, Win};
use Side::{Dark, Light};

fn report(json: &Value) -> Report {
    Report::deserialize(json).unwrap()
}

fn rule(json: &Value) -> Result<Ruling, Refusal> {
    judge(&report(json), &Settings::default())
}

fn fault(game: &Value) -> GameFault {
    match rule(&json!({"game": game})) {
        Err(Refusal::Game(Leg::Game, fault)) => fault,
        other => panic!("{other:?}"),
    }
}

fn won(winner: Side, reason: Reason, verified: bool) -> Ruling {
    Ruling::Decided(Decision { winner: Some(winner), reason, verified })
}

fn counted(light: u8, dark: u8) -> Value {
    json!({"ended": "time", "stones": {"light": light, "dark": dark}})
}

fn played(starter: &str, moves: &str, ended: &str) -> Value {
    json!({"starter": starter, "moves": moves, "ended": ended})
}

#[test]
fn a_named_winner_is_enough_and_nothing_is_not() {
    assert_eq!(rule(&json!({"winner": "dark"})), Ok(won(Dark, Reason::Reported, false)));
    assert_eq!(rule(&json!({})), Err(Refusal::WinnerNeeded));
    assert_eq!(rule(&json!({"game": {"ended": "forfeit"}})), Err(Refusal::WinnerNeeded));
}

#[test]
fn a_game_played_to_the_end_is_verified_for_whoever_started() {
    for win in [Win::TwoStones, Win::Blocked] {
        let moves = game_ending(Rules::default(), Outcome::Won(Player::First, win));
        assert_eq!(rule(&json!({"game": played("dark", &moves, "board")})), Ok(won(Dark, win.into(), true)));
        assert_eq!(
            rule(&json!({"game": played("light", &moves, "board"), "winner": "dark"})),
            Err(Refusal::WinnerContradicted { claimed: Dark, shown: won(Light, win.into(), true) })
        );
        assert_eq!(
            fault(&played("light", &moves, "time")),
            GameFault::EndedBeforeTime { winner: Light, reason: win.into() }
        );
    }
}

#[test]
fn a_resignation_is_legal_but_not_proven() {
    let resigned = json!({"game": played("light", FIRST_TAKES, "resignation"), "winner": "dark"});
    assert_eq!(rule(&resigned), Ok(won(Dark, Reason::Resignation, false)));
    let stated = json!({"game": played("light", "c3 g1 0-1", "resignation")});
    assert_eq!(rule(&stated), Ok(won(Dark, Reason::Resignation, false)));
}

#[test]
fn more_stones_on_the_board_win_at_time() {
    assert_eq!(rule(&json!({"game": counted(4, 6)})), Ok(won(Dark, Reason::StoneCount, false)));
    assert_eq!(rule(&json!({"game": played("dark", FIRST_TAKES, "time")})), Ok(won(Dark, Reason::StoneCount, true)));
}

#[test]
fn a_game_that_contradicts_itself_is_refused() {
    assert_eq!(fault(&counted(10, 6)), GameFault::ImpossibleCount { most: 9 });
    assert_eq!(fault(&json!({"ended": "time", "moves": " "})), GameFault::CountNeeded);
    assert_eq!(fault(&json!({"ended": "time", "moves": "c3"})), GameFault::StarterNeeded);
    assert_eq!(fault(&json!({"ended": "capture"})), GameFault::CaptureEndsOnlyRematch);
    assert_eq!(fault(&played("light", ALL_PLACED, "board")), GameFault::NotOver);
    assert_eq!(
        fault(&played("light", &format!("{FIRST_TAKES} 0-1"), "time")),
        GameFault::StatedResultContradicted { stated: Some(Dark), shown: Some(Light) }
    );
    assert_eq!(
        fault(&json!({"starter": "dark", "moves": FIRST_TAKES, "ended": "time", "stones": {"light": 3, "dark": 1}})),
        GameFault::CountContradicted { claimed: BySide { light: 3, dark: 1 }, shown: BySide { light: 1, dark: 3 } }
    );
    assert_eq!(
        fault(&json!({"starter": "dark", "moves": FIRST_TAKES, "ended": "time", "no_capture": true})),
        GameFault::CaptureShown
    );
}

#[test]
fn an_equal_count_climbs_to_the_rematch_and_then_the_toss() {
    let (tie, quiet) = (counted(7, 7), played("dark", ALL_PLACED, "time"));
    assert_eq!(rule(&json!({"game": tie})), Ok(Ruling::NeedsRematch));
    assert_eq!(
        rule(&json!({"game": tie, "rematch": played("dark", FIRST_TAKES, "capture")})),
        Ok(won(Dark, Reason::FirstCapture, true))
    );
    assert_eq!(rule(&json!({"game": tie, "rematch": quiet})), Ok(Ruling::NeedsToss));
    assert_eq!(rule(&json!({"game": tie, "rematch": quiet, "toss": "light"})), Ok(won(Light, Reason::Toss, true)));
}

#[test]
fn the_player_left_with_two_stones_is_not_the_winner() {
    let game = json!({"ended": "board", "stones": {"light": 2, "dark": 7}});
    let shown = won(Dark, Reason::TwoStones, false);
    assert_eq!(
        rule(&json!({"game": game, "winner": "light"})),
        Err(Refusal::WinnerContradicted { claimed: Light, shown })
    );
}

#[test]
fn naming_the_same_winner_again_keeps_the_moves() {
    let before = report(&json!({"game": played("light", FIRST_TAKES, "time")}));
    let after = |side| amend(&before, Step::Winner(side), &Settings::default());
    assert_eq!((after(Light).game, after(Dark).game), (before.game.clone(), None));
}

#[test]
fn a_level_game_needs_no_numbers_but_must_agree_with_any() {
    assert_eq!(rule(&json!({"game": {"ended": "level"}})), Ok(Ruling::NeedsRematch));
    assert_eq!(
        fault(&played("light", FIRST_TAKES, "level")),
        GameFault::NotLevel { shown: BySide { light: 3, dark: 1 } }
    );
}

#[test]
fn a_rematch_at_time_is_not_counted() {
    let uneven = played("light", "c3 p d7", "time");
    assert_eq!(rule(&json!({"game": counted(7, 7), "rematch": uneven})), Ok(Ruling::NeedsToss));
}

#[test]
fn no_step_is_skipped_or_added() {
    let (tie, quiet) = (counted(7, 7), json!({"ended": "time"}));
    assert_eq!(rule(&json!({"game": tie, "toss": "light"})), Err(Refusal::NoTossDue));
    assert_eq!(rule(&json!({"winner": "light", "toss": "light"})), Err(Refusal::NoTossDue));
    assert_eq!(rule(&json!({"game": counted(8, 7), "rematch": quiet})), Err(Refusal::NoRematchDue));
    assert_eq!(rule(&json!({"rematch": quiet})), Err(Refusal::NoRematchDue));
    assert_eq!(
        rule(&json!({"game": tie, "winner": "dark"})),
        Err(Refusal::WinnerContradicted { claimed: Dark, shown: Ruling::NeedsRematch })
    );
    assert_eq!(
        rule(&json!({"game": tie, "rematch": played("light", ALL_PLACED, "capture")})),
        Err(Refusal::Game(Leg::Rematch, GameFault::NoCaptureShown))
    );
}

#[test]
fn a_game_without_a_capture_can_be_set_to_go_straight_to_the_toss() {
    let settings = Settings { toss_without_capture: true, ..Settings::default() };
    let rule = |game: Value| judge(&report(&json!({"game": game})), &settings);
    assert_eq!(rule(counted(9, 9)), Ok(Ruling::NeedsToss));
    assert_eq!(rule(played("light", "c3 g1", "time")), Ok(Ruling::NeedsToss));
    assert_eq!(rule(counted(8, 8)), Ok(Ruling::NeedsRematch));
    assert_eq!(
        rule(json!({"ended": "time", "stones": {"light": 8, "dark": 8}, "no_capture": true})),
        Ok(Ruling::NeedsToss)
    );
}

#[test]
fn an_equal_count_can_be_set_to_be_a_draw() {
    let settings = Settings { draws: true, toss_without_capture: true, ..Settings::default() };
    let draw = Ruling::Decided(Decision { winner: None, reason: Reason::Draw, verified: false });
    assert_eq!(judge(&report(&json!({"game": counted(9, 9)})), &settings), Ok(draw));
    assert_eq!(judge(&report(&json!({"game": counted(9, 9), "toss": "dark"})), &settings), Err(Refusal::NoTossDue));
}

#[test]
fn light_can_be_set_to_start() {
    let settings = Settings { light_starts: true, ..Settings::default() };
    let rule = |game: Value| judge(&report(&json!({"game": game})), &settings);
    assert_eq!(rule(json!({"moves": FIRST_TAKES, "ended": "time"})), Ok(won(Light, Reason::StoneCount, true)));
    assert_eq!(rule(played("dark", FIRST_TAKES, "time")), Err(Refusal::Game(Leg::Game, GameFault::LightMustStart)));
}

#[test]
fn a_full_board_is_a_loss_or_a_tie_by_the_setting() {
    let blocked = Settings { variant: Variant::Twelve, ..Settings::default() };
    let tie = Settings { full_board: FullBoard::Tie, ..blocked };
    let (filled, count) = (json!({"game": played("light", BOARD_FILLED, "board")}), json!({"game": counted(12, 12)}));
    assert_eq!(judge(&report(&filled), &blocked), Ok(won(Dark, Reason::Blocked, true)));
    assert_eq!(judge(&report(&count), &blocked), Err(Refusal::Game(Leg::Game, GameFault::FullBoardCounted)));
    assert_eq!(judge(&report(&filled), &tie), Ok(Ruling::NeedsRematch));
    assert_eq!(judge(&report(&count), &tie), Ok(Ruling::NeedsRematch));
}

#[test]
fn a_result_kept_over_a_refused_list_is_never_verified() {
    let mut game = json!({"starter": "light", "moves": "c3 c3", "ended": "time", "stones": {"light": 5, "dark": 5}});
    assert!(matches!(fault(&game), GameFault::Illegal { starter: Light, error } if error.turn == 2));
    game["kept_because"] = json!(" ");
    assert_eq!(fault(&game), GameFault::ReasonNeeded);
    game["kept_because"] = json!("a slip of the pen");
    let rematch = played("light", FIRST_TAKES, "capture");
    assert_eq!(rule(&json!({"game": game, "rematch": rematch})), Ok(won(Light, Reason::FirstCapture, false)));
}

#[test]
fn correcting_a_step_keeps_the_later_ones_only_if_they_still_follow() {
    let before = report(&json!({"game": counted(7, 7), "rematch": {"ended": "capture"}, "winner": "dark"}));
    let corrected = |leg, game: Value| {
        let game = GameReport::deserialize(game).unwrap();
        judge(&amend(&before, Step::Played { leg, game, winner: None }, &Settings::default()), &Settings::default())
    };
    assert_eq!(corrected(Leg::Game, counted(6, 6)), Ok(won(Dark, Reason::FirstCapture, false)));
    assert_eq!(corrected(Leg::Game, counted(7, 6)), Ok(won(Light, Reason::StoneCount, false)));
    assert_eq!(corrected(Leg::Rematch, json!({"ended": "time"})), Ok(Ruling::NeedsToss));
}

#[test]
fn a_list_with_a_gap_is_refused_only_when_it_is_new() {
    let moves = Some("1. a7 b6\n2. d7 d6\n4. g1 g4".to_owned());
    let game = GameReport { starter: Some(Side::Light), moves, ..GameReport::new(Ending::Time) };
    let report = Report { game: Some(game), ..Report::default() };
    let settings = Settings::default();
    assert_eq!(judge(&report, &settings), Ok(Ruling::NeedsRematch));
    assert!(matches!(report.check_as_new(None, &settings), Err(Refusal::Game(Leg::Game, GameFault::Illegal { .. }))));
    assert_eq!(report.check_as_new(Some(&report), &settings), Ok(()));
}
