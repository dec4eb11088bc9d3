//! Imports: a file is read, previewed with the user's choices, and then saved whole or not at all.

mod players;
mod results;
mod undo;
mod uploads;

use crate::app::{App, Error, Organiser, Result};
use crate::store::imports;
pub use crate::store::imports::{Import, ImportId, ImportKind};
use crate::tournament::{PlayerId, TournamentId};
pub(in crate::app) use players::merged;
pub use players::{Imported, RosterChoices, RosterPlan, RosterRow, RowEffect, import_roster, plan_roster};
pub use results::{Outcome, Problem, ResultChoices, ResultPlan, ResultRow, import_results, plan_results};
pub use undo::{redo, undo};
pub use uploads::{Draft, Target, Upload, await_file, read_pasted, receive, upload};

pub async fn get(app: &App, _: &Organiser, id: ImportId) -> Result<Import> {
    imports::get(&mut *app.store.read().await?, id).await?.ok_or(Error::NotFound)
}

/// Lists the players whom an import took in.
pub async fn players_of(app: &App, _: &Organiser, id: ImportId) -> Result<Vec<PlayerId>> {
    Ok(imports::traces(&mut *app.store.read().await?, id).await?.into_iter().map(|trace| trace.player).collect())
}

pub async fn recent(app: &App, _: &Organiser, tournament: Option<TournamentId>) -> Result<Vec<Import>> {
    Ok(imports::recent(&mut *app.store.read().await?, tournament).await?)
}
