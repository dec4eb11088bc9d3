//! When things happen in a hall whose matches are called to its tables one by one.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use crate::referee::BySide;

/// A time of day, since play on wooden boards goes on if the program stops.
pub type Moment = DateTime<Utc>;

/// The tables of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hall {
    /// Without a number, there are as many as play needs.
    pub tables: Option<u32>,
    /// A match gets its table when it is called, and not with the draw.
    pub is_queued: bool,
}

impl Hall {
    pub fn has_table(self, number: u32) -> bool {
        self.tables.is_none_or(|tables| number <= tables)
    }

    /// Whether a match has been given a table that the hall does not have.
    pub fn lacks(self, table: Option<u32>) -> bool {
        table.is_some_and(|number| !self.has_table(number))
    }
}

/// A match's way through the queue. One that has `ended` and is not decided has had its result taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Timing {
    pub called: Option<Moment>,
    /// It was called for the players with these seeds, whom a correction in a bracket may replace.
    pub seeds: Option<BySide<u32>>,
    /// The game's clock runs from here and not from the call, if an official has restarted it.
    pub restarted: Option<Moment>,
    pub rematch: Option<Moment>,
    pub ended: Option<Moment>,
}

impl Timing {
    /// For so long after its call, a match can be taken back, since its players are still finding their seats.
    pub const GRACE: TimeDelta = TimeDelta::minutes(2);

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// Whether a player is there to be called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Readiness {
    pub is_resting: bool,
    /// They came late or came back at this time, and have waited no longer than that.
    pub since: Option<Moment>,
}

impl Readiness {
    pub fn ready(now: Moment) -> Self {
        Self { is_resting: false, since: Some(now) }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// The end of a tournament that has no last round: an arena or a club ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closing {
    /// Without a time, it goes on until the organiser ends it.
    pub ends_at: Option<Moment>,
    /// No more matches are made.
    pub is_closed: bool,
}

impl Closing {
    /// Returns the end of a tournament that begins at the `start`, and has these minutes or no set length.
    pub fn after(start: Moment, minutes: Option<u32>) -> Self {
        Self { ends_at: minutes.map(|minutes| start + TimeDelta::minutes(minutes.into())), is_closed: false }
    }

    /// Whether a match that is called `now` and takes this `long` is over in time.
    pub fn has_room(self, now: Moment, long: TimeDelta) -> bool {
        !self.is_closed && self.ends_at.is_none_or(|end| end - now >= long)
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}
