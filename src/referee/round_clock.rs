use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::Millis;

/// The clock of a whole hall. It goes by the time of day, since play on wooden boards goes on if the program stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundClock {
    /// Up to the last pause.
    banked: Millis,
    since: Option<DateTime<Utc>>,
}

impl RoundClock {
    pub fn is_running(self) -> bool {
        self.since.is_some()
    }

    pub fn elapsed(self, now: DateTime<Utc>) -> Millis {
        self.banked + self.since.and_then(|since| (now - since).num_milliseconds().try_into().ok()).unwrap_or(0)
    }

    #[must_use]
    pub fn running(self, is_running: bool, now: DateTime<Utc>) -> Self {
        Self { banked: self.elapsed(now), since: is_running.then_some(now) }
    }
}
