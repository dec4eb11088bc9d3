use std::collections::HashSet;

use proptest::prelude::*;

use super::samples::{ALL_PLACED, BOARD_FILLED, FIRST_TAKES, game_ending, random_game};
use super::*;
use crate::testing::seeded;

fn nine() -> Rules {
    Rules::new(Variant::Nine)
}

fn twelve() -> Rules {
    Rules::new(Variant::Twelve)
}

fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

fn after(rules: Rules, moves: &str) -> Position {
    replay(rules, moves).unwrap().position
}

/// The rule that the last turn of `moves` breaks.
fn broken_rule(rules: Rules, moves: &str) -> IllegalTurn {
    let error = replay(rules, moves).unwrap_err();
    assert_eq!(error.span.end, moves.len(), "{error}");
    let Fault::Illegal(_, rule) = error.fault else { panic!("{error}") };
    rule
}

#[test]
fn stones_are_placed_before_they_slide() {
    assert_eq!(broken_rule(nine(), "c3 g1 c3-c4"), IllegalTurn::MustPlace);
    assert_eq!(broken_rule(nine(), "c3 c3"), IllegalTurn::Occupied(point("c3")));
    assert_eq!(broken_rule(nine(), &format!("{ALL_PLACED} g1")), IllegalTurn::HandEmpty);
}

#[test]
fn a_stone_slides_to_the_next_point_of_its_line() {
    let slide = |turn| broken_rule(nine(), &format!("{ALL_PLACED} {turn}"));
    assert_eq!(slide("a1-g1"), IllegalTurn::NotAdjacent(point("a1"), point("g1")));
    assert_eq!(slide("f2-g1"), IllegalTurn::NotAdjacent(point("f2"), point("g1")));
    assert_eq!(slide("b2-d2"), IllegalTurn::NotOwnStone(point("b2")));
    assert_eq!(slide("a1-a4"), IllegalTurn::Occupied(point("a4")));
}

#[test]
fn a_mill_must_take_an_opposing_stone() {
    assert_eq!(broken_rule(nine(), "c3 g1 c4 g4 c5"), IllegalTurn::MustCapture);
    assert_eq!(broken_rule(nine(), "c3 g1 c4 g4 c5xc3"), IllegalTurn::NothingToTake(point("c3")));
    assert_eq!(broken_rule(nine(), "c3 g1 c4 g4 d5xg1"), IllegalTurn::NoMill);
}

#[test]
fn a_mill_takes_nothing_from_an_empty_board() {
    assert_eq!(after(nine(), "c3 p c4 p c5").on_board(Player::First), 3);
}

#[test]
fn a_mill_protects_until_every_stone_is_in_one() {
    let second_has_a_mill = "a1 g1 c3 g4 c4 g7xa1";
    assert_eq!(after(nine(), &format!("{second_has_a_mill} c5xg4")).on_board(Player::Second), 2);
    assert_eq!(broken_rule(nine(), &format!("{second_has_a_mill} p d7 c5xg4")), IllegalTurn::Protected(point("g4")));
}

#[test]
fn a_pass_leaves_the_stone_in_hand() {
    let position = after(nine(), "c3 pass");
    assert_eq!((position.in_hand(Player::First), position.in_hand(Player::Second)), (8, 9));
    assert_eq!(position.to_move(), Player::First);
}

#[test]
fn one_player_may_slide_while_the_other_places() {
    let position = after(nine(), &format!("{} p g4-g1 g4", ALL_PLACED.trim_end_matches(" b2")));
    assert_eq!(position.stone_at(point("g4")), Some(Player::Second));
}

#[test]
fn only_the_twelve_stone_board_has_diagonals() {
    assert_eq!(broken_rule(nine(), "a1 g4 b2 d7 c3xg4"), IllegalTurn::NoDiagonals);
    assert_eq!(after(twelve(), "a1 g4 b2 d7 c3xg4").on_board(Player::Second), 1);
}

#[test]
fn a_diagonal_closed_by_sliding_takes_only_under_the_always_setting() {
    let placed = "a1 d1 b2 a7 c4 p g1 p g7 p d6 p d5 p e4 p f4 p e3 p b6 p d2 p";
    let always = twelve().with_diagonal_mills(DiagonalMills::Always);
    assert_eq!(broken_rule(twelve(), &format!("{placed} c4-c3xd1")), IllegalTurn::DiagonalAfterPlacing);
    assert_eq!(broken_rule(always, &format!("{placed} c4-c3")), IllegalTurn::MustCapture);
    assert_eq!(after(always, &format!("{placed} c4-c3xd1")).on_board(Player::Second), 1);
}

#[test]
fn a_full_board_blocks_the_first_player_unless_it_is_a_tie() {
    assert_eq!(after(twelve(), BOARD_FILLED).outcome(), Some(Outcome::Won(Player::Second, Win::Blocked)));
    assert_eq!(after(twelve().with_full_board(FullBoard::Tie), BOARD_FILLED).outcome(), Some(Outcome::Tie));
}

#[test]
fn the_first_capture_ends_a_rematch() {
    let rules = nine().for_rematch();
    assert_eq!(after(rules, FIRST_TAKES).outcome(), Some(Outcome::Won(Player::First, Win::FirstCapture)));
    assert_eq!(broken_rule(rules, &format!("{FIRST_TAKES} a1")), IllegalTurn::GameOver);
}

#[test]
fn nobody_passes_after_the_end() {
    let moves = game_ending(nine(), Outcome::Won(Player::First, Win::TwoStones));
    assert_eq!(after(nine(), &moves).on_board(Player::Second), 2);
    assert_eq!(broken_rule(nine(), &format!("{moves} pass")), IllegalTurn::GameOver);
}

fn every_turn() -> impl Iterator<Item = Turn> {
    let or_none = || Point::all().map(Some).chain([None]);
    or_none().flat_map(move |from| {
        Point::all().flat_map(move |to| or_none().map(move |takes| Turn::Stone { from, to, takes }))
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_turns_offered_are_the_turns_accepted(seed: u64, stop: prop::sample::Index, variant in 0..3_usize) {
        let rules = [nine(), twelve(), twelve().with_diagonal_mills(DiagonalMills::Always)][variant];
        let (game, mut position) = (random_game(rules, seed), Position::new(rules));
        for &turn in &game[..stop.index(game.len() + 1)] {
            position.play(turn).unwrap();
        }
        let accepted: HashSet<_> = every_turn().filter(|&turn| position.clone().play(turn).is_ok()).collect();
        prop_assert_eq!(position.legal_turns().collect::<HashSet<_>>(), accepted);
    }

    #[test]
    fn exactly_three_stones_fly(seed: u64) {
        let mut position = Position::new(nine());
        for turn in random_game(nine(), seed) {
            let mover = position.to_move();
            if position.in_hand(mover) == 0 && position.on_board(mover) == 3 {
                let steps: HashSet<_> = position.legal_turns().map(|turn| turn.points().take(2).collect::<Vec<_>>()).collect();
                prop_assert_eq!(steps.len(), 3 * usize::from(24 - 3 - position.on_board(!mover)));
            }
            position.play(turn).unwrap();
        }
    }
}
