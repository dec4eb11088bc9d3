//! Files between their upload and their import. They stay in memory: a class list may hold what we must not store.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::core::blocking::run_blocking;
use crate::app::{App, Error, Organiser, Result};
use crate::files::pgn;
use crate::files::sheet::{self, Sheet};
use crate::tournament::TournamentId;

/// A newer upload pushes out the oldest.
const MOST_KEPT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The register, and perhaps a tournament too.
    Players(Option<TournamentId>),
    Results(TournamentId),
}

impl Target {
    pub fn tournament(self) -> Option<TournamentId> {
        match self {
            Self::Players(tournament) => tournament,
            Self::Results(tournament) => Some(tournament),
        }
    }
}

pub struct Upload {
    pub key: String,
    pub target: Target,
    pub(in crate::app) sheets: Vec<Sheet>,
    pub is_pgn: bool,
}

#[derive(Clone, Default)]
pub struct Uploads(Arc<Mutex<VecDeque<Arc<Upload>>>>);

impl Uploads {
    fn all(&self) -> MutexGuard<'_, VecDeque<Arc<Upload>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::app) fn forget(&self, upload: &Upload) {
        self.all().retain(|other| other.key != upload.key);
    }
}

/// Reads a file or pasted cells, and returns the key under which they wait.
pub async fn receive(app: &App, _: &Organiser, target: Target, bytes: Vec<u8>) -> Result<String> {
    let read = move || match pgn::read(&bytes).filter(|_| matches!(target, Target::Results(_))) {
        Some(games) => games.map(|sheet| (vec![sheet], true)),
        None => sheet::read(&bytes).map(|sheets| (sheets, false)),
    };
    let (sheets, is_pgn) = run_blocking(read).await?.map_err(Error::File)?;
    let key = hex::encode(rand::random::<[u8; 8]>());
    let mut all = app.uploads.all();
    all.truncate(MOST_KEPT - 1);
    all.push_front(Arc::new(Upload { key: key.clone(), target, sheets, is_pgn }));
    Ok(key)
}

pub fn upload(app: &App, _: &Organiser, key: &str) -> Result<Arc<Upload>> {
    app.uploads.all().iter().find(|upload| upload.key == key).cloned().ok_or(Error::UploadGone)
}
