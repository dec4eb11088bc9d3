//! Double knockouts, series, and who is kept apart or let in late.

use super::*;

const DOUBLE: Format = Format::DoubleKnockout(DoubleKnockout { schools_apart: false });

impl Field {
    fn open(&self) -> Vec<(i64, i64)> {
        let out = self.schedule.matches().iter().filter(|each| each.awaits_result());
        out.map(|each| each.players().unwrap()).map(|pair| (pair.light.0, pair.dark.0)).collect()
    }

    fn leaves(&mut self, in_order: &[i64]) {
        self.schedule = Schedule::new(
            self.schedule.matches().into(),
            in_order.iter().map(|&seed| EntryId(seed)).zip(1..).collect(),
        );
    }

    fn admits_late(&mut self) -> Result<(), DrawError> {
        let (players, late) =
            (self.entries.len().try_into().unwrap(), EntryId(self.entries[self.entries.len() - 1].0 + 1));
        let amended = self.schedule.amended(&self.format.place_latecomer(&entrants(players), &self.schedule, late)?);
        let numbered = |each: &Match| Match::new(MatchId(each.pairing.number.into()), 0, each.pairing, each.ruling);
        self.schedule = Schedule::new(amended.matches().iter().map(numbered).collect(), Leavers::new());
        self.entries.push(late);
        Ok(())
    }
}

#[test]
fn the_final_is_replayed_only_if_the_unbeaten_player_loses_it() {
    let mut field = Field::new(DOUBLE, 3);
    field.beats(&[(2, 3), (1, 2), (2, 3), (1, 2)]);
    assert!(field.schedule.is_finished());
    assert_eq!(field.ranks(), [(1, 1), (2, 2), (3, 3)]);

    let mut field = Field::new(DOUBLE, 3);
    field.beats(&[(2, 3), (1, 2), (2, 3), (2, 1)]);
    assert_eq!(field.open(), [(2, 1)]);
    field.beats(&[(2, 1)]);
    assert_eq!(field.ranks(), [(2, 1), (1, 2), (3, 3)]);
}

#[test]
fn a_double_knockout_ranks_by_the_round_of_the_second_loss() {
    let mut field = Field::new(DOUBLE, 8);
    field.play_out(better_seed);
    assert_eq!(field.ranks(), [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 5), (7, 7), (8, 7)]);
}

#[test]
fn a_series_alternates_colours_and_stops_when_it_is_won() {
    let mut field = Field::new(Format::Knockout(Knockout { best_of: 5, best_of_from: Some(2), ..SINGLE }), 3);
    field.beats(&[(2, 3), (1, 2)]);
    assert_eq!(field.open(), [(2, 1)]);
    field.beats(&[(2, 1), (1, 2)]);
    assert!(field.table()[..2].iter().all(|row| row.still_in));
    field.beats(&[(1, 2)]);
    assert_eq!(Progress::of(field.schedule.matches()), Progress { decided: 5, total: 5 });
    assert_eq!(field.ranks(), [(1, 1), (2, 2), (3, 3)]);

    // Correcting the first match calls for the fifth, and costs none of those in between.
    assert_eq!(field.decide(field.between(2, 1).0, Some(Side::Dark)), []);
    assert_eq!(field.open(), [(1, 2)]);
}

#[test]
fn where_neither_comes_both_are_out_and_the_next_opponent_goes_through() {
    let mut field = Field::new(KNOCKOUT, 8);
    field.rule(field.between(4, 5).0, None, Reason::NoShow);
    field.play_out(better_seed);
    assert_eq!(field.ranks(), [(1, 1), (2, 2), (3, 3), (6, 4), (7, 4), (8, 4), (4, 7), (5, 7)]);
    assert_eq!(field.table()[0].wins, 2);
}

#[test]
fn a_walkover_stands_when_its_winner_leaves_later() {
    let mut field = Field::new(KNOCKOUT, 8);
    field.leaves(&[8]);
    field.beats(&[(4, 5), (1, 4)]);
    field.leaves(&[8, 1]);
    field.play_out(better_seed);
    assert_eq!(field.ranks()[..4], [(2, 1), (1, 2), (3, 3), (4, 4)]);
}

#[test]
fn a_latecomer_takes_the_lowest_bye_that_nobody_has_played_on_from() {
    let mut field = Field::new(KNOCKOUT, 6);
    field.beats(&[(3, 6), (2, 3)]);
    field.admits_late().unwrap();
    assert_eq!(field.open(), [(1, 7), (4, 5)]);
}

#[test]
fn a_full_bracket_gets_an_extra_match_and_keeps_its_pairs() {
    for format in [KNOCKOUT, DOUBLE] {
        let mut field = Field::new(format, 8);
        let pairs = field.open();
        field.admits_late().unwrap();
        assert_eq!(field.open(), pairs);
        field.beats(&[(4, 5), (9, 4), (1, 8), (9, 1)]);
        field.play_out(better_seed);
        assert!(format == KNOCKOUT || field.table()[1..].iter().all(|row| row.losses == 2));
        assert_eq!(field.admits_late(), Err(DrawError::NoPlaceLeft));
    }
}

#[test]
fn in_an_odd_round_robin_a_latecomer_plays_whoever_sat_out() {
    for (players, rounds) in [(5, 5), (4, 7)] {
        let mut field = Field::new(Format::RoundRobin, players);
        field.admits_late().unwrap();
        assert_eq!(field.schedule.last_round(), rounds);
        assert!(field.entries.iter().all(|&entry| field.colours(entry).len() == field.entries.len() - 1));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn all_but_the_champion_lose_twice_and_nobody_meets_again_early(players in 2..=70_u8, seed: u64) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut field = Field::new(DOUBLE, players.into());
        field.play_out(|_| Side::BOTH[dice.random_range(0..2)]);
        let table = field.table();
        prop_assert!(table[0].losses < 2 && !table[0].shared && table[1..].iter().all(|row| row.losses == 2));
        // Up to the second wave from the winners' side, where the bracket has room to cross it.
        let early = match players { ..=4 => 2, 5..=16 => 3, _ => 5 };
        let pairs = field.schedule.matches().iter().filter(|each| each.pairing.round <= early && players > 2).filter_map(Match::players);
        let mut met = HashSet::new();
        for pair in pairs {
            prop_assert!(met.insert((pair.light.min(pair.dark), pair.light.max(pair.dark))), "{pair:?}");
        }
    }

    #[test]
    fn schoolmates_open_against_each_other_only_where_they_must(schools in prop::collection::vec(0..3_u32, 2..=40)) {
        let mut field = entrants(schools.len().try_into().unwrap());
        for (entrant, school) in field.iter_mut().zip(&schools) {
            entrant.player.details.school = Some(school.to_string());
        }
        let draw = Schedule::unplayed(Format::DoubleKnockout(DoubleKnockout { schools_apart: true }).draw(&field).unwrap());
        let school = |entry: EntryId| schools[usize::try_from(entry.0 - 1).unwrap()];
        let (_, first_round) = draw.rounds().next().unwrap();
        let clashes = first_round.iter().filter_map(Match::players).filter(|pair| school(pair.light) == school(pair.dark));
        let largest = (0..3).map(|own| schools.iter().filter(|&&school| school == own).count()).max().unwrap();
        prop_assert_eq!(clashes.count(), largest.saturating_sub(first_round.len()));
    }
}
