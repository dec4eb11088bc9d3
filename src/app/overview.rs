//! A tournament or a match as one viewer may see it.
//!
//! Names are shortened here, as they are loaded, so that no page can forget to.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::{App, Error, Result, Summary, Viewer};
use crate::referee::{BySide, Leg, Settings, Side};
use crate::store::lots::{self, Lots, Purpose};
use crate::store::reports::{self, Judged};
use crate::store::{Db, entries, matches, tournaments};
use crate::text::names::shorten;
use crate::tournament::{
    Entrant, EntryId, Format, Match, MatchId, PlayerId, Progress, Schedule, Standing, Tournament, TournamentId,
};

pub struct Overview {
    pub tournament: Tournament,
    pub schedule: Schedule,
    /// In seed order once drawn, and until then in the order of entry.
    entrants: Vec<Entrant>,
    index_by_entry: HashMap<EntryId, usize>,
}

impl Overview {
    pub(super) async fn load(db: &mut Db, viewer: Viewer, id: TournamentId) -> Result<Self> {
        let tournament = tournaments::get(db, id).await?.ok_or(Error::NotFound)?;
        let schedule = matches::schedule(db, id).await?;
        let mut entrants = entries::of(db, id).await?;
        if schedule.is_drawn() {
            entrants.sort_by_key(|each| each.seed);
        }
        if viewer.organiser().is_none() {
            for details in entrants.iter_mut().map(|each| &mut each.player.details) {
                (details.name, details.number, details.gender) = (shorten(&details.name), None, None);
            }
        }
        let index_by_entry = entrants.iter().map(|each| each.id).zip(0..).collect();
        Ok(Self { tournament, schedule, entrants, index_by_entry })
    }

    pub fn format(&self) -> Format {
        self.tournament.setup.format
    }

    pub fn summary(self) -> Summary {
        Summary {
            players: self.entrants.len(),
            last_round: self.schedule.last_round(),
            progress: Progress::of(self.schedule.matches()),
            tournament: self.tournament,
        }
    }

    /// How many rounds a Swiss tournament has in all.
    pub fn swiss_rounds(&self) -> Option<u32> {
        self.format().swiss_rounds(self.entrants.len())
    }

    /// The Swiss round that is ready to be paired.
    pub fn round_to_pair(&self) -> Option<u32> {
        Some(self.schedule.last_round() + 1)
            .filter(|&next| self.schedule.is_finished() && Some(next) <= self.swiss_rounds())
    }

    /// The last Swiss round, until it has a result.
    pub fn open_round(&self) -> Option<u32> {
        let (round, matches) = self.schedule.rounds().last().filter(|_| self.format().is_swiss())?;
        matches.iter().all(|each| each.ruling.is_none()).then_some(round)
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

    /// The tournament as it stood after this round.
    #[must_use]
    pub fn after_round(self, round: u32) -> Self {
        let matches = self.schedule.matches().iter().copied().filter(|each| each.pairing.round <= round);
        Self { schedule: Schedule::new(matches.collect()), ..self }
    }

    pub fn is_finished(&self) -> bool {
        self.schedule.is_finished() && self.round_to_pair().is_none()
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Every entry that the schedule or the standings name is one of this tournament's.
    pub fn entrant(&self, entry: EntryId) -> &Entrant {
        &self.entrants[self.index_by_entry[&entry]]
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.format().standings(&self.entrants, &self.schedule)
    }
}

/// A match with all that is on record about it.
pub struct MatchFile {
    pub overview: Overview,
    pub subject: Match,
    pub judged: Option<Judged>,
    pub can_undo: bool,
    pub lots: Lots,
}

impl MatchFile {
    /// The settings that the next report of this match is judged under.
    pub fn settings(&self) -> Settings {
        self.judged.as_ref().map_or(self.overview.tournament.setup.settings, |judged| judged.settings)
    }

    /// Who moves first in this game, if that is known.
    pub fn starter(&self, leg: Leg) -> Option<Side> {
        let reported = self.judged.as_ref().and_then(|judged| judged.report.leg(leg)?.starter);
        self.settings().starter(reported.or(self.lots.get(Purpose::start_of(leg)).map(|lot| lot.side)))
    }

    pub fn names(&self) -> Option<BySide<String>> {
        Some(self.subject.players()?.map(|entry| self.overview.entrant(entry).player.details.name.clone()))
    }
}

impl App {
    pub async fn overview(&self, viewer: impl Into<Viewer>, id: TournamentId) -> Result<Overview> {
        Overview::load(&mut *self.store.read().await?, viewer.into(), id).await
    }

    pub async fn match_file(&self, viewer: impl Into<Viewer>, id: MatchId) -> Result<MatchFile> {
        let mut db = self.store.read().await?;
        let place = matches::place(&mut db, id).await?.ok_or(Error::NotFound)?;
        let overview = Overview::load(&mut db, viewer.into(), place.tournament).await?;
        let subject = *overview.schedule.get(id).ok_or(Error::NotFound)?;
        let lots = match subject.players() {
            Some(players) => lots::of(&mut db, id, players).await?,
            None => Lots::default(),
        };
        let filing = reports::in_force(&mut db, id).await?;
        Ok(MatchFile {
            overview,
            subject,
            can_undo: filing.is_some(),
            judged: filing.and_then(|filing| filing.judged),
            lots,
        })
    }
}
