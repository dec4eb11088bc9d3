//! A player in one tournament, and what they are there for.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Background, EntryId, Match, Part, PlayerDetails, PlayerId, PlayerRecord, Readiness, Score, Separation, told_apart,
};
use crate::referee::Side;

/// A player in one tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntryId,
    /// The player has the class, gender and school that they play under here.
    pub player: PlayerRecord,
    /// Those three are the entry's own, and no longer follow the register.
    pub is_settled: bool,
    pub is_erased: bool,
    /// What tells the player from another entrant whose name looks the same.
    pub distinction: Option<String>,
    /// Seeds count from 1. Before the draw, only those seeded by hand have one.
    pub seed: Option<u32>,
    pub seeded_by_hand: bool,
    pub attendance: Attendance,
    pub readiness: Readiness,
    /// A random number, for the tie-break by lot.
    pub lot: i64,
    /// Whether they won the lot for a place in the finals, if they were in one.
    pub won_cut_lot: Option<bool>,
    pub check_in: CheckIn,
    pub separations: Vec<Separation>,
}

/// Whether a player has come, as far as that is known before the draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CheckIn {
    #[default]
    Awaited,
    Present,
    /// Check-in was closed without them, so no draw waits for them or takes them in.
    Absent,
}

impl CheckIn {
    /// Reads the two flags that it is stored as.
    pub fn of(is_present: bool, is_absent: bool) -> Self {
        match (is_present, is_absent) {
            (true, _) => Self::Present,
            (false, true) => Self::Absent,
            (false, false) => Self::Awaited,
        }
    }
}

impl Entrant {
    /// Stands in for someone where only the size of a field is known.
    pub fn unknown(id: EntryId) -> Self {
        Self {
            id,
            player: PlayerRecord { id: PlayerId(id.0), details: PlayerDetails::default() },
            is_settled: false,
            is_erased: false,
            distinction: None,
            seed: None,
            seeded_by_hand: false,
            attendance: Attendance::default(),
            readiness: Readiness::default(),
            lot: id.0,
            won_cut_lot: None,
            separations: Vec::new(),
            check_in: CheckIn::Awaited,
        }
    }

    pub fn is_checked_in(&self) -> bool {
        self.check_in == CheckIn::Present
    }

    /// Returns the entry's own class, gender and school, once it has them.
    pub fn played_as(&self) -> Option<Background> {
        self.is_settled.then(|| self.player.details.background())
    }

    /// Returns the name for a place where it stands alone, as in `Zeynep K. (7/A)` if she has a namesake.
    pub fn label(&self) -> String {
        let name = &self.player.details.name;
        self.distinction.as_ref().map_or_else(|| name.clone(), |distinction| format!("{name} ({distinction})"))
    }

    /// Returns what stands beside the bare name: the class and school, and more where a namesake shares them.
    pub fn affiliation(&self) -> String {
        told_apart(&self.player.details.affiliation(), self.distinction.as_deref())
    }
}

/// What a player is left out of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    pub departure: Option<Departure>,
    /// Swiss rounds, each with what it is worth.
    pub excusals: Vec<(u32, Score)>,
}

/// A withdrawal or a disqualification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Departure {
    /// The order of entry counts from 1 in each tournament.
    pub order: u32,
    pub disqualified: bool,
    /// In a round robin, none of the player's matches counts.
    pub annulled: bool,
}

impl Attendance {
    pub fn excusal(&self, round: u32) -> Option<Score> {
        self.excusals.iter().find(|&&(excused, _)| excused == round).map(|&(_, score)| score)
    }

    /// Returns the points of a player who was excused from a round after it was paired, and so did not play the match
    /// or take the bye that they had on this side.
    pub fn excusal_at(&self, of: &Match, side: Side) -> Option<Score> {
        self.excusal(of.pairing.round)
            .filter(|_| of.pairing.part == Part::Main && (of.is_bye() || of.is_missed_by(side)))
    }

    pub fn plays_in(&self, round: u32) -> bool {
        self.departure.is_none() && self.excusal(round).is_none()
    }

    pub fn is_annulled(&self) -> bool {
        self.departure.is_some_and(|departure| departure.annulled)
    }

    pub fn is_ranked(&self) -> bool {
        self.departure.is_none_or(|departure| !departure.disqualified && !departure.annulled)
    }
}

/// The entrants of a tournament in their order, each of whom can be found by their entry.
#[derive(Debug)]
pub struct Entrants {
    list: Vec<Entrant>,
    index_by_entry: HashMap<EntryId, usize>,
}

impl Entrants {
    pub fn new(list: Vec<Entrant>) -> Self {
        let index_by_entry = list.iter().map(|entrant| entrant.id).zip(0..).collect();
        Self { list, index_by_entry }
    }

    pub fn as_slice(&self) -> &[Entrant] {
        &self.list
    }

    /// Panics unless the entry is one of these.
    pub fn get(&self, entry: EntryId) -> &Entrant {
        &self.list[self.index_by_entry[&entry]]
    }
}

pub fn entry_ids(entrants: &[Entrant]) -> Vec<EntryId> {
    entrants.iter().map(|entrant| entrant.id).collect()
}
