//! One match as one viewer may see it.

use crate::app::{App, Error, Official, Result, TournamentView, Viewer};
use crate::referee::{BySide, Leg, Settings, Side};
use crate::store::matches;
use crate::store::matches::lots::{self, Lots};
pub use crate::store::matches::lots::{Lot, Purpose};
use crate::store::matches::reports::{self, JudgedReport};
use crate::tournament::{Match, MatchId};

/// A match with all that is on record about it.
pub struct MatchRecord {
    pub state: TournamentView,
    pub subject: Match,
    pub judged: Option<JudgedReport>,
    pub can_undo: bool,
    pub lots: Lots,
}

impl MatchRecord {
    /// Returns the settings that the next report of this match is judged under.
    pub fn settings(&self) -> Settings {
        self.judged.as_ref().map_or(self.state.settings_for(&self.subject), |judged| judged.settings)
    }

    /// Returns who moves first in this game, if that is known.
    pub fn starter(&self, leg: Leg) -> Option<Side> {
        let reported = self.judged.as_ref().and_then(|judged| judged.report.leg(leg)?.starter);
        self.settings().starter(reported.or(self.lots.get(Purpose::start_of(leg)).map(|lot| lot.side)))
    }

    pub fn names(&self) -> Option<BySide<String>> {
        Some(self.subject.players()?.map(|entry| self.state.entrant(entry).player.details.name.clone()))
    }
}

/// Loads a match, provided that this official may report it.
pub async fn load_own(app: &App, by: Official, id: MatchId) -> Result<MatchRecord> {
    let record = load(app, by, id).await?;
    if record.state.access().is_official() { Ok(record) } else { Err(Error::Forbidden) }
}

pub async fn load(app: &App, viewer: impl Into<Viewer>, id: MatchId) -> Result<MatchRecord> {
    let mut db = app.store.read().await?;
    let tournament = matches::tournament_of(&mut db, id).await?.ok_or(Error::NotFound)?;
    let state = app.cache.state(&mut db, viewer.into(), tournament).await?;
    let subject = *state.schedule.get(id).ok_or(Error::NotFound)?;
    let lots = match subject.players() {
        Some(players) => lots::of(&mut db, id, players).await?,
        None => Lots::default(),
    };
    let filing = reports::in_force(&mut db, id).await?;
    Ok(MatchRecord {
        state,
        subject,
        can_undo: filing.is_some(),
        judged: filing.and_then(|filing| filing.judged),
        lots,
    })
}
