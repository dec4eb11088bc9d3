//! A tournament with every report and lot, for work on all its matches at once.

use std::collections::HashMap;

use crate::app::core::cache::TournamentCache;
use crate::app::{Organiser, Result, TournamentView};
use crate::referee::{BySide, Leg, Settings, Side};
use crate::store::Db;
use crate::store::matches::lots::{self, Purpose};
use crate::store::matches::reports::{self, JudgedReport};
use crate::tournament::{EntryId, Match, MatchId, TournamentId};

pub(in crate::app) struct TournamentReports {
    pub state: TournamentView,
    pub reports: HashMap<MatchId, JudgedReport>,
    lots: HashMap<(MatchId, [EntryId; 2], Purpose), Side>,
}

impl TournamentReports {
    pub async fn load(db: &mut Db, by: &Organiser, id: TournamentId) -> Result<Self> {
        let state = TournamentCache::default().state(db, (*by).into(), id).await?;
        Ok(Self { state, reports: reports::all_in_force(db, id).await?, lots: lots::starters(db, id).await? })
    }

    /// Returns the settings that the next report of the match is judged under.
    pub fn settings(&self, of: &Match) -> Settings {
        self.reports.get(&of.id).map_or(self.state.settings_for(of), |judged| judged.settings)
    }

    /// Returns who moves first in this game, if that is on record.
    pub fn starter(&self, of: &Match, leg: Leg) -> Option<Side> {
        let reported = self.reports.get(&of.id).and_then(|judged| judged.report.leg(leg)?.starter);
        let BySide { light, dark } = of.players()?;
        self.settings(of).starter(reported.or(self.lots.get(&(of.id, [light, dark], Purpose::start_of(leg))).copied()))
    }

    pub fn name(&self, of: &Match, side: Side) -> Option<String> {
        Some(self.state.entrant(of.seats()[side].entry()?).player.details.name.clone())
    }
}
