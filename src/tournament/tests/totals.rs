//! Ratings, place points and the length of a day.

use super::*;
use crate::referee::BySide;
use crate::tournament::ranking::rating::{RatedMatch, Ratings};
use crate::tournament::ranking::totals::{Measure, totals};
use crate::tournament::seating::TableDemand;

#[test]
fn a_rating_moves_by_elos_formula_and_only_for_play() {
    let (mut field, mut ratings) = (Field::new(KNOCKOUT, 2), Ratings::default());
    let mut gain = |winner, reason| {
        field.rule(MatchId(1), winner, reason);
        let rated = RatedMatch::new(
            &field.schedule.matches()[0],
            chrono::NaiveDate::default(),
            BySide { light: 1, dark: 2 }.map(PlayerId),
        )?;
        let gains = ratings.rate(rated);
        Some((gains.light, gains.dark))
    };
    assert_eq!(gain(Some(Side::Light), Reason::StoneCount), Some((16, -16)));
    // 32 points ahead, light is expected to score 0.546.
    assert_eq!(gain(Some(Side::Dark), Reason::Resignation), Some((-17, 17)));
    assert_eq!(gain(None, Reason::Draw), Some((0, 0)));
    for reason in [Reason::Toss, Reason::Forfeit, Reason::Disqualification] {
        assert_eq!(gain(Some(Side::Light), reason), None);
    }
    assert_eq!(gain(None, Reason::NoShow), None);
    assert_eq!((ratings.of(PlayerId(1)).value, ratings.of(PlayerId(1)).matches), (999, 3));
}

#[test]
fn those_who_share_a_rank_get_the_mean_of_their_place_points() {
    let mut field = Field::new(KNOCKOUT, 8);
    field.play_out(better_seed);
    let worth: Vec<u32> = Measure::Place.worth(&field.table()).iter().map(|(_, worth)| worth.split().0).collect();
    assert_eq!(worth, [100, 88, 75, 63, 31, 31, 31, 31]);
}

#[test]
fn only_the_best_results_count_and_the_best_single_one_breaks_a_tie() {
    let results = [("a", 5), ("b", 4), ("c", 6), ("b", 4), ("a", 3), ("b", 4), ("d", 4), ("d", 4)];
    let table = totals(results.map(|(team, wins)| (team, team, Score::wins(wins))), Some(2));
    let lines: Vec<_> = table.iter().map(|total| (total.results[0].0, total.rank, total.sum.split().0)).collect();
    assert_eq!(lines, [("a", 1, 8), ("b", 2, 8), ("d", 2, 8), ("c", 4, 6)]);
}

fn demand(format: Format, finals: Option<Finals>, players: usize) -> TableDemand {
    let event = Event::unnamed(chrono::NaiveDate::MIN);
    TableDemand::of(&Setup { name: String::new(), format, finals, settings: Settings::default(), event }, players)
}

#[test]
fn a_day_grows_longer_as_categories_wait_for_tables() {
    let eleven = demand(Format::suggested(11), None, 11);
    assert_eq!((&eleven.sittings[..], eleven.minutes_each), (&[5; 5][..], 35));
    let ten = vec![eleven; 10];
    assert_eq!(
        [None, Some(50), Some(49), Some(25), Some(3)].map(|tables| seating::minutes(&ten, tables)),
        [175, 175, 180, 350, 2920]
    );
    let finals = Finals { qualifiers: None, knockout: Knockout { best_of: 3, best_of_from: Some(2), ..SINGLE } };
    assert_eq!(demand(Format::Groups(Groups { groups: None }), Some(finals), 8).sittings, [4, 4, 4, 2, 2, 1, 1]);
}

#[test]
fn a_tournament_takes_the_lowest_free_tables_and_then_keeps_to_them() {
    let pairings = Format::RoundRobin.draw(&entrants(5)).unwrap();
    let schedule = Schedule::unplayed(seating::seat(&Schedule::default(), &pairings, &[1, 3].into()));
    let late = Format::RoundRobin.place_latecomer(&entrants(5), &schedule, EntryId(6)).unwrap();
    let seated = schedule.amended(&seating::seat(&schedule, &late, &[1, 5].into()));
    for (_, round) in seated.rounds() {
        assert_eq!(round.iter().map(|each| each.pairing.table.unwrap()).collect::<Vec<_>>(), [2, 4, 3]);
    }
}
