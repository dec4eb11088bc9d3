//! The secrets that are kept in memory alone, and so end when the program stops.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::accounts::{fingerprint, random_key};
use crate::app::{App, Organiser, Secret};

const SHOWN_FOR: Duration = Duration::from_mins(10);

#[derive(Default)]
pub(in crate::app) struct Unstored(Mutex<Secrets>);

#[derive(Default)]
struct Secrets {
    /// The fingerprints of the organiser's sessions for which the disk had no room.
    sessions: Vec<[u8; 32]>,
    /// Each secret that has just been made, with its receipt.
    just_made: Vec<(String, Instant, Secret)>,
}

impl Unstored {
    /// Makes a session and returns its secret.
    pub(super) fn new_session(&self) -> String {
        let secret = random_key();
        self.lock().sessions.push(fingerprint(&secret));
        secret
    }

    pub(super) fn has_session(&self, secret: &str) -> bool {
        self.lock().sessions.contains(&fingerprint(secret))
    }

    /// Returns whether it was one of these.
    pub(super) fn end_session(&self, secret: &str) -> bool {
        self.lock().sessions.extract_if(.., |own| *own == fingerprint(secret)).count() > 0
    }

    pub(super) fn end_sessions(&self) {
        self.lock().sessions.clear();
    }

    fn lock(&self) -> MutexGuard<'_, Secrets> {
        let mut secrets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        secrets.just_made.retain(|(_, at, _)| at.elapsed() < SHOWN_FOR);
        secrets
    }
}

/// Keeps a new invitation or token for a few minutes, and returns its receipt. The page that shows it can then be
/// reloaded without making another, and has no secret in its address.
pub fn keep_to_show(app: &App, _: &Organiser, secret: Secret) -> String {
    let receipt = random_key();
    app.unstored.lock().just_made.push((receipt.clone(), Instant::now(), secret));
    receipt
}

pub fn to_show(app: &App, _: &Organiser, receipt: &str) -> Option<Secret> {
    app.unstored.lock().just_made.iter().find(|(own, ..)| own == receipt).map(|(.., secret)| secret.clone())
}
