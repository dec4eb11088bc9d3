//! What the organiser changes from the round's page during play: the tables, their clocks, the end, and who rests.

use axum::Form;
use axum::extract::State;
use axum::response::Response;
use chrono::{Local, NaiveTime, TimeDelta, Utc};
use serde::Deserialize;

use crate::app::events::tournaments;
use crate::app::hall::{calls, tables};
use crate::app::play::without_rounds::{self, Wish};
use crate::app::{App, Field, Flaw, Official, Organiser, Result};
use crate::text::names::likeness;
use crate::tournament::{Closing, Format, MatchId, Moment, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::round_query::RoundQuery;
use crate::web::pages::play::{repairs, round};
use crate::web::pages::shared::forms::{Posted, number};
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

/// Returns to the round's page, with the error if the change has failed.
async fn back(app: &App, context: PageContext, id: TournamentId, changed: Result<()>) -> Result<Response> {
    let Err(error) = changed else { return Ok(redirect(paths::Tournament(id))) };
    let state = tournaments::load(app, context.viewer, id).await?;
    round::page(app, &context.failed(error)?.still_live(), &state, &RoundQuery { round: None, page: 1 }).await
}

#[derive(Deserialize)]
pub struct CountForm {
    tables: String,
}

pub async fn set_count(
    paths::TableCount(id): paths::TableCount,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<CountForm>,
) -> Result<Response> {
    let event = tournaments::load(&app, by, id).await?.tournament.event_id;
    let changed = async { tables::set_count(&app, &by, event, number(&form.tables, Field::Tables)?).await };
    back(&app, context, id, changed.await).await
}

pub async fn restart_clocks(
    paths::MatchClocks(id): paths::MatchClocks,
    State(app): State<App>,
    by: Official,
) -> Result<Response> {
    calls::restart_clocks(&app, by, id).await?;
    Ok(redirect(paths::Tournament(id)))
}

#[derive(Deserialize)]
pub struct CallOffForm {
    /// Without a match, all that can be are called off.
    #[serde(rename = "match")]
    subject: Option<MatchId>,
}

pub async fn call_off(
    paths::CallOff(id): paths::CallOff,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<CallOffForm>,
) -> Result<Response> {
    let changed = calls::call_off(&app, &by, id, form.subject).await;
    back(&app, context, id, changed).await
}

/// Lets someone join by name. One who is entered already and is away comes back, and anyone else is a latecomer.
pub async fn join(
    paths::Join(id): paths::Join,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted(submitted): Posted<repairs::Submitted>,
) -> Result<Response> {
    let state = tournaments::load(&app, by, id).await?;
    let name = likeness(&submitted.1.read().name);
    let bearers: Vec<_> = state.entrants().iter().filter(|each| likeness(&each.player.details.name) == name).collect();
    match bearers[..] {
        [only] if !state.present().contains(&only.id) => {
            let changed = without_rounds::grant(&app, &by, id, only.player.id, Wish::Return).await;
            back(&app, context, id, changed).await
        }
        _ => repairs::submit(paths::Repairs(id), State(app), by, context, Posted(submitted)).await,
    }
}

#[derive(Deserialize)]
pub struct EndForm {
    /// A blank means that it goes on until it is ended.
    #[serde(default)]
    ends_at: String,
}

pub async fn set_end(
    paths::EndTime(id): paths::EndTime,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<EndForm>,
) -> Result<Response> {
    let changed = async {
        let ends_at = number(&form.ends_at, Field::EndTime)?.map(nearest).transpose()?;
        without_rounds::set_closing(&app, &by, id, Closing { ends_at, is_closed: false }).await
    };
    back(&app, context, id, changed.await).await
}

/// Returns when the laptop's clock shows this time today, or after midnight if today's is long past.
fn nearest(time: NaiveTime) -> Result<Moment> {
    let today = Local::now().with_time(time).earliest().ok_or(Field::EndTime.flaw(Flaw::Unreadable))?.to_utc();
    let is_long_past = Utc::now() - today > TimeDelta::minutes(Format::MOST_MINUTES.into());
    Ok(if is_long_past { today + TimeDelta::days(1) } else { today })
}

#[derive(Deserialize)]
pub struct WishForm {
    wish: Wish,
}

pub async fn grant(
    paths::Readiness(id, player): paths::Readiness,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<WishForm>,
) -> Result<Response> {
    let changed = without_rounds::grant(&app, &by, id, player, form.wish).await;
    back(&app, context, id, changed).await
}
