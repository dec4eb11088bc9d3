//! A hall on a clock that the tests move.

use std::collections::HashSet;

use chrono::TimeDelta;

use super::{Circumstances, call};
use crate::referee::{Decision, Reason, Ruling, Settings, Side};
use crate::tournament::formats::Format;
use crate::tournament::model::{
    Closing, Entrant, EntryId, Event, EventId, Hall, Match, MatchId, Moment, Pairing, Schedule, TournamentId,
    Visibility,
};
use crate::tournament::state::{Setup, Tournament, TournamentState};

pub const LIGHT_WINS: Option<Ruling> =
    Some(Ruling::Decided(Decision { winner: Some(Side::Light), reason: Reason::Reported, verified: false }));

pub fn setup(format: Format) -> Setup {
    let event = Event::unnamed(chrono::NaiveDate::default());
    Setup { name: String::new(), format, finals: None, settings: Settings::default(), event }
}

/// Draws a category whose players have these ids.
pub fn category(setup: Setup, players: impl IntoIterator<Item = i64>) -> TournamentState {
    let entrant = |(id, seed)| Entrant { seed: Some(seed), ..Entrant::unknown(EntryId(id)) };
    let entrants: Vec<Entrant> = players.into_iter().zip(1..).map(entrant).collect();
    let matches = Schedule::unplayed(setup.format.draw(&entrants).unwrap()).matches().to_vec();
    let tournament = Tournament {
        id: TournamentId(1),
        event_id: EventId(1),
        visibility: Visibility::default(),
        hall: Hall { tables: None, is_queued: true },
        closing: Closing::after(Moment::default(), setup.format.options().minutes),
        club: None,
        friendly: None,
        setup,
    };
    TournamentState::new(tournament, entrants, matches)
}

pub struct Simulation {
    pub categories: Vec<TournamentState>,
    pub hall: Hall,
    pub now: Moment,
    pub begun: HashSet<MatchId>,
    pub called_off: HashSet<MatchId>,
    last_id: i64,
}

impl Simulation {
    pub fn start(categories: Vec<TournamentState>, tables: Option<u32>) -> Self {
        let hall = Hall { tables, is_queued: true };
        let mut simulation = Self {
            categories,
            hall,
            now: Moment::default(),
            begun: HashSet::new(),
            called_off: HashSet::new(),
            last_id: 100_000,
        };
        simulation.call();
        simulation
    }

    /// Calls matches as a change does, and gives the new ones their ids.
    pub fn call(&mut self) {
        let (begun, called_off) = (self.begun.clone(), std::mem::take(&mut self.called_off));
        self.categories = call(&self.categories, &Circumstances { hall: self.hall, now: self.now, begun, called_off });
        for state in &mut self.categories {
            let mut matches = state.schedule.matches().to_vec();
            for each in matches.iter_mut().filter(|each| each.id == MatchId::UNSAVED) {
                self.last_id += 1;
                each.id = MatchId(self.last_id);
            }
            *state = state.with_schedule(state.schedule.with_matches(matches));
        }
    }

    pub fn wait(&mut self, seconds: i64) {
        self.now += TimeDelta::seconds(seconds);
    }

    /// Gives a match a ruling, or takes it away.
    pub fn rule(&mut self, category: usize, number: u32, ruling: Option<Ruling>) {
        let state = &mut self.categories[category];
        let mut schedule = Schedule::clone(&state.schedule);
        schedule.rule(number, ruling);
        schedule.note_saved(number, None);
        *state = state.with_schedule(schedule);
        self.call();
    }

    pub fn add(&mut self, category: usize, pairings: &[Pairing]) {
        let state = &mut self.categories[category];
        *state = state.with_schedule(state.schedule.amended(pairings));
        self.call();
    }

    pub fn change_player(&mut self, category: usize, player: i64, change: impl Fn(&mut Entrant)) {
        let state = &mut self.categories[category];
        let mut entrants = state.entrants().to_vec();
        entrants.iter_mut().filter(|entrant| entrant.id.0 == player).for_each(change);
        *state = TournamentState::new(state.tournament.clone(), entrants, state.schedule.matches().to_vec());
        self.call();
    }

    /// Lists the matches that are at the tables, each with its category, by table.
    pub fn running(&self) -> Vec<(usize, Match)> {
        let all = self.categories.iter().enumerate();
        let mut running: Vec<(usize, Match)> = all
            .flat_map(|(category, state)| state.schedule.matches().iter().map(move |&each| (category, each)))
            .collect();
        running.retain(|(_, each)| each.is_running());
        running.sort_by_key(|(_, each)| each.pairing.table);
        running
    }

    /// Lists each table in use with its two players, the lower id first.
    pub fn tables(&self) -> Vec<(u32, i64, i64)> {
        let table = |(_, each): (usize, Match)| {
            let players = each.players().unwrap().map(|entry| entry.0);
            (each.pairing.table.unwrap(), players.light.min(players.dark), players.light.max(players.dark))
        };
        self.running().into_iter().map(table).collect()
    }

    /// Lets light win at this table, and returns the number of that match.
    pub fn finish(&mut self, table: u32) -> u32 {
        let (category, over) = self.running().into_iter().find(|(_, each)| each.pairing.table == Some(table)).unwrap();
        self.wait(10);
        self.rule(category, over.pairing.number, LIGHT_WINS);
        over.pairing.number
    }
}
