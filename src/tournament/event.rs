use chrono::NaiveDate;

use super::{EventId, Format, TournamentId};
use crate::referee::Settings;

/// One occasion, which holds one or more tournaments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// An event without a name goes by its tournament's.
    pub name: Option<String>,
    pub date: NaiveDate,
    pub venue: Option<String>,
}

/// What the organiser decides about a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub name: String,
    pub format: Format,
    pub settings: Settings,
    pub event: Event,
}

/// One field of players under one format and rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub event_id: EventId,
    pub setup: Setup,
}
