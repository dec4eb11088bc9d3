//! The query that picks a round, and a page of its matches.

use serde::Deserialize;

use crate::app::TournamentView;
use crate::tournament::{Match, TournamentId};
use crate::web::paths;

pub const MATCHES_ON_A_PAGE: usize = 64;

#[derive(Deserialize)]
pub struct RoundQuery {
    pub round: Option<u32>,
    #[serde(default)]
    pub page: usize,
}

impl RoundQuery {
    /// Returns the first page of this round.
    pub fn of(round: u32) -> Self {
        Self { round: Some(round), page: 1 }
    }

    /// Returns the page on which this match is reported. In a queue that is the page of the tables.
    pub fn showing(state: &TournamentView, subject: &Match) -> Self {
        if state.is_queued() && state.is_in_play() {
            let before = subject.pairing.table.unwrap_or_default().saturating_sub(1) as usize;
            return Self { round: None, page: before / MATCHES_ON_A_PAGE + 1 };
        }
        Self::of_its_round(state, subject)
    }

    /// Returns the page of its round that has this match.
    pub fn of_its_round(state: &TournamentView, subject: &Match) -> Self {
        let in_round = state.schedule.matches().iter().filter(|each| each.pairing.round == subject.pairing.round);
        let before = in_round.take_while(|each| each.id != subject.id).filter(|each| each.is_due()).count();
        Self { round: Some(subject.pairing.round), page: before / MATCHES_ON_A_PAGE + 1 }
    }

    /// Returns the address of this page of a tournament's matches.
    pub fn link(&self, id: TournamentId) -> String {
        let parts =
            [self.round.map(|round| format!("round={round}")), (self.page > 1).then(|| format!("page={}", self.page))];
        let query = parts.into_iter().flatten().collect::<Vec<_>>().join("&");
        format!("{}{}{query}", paths::Tournament(id), if query.is_empty() { "" } else { "?" })
    }

    /// Returns the tournament as it stood after the chosen round, if it pairs from results.
    pub fn as_of(&self, state: TournamentView) -> TournamentView {
        match self.round.filter(|&round| round > 0 && state.format().pairs_from_results()) {
            Some(round) => state.after_round(round),
            None => state,
        }
    }
}
