use std::cell::Cell;

use proptest::prelude::*;
use rand::SeedableRng;

use super::attempt::{Attempt, Verdict};
use super::proof::Prover;
use super::puzzle::{self, Puzzle};
use super::review::{Assessment, Lesson, Moment, Review};
use super::*;
use crate::game::samples::{ALL_PLACED, BOARD_FILLED, random_game};
use crate::game::{DiagonalMills, FullBoard, Outcome, Point, Position, Rules, Turn, Variant, replay_each};
use crate::testing::seeded;

fn every_setting() -> Vec<Rules> {
    let mut all = Vec::new();
    for variant in [Variant::Nine, Variant::Twelve] {
        for diagonal_mills in [DiagonalMills::Placing, DiagonalMills::Always] {
            for full_board in [FullBoard::Blocked, FullBoard::Tie] {
                let rules = Rules::new(variant).with_diagonal_mills(diagonal_mills).with_full_board(full_board);
                all.extend([rules, rules.for_rematch()]);
            }
        }
    }
    all
}

fn played(rules: Rules, moves: &str) -> Played {
    let mut turns = Vec::new();
    replay_each(rules, moves, |turn, _| turns.push(turn)).unwrap();
    Played { rules, turns }
}

fn nine(moves: &str) -> Played {
    played(Rules::new(Variant::Nine), moves)
}

fn after(mut position: Position, turn: Turn) -> Position {
    position.play(turn).unwrap();
    position
}

/// Tries every line through the public rules, with no table and no order.
fn plainly_forces(goal: Goal, position: Position, turn: Turn, turns: u8) -> bool {
    let next = after(position, turn);
    let is_beaten = |reply| {
        let then = after(next, reply);
        then.legal_turns().any(|turn| plainly_forces(goal, then, turn, turns - 1))
    };
    match next.outcome() {
        Some(outcome) => outcome != Outcome::Tie,
        None if goal == Goal::Take && matches!(turn, Turn::Stone { takes: Some(_), .. }) => true,
        None => turns > 1 && next.legal_turns().all(is_beaten),
    }
}

fn plain_ways(goal: Goal, position: Position, turns: u8) -> Vec<Turn> {
    position.legal_turns().filter(|&turn| plainly_forces(goal, position, turn, turns)).collect()
}

fn plain_quickest(goal: Goal, position: Position, most: u8) -> Option<u8> {
    (1..=most).find(|&turns| !plain_ways(goal, position, turns).is_empty())
}

/// Assesses each position for a few thousand positions, which is enough for a child's mistakes.
fn review(game: &Played) -> Review {
    let assess = |position: &Position| {
        let asked = Cell::new(0);
        Assessment::of(position, &|| asked.replace(asked.get() + 1) >= 2)
    };
    Review::new(game, &game.positions().iter().map(assess).collect::<Vec<_>>())
}

fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_engine_plays_only_legal_turns_under_every_setting(seed: u64, share in 0..=100_usize) {
        for rules in every_setting() {
            let mut positions = Played { rules, turns: random_game(rules, seed) }.positions();
            positions.truncate(1 + (positions.len() - 1) * share.min(90) / 90);
            let position = *positions.last().unwrap();
            let mut dice = Dice::seed_from_u64(seed);
            let mut turns = Level::ALL.map(|level| level.turn(&positions, &mut dice, &|| true)).to_vec();
            turns.extend([0, 2_000].map(|most| best(&positions, &mut Budget::of(most)).map(|best| best.turn)));
            for turn in turns {
                prop_assert_eq!(turn.is_none(), position.outcome().is_some());
                prop_assert!(turn.is_none_or(|turn| turn != Turn::Pass && position.clone().play(turn).is_ok()));
            }
        }
    }

    #[test]
    fn the_search_sees_the_same_turns_as_the_rules(seed: u64, rules in prop::sample::select(every_setting())) {
        let positions = Played { rules, turns: random_game(rules, seed) }.positions();
        for position in positions.iter().filter(|position| position.outcome().is_none()) {
            let mut seen = Vec::new();
            position.each_turn(|turn, _, _, _| seen.push(position.turn(turn)));
            prop_assert_eq!(seen, position.legal_turns().collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_prover_agrees_with_a_plain_search(seed: u64, rules in prop::sample::select(every_setting())) {
        for position in puzzle::starter_game(rules, seed).positions().into_iter().rev().take(8) {
            for goal in [Goal::Take, Goal::Win] {
                let mut budget = Budget::of(1_000_000);
                let proved = Prover::new(goal, &mut budget).quickest(&position, 2);
                prop_assert_eq!(proved, Ok(plain_quickest(goal, position, 2)));
            }
        }
    }
}

#[test]
fn the_best_turn_is_the_quickest_win_also_where_it_repeats_a_position() {
    let mut lengths = Vec::new();
    for (seed, rules) in (0..).zip(every_setting().into_iter().cycle().take(24)) {
        let positions = puzzle::starter_game(rules, seed).positions();
        for position in positions.iter().rev().take(6).filter(|position| position.legal_turns().count() < 16) {
            let Some(turns) = plain_quickest(Goal::Win, *position, 3) else { continue };
            let mut history: Vec<Position> = position.legal_turns().map(|turn| after(*position, turn)).collect();
            history.push(*position);
            let found = best(&history, &mut Budget::of(1_000_000)).unwrap();
            assert_eq!(found.wins_in, Some(turns), "{position:?}");
            assert!(plainly_forces(Goal::Win, *position, found.turn, turns), "{position:?}");
            lengths.push(turns);
        }
    }
    assert!((1..=3).all(|turns| lengths.contains(&turns)), "{lengths:?}");
}

#[test]
fn no_win_is_claimed_on_the_empty_board() {
    assert_eq!(best(&nine("").positions(), &mut Budget::of(20_000)).unwrap().wins_in, None);
}

#[test]
fn filling_the_board_wins_unless_it_is_set_to_be_a_tie() {
    let all_but_one = BOARD_FILLED.rsplit_once(' ').unwrap().0;
    let wins_in = |full_board| {
        let game = played(Rules::new(Variant::Twelve).with_full_board(full_board), all_but_one);
        best(&game.positions(), &mut Budget::of(1_000)).unwrap().wins_in
    };
    assert_eq!([FullBoard::Blocked, FullBoard::Tie].map(wins_in), [Some(1), None]);
}

#[test]
fn a_player_who_is_ahead_does_not_go_back_to_where_the_game_has_been() {
    let mut avoided = 0;
    for seed in 0..12 {
        let positions = puzzle::starter_game(Rules::new(Variant::Nine), seed).positions();
        let is_ahead = |position: &&Position| position.mover().left > position.opponent().left + 1;
        let Some(&position) = positions.iter().skip(18).find(is_ahead) else { continue };
        let first = best(&[position], &mut Budget::of(3_000)).unwrap();
        let been = after(position, first.turn);
        if first.wins_in.is_none() && !position.takes(first.turn.into()) {
            let again = best(&[been, been, been, position], &mut Budget::of(3_000)).unwrap();
            assert_ne!(again.turn, first.turn, "{position:?}");
            avoided += 1;
        }
    }
    assert!(avoided >= 2, "{avoided}");
}

#[test]
fn a_search_keeps_to_its_budget_and_stops_when_it_is_told_to() {
    let positions = nine(ALL_PLACED).positions();
    let spent = |mut budget: Budget| best(&positions, &mut budget).map(|_| budget.spent());
    assert_eq!([Budget::of(5_000), Budget::new(5_000, &|| true)].map(spent), [Some(5_000), Some(1_024)]);
}

#[test]
fn a_review_names_the_mill_that_was_left_open_and_the_one_that_was_missed() {
    let review = review(&nine("d6 a1 b4 g1 f4 d1xd6 d6 a7 d2 g7 b2 c3 e5"));
    let lessons: Vec<(usize, Lesson)> = review.moments.iter().map(|each| (each.nth, each.lesson)).collect();
    assert!(lessons.contains(&(4, Lesson::AllowedMill(point("d1")))), "{lessons:?}");
    assert!(matches!(lessons.last(), Some((12, Lesson::MissedMill(_)))), "{lessons:?}");
    assert_eq!(review.chances.len(), 14);
}

#[test]
fn a_game_that_slips_away_without_a_big_mistake_has_its_worst_turn_shown() {
    let mut slipped = 0;
    for seed in 0..6 {
        let mut dice = Dice::seed_from_u64(seed);
        let game = Played::by(Rules::new(Variant::Nine), |positions| {
            Level::Expert.turn(positions, &mut dice, &|| false).filter(|_| positions.len() <= 12)
        });
        let Review { moments, chances } = review(&game);
        let swing = |nth: usize| (chances[nth + 1] - chances[nth]).abs();
        let is_small = |moment: &&Moment| moment.lesson == Lesson::Weaker && swing(moment.nth) < 0.3;
        if let Some(moment) = moments.iter().find(is_small) {
            assert!(moments.len() == 1 && swing(moment.nth) > 0.05, "{moments:?}");
            slipped += 1;
        }
    }
    assert!(slipped > 0);
}

#[test]
fn all_that_a_review_says_is_so() {
    let mut kinds = std::collections::HashSet::new();
    for (seed, rules) in (0..).zip(every_setting().into_iter().step_by(2).cycle().take(10)) {
        let game = puzzle::starter_game(rules, seed);
        let Review { moments, chances } = review(&game);
        assert!(moments.len() <= 3 && moments.is_sorted_by_key(|moment| moment.nth));
        if let Some(Outcome::Won(winner, _)) = game.positions().last().unwrap().outcome() {
            assert_eq!(*chances.last().unwrap() > 0.5, winner == crate::game::Player::First);
        }
        for moment in moments {
            let (position, next) = (moment.position, after(moment.position, moment.played));
            let takes = |nth: usize| matches!(game.turns[nth], Turn::Stone { takes: Some(_), .. });
            let mut budget = Budget::of(5_000_000);
            let mut prover = Prover::new(Goal::Win, &mut budget);
            let is_so = match moment.lesson {
                Lesson::FoundWin(turns) if prover.quickest(&position, turns).unwrap() != Some(turns) => false,
                Lesson::MissedWin(turns) | Lesson::FoundWin(turns) => {
                    prover.ways(&position, turns).unwrap().contains(&moment.best.into())
                }
                Lesson::AllowedWin => prover.quickest(&next, 8).unwrap().is_some(),
                Lesson::MissedMill(at) => position.open_mills().contains(at) && !takes(moment.nth),
                Lesson::WrongStart(from) => moment.best.points().next() == Some(from) && !takes(moment.nth),
                Lesson::AllowedMill(at) => next.open_mills().contains(at),
                Lesson::AllowedTwoMills => takes(moment.nth + 1) && takes(moment.nth + 3),
                Lesson::WrongStone(victim) => takes(moment.nth) && moment.best.points().last() == Some(victim),
                Lesson::MissedFork => after(after(position, moment.best), Turn::Pass).open_mills().count() > 1,
                Lesson::AllowedFork(_) | Lesson::Weaker => moment.best != moment.played,
            };
            assert!(is_so && game.turns[moment.nth] == moment.played, "{moment:?}");
            kinds.insert(std::mem::discriminant(&moment.lesson));
        }
    }
    assert!(kinds.len() >= 5, "{kinds:?}");
}

#[test]
fn a_puzzle_has_one_way_which_solves_it_and_no_other_does() {
    let mut kinds = std::collections::HashSet::new();
    for (seed, rules) in (0..).zip(every_setting().into_iter().step_by(2).take(6)) {
        let game = puzzle::starter_game(rules, seed);
        let found: Vec<Option<Puzzle>> = game.positions().iter().map(Puzzle::in_position).collect();
        for (_, puzzle) in puzzle::pick(&game, &found) {
            let Puzzle { position, goal, length, ref solution } = *puzzle;
            assert_eq!(plain_quickest(goal, position, length), Some(length));
            let ways = plain_ways(goal, position, length);
            let is_the_way = |turn: Turn| position.step(turn.into()) == position.step(solution[0].into());
            let takes_any = length == 1 && position.legal_turns().filter(|&turn| is_the_way(turn)).eq(ways.clone());
            assert!(takes_any || ways == solution[..1], "{puzzle:?}");
            let touches: Vec<Point> = solution.iter().step_by(2).flat_map(|turn| turn.points()).collect();
            assert_eq!(Attempt::new(puzzle, &touches).unwrap().verdict, Verdict::Solved, "{puzzle:?}");
            for wrong in position.legal_turns().filter(|turn| !ways.contains(turn)).take(3) {
                let attempt = Attempt::new(puzzle, &wrong.points().collect::<Vec<_>>()).unwrap();
                match attempt.verdict {
                    Verdict::WrongStone(turn) => assert!(turn == wrong && is_the_way(wrong), "{puzzle:?}"),
                    Verdict::Wrong { turn, .. } => assert!(turn == wrong && !is_the_way(wrong), "{puzzle:?}"),
                    verdict => panic!("{verdict:?} in {puzzle:?}"),
                }
                assert_eq!((attempt.position, attempt.touches()), (position, Vec::new()));
            }
            kinds.insert((goal, length));
        }
    }
    assert!(kinds.len() >= 4, "{kinds:?}");
}

#[test]
fn two_open_mills_are_no_puzzle_and_one_is_whichever_stone_it_takes() {
    let puzzle = |moves| Puzzle::in_position(nine(moves).positions().last().unwrap());
    assert_eq!(puzzle("a1 d6 a4 f4 d1 c3"), None);
    let puzzle = puzzle("a1 d6 a4 f4").unwrap();
    assert_eq!((puzzle.goal, puzzle.length), (Goal::Take, 1));
    for victim in ["d6", "f4"] {
        assert_eq!(Attempt::new(&puzzle, &[point("a1"), point("a7"), point(victim)]).unwrap().verdict, Verdict::Solved);
    }
}

#[test]
fn the_defender_blocks_one_of_two_mills_although_it_cannot_help() {
    let position = *nine("g7 d6 d1 c3").positions().last().unwrap();
    let fork = after(position, Turn::Stone { from: None, to: point("g1"), takes: None });
    let (reply, holds) = Prover::new(Goal::Take, &mut Budget::of(10_000)).defence(&fork, 1).unwrap().unwrap();
    assert!(!holds && ["a1", "g4"].contains(&fork.turn(reply).to_string().as_str()));
}
