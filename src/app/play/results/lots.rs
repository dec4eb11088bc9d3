//! The lots of a match: who starts, and the program's toss.

use super::LoadedMatch;
use crate::app::core::change::Change;
use crate::app::{App, Error, Official, Result};
use crate::referee::{Leg, Side};
use crate::store::matches::lots::{self, Lot, Purpose};
use crate::store::{HistoryEvent, MatchEvent};
use crate::tournament::MatchId;

/// Records who starts a game, or with no `side` has the program draw, unless that is settled already.
pub async fn settle_starter(app: &App, by: Official, id: MatchId, leg: Leg, side: Option<Side>) -> Result<()> {
    let mut change = app.official_change(by).await?;
    let loaded = change.load_match(id, None).await?;
    if change.is_on_a_board(&loaded.subject).await? {
        return Err(Error::BegunOnBoard);
    }
    let purpose = Purpose::start_of(leg);
    match side {
        Some(side) => change.record_lot(&loaded, Lot { purpose, side, by_program: false }).await?,
        None => drop(change.draw_lot(&loaded, purpose).await?),
    }
    change.commit().await
}

impl Change {
    /// Draws a lot for a match. The program draws each lot once. Asked again, it gives the same answer.
    pub(in crate::app) async fn draw_lot(&mut self, loaded: &LoadedMatch, purpose: Purpose) -> Result<Side> {
        if let Some(lot) = lots::of(self, loaded.subject.id, loaded.entries).await?.get(purpose) {
            return Ok(lot.side);
        }
        let side = if rand::random() { Side::Light } else { Side::Dark };
        self.record_lot(loaded, Lot { purpose, side, by_program: true }).await?;
        Ok(side)
    }

    async fn record_lot(&mut self, loaded: &LoadedMatch, lot: Lot) -> Result<()> {
        lots::set(self, loaded.subject.id, loaded.entries, lot).await?;
        self.log(loaded.tournament.id, HistoryEvent::Match(loaded.note, MatchEvent::Lot(lot))).await
    }
}
