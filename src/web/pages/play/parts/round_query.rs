//! The query that picks a round, and a page of its matches.

use serde::Deserialize;

use crate::app::TournamentView;
use crate::tournament::Match;

pub const MATCHES_ON_A_PAGE: usize = 64;

#[derive(Deserialize)]
pub struct RoundQuery {
    pub round: Option<u32>,
    #[serde(default)]
    pub page: usize,
}

impl RoundQuery {
    /// Returns the page that has this match.
    pub fn showing(state: &TournamentView, subject: &Match) -> Self {
        let in_round = state.schedule.matches().iter().filter(|each| each.pairing.round == subject.pairing.round);
        let before = in_round.take_while(|each| each.id != subject.id).filter(|each| each.is_due()).count();
        Self { round: Some(subject.pairing.round), page: before / MATCHES_ON_A_PAGE + 1 }
    }

    pub fn query(&self) -> String {
        let parts =
            [self.round.map(|round| format!("round={round}")), (self.page > 1).then(|| format!("page={}", self.page))];
        parts.into_iter().flatten().collect::<Vec<_>>().join("&")
    }

    /// Returns the tournament as it stood after the chosen round, if it pairs round by round.
    pub fn as_of(&self, state: TournamentView) -> TournamentView {
        match self.round.filter(|&round| round > 0 && state.format().pairs_round_by_round()) {
            Some(round) => state.after_round(round),
            None => state,
        }
    }
}
