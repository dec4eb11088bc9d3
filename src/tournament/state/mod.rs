//! One tournament as it is set up and as it stands.

mod evenings;
pub mod finals;
mod next_step;
mod rounds;
mod setup;
mod soundness;
mod tables;
mod turnout;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::formats::Format;
use super::formats::keizer::Ladder;
use super::model::{Entrant, Entrants, EntryId, Match, MatchId, PlayerId, PlayerRecord, Progress, Schedule, Score};
use super::ranking::totals::Measure;
use super::ranking::{Column, Standing};
use crate::game::Variant;
use crate::referee::{BySide, Ruling, Settings};
pub use evenings::{Leaving, Reseating, Turnover};
use finals::Cut;
pub use finals::Finals;
pub use next_step::{FinalsToTakeBack, NextStep, TieChange};
pub use setup::{Friendly, Setup, Tournament};
pub use soundness::is_sound;

/// A tournament with its entrants and matches, and all that follows from them. Clones share those.
#[derive(Clone, Debug)]
pub struct TournamentState {
    pub tournament: Tournament,
    pub schedule: Arc<Schedule>,
    entrants: Arc<Entrants>,
    derived: Arc<Derived>,
}

/// What takes a pass over every match, worked out when it is first asked for.
#[derive(Debug, Default)]
struct Derived {
    progress: OnceLock<Progress>,
    first_at_their_tables: OnceLock<HashSet<MatchId>>,
    next: OnceLock<NextStep>,
    first_stage: OnceLock<Vec<Vec<Standing>>>,
    ladder: OnceLock<Option<Ladder>>,
    cut: OnceLock<Option<Cut>>,
    finals_are_outdated: OnceLock<bool>,
}

impl TournamentState {
    /// Works out a tournament's state. The `entrants` are in the order of entry.
    pub fn new(tournament: Tournament, mut entrants: Vec<Entrant>, matches: Vec<Match>) -> Self {
        let leavers = entrants.iter().filter_map(|each| Some((each.id, each.attendance.departure?.order)));
        let schedule = Arc::new(Schedule::new(matches, leavers.collect()));
        if schedule.is_drawn() {
            entrants.sort_by_key(|each| each.seed);
        }
        Self { tournament, schedule, entrants: Arc::new(Entrants::new(entrants)), derived: Arc::default() }
    }

    /// Returns it with its set-up as that is now, and with later versions of some of its matches.
    #[must_use]
    pub fn renewed(&self, tournament: Tournament, matches: Vec<Match>) -> Self {
        Self { tournament, ..self.with_schedule(self.schedule.renewed(matches)) }
    }

    /// Returns it as it stood after this round. If later ones followed, it had not been ended by then.
    #[must_use]
    pub fn after_round(&self, round: u32) -> Self {
        let mut then = self.with_schedule(self.schedule.until(round));
        then.tournament.closing.is_closed &= round >= self.schedule.last_round();
        then
    }

    /// Returns it with other details of the same entrants, such as shortened names. They must not change any rank.
    #[must_use]
    pub fn with_entrants(self, entrants: Arc<Entrants>) -> Self {
        Self { entrants, ..self }
    }

    /// Changes one ruling as [`Schedule::rule`] does, and returns the later matches that get other players.
    pub fn rule(&mut self, number: u32, ruling: Ruling) -> Vec<Match> {
        self.derived = Arc::default();
        Arc::make_mut(&mut self.schedule).rule(number, Some(ruling))
    }

    /// Returns it with another schedule of the same entrants.
    #[must_use]
    pub fn with_schedule(&self, schedule: Schedule) -> Self {
        Self { schedule: Arc::new(schedule), derived: Arc::default(), ..self.clone() }
    }

    pub fn format(&self) -> Format {
        self.tournament.setup.format
    }

    pub fn variant(&self) -> Variant {
        self.tournament.setup.settings.variant
    }

    /// Returns the settings that a match without a report is played under.
    pub fn settings_for(&self, of: &Match) -> Settings {
        self.tournament.setup.settings_for(of.pairing.part)
    }

    /// Returns its set-up with the numbers that merely suit this field left open.
    pub fn setup_for_another_field(&self) -> Setup {
        let mut setup = self.tournament.setup.clone();
        setup.unpin_suggestions(self.entrants().len());
        setup
    }

    /// Returns the entrants in seed order once it is drawn, and until then in the order of entry.
    pub fn entrants(&self) -> &[Entrant] {
        self.entrants.as_slice()
    }

    pub fn shared_entrants(&self) -> Arc<Entrants> {
        Arc::clone(&self.entrants)
    }

    /// Panics unless the entry is one of this tournament's, as all are that its schedule or standings name.
    pub fn entrant(&self, entry: EntryId) -> &Entrant {
        self.entrants.get(entry)
    }

    /// Returns the player's name, with what tells them from any namesake.
    pub fn name(&self, entry: EntryId) -> String {
        self.entrant(entry).label()
    }

    pub fn players(&self, entries: &[EntryId]) -> Vec<PlayerId> {
        entries.iter().map(|&entry| self.entrant(entry).player.id).collect()
    }

    /// Returns the seed of the next player to join after the draw.
    pub fn next_seed(&self) -> u32 {
        self.entrants().iter().filter_map(|entrant| entrant.seed).max().unwrap_or_default() + 1
    }

    pub fn seeds_by_hand(&self) -> HashMap<PlayerId, u32> {
        let seeded = self.entrants().iter().filter(|entrant| entrant.seeded_by_hand);
        seeded.filter_map(|entrant| Some((entrant.player.id, entrant.seed?))).collect()
    }

    /// Returns everyone who has a match or a bye among those that are `wanted`.
    pub fn seated(&self, wanted: impl Fn(&Match) -> bool) -> HashSet<EntryId> {
        let matches = self.schedule.matches().iter().filter(|each| wanted(each));
        matches.flat_map(|each| [each.seats().light.entry(), each.seats().dark.entry()]).flatten().collect()
    }

    /// Returns each match that has had its players and is not annulled, with those players, in playing order.
    pub fn meetings(&self) -> impl Iterator<Item = (&Match, BySide<&PlayerRecord>)> {
        self.schedule.matches().iter().filter_map(|each| {
            let pair = each.players()?.map(|entry| self.entrant(entry));
            let is_annulled = pair.light.attendance.is_annulled() || pair.dark.attendance.is_annulled();
            (!is_annulled).then(|| (each, pair.map(|entrant| &entrant.player)))
        })
    }

    pub fn progress(&self) -> Progress {
        *self.derived.progress.get_or_init(|| Progress::of(self.schedule.matches()))
    }

    /// Whether it is played in a bracket by now, from the start or in its finals.
    pub fn is_in_bracket(&self) -> bool {
        self.format().starts_in_bracket() || self.schedule.has_bracket()
    }

    /// Returns one ranking of the whole field.
    pub fn standings(&self) -> Vec<Standing> {
        self.tournament.setup.standings(self.first_stage(), self.entrants(), &self.schedule)
    }

    /// Returns the columns of [`Self::standings`] on a page, where [`Self::first_stage`] follows the finals with the
    /// format's own columns. An export is a single table, and so always has the format's.
    pub fn columns(&self) -> Vec<Column> {
        let is_in_finals = self.tournament.setup.finals.is_some() && self.schedule.has_bracket();
        if is_in_finals { Column::OF_A_BRACKET.into() } else { self.format().columns() }
    }

    /// Returns the standings that matter now, which are each group's until there is a bracket.
    pub fn current_standings(&self) -> Vec<Vec<Standing>> {
        if self.schedule.has_bracket() { vec![self.standings()] } else { self.first_stage() }
    }

    /// Returns the standings of each group, or of the field before any finals.
    pub fn first_stage(&self) -> Vec<Vec<Standing>> {
        self.derived.first_stage.get_or_init(|| self.format().group_standings(self.entrants(), &self.schedule)).clone()
    }

    /// Returns each ranked player with what their result is worth to a team or a season.
    pub fn worths(&self, measure: Measure) -> Vec<(&PlayerRecord, Score)> {
        let worths = measure.worth(&self.standings());
        worths.into_iter().map(|(row, worth)| (&self.entrant(row.entry).player, worth)).collect()
    }
}
