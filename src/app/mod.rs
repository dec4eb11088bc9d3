//! The use cases: who may do it, load, decide, save, log.
//!
//! A method that changes anything takes an [`Organiser`], which only a valid credential yields.

mod access;
mod attendance;
mod change;
mod club;
mod draws;
mod entries;
mod error;
mod events;
pub mod exports;
mod fields;
mod finals;
mod history;
pub mod imports;
mod incidents;
mod ledger;
mod letterhead;
mod match_file;
mod merges;
mod namesakes;
mod overview;
mod players;
mod repairs;
mod results;
mod sample;
mod seasons;
mod swiss;
mod tournaments;
mod trf;

use std::path::Path;

pub use access::{Organiser, SESSION_LIFE, SHORTEST_PASSWORD, Secret, Viewer};
pub use attendance::Presence;
pub use club::{Career, Club, Meeting};
pub use entries::Roll;
pub use error::{Error, Result};
pub use events::{Category, Destination, EventFile};
pub use fields::{Field, Flaw};
pub use finals::CutLot;
pub use history::History;
pub use letterhead::{LARGEST_LOGO, LogoChange};
pub use match_file::MatchFile;
pub use merges::Merge;
pub use namesakes::{Applicant, Identity, Namesake};
pub use overview::{Next, Overview};
pub use players::{PlayerOrder, Search};
pub use repairs::{Consent, Effect, Repair, Repairs};
pub use results::{Action, Submission};
pub use seasons::SeasonFile;
pub use swiss::Draft;
pub use tournaments::NewTournament;

pub use crate::store::OpenError;
use crate::store::{Store, installation};

/// The running program. Clones share one database.
#[derive(Clone)]
pub struct App {
    store: Store,
    uploads: imports::Uploads,
}

impl App {
    pub async fn open(database: &Path) -> std::result::Result<Self, OpenError> {
        Ok(Self { store: Store::open(database).await?, uploads: imports::Uploads::default() })
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// The port that was last served on.
    pub async fn last_port(&self) -> Result<Option<u16>> {
        Ok(installation::port(&mut *self.store.read().await?).await?)
    }

    pub async fn remember_port(&self, port: u16) -> Result<()> {
        let mut db = self.store.write().await?;
        installation::set_port(&mut db, port).await?;
        Ok(db.commit().await?)
    }
}

/// Runs work that grows with a file or a field on a thread of its own, so that other requests do not wait for it.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)
}
