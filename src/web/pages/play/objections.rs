//! Recording an objection against a match, and deciding it.

use axum::Form;
use axum::extract::State;
use axum::response::Response;
use chrono::{Local, NaiveDateTime, Utc};
use serde::Deserialize;

use super::match_page::{self, MatchQuery, ObjectionForm};
use crate::app::play::match_record;
use crate::app::play::objections::{self, Subject};
use crate::app::{App, Field, Flaw, Official, Result};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::paths;

pub async fn lodge(
    paths::Objections(id): paths::Objections,
    State(app): State<App>,
    by: Official,
    context: PageContext,
    Form(form): Form<ObjectionForm>,
) -> Result<Response> {
    let lodged = async {
        // The page may have been open for long, so a time that is left as it was offered means now.
        let at = if form.at == form.offered {
            Utc::now()
        } else {
            let typed = NaiveDateTime::parse_from_str(&form.at, ObjectionForm::TIME).ok();
            typed
                .and_then(|at| at.and_local_timezone(Local).earliest())
                .ok_or(Field::Time.flaw(Flaw::Unreadable))?
                .to_utc()
        };
        objections::lodge(&app, by, id, serde_plain::from_str(&form.side).ok(), at, &form.text).await
    };
    let Err(error) = lodged.await else { return Ok(Notice::Saved.at(paths::Match(id))) };
    let query = MatchQuery { objection: Some(form), ..MatchQuery::default() };
    match_page::page(&app, &context.failed(error)?, &match_record::load_own(&app, by, id).await?, &query).await
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Uphold,
    Reject,
    Reopen,
    Strike,
}

#[derive(Deserialize)]
pub struct DecisionForm {
    step: Step,
    #[serde(default)]
    reason: String,
}

/// Decides an objection. One that is upheld leads on to the repair of its match.
pub async fn decide(
    paths::Objection(id): paths::Objection,
    State(app): State<App>,
    by: Official,
    Form(DecisionForm { step, reason }): Form<DecisionForm>,
) -> Result<Response> {
    let Subject { event, against } = match step {
        Step::Uphold | Step::Reject => objections::decide(&app, by, id, Some(step == Step::Uphold), &reason).await?,
        Step::Reopen => objections::decide(&app, by, id, None, "").await?,
        Step::Strike => objections::strike(&app, by, id).await?,
    };
    Ok(match (step, against) {
        (Step::Uphold, Some(subject)) => Notice::Upheld.at(format!("{}?correct=true", paths::Match(subject))),
        (Step::Strike, _) => Notice::Gone.at(paths::Event(event)),
        _ => Notice::Saved.at(paths::Event(event)),
    })
}
