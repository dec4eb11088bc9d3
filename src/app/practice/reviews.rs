//! The review of a game that was played in a match.

use std::time::{Duration, Instant};

use super::{Studied, admission};
use crate::app::play::match_record;
use crate::app::{App, Error, MatchRecord, Result, Viewer};
use crate::engine::Played;
use crate::engine::review::{Assessment, Review};
use crate::game::Position;
use crate::referee::{Leg, Side};
use crate::store::matches::reports::JudgedReport;
use crate::tournament::{Match, MatchId};

/// A slow laptop searches a position for no longer than this. Any other gives a game the same review every time.
const LONGEST_FOR_A_POSITION: Duration = Duration::from_millis(100);

/// A game of a match that is over, as far as its moves are legal.
#[derive(Clone)]
pub struct Game {
    pub played: Played,
    pub starter: Side,
    /// The arbiter kept the result over a list that was refused.
    pub is_doubtful: bool,
}

impl Game {
    /// Returns nothing while the match is being played, or if the game has no moves.
    pub(super) fn of(subject: &Match, judged: &JudgedReport, leg: Leg) -> Option<Self> {
        subject.decision()?;
        let game = judged.report.leg(leg)?;
        let rules = judged.settings.rules(leg);
        let mut turns = Vec::new();
        let is_legal = game.replay(rules, |turn, _| turns.push(turn))?.is_ok();
        let starter = judged.settings.starter(game.starter).unwrap_or(Side::Light);
        (!turns.is_empty()).then_some(Self { played: Played { rules, turns }, starter, is_doubtful: !is_legal })
    }

    pub(super) fn in_record(record: &MatchRecord, leg: Leg) -> Option<Self> {
        Self::of(&record.subject, record.judged.as_ref()?, leg)
    }
}

pub struct Reviewed {
    pub record: MatchRecord,
    pub game: Game,
    pub review: Studied<Review>,
}

/// Lists the games of a match that this viewer can have reviewed.
pub async fn offered(app: &App, viewer: Viewer, record: &MatchRecord) -> Result<Vec<Leg>> {
    let legs: Vec<Leg> = Leg::BOTH.into_iter().filter(|&leg| Game::in_record(record, leg).is_some()).collect();
    Ok(if legs.is_empty() || admission::admits(app, viewer).await? { legs } else { Vec::new() })
}

/// Goes on with the review of a game, and returns it as far as it has got.
pub async fn advance(app: &App, viewer: Viewer, id: MatchId, leg: Leg) -> Result<Reviewed> {
    let record = match_record::load(app, viewer, id).await?;
    admission::require(app, viewer).await?;
    let game = Game::in_record(&record, leg).ok_or(Error::NothingToReview)?;
    let assessed = app.practice.assessments.advance(&app.practice.searches, vec![game.played.clone()], assess).await?;
    let review = assessed.map(|assessments| Review::new(&game.played, &assessments[0]));
    Ok(Reviewed { record, game, review })
}

fn assess(position: &Position) -> Assessment {
    let start = Instant::now();
    Assessment::of(position, &|| start.elapsed() >= LONGEST_FOR_A_POSITION)
}
