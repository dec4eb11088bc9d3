//! The event file. Its ids are those of the database that wrote it, and only tie its parts together.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::app::Field;
use crate::app::core::fields;
use crate::referee::{Settings, judge};
use crate::store::archives::{ArchivedHistoryEvent, PastLot};
use crate::store::incidents::Incident;
use crate::store::matches::reports::JudgedReport;
use crate::tournament::{
    Attendance, Entrant, EntryId, Event, Finals, Format, Match, MatchId, Pairing, PlayerId, PlayerRecord, Schedule,
    Score, SeasonId, Setup, Visibility, is_sound,
};

const KIND: &str = "dokuztas-event";
/// The version is raised when an older program would misread the file. Every earlier version must still be read.
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveError {
    NotOne,
    Newer,
    Damaged,
    /// An event of its name and date is here already.
    Twice,
}

#[derive(Deserialize)]
struct Header {
    kind: String,
    version: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Archive {
    kind: String,
    version: u32,
    pub event: Event,
    pub tables: Option<u32>,
    pub visibility: Visibility,
    pub players: Vec<PlayerRecord>,
    /// These players are not on the register, as the sample's are not.
    pub unlisted: Vec<PlayerId>,
    pub categories: Vec<Category>,
    /// A deleted event keeps the seasons that it counted in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seasons: Vec<SeasonId>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Category {
    pub name: String,
    pub format: Format,
    pub finals: Option<Finals>,
    pub settings: Settings,
    pub entries: Vec<Entry>,
    pub matches: Vec<Played>,
    pub lots: Vec<PastLot>,
    pub incidents: Vec<Incident>,
    pub history: Vec<ArchivedHistoryEvent>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    pub player: PlayerId,
    pub seed: Option<u32>,
    pub seeded_by_hand: bool,
    pub attendance: Attendance,
    pub lot: i64,
    pub won_cut_lot: Option<bool>,
    pub checked_in: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Played {
    pub id: MatchId,
    pub pairing: Pairing,
    pub result: Option<JudgedReport>,
}

impl Archive {
    pub fn new(event: Event, tables: Option<u32>, visibility: Visibility) -> Self {
        Self {
            kind: KIND.to_owned(),
            version: VERSION,
            event,
            tables,
            visibility,
            players: Vec::new(),
            unlisted: Vec::new(),
            categories: Vec::new(),
            seasons: Vec::new(),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ArchiveError> {
        let text = crate::files::decode(bytes).map_err(|_| ArchiveError::NotOne)?;
        match serde_json::from_str::<Header>(&text) {
            Ok(header) if header.kind == KIND && header.version > VERSION => Err(ArchiveError::Newer),
            Ok(header) if header.kind == KIND => serde_json::from_str(&text)
                .ok()
                .and_then(Self::tidied)
                .filter(Self::is_sound)
                .ok_or(ArchiveError::Damaged),
            Err(_) if text.contains(KIND) => Err(ArchiveError::Damaged),
            _ => Err(ArchiveError::NotOne),
        }
    }

    pub fn name(&self) -> &str {
        self.event.name.as_deref().or(self.categories.first().map(|first| first.name.as_str())).unwrap_or_default()
    }

    pub fn setup(&self, of: &Category) -> Setup {
        Setup {
            name: of.name.clone(),
            format: of.format,
            finals: of.finals,
            settings: of.settings,
            event: self.event.clone(),
        }
    }

    /// Tidies the file's names as a form would have stored them, and fails if a form would refuse one.
    fn tidied(mut self) -> Option<Self> {
        self.event = fields::event(&self.event).ok()?;
        for player in &mut self.players {
            player.details = fields::player(&player.details).ok()?;
        }
        for category in &mut self.categories {
            category.name = Field::TournamentName.required(&category.name).ok()?;
        }
        Some(self)
    }

    fn is_sound(&self) -> bool {
        let players: HashSet<PlayerId> = self.players.iter().map(|player| player.id).collect();
        players.len() == self.players.len()
            && self.tables.is_none_or(|tables| (1..=Format::MOST_PLAYERS).contains(&(tables as usize)))
            && self.categories.iter().all(|category| category.is_sound(&self.setup(category), &players))
    }
}

impl Category {
    pub fn schedule(&self) -> Schedule {
        let matches = self
            .matches
            .iter()
            .map(|each| Match::new(each.id, 0, each.pairing, each.result.as_ref().map(|result| result.ruling)));
        Schedule::new(
            matches.collect(),
            self.entries.iter().filter_map(|entry| Some((entry.id, entry.attendance.departure?.order))).collect(),
        )
    }

    fn is_sound(&self, setup: &Setup, players: &HashSet<PlayerId>) -> bool {
        let entries: HashSet<EntryId> = self.entries.iter().map(|entry| entry.id).collect();
        let entered: HashSet<PlayerId> = self.entries.iter().map(|entry| entry.player).collect();
        let matches: HashSet<MatchId> = self.matches.iter().map(|each| each.id).collect();
        let is_sound_entry = |entry: &Entry| {
            let is_small = |number: u32| number < u32::MAX / 2;
            entry.attendance.excusals.iter().all(|&(_, score)| score <= Score::ONE)
                && entry.seed.is_none_or(is_small)
                && entry.attendance.departure.is_none_or(|left| is_small(left.order))
        };
        let is_sound_result = |result: &JudgedReport| {
            fields::check_report(&result.report).is_ok() && judge(&result.report, &result.settings).is_ok()
        };
        let is_sound_note = |note: &Incident| {
            matches.contains(&note.match_id)
                && note.about.is_none_or(|entry| entries.contains(&entry))
                && Field::Remark.optional(note.remark.as_deref()).is_ok()
        };
        [entries.len(), entered.len()] == [self.entries.len(); 2]
            && entered.is_subset(players)
            && self.entries.len() <= Format::MOST_PLAYERS
            && self.entries.iter().all(is_sound_entry)
            && matches.len() == self.matches.len()
            && self.matches.iter().filter_map(|each| each.result.as_ref()).all(is_sound_result)
            && self.incidents.iter().all(is_sound_note)
            && fields::setup(setup).is_ok_and(|tidy| tidy.finals == setup.finals)
            && is_sound(setup, &entries, &self.schedule())
    }
}

impl Entry {
    pub fn of(entrant: &Entrant) -> Self {
        let &Entrant { id, seed, seeded_by_hand, lot, won_cut_lot, checked_in, .. } = entrant;
        Self {
            id,
            player: entrant.player.id,
            seed,
            seeded_by_hand,
            attendance: entrant.attendance.clone(),
            lot,
            won_cut_lot,
            checked_in,
        }
    }

    /// Returns the entrant, with the id that its player has in this database.
    pub fn entrant(&self, players: &HashMap<PlayerId, PlayerId>) -> Entrant {
        let &Self { id, seed, seeded_by_hand, lot, won_cut_lot, checked_in, .. } = self;
        let mut entrant = Entrant {
            seed,
            seeded_by_hand,
            attendance: self.attendance.clone(),
            lot,
            won_cut_lot,
            checked_in,
            ..Entrant::unknown(id)
        };
        entrant.player.id = players.get(&self.player).copied().unwrap_or(self.player);
        entrant
    }
}
