//! The use cases: who may do it, load, decide, save, log.
//!
//! A method that changes anything takes an [`Organiser`] or an [`Official`], which only a valid credential yields.

mod access;
mod arbiters;
mod archive;
mod attendance;
mod backups;
mod boards;
mod cache;
mod change;
mod club;
mod draws;
mod entrant_names;
mod entries;
mod error;
mod events;
pub mod exports;
mod fields;
mod finals;
mod history;
pub mod imports;
mod incidents;
mod letterhead;
mod live;
mod match_record;
mod merges;
mod namesakes;
mod network;
mod players;
mod practice;
mod privacy;
mod repairs;
mod results;
mod roles;
mod round_clock;
mod sample;
mod seasons;
mod slips;
mod swiss;
mod throttle;
mod tournament_reports;
mod tournament_view;
mod tournaments;
mod trf;
mod uptime;

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use access::{SESSION_LIFE, SHORTEST_PASSWORD, Secret};
#[cfg(fuzzing)]
pub use archive::Archive;
pub use archive::ArchiveError;
pub use attendance::Presence;
pub use boards::BoardView;
pub use club::{Career, Club, Meeting};
pub use draws::DrawScope;
pub use entries::EntryList;
pub use error::{Error, Result};
pub use events::{Category, Destination, EventView};
pub use fields::{Field, Flaw};
pub use finals::CutLot;
pub use history::History;
pub use letterhead::{LARGEST_LOGO, LogoChange};
pub use live::Topic;
pub use match_record::MatchRecord;
pub use merges::Merge;
pub use namesakes::{Applicant, Identity, Namesake};
pub use network::{Network, Switch};
pub use players::{PlayerOrder, Search};
pub use repairs::{Consent, Repair, RepairEffect, Repairs};
pub use results::{Action, Submission};
pub use roles::{Official, Organiser, Viewer};
pub use round_clock::ClockCommand;
pub use seasons::SeasonView;
pub use swiss::Draft;
use tokio::sync::Mutex;
pub use tournament_view::{NextStep, TournamentView};
pub use tournaments::NewTournament;

pub use crate::store::StorageError;
use crate::store::{Store, installation};

/// The running program. Clones share one database.
#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    store: Store,
    cache: cache::TournamentCache,
    uploads: imports::Uploads,
    revisions: live::Revisions,
    uptime: uptime::Uptime,
    practice: practice::Boards,
    /// The revision that the latest backup has.
    backed_up: Mutex<Option<u64>>,
    backups_fail: AtomicBool,
    throttle: throttle::Throttle,
    /// Checking a password takes 19 MB, so they are checked one at a time.
    hashing: Mutex<()>,
    pub network: Network,
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl App {
    /// With a `clock_file`, the time of table boards is the number of seconds in it, which lets a test move it.
    pub async fn open(database: &Path, clock_file: Option<PathBuf>) -> std::result::Result<Self, StorageError> {
        let store = Store::open(database).await?;
        let uptime = uptime::Uptime::resume(installation::uptime(&mut *store.read().await?).await?, clock_file);
        Ok(Self(Arc::new(Shared {
            store,
            cache: cache::TournamentCache::default(),
            uploads: imports::Uploads::default(),
            revisions: live::Revisions::default(),
            uptime,
            practice: practice::Boards::default(),
            backed_up: Mutex::default(),
            backups_fail: AtomicBool::default(),
            throttle: throttle::Throttle::default(),
            hashing: Mutex::default(),
            network: Network::default(),
        })))
    }

    /// Reads the whole database.
    pub async fn check(&self) -> std::result::Result<(), StorageError> {
        self.store.check().await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// The port that was last served on.
    pub async fn last_port(database: &Path) -> Result<Option<u16>> {
        Ok(Store::port_in(database).await?)
    }

    pub async fn remember_port(&self, port: u16) -> Result<()> {
        let mut db = self.store.write().await?;
        installation::set_port(&mut db, port).await?;
        Ok(db.commit().await?)
    }
}

/// Runs work that grows with a file or a field on a thread of its own, so that other requests do not wait for it.
async fn run_blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)
}
