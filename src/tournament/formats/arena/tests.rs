use super::*;
use crate::referee::{BySide, Decision, Reason, Ruling, Side};
use crate::tournament::model::{Draw, Slot};

fn entrants(count: i64) -> Vec<Entrant> {
    (1..=count).map(EntryId).map(Entrant::unknown).collect()
}

/// Makes a schedule in which the first of each pair had the light stones and won.
fn after(wins: &[(i64, i64)]) -> Schedule {
    let mut draw = Draw::default();
    draw.next_round();
    for &(light, dark) in wins {
        draw.add(Part::Main, BySide { light, dark }.map(|id| Slot::Entry(EntryId(id))));
    }
    let mut schedule = Schedule::unplayed(draw.finish());
    let won = Ruling::Decided(Decision { winner: Some(Side::Light), reason: Reason::Reported, verified: false });
    for number in (1..).take(wins.len()) {
        schedule.rule(number, Some(won));
    }
    schedule
}

/// Returns the next matches, each as its light and its dark player.
fn next(seeds: &[Entrant], wins: &[(i64, i64)], waiting: &[i64]) -> Vec<(i64, i64)> {
    let waiting: Vec<EntryId> = waiting.iter().copied().map(EntryId).collect();
    let made = Schedule::unplayed(Arena::default().next_matches(seeds, &after(wins), &waiting));
    made.matches().iter().map(|each| each.players().unwrap()).map(|pair| (pair.light.0, pair.dark.0)).collect()
}

#[test]
fn two_do_not_meet_if_either_has_just_played_the_other() {
    assert_eq!(next(&entrants(4), &[(1, 2)], &[1, 2]), []);
    // Player 1 has played someone else since, but player 2 has not.
    assert_eq!(next(&entrants(4), &[(1, 2), (1, 3)], &[2, 1]), []);
    assert_eq!(next(&entrants(4), &[(1, 2), (1, 3), (2, 4)], &[1, 2]), [(2, 1)]);
}

#[test]
fn the_only_two_who_are_present_play_again_with_the_colours_changed() {
    let mut seeds = entrants(3);
    seeds[2].readiness.is_resting = true;
    assert_eq!(next(&seeds, &[(1, 2)], &[1, 2]), [(2, 1)]);
}

#[test]
fn someone_without_a_possible_opponent_holds_nobody_up() {
    assert_eq!(next(&entrants(4), &[(1, 2), (1, 3)], &[1, 2, 3]), [(2, 3)]);
}

#[test]
fn a_new_opponent_comes_first_and_then_one_with_similar_points() {
    let wins = [(1, 2), (1, 3), (2, 4), (5, 6), (5, 7), (8, 9)];
    assert_eq!(next(&entrants(9), &wins, &[1, 2, 6]), [(6, 1)]);
    assert_eq!(next(&entrants(9), &wins, &[1, 6, 5]), [(1, 5)]);
    // A long wait outweighs a small difference in points.
    assert_eq!(next(&entrants(9), &wins, &[1, 8, 6, 7, 5])[0], (8, 1));
}

#[test]
fn equal_points_go_to_fewer_games_and_then_to_the_stronger_opponents() {
    let rows = ranking::standings(&entrants(6), &after(&[(1, 2), (2, 5), (3, 6), (4, 6)]));
    let ranks: Vec<_> = rows.iter().map(|row| (row.entry.0, row.rank, row.ahead_by)).collect();
    let (fewer, mean) = (Some(TieBreak::FewerGames), Some(TieBreak::OpponentsMean));
    assert_eq!(ranks, [(1, 1, mean), (3, 2, fewer), (4, 2, fewer), (2, 4, None), (5, 5, fewer), (6, 6, None)]);
    assert_eq!(rows[3].opponents_mean.unwrap().split(), (0, 50));
}
