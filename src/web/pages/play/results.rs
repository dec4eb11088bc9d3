//! The arbiter's answers, from the round's page or the match's.

use axum::Form;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::match_page::{self, MatchQuery};
use super::parts::confirm::{ConsentForm, confirm};
use super::parts::round_query::RoundQuery;
use super::round;
use crate::app::play::match_record;
use crate::app::play::results::{self, ReportId};
use crate::app::{Action, App, Error, Field, Flaw, MatchRecord, Official, Result, Submission};
use crate::referee::{BySide, Ending, GameReport, Leg, Refusal, Report, Side, Step};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::forms::{self, Fields, Posted};
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Question {
    Winner,
    Count,
    /// How a game ended, where that needs no count.
    Ending,
    Toss,
    Undo,
    Redo,
    Clear,
    NoShow,
}

#[derive(Deserialize)]
pub struct Answer {
    version: u32,
    question: Question,
    /// The side that won. A toss without one is left to the program.
    side: Option<Side>,
    #[serde(default)]
    leg: Leg,
    ended: Option<Ending>,
    /// The earlier result to bring back.
    report: Option<ReportId>,
    #[serde(default)]
    light: String,
    #[serde(default)]
    dark: String,
    #[serde(default)]
    no_capture: bool,
    #[serde(default)]
    from_round: bool,
    /// It comes from the list of a round, and not from the page of the tables.
    #[serde(default)]
    from_list: bool,
}

impl Answer {
    /// Returns the page of matches that it came from.
    fn origin(&self, MatchRecord { state, subject, .. }: &MatchRecord) -> RoundQuery {
        if self.from_list { RoundQuery::of_its_round(state, subject) } else { RoundQuery::showing(state, subject) }
    }

    fn action(&self, record: &MatchRecord) -> Result<Action> {
        let game = |leg, ended| GameReport { starter: record.starter(leg), ..GameReport::new(ended) };
        Ok(Action::Step(match (self.question, self.side) {
            (Question::Undo, _) => return Ok(Action::Undo),
            (Question::Redo, _) => return Ok(Action::Redo(self.report)),
            (Question::Clear, _) => return Ok(Action::Clear),
            (Question::NoShow, _) => return Ok(Action::Report(Report::NO_SHOW)),
            (Question::Toss, None) => return Ok(Action::Toss),
            (Question::Toss, Some(side)) => Step::Toss(side),
            (Question::Winner, side) => Step::Winner(side.ok_or(Refusal::WinnerNeeded)?),
            (Question::Ending, winner) => {
                Step::Played { leg: self.leg, game: game(self.leg, self.ended.unwrap_or(Ending::Board)), winner }
            }
            (Question::Count, _) => {
                let stones = forms::stones(BySide { light: &self.light, dark: &self.dark }, &record.settings())?;
                let stones = Some(stones.ok_or(Field::Stones.flaw(Flaw::Missing))?);
                let game = GameReport { stones, no_capture: self.no_capture, ..game(Leg::Game, Ending::Time) };
                Step::Played { leg: Leg::Game, game, winner: None }
            }
        }))
    }
}

pub async fn submit(
    paths::MatchResult(id): paths::MatchResult,
    State(app): State<App>,
    by: Official,
    context: PageContext,
    Posted((answer, consent, fields)): Posted<(Answer, ConsentForm, Fields)>,
) -> Result<Response> {
    let record = match_record::load_own(&app, by, id).await?;
    let saved = async {
        let submission =
            Submission { id, version: answer.version, action: answer.action(&record)?, consent: consent.read() };
        results::submit_once(&app, by, &record, submission).await
    };
    let round = answer.origin(&record).link(record.state.tournament.id);
    let error = match saved.await {
        Ok(()) if answer.from_round => return Ok(redirect(format!("{round}#match-{id}"))),
        Ok(()) => return Ok(redirect(paths::Match(id))),
        Err(Error::Unconfirmed(effect)) => {
            let back = if answer.from_round { round } else { paths::Match(id).to_string() };
            return confirm(&context, &effect, paths::MatchResult(id), back, &fields);
        }
        Err(error) => error,
    };
    // Whoever lost a race must see what the other one saved.
    let record = match_record::load_own(&app, by, id).await?;
    let count = answer.question == Question::Count && !matches!(error, Error::Stale);
    let context = context.failed_at(error, &record)?;
    if answer.from_round {
        return round::page(&app, &context.still_live(), &record.state, &answer.origin(&record)).await;
    }
    let query = MatchQuery { count, typed: BySide { light: answer.light, dark: answer.dark }, ..MatchQuery::default() };
    match_page::page(&app, &context, &record, &query).await
}

#[derive(Deserialize)]
pub struct Starter {
    leg: Leg,
    /// If no side is given, the program draws the lot.
    side: Option<Side>,
}

pub async fn settle_starter(
    paths::Starter(id): paths::Starter,
    State(app): State<App>,
    by: Official,
    Form(form): Form<Starter>,
) -> Result<Response> {
    results::settle_starter(&app, by, id, form.leg, form.side).await?;
    Ok(redirect(paths::Match(id)))
}
