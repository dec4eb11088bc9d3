//! The time that table boards go by. It stands still while the program is stopped or the laptop sleeps.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::referee::Millis;

/// The clock is read several times a second, so a longer gap was a sleep.
const LONGEST_GAP: Duration = Duration::from_secs(3);

pub(in crate::app) struct Uptime(Mutex<(Duration, Source)>);

enum Source {
    System { last_read: Instant },
    File { path: PathBuf, last_seconds: u64 },
}

impl Uptime {
    pub fn resume(from: Millis, clock_file: Option<PathBuf>) -> Self {
        let source = match clock_file {
            Some(path) => Source::File { last_seconds: seconds_in(&path).unwrap_or_default(), path },
            None => Source::System { last_read: Instant::now() },
        };
        Self(Mutex::new((Duration::from_millis(from), source)))
    }

    pub fn now(&self) -> Millis {
        let (total, source) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *total += match source {
            Source::System { last_read } => {
                let now = Instant::now();
                (now - std::mem::replace(last_read, now)).min(LONGEST_GAP)
            }
            Source::File { path, last_seconds } => {
                let seconds = seconds_in(path).unwrap_or(*last_seconds);
                Duration::from_secs(seconds.saturating_sub(std::mem::replace(last_seconds, seconds)))
            }
        };
        total.as_millis().try_into().unwrap_or(Millis::MAX)
    }
}

fn seconds_in(path: &PathBuf) -> Option<u64> {
    std::fs::read_to_string(path).ok()?.trim().parse().ok()
}
