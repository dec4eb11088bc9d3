//! Imports: a file is read, previewed with the user's choices, and then saved whole or not at all.

mod players;
mod results;
mod undo;
mod uploads;

use crate::app::{App, Error, Organiser, Result};
use crate::store::imports::{self, Import, ImportId};
use crate::tournament::TournamentId;
pub use players::{RosterChoices, RosterPlan, RosterRow, RowEffect};
pub use results::{Outcome, Problem, ResultChoices, ResultPlan, ResultRow};
pub(in crate::app) use uploads::Uploads;
pub use uploads::{Target, Upload};

impl App {
    pub async fn import(&self, _: &Organiser, id: ImportId) -> Result<Import> {
        imports::get(&mut *self.store.read().await?, id).await?.ok_or(Error::NotFound)
    }

    pub async fn recent_imports(&self, _: &Organiser, tournament: Option<TournamentId>) -> Result<Vec<Import>> {
        Ok(imports::recent(&mut *self.store.read().await?, tournament).await?)
    }
}
