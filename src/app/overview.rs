//! A tournament as one viewer may see it.
//!
//! Names are shortened here, as they are loaded, so that no page can forget to.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::RangeInclusive;

use super::{App, Error, Result, Viewer};
use crate::game::Variant;
use crate::referee::Settings;
use crate::store::{Db, MatchNote, entries, matches, tournaments};
use crate::text::names::shorten;
use crate::tournament::finals::{self, Cut};
use crate::tournament::{
    Entrant, EntryId, Format, Match, Part, PlayerId, Progress, Schedule, Standing, Tournament, TournamentId, Visibility,
};

#[derive(Debug)]
pub struct Overview {
    pub tournament: Tournament,
    pub schedule: Schedule,
    /// The viewer is the organiser, or an arbiter of its event.
    pub can_report: bool,
    /// In seed order once drawn, and until then in the order of entry.
    entrants: Vec<Entrant>,
    index_by_entry: HashMap<EntryId, usize>,
}

/// What a tournament waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Players,
    /// Check-in has begun, and not everyone has come.
    CheckIn,
    Draw,
    Results,
    Pairing(u32),
    Finals,
    Nothing,
}

impl Overview {
    pub(super) async fn load(db: &mut Db, viewer: Viewer, id: TournamentId) -> Result<Self> {
        Self::load_each(db, viewer, &[id]).await?.pop().ok_or(Error::NotFound)
    }

    /// Those of `ids` that exist for this viewer, the earliest first.
    pub(super) async fn load_each(db: &mut Db, viewer: Viewer, ids: &[TournamentId]) -> Result<Vec<Self>> {
        let (mut matches, mut entrants) = (matches::of_each(db, ids).await?, entries::of_each(db, ids).await?);
        let rights = viewer.rights(db).await?;
        let overview = |tournament: Tournament| {
            let id = tournament.id;
            Self::new(
                rights.officiates(tournament.event_id),
                tournament,
                entrants.remove(&id).unwrap_or_default(),
                matches.remove(&id).unwrap_or_default(),
            )
        };
        Ok(tournaments::among(db, ids)
            .await?
            .into_iter()
            .filter(|each| rights.sees(each.event_id, each.visibility))
            .map(overview)
            .collect())
    }

    fn new(can_report: bool, tournament: Tournament, mut entrants: Vec<Entrant>, matches: Vec<Match>) -> Self {
        let leavers = entrants.iter().filter_map(|each| Some((each.id, each.attendance.departure?.order)));
        let schedule = Schedule::new(matches, leavers.collect());
        if schedule.is_drawn() {
            entrants.sort_by_key(|each| each.seed);
        }
        for details in entrants.iter_mut().filter(|_| !can_report).map(|each| &mut each.player.details) {
            (details.number, details.gender) = (None, None);
            if tournament.visibility != Visibility::FullNames {
                details.name = shorten(&details.name);
            }
        }
        let index_by_entry = entrants.iter().map(|each| each.id).zip(0..).collect();
        Self { tournament, schedule, can_report, entrants, index_by_entry }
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
        Progress::of(self.schedule.matches())
    }

    pub fn next(&self) -> Next {
        if !self.schedule.is_drawn() {
            return match self.checked_in() {
                _ if self.entrants.len() < 2 => Next::Players,
                present if (1..self.entrants.len()).contains(&present) => Next::CheckIn,
                _ => Next::Draw,
            };
        }
        match self.round_to_pair() {
            _ if !self.schedule.is_finished() => Next::Results,
            Some(round) => Next::Pairing(round),
            None if !self.schedule.has_bracket() && self.cut().is_some_and(|cut| cut.places() > 1) => Next::Finals,
            None => Next::Nothing,
        }
    }

    pub fn checked_in(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.checked_in).count()
    }

    /// Who goes through to the finals as the results stand, if there are finals.
    pub fn cut(&self) -> Option<Cut> {
        Some(self.tournament.setup.finals?.cut(self.format(), &self.entrants, &self.schedule))
    }

    /// Whether a play-off or the bracket of the finals has been drawn.
    pub fn is_past_the_first_stage(&self) -> bool {
        self.tournament.setup.finals.is_some() && self.schedule.last_main_round() < self.schedule.last_round()
    }

    /// Whether a corrected result has left someone out of the finals who should be in them.
    pub fn finals_are_outdated(&self) -> bool {
        let finalists = finals::finalists(&self.schedule);
        // The place of a finalist who has left is not given to the next.
        let mut as_drawn = self.entrants.clone();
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
        self.format().swiss_rounds(self.entrants.len())
    }

    /// The Swiss round that is ready to be paired.
    pub fn round_to_pair(&self) -> Option<u32> {
        Some(self.schedule.last_round() + 1)
            .filter(|&next| Some(next) <= self.swiss_rounds() && self.schedule.is_finished())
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
            self.entrants.iter().any(|entrant| entrant.attendance.plays_in(round) != seated.contains(&entrant.id))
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
        self.entrants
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
        Self { schedule: self.schedule.until(round), ..self }
    }

    pub fn is_finished(&self) -> bool {
        self.next() == Next::Nothing
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Every entry that the schedule or the standings name is one of this tournament's.
    pub fn entrant(&self, entry: EntryId) -> &Entrant {
        &self.entrants[self.index_by_entry[&entry]]
    }

    pub fn entrant_of(&self, player: PlayerId) -> Result<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player.id == player).ok_or(Error::UnknownPlayer(player))
    }

    pub fn name(&self, entry: EntryId) -> &str {
        &self.entrant(entry).player.details.name
    }

    pub fn players(&self, entries: &[EntryId]) -> Vec<PlayerId> {
        entries.iter().map(|&entry| self.entrant(entry).player.id).collect()
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.tournament.setup.standings(&self.entrants, &self.schedule)
    }

    /// The standings that matter now: each group's until there is a bracket.
    pub fn current_tables(&self) -> Vec<Vec<Standing>> {
        if self.schedule.has_bracket() { vec![self.standings()] } else { self.first_stage() }
    }

    /// The standings of each group, or of the field before any finals.
    pub fn first_stage(&self) -> Vec<Vec<Standing>> {
        self.format().tables(&self.entrants, &self.schedule)
    }

    /// The match as the history names it, once it has both its players.
    pub(super) fn note(&self, of: &Match) -> Option<MatchNote> {
        let players = of.holders()?.map(|entry| self.entrant(entry).player.id);
        Some(MatchNote { id: of.id, round: of.pairing.round, players })
    }
}

impl App {
    pub async fn overview(&self, viewer: impl Into<Viewer>, id: TournamentId) -> Result<Overview> {
        Overview::load(&mut *self.store.read().await?, viewer.into(), id).await
    }

    /// Every tournament, the earliest first.
    pub async fn overviews(&self, viewer: impl Into<Viewer>) -> Result<Vec<Overview>> {
        let mut db = self.store.read().await?;
        let ids = tournaments::all(&mut db).await?;
        Overview::load_each(&mut db, viewer.into(), &ids).await
    }
}
