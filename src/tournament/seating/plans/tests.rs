//! The plans, and what they promise against lessons that are played out by the queue with games of random lengths.

use std::collections::HashMap;

use chrono::TimeDelta;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::pace::{CHANGEOVER, GAME, ONE_LEVEL_IN, PAIRING, REMATCH};
use super::*;
use crate::referee::{BySide, Decision, Reason, Ruling, Side};
use crate::tournament::model::{Draw, MatchId, Moment, Part, Slot};
use crate::tournament::ranking::Standing;
use crate::tournament::seating::simulation::{Simulation, category, setup};
use crate::tournament::state::{NextStep, TournamentState};

const RUNS: usize = 20;

fn plans(players: usize, boards: Option<u32>, minutes: Option<u32>) -> Vec<Plan> {
    Lesson { players, boards, minutes }.plans(&setup(Format::default()))
}

fn outline(plans: &[Plan]) -> Vec<(Promise, u8, Option<u32>)> {
    plans.iter().map(|plan| (plan.promise, plan.setup.settings.game_minutes.get(), plan.minutes)).collect()
}

#[test]
fn a_class_with_too_few_boards_is_offered_the_arena_first() {
    assert_eq!(
        outline(&plans(28, Some(8), Some(80))),
        [
            (Promise::FreePlay { games: Some(4) }, 8, Some(80)),
            (Promise::Rounds { games: 3 }, 8, Some(70)),
            (Promise::Knockout { play_once: 14 }, 10, Some(75)),
        ]
    );
}

#[test]
fn with_boards_and_time_enough_the_rule_sheet_holds_and_rounds_come_first() {
    let plans = plans(16, Some(8), Some(180));
    assert!(matches!(plans[0].promise, Promise::Rounds { .. }));
    assert!(plans.iter().all(|plan| plan.setup.settings == Settings::default()));
}

#[test]
fn nothing_is_offered_without_a_question_or_without_time() {
    assert_eq!(outline(&plans(28, None, None)), []);
    assert_eq!(outline(&plans(1, Some(8), Some(80))), []);
    assert_eq!(outline(&plans(28, Some(8), Some(8))), []);
    assert_eq!(outline(&plans(28, Some(8), None))[0], (Promise::FreePlay { games: None }, 20, None));
}

fn seconds(count: usize) -> TimeDelta {
    TimeDelta::seconds(count.try_into().unwrap())
}

/// Draws how long a match holds its table.
fn length(settings: Settings, dice: &mut impl RngExt) -> TimeDelta {
    let (game, clock) = (dice.random_range(GAME), 60 * usize::from(settings.game_minutes.get()));
    let is_level = game >= clock && dice.random_range(0..ONE_LEVEL_IN) == 0;
    let rematch = dice.random_range(REMATCH).min(60 * usize::from(settings.rematch_minutes.get()));
    seconds(game.min(clock) + if is_level { rematch } else { 0 } + CHANGEOVER)
}

/// Plays a plan out, and returns when the last game was over and how the tournament stood then.
fn play(plan: &Plan, players: usize, boards: u32, seed: u64) -> (TimeDelta, TournamentState) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut hall = Simulation::start(vec![category(plan.setup.clone(), (1..).take(players))], Some(boards));
    let mut ends: HashMap<MatchId, Moment> = HashMap::new();
    loop {
        let mut end_of = |id| *ends.entry(id).or_insert_with(|| hall.now + length(plan.setup.settings, &mut dice));
        let running = hall.running().into_iter().map(|(_, each)| (end_of(each.id), each.pairing.number));
        if let Some((end, number)) = running.min() {
            hall.now = end;
            let winner = Some(Side::BOTH[dice.random_range(0..2)]);
            hall.rule(0, number, Some(Ruling::Decided(Decision { winner, reason: Reason::Reported, verified: false })));
        } else if let NextStep::Pairing(_) = hall.categories[0].next() {
            // Who meets whom makes no difference to the time.
            let state = &hall.categories[0];
            let mut draw = Draw::after(&state.schedule);
            draw.next_round();
            for pair in state.entrants().chunks_exact(2) {
                draw.add(Part::Main, BySide { light: &pair[0], dark: &pair[1] }.map(|each| Slot::Entry(each.id)));
            }
            hall.now += seconds(PAIRING);
            hall.add(0, &draw.finish());
        } else {
            return (hall.now - Moment::default() - seconds(CHANGEOVER), hall.categories.remove(0));
        }
    }
}

#[test]
fn every_plan_keeps_its_promises_in_a_simulation() {
    let lessons = [
        (28, 8, 80),
        (28, 8, 40),
        (28, 14, 80),
        (35, 5, 80),
        (24, 10, 120),
        (16, 8, 40),
        (12, 3, 60),
        (9, 4, 90),
        (6, 2, 80),
        (5, 2, 45),
        (4, 2, 120),
        (2, 1, 40),
    ];
    let mut broken = Vec::new();
    for (players, boards, minutes) in lessons {
        let plans = plans(players, Some(boards), Some(minutes));
        assert!(!plans.is_empty(), "no plan for {players} players on {boards} boards in {minutes} minutes");
        for plan in plans {
            let mut runs: Vec<_> = (0..).take(RUNS).map(|seed| play(&plan, players, boards, seed)).collect();
            runs.sort_by_key(|&(time, _)| time);
            let promised = TimeDelta::minutes(plan.minutes.unwrap().into());
            let in_time = runs.iter().filter(|(time, _)| *time <= promised).count();
            let rows: Vec<_> = runs.iter().flat_map(|(_, state)| state.standings()).collect();
            let mean_games = f64::from(rows.iter().map(Standing::played).sum::<u32>()) / count(rows.len());
            let is_kept = match plan.promise {
                Promise::FreePlay { games } => in_time == RUNS && (mean_games - count(games.unwrap())).abs() <= 0.75,
                Promise::Rounds { games } => runs[0].1.standings().iter().all(|row| row.played() as usize <= games),
                Promise::Knockout { play_once } => {
                    let once = count(rows.iter().filter(|row| row.played() == 1).count()) / count(RUNS);
                    (once - count(play_once)).abs() <= 1.5
                }
            };
            // It is over in time nine times in ten, and the promise is at most half as long again as a usual lesson.
            let usual = runs[RUNS / 2].0;
            let is_close = !plan.setup.format.has_rounds() || promised <= usual * 3 / 2;
            let line = format!(
                "{players}/{boards}/{minutes} {:?}: {in_time} in time, usually {} of {} minutes, {mean_games:.2} games",
                outline(std::slice::from_ref(&plan)),
                usual.num_minutes(),
                promised.num_minutes(),
            );
            println!("{line}");
            broken.extend((!is_kept || !is_close || in_time < RUNS * 9 / 10).then_some(line));
        }
    }
    assert_eq!(broken, Vec::<String>::new());
}

fn count(number: usize) -> f64 {
    u32::try_from(number).unwrap().into()
}
