//! The use cases: who may do it, load, decide, save, log.
//!
//! A use case is a function of its subject's module. One that changes a tournament takes an [`Organiser`] or an
//! [`Official`] as proof of the right to do so.

pub mod access;
pub mod admin;
pub mod club;
mod core;
pub mod events;
pub mod exchange;
pub mod hall;
pub mod play;
pub mod players;
pub mod practice;

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::sync::{Mutex, Notify};

pub use self::core::blocking::run_blocking;
pub use self::core::error::{Error, Result};
pub use self::core::fields::{Field, Flaw};
pub use self::core::live::Topic;
pub use self::core::summaries::Summary;
pub use self::core::tournament_view::TournamentView;
pub use crate::store::StorageError;
use crate::store::{Store, installation};
pub use access::accounts::{SESSION_LIFE, SHORTEST_PASSWORD, Secret};
pub use access::roles::{Access, Duty, Official, Organiser, Viewer};
use access::throttle::Throttle;
use access::unstored::Unstored;
pub use admin::history::History;
pub use club::careers::{Career, Meeting};
pub use club::seasons::SeasonView;
use core::cache::TournamentCache;
use core::live::Revisions;
use core::proposals::Proposals;
use core::summaries::Summaries;
use core::waiting::Waiting;
pub use events::attendance::Presence;
pub use events::draws::{DrawScope, Turnout};
pub use events::entries::EntryList;
pub use events::event::{Destination, EventView};
pub use events::listing::EventSummary;
use events::schools::intake::Batch;
pub use events::tournaments::NewTournament;
#[cfg(fuzzing)]
pub use exchange::archive::Archive;
pub use exchange::archive::ArchiveError;
use exchange::imports::Upload;
pub use hall::boards::BoardView;
pub use hall::network::{Network, Switch};
pub use hall::round_clock::ClockCommand;
use hall::uptime::Uptime;
pub use play::finals::CutLot;
pub use play::match_record::{EarlierResult, MatchRecord};
pub use play::repairs::{Consent, Operation, Repair, RepairEffect, Repairs};
pub use play::results::{Action, Submission};
pub use play::rounds::{Draft, PendingDraft};
pub use players::merges::Merge;
pub use players::namesakes::{Applicant, Identity, Namesake};
pub use players::register::{PlayerOrder, Search};
use practice::Practice;

/// The running program. Clones share one database.
#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    store: Store,
    cache: TournamentCache,
    proposals: Proposals,
    summaries: Summaries,
    uploads: Waiting<Upload>,
    batches: Waiting<Batch>,
    revisions: Revisions,
    uptime: Uptime,
    practice: Practice,
    /// The revision that the latest backup has.
    backed_up: Mutex<Option<u64>>,
    backups_fail: AtomicBool,
    throttle: Throttle,
    unstored: Unstored,
    /// Checking a password takes 19 MB, so they are checked one at a time.
    hashing: Mutex<()>,
    /// Tells the program's window that someone at the laptop has forgotten the password.
    password_forgotten: Notify,
    pub network: Network,
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl App {
    /// Opens the database. With a `clock_file`, the time of table boards is the number of seconds in it, which lets a
    /// test move it.
    pub async fn open(database: &Path, clock_file: Option<PathBuf>) -> std::result::Result<Self, StorageError> {
        let store = Store::open(database).await?;
        let uptime = Uptime::resume(installation::uptime(&mut *store.read().await?).await?, clock_file);
        let app = Self(Arc::new(Shared {
            store,
            cache: TournamentCache::default(),
            proposals: Proposals::default(),
            summaries: Summaries::default(),
            uploads: Waiting::default(),
            batches: Waiting::default(),
            revisions: Revisions::default(),
            uptime,
            practice: Practice::default(),
            backed_up: Mutex::default(),
            backups_fail: AtomicBool::default(),
            throttle: Throttle::default(),
            unstored: Unstored::default(),
            hashing: Mutex::default(),
            password_forgotten: Notify::new(),
            network: Network::default(),
        }));
        match exchange::archive::finish_upgrade(&app).await {
            Ok(()) => Ok(app),
            Err(Error::Storage(fault)) => Err(fault),
            Err(other) => Err(StorageError::Other(format!("{other:?}").into())),
        }
    }

    /// Reads the whole database.
    pub async fn check(&self) -> std::result::Result<(), StorageError> {
        self.store.check().await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
