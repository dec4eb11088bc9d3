//! No match waits for a player who has left or is excused, once its round has a result.

use super::{Action, LoadedMatch, Saved};
use crate::app::core::change::Change;
use crate::app::{Error, Result, TournamentView};
use crate::store::RepairNote;
use crate::store::matches::reports::{self, ReportId};
use crate::store::matches::set_aside;
use crate::store::repairs::{self, Edit, MatchSnapshot};
use crate::tournament::{Match, MatchId, TournamentId};

impl Change {
    /// Applies an action, and then files the forfeits that it has made due.
    pub(in crate::app) async fn act_with_forfeits(&mut self, loaded: LoadedMatch, action: Action) -> Result<Saved> {
        let was = loaded.subject;
        let mut saved = self.act(loaded, action).await?;
        let forfeited =
            if was.pairing.part.is_in_bracket() { Vec::new() } else { self.file_forfeits(&saved.state).await? };
        if !forfeited.is_empty() {
            saved.state = self.state(saved.state.tournament.id).await?;
            saved.subject = *saved.state.schedule.get(was.id).ok_or(Error::NotFound)?;
        }
        if forfeited.contains(&was.id) && saved.subject.ruling == was.ruling {
            return Err(Error::PlayerAbsent);
        }
        Ok(saved)
    }

    /// Files the forfeits that are due.
    pub(in crate::app) async fn forfeit_the_absent(&mut self, id: TournamentId) -> Result<()> {
        let state = self.state(id).await?;
        self.file_forfeits(&state).await.map(drop)
    }

    /// Files the forfeits that are due in the tournament as it now stands, and returns their matches.
    async fn file_forfeits(&mut self, state: &TournamentView) -> Result<Vec<MatchId>> {
        let forfeits = state.forfeits_due();
        if forfeits.is_empty() {
            return Ok(Vec::new());
        }
        let due: Vec<Match> = forfeits.iter().map(|&(each, _)| each).collect();
        let history_events = self.save_reports(state, forfeits).await?;
        for each in &due {
            set_aside::follow_forfeit(self, each.id).await?;
            self.add_to_departure(state, each).await?;
        }
        self.log_all(state.tournament.id, &history_events).await?;
        Ok(due.iter().map(|each| each.id).collect())
    }

    /// Makes a forfeit that has just been filed part of the withdrawal that caused it, if one did.
    async fn add_to_departure(&mut self, state: &TournamentView, of: &Match) -> Result<()> {
        let players = state.note(of).ok_or(Error::NotPlayable)?.players;
        let has_left = |player| state.entrant_of(player).is_ok_and(|entrant| entrant.attendance.departure.is_some());
        let is_cause = |note| {
            matches!(note, RepairNote::Departure { player, .. }
                if [players.light, players.dark].contains(&player) && has_left(player))
        };
        if let Some(departure) =
            repairs::of(self, state.tournament.id).await?.into_iter().find(|made| is_cause(made.note))
        {
            let forfeit = reports::in_force(self, of.id).await?.ok_or(Error::NotFound)?;
            let with =
                |report: Option<ReportId>| MatchSnapshot { pairing: of.pairing, report: report.zip(of.holders()) };
            let edit = Edit { id: of.id, before: Some(with(forfeit.previous)), after: with(Some(forfeit.id)) };
            repairs::extend(self, departure.id, &edit).await?;
        }
        Ok(())
    }
}
