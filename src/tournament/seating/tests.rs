//! The queue for the tables.

use super::simulation::{LIGHT_WINS, Simulation, category, setup};
use crate::referee::{Decision, Reason, Ruling, Side};
use crate::tournament::formats::Format;
use crate::tournament::formats::arena::Arena;
use crate::tournament::formats::knockout::Knockout;
use crate::tournament::model::{Departure, EntryId, Match, Readiness};

fn one(format: Format, players: i64, tables: u32) -> Simulation {
    Simulation::start(vec![category(setup(format), 1..=players)], Some(tables))
}

fn arena(players: i64, tables: u32) -> Simulation {
    one(Format::Arena(Arena::default()), players, tables)
}

#[test]
fn a_free_table_gets_the_match_that_has_waited_longest() {
    let mut hall = one(Format::default(), 8, 2);
    assert_eq!(hall.tables(), [(1, 1, 8), (2, 4, 5)]);
    hall.finish(2);
    hall.finish(1);
    // The first semi-final has its players, but the last quarter-final has waited from the start.
    assert_eq!(hall.tables(), [(1, 3, 6), (2, 2, 7)]);
    hall.finish(2);
    assert_eq!(hall.tables(), [(1, 3, 6), (2, 1, 4)]);
}

#[test]
fn categories_share_the_tables_and_nobody_is_at_two() {
    let categories =
        vec![category(setup(Format::RoundRobin), 1..=2), category(setup(Format::RoundRobin), [2, 3, 4, 5])];
    let mut hall = Simulation::start(categories, Some(3));
    assert_eq!(hall.tables(), [(1, 1, 2), (2, 3, 4)]);
    hall.finish(1);
    assert_eq!(hall.tables(), [(1, 2, 5), (2, 3, 4)]);
}

#[test]
fn with_fewer_tables_a_match_that_has_not_begun_at_one_that_is_gone_is_the_next_to_be_called() {
    let mut hall = arena(10, 3);
    hall.hall.tables = Some(2);
    hall.call();
    assert_eq!(hall.tables(), [(1, 1, 2), (2, 3, 4)]);
    hall.finish(1);
    assert_eq!(hall.tables(), [(1, 5, 6), (2, 3, 4)]);
    hall.hall.tables = Some(4);
    hall.call();
    assert_eq!(hall.tables(), [(1, 5, 6), (2, 3, 4), (3, 7, 8), (4, 9, 10)]);
}

#[test]
fn a_series_goes_on_at_its_table() {
    let mut hall = one(Format::Knockout(Knockout { best_of: 3, ..Knockout::default() }), 8, 2);
    hall.finish(2);
    assert_eq!(hall.tables(), [(1, 1, 8), (2, 4, 5)]);
}

#[test]
fn a_rematch_keeps_its_table_and_has_a_clock_of_its_own() {
    let mut hall = arena(6, 1);
    hall.wait(600);
    hall.rule(0, 1, Some(Ruling::NeedsRematch));
    assert_eq!((hall.tables(), hall.running()[0].1.timing.rematch), (vec![(1, 1, 2)], Some(hall.now)));
}

#[test]
fn an_undo_at_once_takes_back_the_match_that_the_result_called() {
    for mut hall in [arena(8, 2), one(Format::default(), 8, 2), one(Format::RoundRobin, 8, 2)] {
        hall.wait(300);
        let (before, count) = (hall.running(), hall.categories[0].schedule.matches().len());
        let wrong = hall.finish(1);
        assert_ne!(hall.running()[0].1.id, before[0].1.id);
        hall.wait(30);
        hall.rule(0, wrong, None);
        let clocks = |running: &[(usize, Match)]| {
            running.iter().map(|(_, each)| (each.id, each.pairing, each.timing)).collect::<Vec<_>>()
        };
        assert_eq!(clocks(&hall.running()), clocks(&before));
        assert_eq!(hall.categories[0].schedule.matches().len(), count);
    }
}

#[test]
fn a_late_undo_or_a_correction_disturbs_no_table() {
    let mut hall = arena(8, 2);
    let first = hall.finish(1);
    hall.wait(180);
    let before = hall.running();
    hall.rule(0, first, None);
    assert_eq!(hall.running(), before);
    assert!(hall.categories[0].schedule.numbered(first).unwrap().is_reopened());
    hall.rule(0, first, LIGHT_WINS);
    assert_eq!(hall.running(), before);
}

#[test]
fn an_undo_leaves_a_match_alone_that_is_on_a_table_board() {
    let mut hall = arena(8, 2);
    let first = hall.finish(1);
    let before = hall.running();
    hall.begun.insert(before[0].1.id);
    hall.rule(0, first, None);
    assert_eq!(hall.running(), before);
}

#[test]
fn no_match_is_called_that_could_outlast_the_end() {
    // A game and its rematch can take 30 of the 40 minutes.
    let mut hall = one(Format::Arena(Arena { minutes: Some(40) }), 8, 2);
    hall.wait(590);
    hall.finish(1);
    assert_eq!(hall.tables(), [(1, 5, 6), (2, 3, 4)]);
    hall.finish(2);
    assert_eq!(hall.tables(), [(1, 5, 6)]);
    assert!(!hall.categories[0].is_finished());
    hall.finish(1);
    assert!(hall.categories[0].is_finished());
}

#[test]
fn a_rest_takes_back_a_match_that_has_not_begun_and_a_return_joins_the_end_of_the_line() {
    let mut hall = arena(7, 2);
    hall.change_player(0, 1, |entrant| entrant.readiness.is_resting = true);
    assert_eq!(hall.tables(), [(1, 2, 5), (2, 3, 4)]);
    hall.wait(300);
    hall.change_player(0, 3, |entrant| entrant.readiness.is_resting = true);
    let now = hall.now;
    hall.change_player(0, 1, |entrant| entrant.readiness = Readiness::ready(now));
    assert_eq!(hall.tables(), [(1, 2, 5), (2, 3, 4)]);
    hall.finish(2);
    hall.finish(1);
    assert_eq!(hall.tables(), [(1, 1, 4), (2, 6, 7)]);
}

#[test]
fn a_game_that_is_begun_is_played_out_at_a_table_that_is_gone_unless_it_is_called_off() {
    let mut hall = one(Format::default(), 16, 4);
    hall.wait(300);
    hall.hall.tables = Some(2);
    hall.call();
    assert_eq!(hall.tables().len(), 4);
    hall.finish(3);
    let (_, last) = hall.running()[2];
    assert_eq!((hall.tables().len(), last.pairing.table), (3, Some(4)));
    hall.called_off.insert(last.id);
    hall.finish(1);
    assert_eq!((hall.tables().len(), hall.running()[0].1.id), (2, last.id));
}

#[test]
fn the_game_of_a_leaver_stays_until_it_is_called_off_and_the_opponent_then_plays_on() {
    let mut hall = arena(3, 1);
    hall.wait(300);
    let left = Departure { order: 1, disqualified: false, annulled: false };
    hall.change_player(0, 1, |entrant| entrant.attendance.departure = Some(left));
    let (_, deserted) = hall.running()[0];
    assert!(hall.tables() == [(1, 1, 2)] && hall.categories[0].can_call_off(&deserted));
    hall.called_off.insert(deserted.id);
    hall.call();
    assert_eq!((hall.tables(), hall.categories[0].schedule.matches().len()), (vec![(1, 2, 3)], 1));
    // With nobody left to play, it stays drawn.
    hall.change_player(0, 2, |entrant| entrant.attendance.departure = Some(Departure { order: 2, ..left }));
    assert_eq!((hall.tables(), hall.categories[0].schedule.is_drawn()), (vec![], true));
}

#[test]
fn one_who_did_not_come_to_a_match_is_not_called_again_until_they_are_back() {
    let mut hall = arena(3, 1);
    let forfeit = Decision { winner: Some(Side::Light), reason: Reason::Forfeit, verified: false };
    hall.rule(0, 1, Some(Ruling::Decided(forfeit)));
    hall.finish(1);
    assert_eq!(hall.tables(), [(1, 1, 3)]);
    let now = hall.now;
    hall.change_player(0, 2, |entrant| entrant.readiness = Readiness::ready(now));
    hall.finish(1);
    assert!(hall.running()[0].1.side_of(EntryId(2)).is_some());
}

#[test]
fn an_undo_never_drops_a_match_that_has_had_a_result() {
    let mut hall = arena(2, 1);
    let first = hall.finish(1);
    hall.wait(300);
    hall.rule(0, first, None);
    let second = hall.finish(1);
    assert_eq!(hall.running()[0].1.pairing.number, first);
    hall.rule(0, second, None);
    assert_eq!(hall.running()[0].1.pairing.number, second);
    assert!(hall.categories[0].schedule.numbered(first).is_some());
}

#[test]
fn an_arena_that_waits_for_a_table_holds_up_none_of_its_players() {
    let arena = || category(setup(Format::Arena(Arena::default())), 2..=4);
    let hall = Simulation::start(vec![category(setup(Format::RoundRobin), 1..=2), arena()], Some(2));
    assert_eq!(hall.tables(), [(1, 1, 2), (2, 3, 4)]);
    // One that is ended before any call is as if it had not been drawn.
    let mut hall = Simulation::start(vec![category(setup(Format::RoundRobin), 8..=9), arena()], Some(1));
    assert!(hall.categories[1].schedule.matches()[0].is_placeholder());
    hall.categories[1].tournament.closing.is_closed = true;
    hall.finish(1);
    assert_eq!((hall.tables(), hall.categories[1].schedule.is_drawn()), (vec![], false));
}

#[test]
fn a_match_that_a_correction_gives_another_player_is_called_afresh() {
    let mut hall = one(Format::Knockout(Knockout { third_place: false, ..Knockout::default() }), 4, 1);
    let semi_final = hall.finish(1);
    hall.finish(1);
    hall.wait(900);
    let other = Decision { winner: Some(Side::Dark), reason: Reason::Reported, verified: false };
    hall.rule(0, semi_final, Some(Ruling::Decided(other)));
    assert_eq!(hall.running()[0].1.timing.called, Some(hall.now));
}

#[test]
fn one_of_the_last_two_can_rest_and_come_back() {
    let mut hall = arena(2, 1);
    hall.change_player(0, 1, |entrant| entrant.readiness.is_resting = true);
    assert_eq!(hall.tables(), []);
    hall.change_player(0, 1, |entrant| entrant.readiness.is_resting = false);
    assert_eq!(hall.tables(), [(1, 1, 2)]);
}
