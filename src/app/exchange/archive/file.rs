//! The event file. Its ids are those of the database that wrote it, and only tie its parts together.

use std::collections::{HashMap, HashSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::delegations::PackedDelegation;
use crate::app::Field;
use crate::app::core::fields;
use crate::app::events::arrangements;
use crate::referee::{Settings, judge};
use crate::store::archives::{ArchivedHistoryEvent, PastLot};
use crate::store::events::letterheads::Letterhead;
use crate::store::incidents::Incident;
use crate::store::matches::objections::Objection;
use crate::store::matches::reports::JudgedReport;
use crate::tournament::categories::arrangements::Arrangements;
use crate::tournament::{
    Attendance, Background, CheckIn, Closing, Entrant, EntryId, Event, Finals, Format, Friendly, Match, MatchId,
    Pairing, PlayerId, PlayerRecord, Readiness, Schedule, Score, SeasonId, Separation, Setup, Timing, TournamentId,
    Visibility, is_sound,
};

const KIND: &str = "dokuztas-event";
/// The version is raised when an older program would misread the file. Every earlier version must still be read.
/// Version 2 adds separations and mended move lists, version 3 the queue for tables and the arena, version 4
/// consent, the arrangements, the schools' lists and objections, and version 5 club ladders and friendly games.
const VERSION: u32 = 5;
/// A larger file is refused, since it is read whole into memory.
pub const LARGEST_EVENT_FILE: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveError {
    NotOne,
    Newer,
    Damaged,
    /// An event of its name and date is here already.
    Twice,
    /// The same event is here already, perhaps under another name.
    Twin,
    TooLarge,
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub queued: bool,
    pub visibility: Visibility,
    pub players: Vec<PlayerRecord>,
    /// These players are not on the register, as the sample's are not.
    pub unlisted: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub erased: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub letterhead: Option<PackedLetterhead>,
    pub categories: Vec<Category>,
    #[serde(default)]
    pub arrangements: Arrangements,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub delegations: Vec<PackedDelegation>,
    /// An event that version 0.1.0 deleted has the seasons that it counted in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seasons: Vec<SeasonId>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PackedLetterhead {
    school: Option<String>,
    signer: Option<String>,
    signer_title: Option<String>,
    /// The picture is in Base64.
    logo: Option<String>,
}

impl From<Letterhead> for PackedLetterhead {
    fn from(Letterhead { school, signer, signer_title, logo }: Letterhead) -> Self {
        Self { school, signer, signer_title, logo: logo.map(|logo| BASE64_STANDARD.encode(logo)) }
    }
}

impl PackedLetterhead {
    pub fn read(&self) -> Option<Letterhead> {
        Some(Letterhead {
            school: self.school.clone(),
            signer: self.signer.clone(),
            signer_title: self.signer_title.clone(),
            logo: self.logo.as_ref().map(|logo| BASE64_STANDARD.decode(logo)).transpose().ok()?,
        })
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Category {
    /// The arrangements and the schools' lists go by this. Before version 4 there was none.
    #[serde(default)]
    pub id: Option<TournamentId>,
    pub name: String,
    pub format: Format,
    pub finals: Option<Finals>,
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "Closing::is_blank")]
    pub closing: Closing,
    /// A club's tournament has the club's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friendly: Option<Friendly>,
    pub entries: Vec<Entry>,
    pub matches: Vec<Played>,
    pub lots: Vec<PastLot>,
    pub incidents: Vec<Incident>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objections: Vec<Objection>,
    pub history: Vec<ArchivedHistoryEvent>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    pub player: PlayerId,
    pub seed: Option<u32>,
    pub seeded_by_hand: bool,
    pub attendance: Attendance,
    #[serde(default, skip_serializing_if = "Readiness::is_blank")]
    pub readiness: Readiness,
    pub lot: i64,
    pub won_cut_lot: Option<bool>,
    pub checked_in: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub absent: bool,
    /// An entry has this once it no longer follows its player's details.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_as: Option<Background>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub separations: Vec<Separation>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Played {
    pub id: MatchId,
    pub pairing: Pairing,
    #[serde(default, skip_serializing_if = "Timing::is_blank")]
    pub timing: Timing,
    pub result: Option<JudgedReport>,
}

impl Archive {
    pub fn new(event: Event, tables: Option<u32>, visibility: Visibility) -> Self {
        Self {
            kind: KIND.to_owned(),
            version: VERSION,
            event,
            tables,
            queued: false,
            visibility,
            players: Vec::new(),
            unlisted: Vec::new(),
            erased: Vec::new(),
            letterhead: None,
            categories: Vec::new(),
            arrangements: Arrangements::default(),
            delegations: Vec::new(),
            seasons: Vec::new(),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ArchiveError> {
        if bytes.len() > LARGEST_EVENT_FILE {
            return Err(ArchiveError::TooLarge);
        }
        let text = crate::files::decode_any_length(bytes).map_err(|_| ArchiveError::NotOne)?;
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

    /// Lists the lot numbers of the entries in those categories that have results.
    pub fn lots_with_results(&self) -> Vec<i64> {
        let played =
            self.categories.iter().filter(|category| category.matches.iter().any(|each| each.result.is_some()));
        played.flat_map(|category| &category.entries).map(|entry| entry.lot).collect()
    }

    /// Lets each category with no match left keep its players' details as the file has them.
    pub fn settle_finished_categories(&mut self) {
        let backgrounds: HashMap<PlayerId, Background> =
            self.players.iter().map(|player| (player.id, player.details.background())).collect();
        for category in self.categories.iter_mut().filter(|category| category.schedule().is_finished()) {
            for entry in &mut category.entries {
                entry.played_as = backgrounds.get(&entry.player).cloned();
            }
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
            category.club = Field::ClubName.optional(category.club.as_deref()).ok()?;
            for background in category.entries.iter_mut().filter_map(|entry| entry.played_as.as_mut()) {
                *background = fields::background(background).ok()?;
            }
        }
        for objection in self.categories.iter_mut().flat_map(|category| &mut category.objections) {
            objection.text = Field::Objection.optional(objection.text.as_deref()).ok()?;
            if let Some(decision) = &mut objection.decision {
                decision.reason = Field::Reason.optional(decision.reason.as_deref()).ok()?;
            }
        }
        self.delegations = self.delegations.into_iter().map(PackedDelegation::tidied).collect::<Option<_>>()?;
        self.arrangements = arrangements::tidied(self.arrangements).ok()?;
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
            && self.matches.iter().filter_map(|each| each.pairing.date).all(fields::is_plausible)
            && (self.friendly.is_none() || self.club.is_some() && self.matches.len() == 1)
            && (!self.format.plays_by_evenings() || self.format.check(self.entries.len().max(2)).is_ok())
            && self.incidents.iter().all(is_sound_note)
            && fields::setup(setup).is_ok_and(|tidy| tidy.finals == setup.finals)
            && is_sound(setup, &entries, &self.schedule())
    }
}

impl Entry {
    pub fn of(entrant: &Entrant) -> Self {
        let &Entrant { id, seed, seeded_by_hand, lot, won_cut_lot, check_in, .. } = entrant;
        Self {
            id,
            player: entrant.player.id,
            seed,
            seeded_by_hand,
            attendance: entrant.attendance.clone(),
            readiness: entrant.readiness,
            lot,
            won_cut_lot,
            separations: entrant.separations.clone(),
            checked_in: check_in == CheckIn::Present,
            absent: check_in == CheckIn::Absent,
            played_as: entrant.played_as(),
        }
    }

    /// Returns the entrant, with the id that its player has in this database.
    pub fn entrant(&self, players: &HashMap<PlayerId, PlayerId>) -> Entrant {
        let &Self { id, seed, seeded_by_hand, lot, won_cut_lot, checked_in, absent, .. } = self;
        let mut entrant = Entrant {
            seed,
            seeded_by_hand,
            attendance: self.attendance.clone(),
            readiness: self.readiness,
            lot,
            won_cut_lot,
            separations: self.separations.clone(),
            check_in: CheckIn::of(checked_in, absent),
            ..Entrant::unknown(id)
        };
        entrant.player.id = players.get(&self.player).copied().unwrap_or(self.player);
        entrant
    }
}
