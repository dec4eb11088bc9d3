//! Whole tournaments of every format on a real database, with random results, repairs and mishaps.

mod evenings;
mod mishaps;

use std::collections::HashSet;

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::mishaps::Mishap;
use super::journal::Snapshot;
use super::*;
use crate::app::access::accounts;
use crate::app::{CutLot, EntryList, Identity, NewTournament, Submission};
use crate::referee::{Report, Settings, Side};
use crate::store::{matches, players};
use crate::testing::seeded;
use crate::tournament::formats::Setting;
use crate::tournament::formats::double_knockout::DoubleKnockout;
use crate::tournament::formats::groups::Groups;
use crate::tournament::formats::knockout::Knockout;
use crate::tournament::formats::swiss::Swiss;
use crate::tournament::{
    Closing, Concession, DrawError, Event, Finals, Format, Gender, Match, NextStep, Part, PlayerDetails, Proposal,
    Seeding, Setup,
};

fn series() -> Knockout {
    Knockout { best_of: 3, best_of_from: Some(8), schools_apart: true, ..Knockout::default() }
}

/// Every format as it comes, and then some with other settings.
fn plans() -> Vec<(Format, Option<Finals>)> {
    let plain = Format::all().map(|format| (format, format.has(Setting::Finals).then(Finals::default)));
    let others = [
        (Format::Knockout(series()), None),
        (Format::DoubleKnockout(DoubleKnockout { schools_apart: true }), None),
        (Format::Swiss(Swiss::default()), Some(Finals { qualifiers: Some(5), knockout: series() })),
    ];
    plain.chain(others).collect()
}

/// The field, and the tables that there are for it.
#[derive(Clone, Copy)]
struct Room {
    players: usize,
    tables: Option<u32>,
}

impl Room {
    fn for_all(players: usize) -> Self {
        Self { players, tables: None }
    }
}

/// One tournament, played within one transaction from one mishap to the next, so that few steps wait for the disk.
struct Day {
    app: App,
    by: Organiser,
    change: Change,
    id: TournamentId,
    dice: Xoshiro256PlusPlus,
}

impl Day {
    async fn begin(
        app: &App,
        (format, finals): (Format, Option<Finals>),
        Room { players, tables }: Room,
        seed: u64,
    ) -> Self {
        let by =
            accounts::token_holder(app, &accounts::new_api_token(app).await.unwrap().reveal()).await.unwrap().unwrap();
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let setup = Setup {
            name: "Cup".into(),
            format,
            finals,
            settings: Settings::default(),
            event: Event::unnamed(chrono::Local::now().date_naive()),
        };
        let entry_list =
            EntryList { applicants: (0..players).map(|_| pupil(&mut dice)).collect(), registered: Vec::new() };
        let new = NewTournament { tables, ..NewTournament::new(setup, None, entry_list) };
        let id = crate::app::events::tournaments::create(app, &by, &new, Some(Seeding::EntryOrder)).await.unwrap();
        let change = app.change(&by).await.unwrap();
        Self { app: app.clone(), by, change, id, dice }
    }

    async fn state(&mut self) -> TournamentView {
        self.change.state(self.id).await.unwrap()
    }

    /// Calls matches as the end of a change would, and returns the tournament after that.
    async fn call(&mut self) -> TournamentView {
        let event = self.state().await.tournament.event_id;
        self.change.call_matches(event).await.unwrap();
        self.state().await
    }

    async fn sql(&mut self, statement: &'static str) {
        sqlx::query(statement).execute(&mut *self.change).await.unwrap();
    }

    fn result(&mut self) -> Report {
        Report { winner: Side::BOTH.choose(&mut self.dice).copied(), ..Report::default() }
    }

    async fn report(&mut self, of: &Match, report: Report) -> Result<()> {
        let submission =
            Submission { id: of.id, version: of.version, action: Action::Report(report), consent: Consent::ToAnything };
        self.change.submit(submission).await.map(drop)
    }

    /// Takes the next step, and returns whether there was one.
    async fn advance(&mut self, state: TournamentView) -> bool {
        match state.next() {
            // An arena goes on until it is ended, and must be ended if too few are left to play.
            NextStep::Results
                if state.takes_new_matches()
                    && (state.schedule.is_finished() || state.schedule.has_results() && self.dice.random_bool(0.1)) =>
            {
                let closing = Closing { ends_at: None, is_closed: true };
                crate::store::tournaments::set_closing(&mut self.change, self.id, closing).await.unwrap();
            }
            NextStep::Results if state.schedule.matches()[0].is_placeholder() => {
                let latecomer = Repair::Latecomer { who: pupil(&mut self.dice), points: Score::ZERO };
                self.change.repair(self.id, latecomer, &Consent::ToAnything).await.unwrap();
            }
            NextStep::Results if state.format().plays_by_evenings() && self.dice.random_bool(0.3) => {
                self.change_attendance(&state).await;
            }
            NextStep::Results => {
                let mut out: Vec<Match> = state
                    .schedule
                    .matches()
                    .iter()
                    .copied()
                    .filter(|each| each.awaits_result() && !each.is_placeholder())
                    .collect();
                assert!(!out.is_empty(), "it waits for results, and has no match to play");
                let last_round = state.schedule.current_round() + state.schedule.last_main_round() * 2 / 3;
                let (first, is_large) = (out[0].id, out.len() > 100);
                out.retain(|each| {
                    each.id == first || each.pairing.round <= last_round && (is_large || self.dice.random_bool(0.9))
                });
                if state.schedule.has_bracket() {
                    for each in out {
                        let result = self.result();
                        self.report(&each, result).await.unwrap();
                    }
                } else {
                    let reports = out.into_iter().map(|each| (each, self.result())).collect();
                    self.change.save_reports(&state, reports).await.unwrap();
                    self.change.forfeit_the_absent(self.id).await.unwrap();
                }
            }
            NextStep::Pairing(_) => self.pair(state).await,
            NextStep::Attendance => self.hold_evening(&state).await,
            NextStep::Finals if state.cut().unwrap().ties.is_empty() => self.change.draw_finals(self.id).await.unwrap(),
            NextStep::Finals if self.dice.random() => self.change.call_play_offs(self.id).await.unwrap(),
            NextStep::Finals => self.change.draw_cut_lot(self.id, &CutLot::ByProgram).await.unwrap(),
            NextStep::Nothing => return false,
            undrawn => panic!("{undrawn:?}"),
        }
        true
    }

    /// As the pages offer: where no round can be paired, the rounds so far are all.
    async fn pair(&mut self, state: TournamentView) {
        let mut setup = state.tournament.setup.clone();
        match setup.format.next_round(state.entrants(), &state.schedule, &crate::tournament::Watch::default()).unwrap()
        {
            Proposal { lineup, concession, .. } if lineup.0.len() > 1 && concession != Some(Concession::NoPairing) => {
                self.change.seat(self.id, &lineup.pairings(state.entrants(), &state.schedule, |_| None)).await.unwrap();
            }
            _ => {
                setup.format = setup.format.with_rounds(Some(state.schedule.last_round()));
                crate::store::tournaments::update(&mut self.change, self.id, &setup).await.unwrap();
            }
        }
    }

    async fn any_repair(&mut self, state: &TournamentView) -> Result<()> {
        let player = state.entrants().choose(&mut self.dice).unwrap().player.id;
        let playable: Vec<&Match> =
            state.schedule.matches().iter().filter(|each| each.players().is_some() && !each.is_placeholder()).collect();
        let (subject, made) = (playable.choose(&mut self.dice), repairs::of(&mut self.change, self.id).await?);
        let repair = match (self.dice.random_range(0..7), subject, made.choose(&mut self.dice)) {
            (0, Some(subject), _) => return self.report(subject, Report::NO_SHOW).await,
            (1, Some(subject), _) => {
                return self
                    .report(
                        subject,
                        Report { winner: Some(!subject.winner().unwrap_or(Side::Dark)), ..Report::default() },
                    )
                    .await;
            }
            (2, _, Some(earlier)) => Repair::Undo(earlier.id),
            (3, ..) => Repair::Replacement { player, substitute: pupil(&mut self.dice) },
            (4, ..) => Repair::Departure { player, disqualified: self.dice.random(), annulled: self.dice.random() },
            _ => Repair::Latecomer { who: pupil(&mut self.dice), points: Score::ZERO },
        };
        self.change.repair(self.id, repair, &Consent::ToAnything).await
    }

    /// The tournament and the register, but for the versions of the matches.
    async fn summary(&mut self) -> String {
        let Snapshot { state, entries, mut matches } = self.change.snapshot(self.id).await.unwrap();
        // What a queue calls after a change depends on who is free by then.
        matches.retain(|_, each| !each.pairing.is_outside_rounds() || each.report.is_some());
        for each in matches.values_mut().filter(|_| state.is_queued() || state.tournament.hall.tables.is_some()) {
            each.pairing.table = None;
        }
        let kept = state.schedule.matches().iter().filter(|each| matches.contains_key(&each.id));
        let seated: Vec<_> = kept.map(|each| (each.id, each.seats(), each.ruling)).collect();
        format!(
            "{entries:?} {matches:?} {seated:?} {:?} {:?}",
            state.standings(),
            players::listed(&mut self.change).await.unwrap()
        )
    }

    /// Returns the first part of an `earlier` summary that has changed, and what it is now.
    async fn trace_since(&mut self, earlier: &str) -> Option<(String, String)> {
        let now = self.summary().await;
        let mut parts = earlier.split("MatchId").zip(now.split("MatchId"));
        parts.find(|(then, now)| then != now).map(|(then, now)| (then.to_owned(), now.to_owned()))
    }

    /// Makes a repair, sees that undoing it leaves no trace, and goes on from the repair.
    async fn repair(&mut self, state: &TournamentView) {
        let (before, latest) = (self.summary().await, self.latest_repair().await);
        self.sql("SAVEPOINT attempt").await;
        match self.any_repair(state).await {
            Ok(()) => {}
            Err(Error::Draw(DrawError::NoPlaceLeft) | Error::AlreadyLeft | Error::RepairInUse) => {
                return self.sql("ROLLBACK TO attempt").await;
            }
            Err(error) => panic!("{error:?}"),
        }
        if let Some(made) = self.latest_repair().await.filter(|&made| Some(made) > latest) {
            self.sql("SAVEPOINT repaired").await;
            self.change.repair(self.id, Repair::Undo(made), &Consent::ToLose(Vec::new())).await.unwrap();
            assert_eq!(self.trace_since(&before).await, None, "the undoing of a repair");
            self.sql("ROLLBACK TO repaired").await;
        }
    }

    async fn latest_repair(&mut self) -> Option<RepairId> {
        repairs::of(&mut self.change, self.id).await.unwrap().first().map(|latest| latest.id)
    }
}

fn pupil(dice: &mut impl RngExt) -> Applicant {
    let details = PlayerDetails {
        class: Some(format!("{}/A", dice.random_range(5..8))),
        gender: [Gender::Female, Gender::Male].choose(dice).copied(),
        school: Some(dice.random_range(0..4).to_string()),
        ..PlayerDetails::named("Ada Ak")
    };
    Applicant { details, identity: Some(Identity::New) }
}

/// Checks that the matches that were running `before` have stayed, and that no table is shared, missing or left empty.
fn assert_queue_is_kept(before: &TournamentView, state: &TournamentView) {
    let hall = state.tournament.hall;
    let (mut busy, mut tables) = (HashSet::new(), HashSet::new());
    for each in state.schedule.matches().iter().filter(|each| each.decision().is_none() && !each.is_reopened()) {
        assert_eq!(each.pairing.table.is_some(), each.is_running(), "{each:?}");
        let Some((table, players)) = each.pairing.table.zip(each.players()) else { continue };
        assert!(hall.has_table(table) && tables.insert(table), "a table is shared or does not exist: {each:?}");
        assert!(busy.insert(players.light) && busy.insert(players.dark), "at two tables: {each:?}");
        let earlier = before.schedule.get(each.id).filter(|earlier| earlier.timing.called == each.timing.called);
        assert!(earlier.is_none_or(|earlier| earlier.pairing.table == Some(table)), "it was moved: {each:?}");
    }
    let could_start = |each: &&Match| {
        state.can_be_played(each)
            && !each.is_placeholder()
            && each.players().is_some_and(|two| !busy.contains(&two.light) && !busy.contains(&two.dark))
    };
    let is_full = hall.tables.is_some_and(|count| tables.len() == count as usize);
    assert_eq!(state.schedule.matches().iter().find(could_start).filter(|_| !is_full), None, "a table is left empty");
}

fn assert_sound(state: &TournamentView) {
    let (mut places, mut tables) = (HashSet::new(), HashSet::new());
    for each in state.schedule.matches() {
        assert!(each.ruling.is_none() || each.holders().is_some(), "a result without players: {each:?}");
        assert!(
            state.is_queued() || !each.is_due() || each.pairing.table.is_some(),
            "a match without a table: {each:?}"
        );
        let is_beyond = each.pairing.table.is_some_and(|table| !state.tournament.hall.has_table(table));
        assert!(!is_beyond, "a table that the hall does not have: {each:?}");
        let Some(players) = each.players().filter(|_| !each.pairing.is_outside_rounds()) else { continue };
        // A bracket's matches are played as soon as they have their players, and the others round by round.
        let when = if each.pairing.part.is_in_bracket() { None } else { Some(each.pairing.round) };
        if when.is_some() || each.awaits_result() {
            assert!(
                places.insert((when, players.light)) && places.insert((when, players.dark)),
                "in two places: {each:?}"
            );
            let has_own_table = state.is_queued() || tables.insert((each.pairing.round, each.pairing.table));
            assert!(has_own_table, "two matches at a table: {each:?}");
        }
    }
    let entries = state.entrants().iter().map(|entrant| entrant.id).collect();
    assert!(
        crate::tournament::is_sound(&state.tournament.setup, &entries, &state.schedule),
        "its event file would be refused"
    );
    let ranked: HashSet<_> = state.standings().iter().map(|row| row.entry).collect();
    assert_eq!(ranked.len(), state.entrants().len());
}

/// Plays a tournament to its end, and returns the mishaps that happened in it.
async fn play(plan: (Format, Option<Finals>), room: Room, seed: u64) -> Vec<Mishap> {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(&folder.path().join("test.db"), None).await.unwrap();
    let mut day = Day::begin(&app, plan, room, seed).await;
    let players = room.players;
    // A repair can reopen what was finished, so there must be an end to them.
    let mut repairs_left = if players * players > 1000 && plan.0.everyone_meets() && plan.1.is_none() { 2 } else { 8 };
    let mut happened = Vec::new();
    let mut mishaps_left = repairs_left;
    for step in 0.. {
        assert!(step < 300, "it does not finish");
        let (before, state) = (day.state().await, day.call().await);
        assert_sound(&state);
        if state.is_queued() {
            assert_queue_is_kept(&before, &state);
        }
        if repairs_left > 0 && (state.is_finished() || day.dice.random_bool(0.5)) {
            repairs_left -= 1;
            day.repair(&state).await;
        } else if mishaps_left > 0 && (state.is_finished() || day.dice.random_bool(0.4)) {
            mishaps_left -= 1;
            let mishap = *Mishap::ALL.choose(&mut day.dice).unwrap();
            day = day.suffer(mishap, &mut happened).await;
        } else if !day.advance(state).await {
            break;
        }
    }
    let end = day.state().await;
    assert_eq!(*end.schedule, matches::schedule(&mut day.change, day.id).await.unwrap());
    assert!(end.standings().iter().all(|row| !row.still_in));
    assert!(end.schedule.of_part(Part::Main).all(|each| !each.awaits_result()));
    for mishap in Mishap::OF_LATER_YEARS {
        day = day.suffer(mishap, &mut happened).await;
    }
    happened
}

fn run(plan: (Format, Option<Finals>), room: Room, seed: u64) -> Vec<Mishap> {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(play(plan, room, seed))
}

#[test]
fn every_format_survives_repairs_at_both_ends_of_its_range() {
    for (plan, players) in plans().into_iter().flat_map(|plan| [2, 70].map(|players| (plan, players))) {
        run(plan, Room::for_all(players), 1);
    }
}

#[test]
fn every_kind_of_mishap_happens_in_every_format_with_and_without_a_queue() {
    for (plan, tables) in plans().into_iter().flat_map(|plan| [None, Some(2)].map(|tables| (plan, tables))) {
        let mut missing = Mishap::ALL.to_vec();
        let is_complete = |seed| {
            let happened = run(plan, Room { players: 9, tables }, seed);
            missing.retain(|mishap| !happened.contains(mishap));
            missing.is_empty()
        };
        assert!((0..12).any(is_complete), "{plan:?}: {missing:?}");
    }
}

#[test]
fn undoing_the_first_of_two_latecomers_in_a_finished_double_knockout_leaves_no_match_without_a_table() {
    run((Format::DoubleKnockout(DoubleKnockout::default()), None), Room::for_all(5), 353);
}

#[test]
fn a_redo_takes_away_the_later_results_that_its_undo_brought_back() {
    run((Format::Knockout(Knockout::default()), None), Room::for_all(16), 7_440_685_542_821_967_886);
    // Here they stand in the way of a leaver's win in a series.
    run((Format::Knockout(series()), None), Room::for_all(5), 1238);
}

#[test]
fn undoing_a_latecomer_in_a_group_leaves_no_round_empty() {
    run(
        (Format::Groups(Groups { groups: None }), Some(Finals::default())),
        Room::for_all(7),
        9_351_451_813_162_278_086,
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_format_finishes_whatever_is_repaired(plan in 0..plans().len(), players in prop_oneof![3 => 2..=16_usize, 1 => 17..=70_usize], seed: u64) {
        run(plans()[plan], Room::for_all(players), seed);
    }

    #[test]
    fn every_format_finishes_on_too_few_tables(plan in 0..plans().len(), players in 2..=16_usize, tables in 1..=5_u32, seed: u64) {
        run(plans()[plan], Room { players, tables: Some(tables) }, seed);
    }
}
