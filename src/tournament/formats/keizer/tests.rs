use std::collections::HashSet;

use chrono::NaiveDate;
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::referee::{Decision, Reason, Ruling, Side};
use crate::testing::seeded;
use crate::tournament::model::{MatchId, Score};

/// A ladder whose entries are named by their seeds.
struct Club {
    rules: Keizer,
    seeds: Vec<Entrant>,
    schedule: Schedule,
}

impl Club {
    fn of(members: i64) -> Self {
        let seeds = (1..=members).map(EntryId).map(Entrant::unknown).collect();
        Self { rules: Keizer::default(), seeds, schedule: Schedule::default() }
    }

    fn ladder(&self) -> Ladder {
        Ladder::new(self.rules, &self.seeds, &self.schedule)
    }

    /// Pairs a round on this day of October, and returns its games with the better seed first, and its bye as `[n, 0]`.
    fn pair(&mut self, present: &[i64], day: Option<u32>) -> Vec<[i64; 2]> {
        let present: Vec<EntryId> = present.iter().copied().map(EntryId).collect();
        let date = day.and_then(|day| NaiveDate::from_ymd_opt(2026, 10, day));
        let pairings = self.ladder().pair_round(&present, &self.schedule, date);
        let new = pairings.iter().map(|&pairing| Match::new(MatchId(pairing.number.into()), 0, pairing, None));
        self.schedule = self.schedule.with_matches(self.schedule.matches().iter().copied().chain(new).collect());
        self.round(self.schedule.last_round())
    }

    fn round(&self, number: u32) -> Vec<[i64; 2]> {
        let seeds = |each: &Match| match each.players() {
            Some(two) => [two.light.0.min(two.dark.0), two.light.0.max(two.dark.0)],
            None => [each.seats().light.entry().unwrap().0, 0],
        };
        self.schedule.round(number).iter().map(seeds).collect()
    }

    fn decide(&mut self, number: u32, winner: Option<Side>, reason: Reason) {
        self.schedule.rule(number, Some(Ruling::Decided(Decision { winner, reason, verified: false })));
    }

    /// Gives each open game to whichever of the `winners` is in it, and makes any other a draw.
    fn finish_round(&mut self, winners: &[i64]) {
        let open: Vec<Match> = self.schedule.matches().iter().copied().filter(Match::awaits_result).collect();
        for each in open {
            let winner = winners.iter().find_map(|&winner| each.side_of(EntryId(winner)));
            self.decide(each.pairing.number, winner, if winner.is_some() { Reason::Reported } else { Reason::Draw });
        }
    }

    fn play(&mut self, present: &[i64], day: Option<u32>, winners: &[i64]) -> Vec<[i64; 2]> {
        let pairs = self.pair(present, day);
        self.finish_round(winners);
        pairs
    }

    /// Lists the ranking, each seed with its score in whole points and hundredths.
    fn table(&self) -> Vec<(i64, (u32, u32))> {
        self.ladder().standings().iter().map(|row| (row.entry.0, row.points.split())).collect()
    }

    fn absences(&self, seed: i64) -> Vec<Share> {
        let lines = self.ladder().card(EntryId(seed)).into_iter();
        lines.filter(|line| matches!(line.credit, Credit::Absence { .. })).map(|line| line.share).collect()
    }
}

#[test]
fn every_score_is_worked_out_afresh_from_the_values_before_the_round() {
    // Six members have the values 8 down to 3.
    let mut club = Club::of(6);
    assert_eq!(club.play(&[1, 2, 3, 4, 5], None, &[2]), [[1, 2], [3, 4], [5, 0]]);
    assert_eq!(club.table(), [(2, (15, 0)), (3, (8, 50)), (1, (8, 0)), (4, (8, 0)), (5, (6, 67)), (6, (4, 0))]);
    // Member 1 is now worth 6, so the win against them has shrunk.
    assert_eq!(club.play(&[2, 6], None, &[6]), [[2, 6]]);
    assert_eq!(club.table(), [(2, (14, 0)), (6, (12, 0)), (3, (11, 83)), (4, (10, 17)), (1, (8, 0)), (5, (8, 0))]);
    let movement: Vec<_> = club.ladder().standings().iter().map(|row| row.movement.unwrap()).collect();
    assert_eq!(movement, [0, 4, -1, 0, -2, -1]);
}

#[test]
fn an_absence_counts_once_an_evening_and_only_the_first_few_do() {
    let mut club = Club::of(4);
    club.rules.absences = 2;
    club.play(&[1, 2], Some(1), &[1]);
    club.play(&[1, 3], Some(1), &[1]);
    assert_eq!([2, 3, 4].map(|seed| club.absences(seed)), [vec![], vec![], vec![Share::Third]]);
    club.play(&[1, 2], None, &[1]);
    club.play(&[1, 2], None, &[1]);
    assert_eq!(club.absences(4), [Share::Third, Share::Third, Share::Nothing]);
    assert_eq!(club.ladder().standings()[0].evenings, Some(3));
}

#[test]
fn a_round_counts_only_once_it_is_over() {
    let mut club = Club::of(5);
    club.play(&[1, 2, 3, 4], None, &[2, 4]);
    let before = club.table();
    club.pair(&[1, 2, 3, 4], None);
    club.decide(3, Some(Side::Light), Reason::Reported);
    assert_eq!(club.table(), before);
    club.finish_round(&[]);
    assert_ne!(club.table(), before);
}

#[test]
fn whoever_loses_by_not_coming_was_absent() {
    let mut club = Club::of(2);
    club.pair(&[1, 2], None);
    club.decide(1, club.schedule.matches()[0].side_of(EntryId(2)), Reason::Forfeit);
    assert_eq!((club.table(), club.absences(1)), (vec![(2, (3, 0)), (1, (2, 67))], vec![Share::Third]));
}

#[test]
fn four_players_meet_again_from_the_oldest_round() {
    let mut club = Club::of(4);
    let rounds: Vec<HashSet<[i64; 2]>> =
        (0..7).map(|_| club.play(&[1, 2, 3, 4], None, &[1, 2, 3]).into_iter().collect()).collect();
    assert_eq!(rounds[..3].iter().flatten().collect::<HashSet<_>>().len(), 6);
    assert_eq!(rounds[..4], rounds[3..]);
}

#[test]
fn the_bye_goes_round_from_the_bottom_and_two_players_alternate_colours() {
    let mut club = Club::of(3);
    club.rules.bye = Share::Nothing;
    let byes = [(); 3].map(|()| club.play(&[1, 2, 3], None, &[1, 2])[1]);
    assert_eq!(byes, [[3, 0], [2, 0], [1, 0]]);
    let mut club = Club::of(2);
    for _ in 0..4 {
        club.play(&[1, 2], None, &[1]);
    }
    let light: Vec<i64> = club.schedule.matches().iter().map(|each| each.players().unwrap().light.0).collect();
    assert_eq!(light, [2, 1, 2, 1]);
}

/// Whether these players can all be paired without any of the `met` pairs.
fn can_pair(players: &[i64], met: &HashSet<[i64; 2]>) -> bool {
    let Some((&first, others)) = players.split_first() else { return true };
    others
        .iter()
        .filter(|&&other| !met.contains(&[first.min(other), first.max(other)]))
        .any(|&other| can_pair(&others.iter().copied().filter(|&rest| rest != other).collect::<Vec<_>>(), met))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whoever_comes_is_paired_and_meets_again_only_as_needed(members in 2..=24_i64, seed: u64) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut club = Club::of(members);
        for round in 1..=30 {
            let size = dice.random_range(2..=club.seeds.len());
            let present = club.seeds.iter().map(|each| each.id.0).sample(&mut dice, size);
            let pairs = club.pair(&present, Some(round / 2 + 1));
            let seated: Vec<i64> = pairs.iter().flatten().copied().filter(|&seed| seed > 0).collect();
            prop_assert_eq!(seated.len(), size);
            prop_assert_eq!(seated.iter().collect::<HashSet<_>>(), present.iter().collect());
            let games: Vec<[i64; 2]> = pairs.into_iter().filter(|pair| pair[1] > 0).collect();
            prop_assert_eq!(games.len(), size / 2);
            for remembered in 1..=3 {
                let met: HashSet<[i64; 2]> = (round.saturating_sub(remembered)..round).flat_map(|past| club.round(past)).collect();
                let repeats = games.iter().any(|game| met.contains(game));
                prop_assert!(!repeats || !can_pair(&games.concat(), &met), "{games:?} repeats one of {met:?}");
            }

            club.finish_round(&present[..=size / 2]);
            let played: Vec<Match> = club.schedule.matches().iter().copied().filter(Match::is_played).collect();
            let corrected = played.choose(&mut dice).unwrap().pairing.number;
            club.decide(corrected, Side::BOTH.choose(&mut dice).copied(), Reason::Reported);
            if dice.random_bool(0.1) {
                club.seeds.push(Entrant::unknown(EntryId(club.seeds.last().unwrap().id.0 + 1)));
            }
            let ladder = club.ladder();
            let standings = ladder.standings();
            prop_assert!(standings.is_sorted_by(|a, b| a.points >= b.points));
            for row in standings {
                prop_assert_eq!(ladder.card(row.entry).iter().map(Line::points).sum::<Score>(), row.points);
            }
        }
    }
}
