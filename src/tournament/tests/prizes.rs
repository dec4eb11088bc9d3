//! Prizes, and the ranking of schools and classes.

use super::*;
use crate::tournament::ranking::prizes::{Eligibility, award};
use crate::tournament::ranking::teams::Team;

fn places(rows: impl IntoIterator<Item = Standing>, most: usize) -> Vec<(i64, usize, bool)> {
    award(rows, most).iter().map(|prize| (prize.standing.entry.0, prize.place, prize.shared)).collect()
}

#[test]
fn a_prize_is_counted_among_those_who_compete_and_a_shared_last_place_goes_to_all() {
    let mut field = Field::new(KNOCKOUT, 8);
    field.play_out(better_seed);
    let even = || field.table().into_iter().filter(|row| row.entry.0 % 2 == 0);
    assert_eq!(places(even(), 2), [(2, 1, false), (4, 2, false)]);
    assert_eq!(places(even(), 3), [(2, 1, false), (4, 2, false), (6, 3, true), (8, 3, true)]);
}

#[test]
fn those_still_in_a_bracket_keep_the_first_prizes_free() {
    let mut field = Field::new(Format::Knockout(Knockout { third_place: false, ..SINGLE }), 4);
    field.beats(&[(1, 4), (2, 3)]);
    assert_eq!(places(field.table(), 2), []);
    assert_eq!(places(field.table(), 3), [(3, 3, true), (4, 3, true)]);
}

#[test]
fn a_prize_admits_only_those_known_to_meet_every_condition() {
    let prize = Eligibility { gender: Some(Gender::Female), grade: Some(5), school: Some("Işık".into()) };
    assert!(prize.admits(&pupil("5/A", "IŞIK", Some(Gender::Female))));
    assert!(!prize.admits(&pupil("6/A", "Işık", Some(Gender::Female))));
    assert!(!prize.admits(&pupil("5/A", "Umut", Some(Gender::Female))));
    assert!(!prize.admits(&pupil("5/A", "Işık", None)));
    assert!(Eligibility::default().admits(&pupil("", "", None)));
}

#[test]
fn a_team_adds_up_its_best_players_and_counts_each_once() {
    let pupils = [("5/A", "Işık"), ("5/A", "IŞIK"), ("6/B", "Işık"), ("5/A", "Umut"), ("", "")];
    let record = |(id, (class, school))| PlayerRecord { id: PlayerId(id), details: pupil(class, school, None) };
    let players: Vec<PlayerRecord> = (1..).zip(pupils).map(record).collect();
    let results =
        [(0, 3), (0, 4), (1, 2), (2, 1), (3, 5), (4, 9)].map(|(nth, wins)| (&players[nth], Score::wins(wins)));
    let sums = |team: Team| team.rank(results, 2).iter().map(|total| total.sum).collect::<Vec<_>>();
    assert_eq!(sums(Team::School), [6, 5].map(Score::wins));
    assert_eq!(sums(Team::Class), [6, 5, 1].map(Score::wins));

    let suggested = |players: &[PlayerRecord]| Team::suggested(players.iter().map(|player| &player.details));
    assert_eq!((suggested(&players[..3]), suggested(&players)), (Team::Class, Team::School));
}
