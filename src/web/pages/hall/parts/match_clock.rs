//! The clock of one match that the queue has called to its table.

use askama::Template;
use chrono::Utc;

use crate::app::TournamentView;
use crate::referee::Millis;
use crate::tournament::{Match, MatchState};
use crate::web::pages::shared::words;

/// It counts down the game from the call, and the rematch from the count that led to it.
#[derive(Clone, Copy, Template)]
#[template(path = "hall/parts/match_clock.html")]
pub struct MatchClock {
    left: Millis,
}

impl MatchClock {
    pub fn of(state: &TournamentView, subject: &Match) -> Option<Self> {
        let settings = state.settings_for(subject);
        let (start, length) = match subject.state() {
            _ if !state.is_queued() || !subject.is_running() => return None,
            MatchState::Open => (subject.timing.restarted.or(subject.timing.called)?, settings.game_minutes),
            MatchState::NeedsRematch => (subject.timing.rematch?, settings.rematch_minutes),
            _ => return None,
        };
        let elapsed = (Utc::now() - start).num_milliseconds().try_into().unwrap_or(0);
        Some(Self { left: length.millis().saturating_sub(elapsed) })
    }
}
