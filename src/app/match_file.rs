//! One match as one viewer may see it.

use super::{App, Error, Official, Overview, Result, Viewer};
use crate::referee::{BySide, Leg, Settings, Side};
use crate::store::lots::{self, Lots, Purpose};
use crate::store::matches;
use crate::store::reports::{self, Judged};
use crate::tournament::{Match, MatchId};

/// A match with all that is on record about it.
pub struct MatchFile {
    pub overview: Overview,
    pub subject: Match,
    pub judged: Option<Judged>,
    pub can_undo: bool,
    pub lots: Lots,
}

impl MatchFile {
    /// The settings that the next report of this match is judged under.
    pub fn settings(&self) -> Settings {
        self.judged.as_ref().map_or(self.overview.settings_for(&self.subject), |judged| judged.settings)
    }

    /// Who moves first in this game, if that is known.
    pub fn starter(&self, leg: Leg) -> Option<Side> {
        let reported = self.judged.as_ref().and_then(|judged| judged.report.leg(leg)?.starter);
        self.settings().starter(reported.or(self.lots.get(Purpose::start_of(leg)).map(|lot| lot.side)))
    }

    pub fn names(&self) -> Option<BySide<String>> {
        Some(self.subject.players()?.map(|entry| self.overview.entrant(entry).player.details.name.clone()))
    }
}

impl App {
    /// A match that this official may report.
    pub async fn own_match(&self, by: Official, id: MatchId) -> Result<MatchFile> {
        let file = self.match_file(by, id).await?;
        if file.overview.can_report { Ok(file) } else { Err(Error::Forbidden) }
    }

    pub async fn match_file(&self, viewer: impl Into<Viewer>, id: MatchId) -> Result<MatchFile> {
        let mut db = self.store.read().await?;
        let tournament = matches::tournament_of(&mut db, id).await?.ok_or(Error::NotFound)?;
        let overview = self.shelf.overview(&mut db, viewer.into(), tournament).await?;
        let subject = *overview.schedule.get(id).ok_or(Error::NotFound)?;
        let lots = match subject.players() {
            Some(players) => lots::of(&mut db, id, players).await?,
            None => Lots::default(),
        };
        let filing = reports::in_force(&mut db, id).await?;
        Ok(MatchFile {
            overview,
            subject,
            can_undo: filing.is_some(),
            judged: filing.and_then(|filing| filing.judged),
            lots,
        })
    }
}
