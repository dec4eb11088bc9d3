//! A player in one tournament, and what they are there for.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntryId, PlayerDetails, PlayerId, PlayerRecord, Score};

/// A player in one tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntryId,
    pub player: PlayerRecord,
    /// Seeds count from 1. Before the draw, only those seeded by hand have one.
    pub seed: Option<u32>,
    pub seeded_by_hand: bool,
    pub attendance: Attendance,
    /// A random number, for the tie-break by lot.
    pub lot: i64,
    /// Whether they won the lot for a place in the finals, if they were in one.
    pub won_cut_lot: Option<bool>,
    pub checked_in: bool,
}

impl Entrant {
    /// Stands in for someone where only the size of a field is known.
    pub fn unknown(id: EntryId) -> Self {
        Self {
            id,
            player: PlayerRecord { id: PlayerId(id.0), details: PlayerDetails::default() },
            seed: None,
            seeded_by_hand: false,
            attendance: Attendance::default(),
            lot: id.0,
            won_cut_lot: None,
            checked_in: false,
        }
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
