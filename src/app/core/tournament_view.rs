//! A tournament as one viewer may see it.
//!
//! Names are shortened as it is loaded, so that no page can forget to.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::entrant_names::EntrantNames;
use crate::app::{Error, Result, Search};
use crate::game::Variant;
use crate::referee::{Ruling, Settings};
use crate::store::MatchNote;
use crate::tournament::state::finals::{self, Cut};
use crate::tournament::{Entrant, EntryId, Format, Match, Part, PlayerId, Progress, Schedule, Standing, Tournament};

/// Clones share their players and matches.
#[derive(Clone, Debug)]
pub struct TournamentView {
    pub tournament: Tournament,
    pub schedule: Arc<Schedule>,
    /// The viewer is the organiser, or an arbiter of its event.
    pub can_report: bool,
    lineup: Arc<EntrantNames>,
    derived: Arc<Derived>,
}

/// What takes a pass over every match, worked out when it is first asked for.
#[derive(Debug, Default)]
struct Derived {
    progress: OnceLock<Progress>,
    next: OnceLock<NextStep>,
    first_stage: OnceLock<Vec<Vec<Standing>>>,
}

/// What a tournament waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Players,
    /// Check-in has begun, and not everyone has come.
    CheckIn,
    Draw,
    Results,
    Pairing(u32),
    Finals,
    Nothing,
}

impl TournamentView {
    /// As its officials see it.
    pub(in crate::app) fn new(tournament: Tournament, mut entrants: Vec<Entrant>, matches: Vec<Match>) -> Self {
        let leavers = entrants.iter().filter_map(|each| Some((each.id, each.attendance.departure?.order)));
        let schedule = Arc::new(Schedule::new(matches, leavers.collect()));
        if schedule.is_drawn() {
            entrants.sort_by_key(|each| each.seed);
        }
        Self { tournament, schedule, can_report: true, lineup: EntrantNames::new(entrants), derived: Arc::default() }
    }

    #[must_use]
    pub fn for_visitors(self) -> Self {
        let lineup = if self.can_report { self.lineup.for_visitors(self.tournament.visibility) } else { self.lineup };
        Self { can_report: false, lineup, ..self }
    }

    /// With later versions of some of its matches.
    pub(in crate::app) fn renewed(&self, tournament: Tournament, matches: Vec<Match>) -> Self {
        Self { tournament, ..self.clone().with_schedule(self.schedule.renewed(matches)) }
    }

    /// As [`Schedule::rule`], to see what would come of it.
    pub(in crate::app) fn rule(&mut self, number: u32, ruling: Ruling) -> Vec<Match> {
        self.derived = Arc::default();
        Arc::make_mut(&mut self.schedule).rule(number, Some(ruling))
    }

    fn with_schedule(self, schedule: Schedule) -> Self {
        Self { schedule: Arc::new(schedule), derived: Arc::default(), ..self }
    }

    pub fn format(&self) -> Format {
        self.tournament.setup.format
    }

    pub fn variant(&self) -> Variant {
        self.tournament.setup.settings.variant
    }

    /// What a match without a report is played under.
    pub fn settings_for(&self, of: &Match) -> Settings {
        self.tournament.setup.settings_for(of.pairing.part)
    }

    pub fn progress(&self) -> Progress {
        *self.derived.progress.get_or_init(|| Progress::of(self.schedule.matches()))
    }

    pub fn next(&self) -> NextStep {
        *self.derived.next.get_or_init(|| self.work_out_next())
    }

    fn work_out_next(&self) -> NextStep {
        if !self.schedule.is_drawn() {
            return match self.checked_in() {
                _ if self.entrants().len() < 2 => NextStep::Players,
                present if (1..self.entrants().len()).contains(&present) => NextStep::CheckIn,
                _ => NextStep::Draw,
            };
        }
        match self.round_to_pair() {
            _ if !self.schedule.is_finished() => NextStep::Results,
            Some(round) => NextStep::Pairing(round),
            None if !self.schedule.has_bracket() && self.cut().is_some_and(|cut| cut.places() > 1) => NextStep::Finals,
            None => NextStep::Nothing,
        }
    }

    pub fn checked_in(&self) -> usize {
        self.entrants().iter().filter(|entrant| entrant.checked_in).count()
    }

    /// Who goes through to the finals as the results stand, if there are finals.
    pub fn cut(&self) -> Option<Cut> {
        Some(self.tournament.setup.finals?.cut(self.format(), self.entrants(), &self.schedule))
    }

    /// Whether a play-off or the bracket of the finals has been drawn.
    pub fn is_past_the_first_stage(&self) -> bool {
        self.tournament.setup.finals.is_some() && self.schedule.last_main_round() < self.schedule.last_round()
    }

    /// Whether a corrected result has left someone out of the finals who should be in them.
    pub fn finals_are_outdated(&self) -> bool {
        let finalists = finals::finalists(&self.schedule);
        // The place of a finalist who has left is not given to the next.
        let mut as_drawn = self.entrants().to_vec();
        for entrant in as_drawn.iter_mut().filter(|entrant| finalists.contains(&entrant.id)) {
            entrant.attendance.departure = None;
        }
        self.tournament.setup.finals.filter(|_| !finalists.is_empty()).is_some_and(|finals| {
            finals
                .cut(self.format(), &as_drawn, &self.schedule)
                .through
                .concat()
                .iter()
                .any(|entry| !finalists.contains(entry))
        })
    }

    /// The tables that it has, or had.
    pub fn tables(&self) -> BTreeSet<u32> {
        self.schedule.matches().iter().filter_map(|each| each.pairing.table).collect()
    }

    /// How many rounds a Swiss tournament has in all.
    pub fn swiss_rounds(&self) -> Option<u32> {
        self.format().swiss_rounds(self.entrants().len())
    }

    /// The Swiss round that is ready to be paired.
    pub fn round_to_pair(&self) -> Option<u32> {
        Some(self.schedule.last_round() + 1).filter(|&next| {
            Some(next) <= self.swiss_rounds() && self.schedule.is_drawn() && self.progress().is_complete()
        })
    }

    /// The last Swiss round, until it has a result.
    pub fn open_round(&self) -> Option<u32> {
        let (round, matches) = self.schedule.rounds().last().filter(|_| self.format().is_swiss())?;
        matches.iter().all(|each| each.ruling.is_none() && each.pairing.part == Part::Main).then_some(round)
    }

    /// Whether that round seats someone who is now absent, or lacks someone who is there.
    pub fn open_round_is_outdated(&self) -> bool {
        self.open_round().is_some_and(|round| {
            let seated = self.seated(|each| each.pairing.round == round);
            self.entrants().iter().any(|entrant| entrant.attendance.plays_in(round) != seated.contains(&entrant.id))
        })
    }

    /// Everyone who has a match or a bye among those that are `wanted`.
    pub fn seated(&self, wanted: impl Fn(&Match) -> bool) -> HashSet<EntryId> {
        let matches = self.schedule.matches().iter().filter(|each| wanted(each));
        matches.flat_map(|each| [each.seats().light.entry(), each.seats().dark.entry()]).flatten().collect()
    }

    /// The entrants of a Swiss tournament who have not been in any pairing, and so can still be taken out.
    pub fn never_paired(&self) -> HashSet<PlayerId> {
        let seated = self.seated(|_| true);
        self.entrants()
            .iter()
            .filter(|entrant| self.format().is_swiss() && !seated.contains(&entrant.id))
            .map(|entrant| entrant.player.id)
            .collect()
    }

    pub fn round_to_take_back(&self) -> Option<u32> {
        self.open_round().filter(|&round| round > 1)
    }

    /// The Swiss rounds whose players can still change.
    pub fn rounds_ahead(&self) -> RangeInclusive<u32> {
        self.open_round().unwrap_or(self.schedule.last_round() + 1)..=self.swiss_rounds().unwrap_or_default()
    }

    /// The Swiss rounds that are over for someone who comes now.
    pub fn rounds_missed(&self) -> u32 {
        let over = self.schedule.last_main_round().saturating_sub(u32::from(!self.schedule.is_finished()));
        if self.format().is_swiss() { over } else { 0 }
    }

    /// The tournament as it stood after this round.
    #[must_use]
    pub fn after_round(self, round: u32) -> Self {
        let schedule = self.schedule.until(round);
        self.with_schedule(schedule)
    }

    pub fn is_finished(&self) -> bool {
        self.next() == NextStep::Nothing
    }

    /// A category that has too few players to be played does not keep the others open.
    pub fn are_finished<'a>(categories: impl IntoIterator<Item = &'a Self>) -> bool {
        let mut played = categories.into_iter().filter(|category| category.next() != NextStep::Players).peekable();
        played.peek().is_some() && played.all(Self::is_finished)
    }

    /// In seed order once drawn, and until then in the order of entry.
    pub fn entrants(&self) -> &[Entrant] {
        &self.lineup.entrants
    }

    pub fn find(&self, search: &Search) -> Vec<&Entrant> {
        self.lineup.find(search)
    }

    /// Every entry that the schedule or the standings name is one of this tournament's.
    pub fn entrant(&self, entry: EntryId) -> &Entrant {
        self.lineup.get(entry)
    }

    pub fn entrant_of(&self, player: PlayerId) -> Result<&Entrant> {
        self.entrants().iter().find(|entrant| entrant.player.id == player).ok_or(Error::UnknownPlayer(player))
    }

    pub fn name(&self, entry: EntryId) -> &str {
        &self.entrant(entry).player.details.name
    }

    pub fn players(&self, entries: &[EntryId]) -> Vec<PlayerId> {
        entries.iter().map(|&entry| self.entrant(entry).player.id).collect()
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.tournament.setup.standings(self.first_stage(), self.entrants(), &self.schedule)
    }

    /// The standings that matter now: each group's until there is a bracket.
    pub fn current_tables(&self) -> Vec<Vec<Standing>> {
        if self.schedule.has_bracket() { vec![self.standings()] } else { self.first_stage() }
    }

    /// The standings of each group, or of the field before any finals.
    pub fn first_stage(&self) -> Vec<Vec<Standing>> {
        self.derived.first_stage.get_or_init(|| self.format().tables(self.entrants(), &self.schedule)).clone()
    }

    /// The match as the history names it, once it has both its players.
    pub(in crate::app) fn note(&self, of: &Match) -> Option<MatchNote> {
        let players = of.holders()?.map(|entry| self.entrant(entry).player.id);
        Some(MatchNote { id: of.id, round: of.pairing.round, players })
    }
}
