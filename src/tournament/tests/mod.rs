mod brackets;
mod categories;
mod finals;
mod prizes;
mod totals;

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::formats::double_knockout::DoubleKnockout;
use super::formats::groups::Groups;
use super::formats::knockout::Knockout;
use super::*;
use crate::referee::{Decision, Reason, Ruling, Settings, Side};
use crate::testing::seeded;

const SINGLE: Knockout = Knockout { third_place: true, best_of: 1, best_of_from: None, schools_apart: false };
const KNOCKOUT: Format = Format::Knockout(SINGLE);

fn entrants(count: i64) -> Vec<Entrant> {
    (1..=count).map(EntryId).map(Entrant::unknown).collect()
}

fn setup(name: &str) -> Setup {
    let event = Event { name: None, date: chrono::NaiveDate::default(), venue: None };
    Setup { name: name.to_owned(), format: KNOCKOUT, finals: None, settings: Settings::default(), event }
}

fn pupil(class: &str, school: &str, gender: Option<Gender>) -> PlayerDetails {
    let given = |text: &str| Some(text.to_owned()).filter(|text| !text.is_empty());
    PlayerDetails { class: given(class), school: given(school), gender, ..PlayerDetails::default() }
}

#[test]
fn every_format_draws_a_shape_that_the_rest_of_the_program_knows() {
    for (format, players) in Format::all().flat_map(|format| (4..=17).map(move |players| (format, players))) {
        let field = Field::new(format, players);
        let entries = field.entries.iter().copied().collect();
        assert!(
            is_sound(&Setup { format, ..setup("") }, &entries, &field.schedule),
            "{format:?} with {players} players has none of the shapes under \"Adding a format\""
        );
    }
}

/// A tournament whose entries are named by their seeds.
struct Field {
    format: Format,
    entries: Vec<EntryId>,
    schedule: Schedule,
}

impl Field {
    fn new(format: Format, players: i64) -> Self {
        let entries: Vec<_> = (1..=players).map(EntryId).collect();
        let schedule = Schedule::unplayed(seating::seat(
            &Schedule::default(),
            &format.draw(&entrants(players)).unwrap(),
            &HashSet::new(),
        ));
        Self { format, entries, schedule }
    }

    fn decide(&mut self, id: MatchId, winner: Option<Side>) -> Vec<Match> {
        self.rule(id, winner, if winner.is_some() { Reason::Reported } else { Reason::Draw })
    }

    fn rule(&mut self, id: MatchId, winner: Option<Side>, reason: Reason) -> Vec<Match> {
        self.schedule
            .rule(id.0.try_into().unwrap(), Some(Ruling::Decided(Decision { winner, reason, verified: false })))
    }

    /// Their first match that is still out, or else their first.
    fn between(&self, a: i64, b: i64) -> (MatchId, Side) {
        let sides = self.schedule.matches().iter().flat_map(|each| Side::BOTH.map(|side| (each, side)));
        let meetings = sides.filter(|&(each, side)| each.players().is_some_and(|p| (p[side].0, p[!side].0) == (a, b)));
        meetings.min_by_key(|(each, _)| !each.awaits_result()).map(|(each, side)| (each.id, side)).unwrap()
    }

    fn beats(&mut self, results: &[(i64, i64)]) {
        for &(winner, loser) in results {
            let (id, side) = self.between(winner, loser);
            self.decide(id, Some(side));
        }
    }

    fn draws(&mut self, pairs: &[(i64, i64)]) {
        for &(a, b) in pairs {
            self.decide(self.between(a, b).0, None);
        }
    }

    fn play_out(&mut self, mut choose: impl FnMut(&Match) -> Side) {
        while let Some(open) = self.schedule.matches().iter().find(|each| each.state() == MatchState::Open).copied() {
            self.decide(open.id, Some(choose(&open)));
        }
    }

    fn table(&self) -> Vec<Standing> {
        self.format.group_standings(&entrants(self.entries.len().try_into().unwrap()), &self.schedule).concat()
    }

    fn state(&self, finals: Option<Finals>, entrants: Vec<Entrant>) -> TournamentState {
        let setup = Setup { format: self.format, finals, ..setup("Open") };
        let tournament = Tournament {
            id: TournamentId(1),
            event_id: EventId(1),
            visibility: Visibility::default(),
            hall: Hall::default(),
            closing: Closing::default(),
            club: None,
            friendly: None,
            setup,
        };
        TournamentState::new(tournament, entrants, self.schedule.matches().to_vec())
    }

    fn ranks(&self) -> Vec<(i64, usize)> {
        self.table().iter().map(|row| (row.entry.0, row.rank)).collect()
    }

    fn colours(&self, entry: EntryId) -> Vec<Side> {
        let side_in = |each: &Match| Side::BOTH.into_iter().find(|&side| each.seats()[side] == Seat::Taken(entry));
        self.schedule.matches().iter().filter_map(side_in).collect()
    }
}

fn better_seed(each: &Match) -> Side {
    Side::BOTH.into_iter().min_by_key(|&side| each.players().unwrap()[side]).unwrap()
}

#[test]
fn a_draw_needs_two_players_and_has_a_limit() {
    assert_eq!(KNOCKOUT.draw(&entrants(1)), Err(DrawError::TooFewPlayers));
    assert_eq!(Format::RoundRobin.draw(&entrants(101)), Err(DrawError::TooManyPlayers { most: 100 }));
}

#[test]
fn the_top_seeds_get_the_byes_and_byes_get_no_table() {
    let field = Field::new(KNOCKOUT, 13);
    let (_, first_round) = field.schedule.rounds().next().unwrap();
    let byes: HashSet<_> =
        first_round.iter().filter(|each| each.is_bye()).map(|each| each.seats().light.entry()).collect();
    assert_eq!(byes, [1, 2, 3].map(|seed| Some(EntryId(seed))).into());
    assert_eq!(first_round.iter().filter_map(|each| each.pairing.table).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
}

#[test]
fn a_knockout_ranks_by_the_round_lost_in() {
    let mut field = Field::new(KNOCKOUT, 10);
    field.play_out(better_seed);
    assert_eq!(field.ranks(), [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 5), (7, 5), (8, 5), (9, 9), (10, 9)]);
    assert_eq!(field.table().iter().position(|row| row.shared), Some(4));
}

#[test]
fn without_a_third_place_match_third_is_shared() {
    let mut field = Field::new(Format::Knockout(Knockout { third_place: false, ..SINGLE }), 4);
    field.play_out(better_seed);
    assert_eq!(field.ranks(), [(1, 1), (2, 2), (3, 3), (4, 3)]);
}

#[test]
fn a_corrected_winner_voids_only_the_matches_that_get_other_players() {
    let mut field = Field::new(KNOCKOUT, 8);
    field.play_out(better_seed);
    let (id, side) = field.between(8, 1);
    assert_eq!(field.decide(id, Some(!side)), []);
    let voided: Vec<_> = field.decide(id, Some(side)).iter().map(|each| each.pairing.number).collect();
    assert_eq!(voided, [5, 7, 8]);
    let states: Vec<_> = field.schedule.matches()[4..].iter().map(Match::state).collect();
    assert_eq!(states, [MatchState::Open, MatchState::Decided, MatchState::Waiting, MatchState::Waiting]);
}

#[test]
fn a_round_robin_follows_bergers_table() {
    let field = Field::new(Format::RoundRobin, 4);
    let pairs: Vec<_> =
        field.schedule.matches().iter().map(|each| each.players().unwrap()).map(|p| (p.light.0, p.dark.0)).collect();
    assert_eq!(pairs, [(1, 4), (2, 3), (4, 3), (1, 2), (2, 4), (3, 1)]);
}

#[test]
fn everyone_meets_everyone_with_balanced_colours() {
    for (format, cycles) in [(Format::RoundRobin, 1), (Format::DoubleRoundRobin, 2)] {
        for players in 2..=21 {
            let field = Field::new(format, players);
            let mut meetings: HashMap<_, Vec<_>> = HashMap::new();
            for (_, round) in field.schedule.rounds() {
                let pairs: Vec<_> = round.iter().map(|each| each.players().unwrap()).collect();
                let seated: HashSet<_> = pairs.iter().flat_map(|pair| [pair.light, pair.dark]).collect();
                assert_eq!(seated.len(), field.entries.len() / 2 * 2);
                for pair in pairs {
                    meetings.entry((pair.light.min(pair.dark), pair.light.max(pair.dark))).or_default().push(pair);
                }
            }
            assert_eq!(meetings.len(), field.entries.len() * (field.entries.len() - 1) / 2);
            assert!(meetings.values().all(|met| met.len() == cycles && met.first() != met.get(1)));
            for &entry in &field.entries {
                let colours = field.colours(entry);
                let light = colours.iter().filter(|&&side| side == Side::Light).count();
                assert!(light.abs_diff(colours.len() - light) <= 1, "{players} players: {colours:?}");
                let three_running = colours.windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
                assert!(!three_running, "{format:?} of {players}: {colours:?}");
            }
        }
    }
}

#[test]
fn the_direct_encounter_comes_before_sonneborn_berger() {
    let mut field = Field::new(Format::RoundRobin, 4);
    field.beats(&[(2, 1), (1, 3), (1, 4), (3, 2), (2, 4), (4, 3)]);
    assert_eq!(field.ranks(), [(2, 1), (1, 2), (4, 3), (3, 4)]);
    let table = field.table();
    assert!(table[2].sonneborn_berger < table[3].sonneborn_berger);
    let direct = Some(TieBreak::DirectEncounter);
    assert_eq!(table.iter().map(|row| row.ahead_by).collect::<Vec<_>>(), [direct, None, direct, None]);
}

#[test]
fn a_circle_of_wins_shares_the_rank() {
    let mut field = Field::new(Format::RoundRobin, 4);
    field.beats(&[(1, 2), (2, 3), (3, 1), (1, 4), (2, 4), (3, 4)]);
    assert_eq!(field.ranks(), [(1, 1), (2, 1), (3, 1), (4, 4)]);
}

#[test]
fn after_a_drawn_encounter_sonneborn_berger_decides() {
    let mut field = Field::new(Format::RoundRobin, 4);
    field.draws(&[(1, 2), (1, 3), (2, 4)]);
    field.beats(&[(1, 4), (2, 3), (3, 4)]);
    let table = field.table();
    assert_eq!(field.ranks(), [(2, 1), (1, 2), (3, 3), (4, 4)]);
    assert_eq!(table[0].sonneborn_berger.map(Score::split), Some((2, 75)));
    assert_eq!(table[0].ahead_by, Some(TieBreak::SonnebornBerger));
}

#[test]
fn wins_are_the_last_tie_break() {
    let mut field = Field::new(Format::RoundRobin, 4);
    field.draws(&[(1, 2), (1, 3), (1, 4)]);
    field.beats(&[(2, 3), (3, 4), (4, 2)]);
    assert_eq!(field.ranks(), [(2, 1), (3, 1), (4, 1), (1, 4)]);
    assert_eq!(field.table()[2].ahead_by, Some(TieBreak::Wins));
}

#[test]
fn players_who_have_not_all_met_are_split_only_beyond_doubt() {
    let mut field = Field::new(Format::RoundRobin, 8);
    field.beats(&[(3, 1), (3, 2), (1, 4), (1, 5), (2, 4), (2, 5)]);
    assert_eq!(field.ranks()[..3], [(3, 1), (1, 2), (2, 2)]);
}

#[test]
fn seeds_given_by_hand_hold_while_the_rest_are_drawn() {
    let entries: Vec<_> = (1..=8).map(EntryId).collect();
    let order = |seeding: Seeding, by_hand: &[(i64, u32)], seed| {
        let by_hand = by_hand.iter().map(|&(entry, seed)| (EntryId(entry), seed)).collect();
        let order = seeding.order(
            &entries,
            &by_hand,
            |entry| i32::from(entry.0 == 7),
            &mut Xoshiro256PlusPlus::seed_from_u64(seed),
        )?;
        Ok(order.iter().map(|entry| entry.0).collect::<Vec<_>>())
    };
    assert_eq!(order(Seeding::EntryOrder, &[(5, 1), (1, 8)], 0), Ok(vec![5, 2, 3, 4, 6, 7, 8, 1]));
    let drawn: HashSet<_> = (0..10).map(|seed| order(Seeding::Lot, &[(5, 2)], seed).unwrap()).collect();
    assert!(drawn.len() > 1 && drawn.iter().all(|order| order[1] == 5 && order.iter().sum::<i64>() == 36));
    assert_eq!(order(Seeding::Rating, &[(2, 1)], 0).unwrap()[..2], [2, 7]);
    assert_eq!(order(Seeding::Lot, &[(1, 3), (2, 3)], 0), Err(SeedError::GivenTwice { seed: 3 }));
    for seed in [0, 9] {
        assert_eq!(order(Seeding::Lot, &[(1, seed)], 0), Err(SeedError::OutOfRange { players: 8 }));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_knockout_ends_with_one_unbeaten_champion(players in 2..=70_u8, seed: u64) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut field = Field::new(KNOCKOUT, players.into());
        field.play_out(|_| Side::BOTH[dice.random_range(0..2)]);
        prop_assert!(field.schedule.is_finished());
        prop_assert_eq!(Progress::of(field.schedule.matches()).total, usize::from(players - 1 + u8::from(players >= 4)));
        let table = field.table();
        prop_assert!(table[0].losses == 0 && table[1..].iter().all(|row| row.losses > 0));
        for row in &table {
            prop_assert!(!row.still_in);
            prop_assert_eq!(row.rank, 1 + table.iter().filter(|other| other.rank < row.rank).count());
        }
    }
}
