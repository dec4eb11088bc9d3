//! What has changed since a page was made, answered from memory.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{PoisonError, RwLock};

use chrono::Utc;

use crate::app::App;
use crate::tournament::{MatchId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// A change with this topic may show on any page. A page with this topic follows every change except a turn on a
    /// board. As what a page shows, any change but a turn on a board.
    All,
    Tournament(TournamentId),
    Board(MatchId),
    Practice(i64),
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("a0"),
            Self::Tournament(id) => write!(f, "t{id}"),
            Self::Board(id) => write!(f, "b{id}"),
            Self::Practice(id) => write!(f, "p{id}"),
        }
    }
}

impl FromStr for Topic {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (kind, id) = text.split_at_checked(1).ok_or(())?;
        match (kind, id.parse().map_err(drop)?) {
            ("a", _) => Ok(Self::All),
            ("t", id) => Ok(Self::Tournament(TournamentId(id))),
            ("b", id) => Ok(Self::Board(MatchId(id))),
            ("p", id) => Ok(Self::Practice(id)),
            _ => Err(()),
        }
    }
}

pub(in crate::app) struct Revisions(RwLock<Counters>);

struct Counters {
    latest: u64,
    /// The last change that was not a turn on a board.
    latest_of_note: u64,
    /// The last change that any page may show.
    latest_for_all: u64,
    by_topic: HashMap<Topic, u64>,
}

impl Default for Revisions {
    /// Counts revisions from the time of the start, so that every page from before a restart is out of date.
    fn default() -> Self {
        let start = Utc::now().timestamp_micros().cast_unsigned();
        Self(RwLock::new(Counters {
            latest: start,
            latest_of_note: start,
            latest_for_all: start,
            by_topic: HashMap::new(),
        }))
    }
}

impl Revisions {
    pub fn announce(&self, topic: Topic) {
        let counters = &mut *self.0.write().unwrap_or_else(PoisonError::into_inner);
        counters.latest += 1;
        if matches!(topic, Topic::All | Topic::Tournament(_)) {
            counters.latest_of_note = counters.latest;
        }
        if topic == Topic::All {
            counters.latest_for_all = counters.latest;
            counters.by_topic.clear();
        } else {
            counters.by_topic.insert(topic, counters.latest);
        }
    }

    /// Returns the revision of the last change to a topic.
    pub fn of(&self, topic: Topic) -> u64 {
        let counters = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let own = if topic == Topic::All { Some(&counters.latest_of_note) } else { counters.by_topic.get(&topic) };
        own.copied().unwrap_or(counters.latest_for_all)
    }

    fn latest(&self) -> u64 {
        self.0.read().unwrap_or_else(PoisonError::into_inner).latest
    }
}

impl App {
    /// Returns the current revision. Read it before loading what a page shows, so that no change falls between the two.
    pub fn revision(&self) -> u64 {
        self.revisions.latest()
    }

    pub fn has_changed(&self, since: u64, mut topics: impl Iterator<Item = Topic>) -> bool {
        since > self.revision() || topics.any(|topic| self.revisions.of(topic) > since)
    }
}
