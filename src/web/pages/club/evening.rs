//! Ticking who has come to the next round of a ladder, and pairing it.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use chrono::Local;
use serde::Deserialize;

use super::parts::roll::{NewcomersForm, Roll, RollForm};
use crate::app::club::evenings::{self, RollCall};
use crate::app::club::ladders;
use crate::app::events::tournaments;
use crate::app::{App, Organiser, Result, TournamentView};
use crate::text::t;
use crate::tournament::{Evening, NextStep, PlayerId, Seeding};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::round_query::RoundQuery;
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions};
use crate::web::pages::shared::forms::{self, Posted};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Deserialize)]
#[serde(default)]
pub struct EveningForm {
    date: String,
    seeding: Seeding,
}

impl Default for EveningForm {
    fn default() -> Self {
        Self { date: Local::now().date_naive().to_string(), seeding: Seeding::Rating }
    }
}

#[derive(Template)]
#[template(path = "club/evening.html")]
struct EveningPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    form: EveningForm,
    roll: Roll<'a>,
}

impl EveningPage<'_> {
    const TAB: Tab = Tab::Matches;

    /// Says so if the form's date is still to come, or is before the last evening, since it may be mistyped.
    fn doubt(&self) -> Option<String> {
        let l = self.context.l;
        let date = forms::date(&self.form.date).ok()?;
        if date > Local::now().date_naive() {
            return Some(t!(l, "evening-future"));
        }
        let last = self.state.evenings().last()?.date().filter(|&last| last > date)?;
        Some(t!(l, "evening-earlier", date = l.date(last)))
    }
}

/// Returns the evening that has the date on the `form` already, if there is one.
fn continued<'a>(state: &'a TournamentView, form: &EveningForm) -> Option<Evening<'a>> {
    let date = forms::date(&form.date).ok()?;
    state.evenings().into_iter().rfind(|evening| evening.date() == Some(date))
}

/// Returns those who are offered as present: the players of the last round if the evening goes on, and otherwise all
/// who came last time. At first that is everyone.
fn offered(state: &TournamentView, form: &EveningForm) -> Vec<PlayerId> {
    let present = match continued(state, form) {
        Some(evening) => Some(state.schedule.players_of(evening.last_round())),
        None => state.evenings().pop().map(Evening::present),
    };
    let came = state.entrants().iter().filter(|each| present.as_ref().is_none_or(|present| present.contains(&each.id)));
    came.filter(|each| each.attendance.departure.is_none()).map(|each| each.player.id).collect()
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    state: &TournamentView,
    form: EveningForm,
    roll: RollForm,
) -> Result<Response> {
    let roll = Roll::load(app, &by, context.l, state, &[], roll).await?;
    context.show(&EveningPage { context, state, form, roll })
}

pub async fn form(
    paths::Evening(id): paths::Evening,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(form): Query<EveningForm>,
) -> Result<Response> {
    let state = &ladders::load(&app, by, id).await?;
    if state.next() != NextStep::Attendance {
        return Ok(redirect(paths::Tournament(id)));
    }
    let roll = RollForm::of(offered(state, &form));
    page(&app, by, &context, state, form, roll).await
}

pub async fn pair(
    paths::Evening(id): paths::Evening,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form, ticks, newcomers)): Posted<(EveningForm, EntryListForm, NewcomersForm)>,
) -> Result<Response> {
    let roll = RollForm { ticks, newcomers, questions: None };
    let paired = async {
        let date = Some(forms::date(&form.date)?);
        let call = RollCall { present: roll.read(), date, seeding: form.seeding, seeds_by_hand: HashMap::new() };
        let round = evenings::pair(&app, &by, id, &call).await?;
        // The page of an earlier round names it, so as to stay there after its last result.
        let is_latest = round == tournaments::load(&app, by, id).await?.schedule.last_round();
        Ok(if is_latest { paths::Tournament(id).to_string() } else { RoundQuery::of(round).link(id) })
    };
    let error = match paired.await {
        Ok(path) => return Ok(redirect(path)),
        Err(error) => error,
    };
    let roll = RollForm { questions: Questions::raised_by(context.l, &error), ..roll };
    let context = context.failed(error)?;
    page(&app, by, &context, &tournaments::load(&app, by, id).await?, form, roll).await
}

pub async fn reopen(paths::Reopen(id): paths::Reopen, State(app): State<App>, by: Organiser) -> Result<Response> {
    evenings::set_closed(&app, &by, id, false).await?;
    Ok(redirect(paths::Tournament(id)))
}
