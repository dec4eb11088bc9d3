use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use chrono::{Local, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::events::{deletions, listing, tournaments};
use crate::app::{App, EntryList, NewTournament, Organiser, Result, Summary, TournamentView, Viewer};
use crate::referee::Settings;
use crate::tournament::{Event, EventId, Finals, Format, Setup, Tournament, TournamentId};

#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentBody {
    id: TournamentId,
    name: String,
    event_id: EventId,
    date: NaiveDate,
    venue: Option<String>,
    #[serde(flatten)]
    format: Format,
    finals: Option<Finals>,
    #[serde(flatten)]
    settings: Settings,
    players: usize,
    finished: bool,
}

impl TournamentBody {
    fn new(tournament: Tournament, players: usize, finished: bool) -> Self {
        let Tournament { id, event_id, setup: Setup { name, format, finals, settings, event }, .. } = tournament;
        Self { id, name, event_id, date: event.date, venue: event.venue, format, finals, settings, players, finished }
    }
}

impl From<TournamentView> for TournamentBody {
    fn from(state: TournamentView) -> Self {
        Self::new(state.tournament.clone(), state.entrants().len(), state.is_finished())
    }
}

impl From<&Summary> for TournamentBody {
    fn from(summary: &Summary) -> Self {
        Self::new(summary.tournament.clone(), summary.players.len(), summary.is_finished())
    }
}

/// List the tournaments, the latest first
#[utoipa::path(
    get, path = "/tournaments",
    responses((status = OK, body = Vec<TournamentBody>)),
    security((), ("token" = []))
)]
pub async fn list(State(app): State<App>, viewer: Viewer) -> Result<Json<Vec<TournamentBody>>> {
    Ok(Json(listing::tournaments(&app, viewer).await?.iter().rev().map(|each| each.as_ref().into()).collect()))
}

/// Read a tournament
#[utoipa::path(
    get, path = "/tournaments/{id}",
    params(("id" = i64, Path)),
    responses((status = OK, body = TournamentBody)),
    security((), ("token" = []))
)]
pub async fn show(
    State(app): State<App>,
    viewer: Viewer,
    Path(id): Path<TournamentId>,
) -> Result<Json<TournamentBody>> {
    Ok(Json(tournaments::load(&app, viewer, id).await?.into()))
}

#[derive(Deserialize, ToSchema)]
pub struct TournamentDetails {
    name: String,
    event_id: Option<EventId>,
    date: Option<NaiveDate>,
    venue: Option<String>,
    #[serde(flatten)]
    format: Format,
    finals: Option<Finals>,
    #[serde(flatten)]
    settings: Settings,
}

/// Create a tournament
#[utoipa::path(
    post, path = "/tournaments",
    request_body = TournamentDetails,
    responses((status = CREATED, body = TournamentBody))
)]
pub async fn create(
    State(app): State<App>,
    by: Organiser,
    Json(body): Json<TournamentDetails>,
) -> Result<(StatusCode, Json<TournamentBody>)> {
    let event = Event { name: None, date: body.date.unwrap_or_else(|| Local::now().date_naive()), venue: body.venue };
    let setup = Setup { name: body.name, format: body.format, finals: body.finals, settings: body.settings, event };
    let id =
        tournaments::create(&app, &by, &NewTournament::new(setup, body.event_id, EntryList::default()), None).await?;
    Ok((StatusCode::CREATED, show(State(app), by.into(), Path(id)).await?))
}

/// Replace a tournament's details
///
/// The format can change until the first result. A `date` or `venue` that is left out stays, and so does the event.
#[utoipa::path(
    put, path = "/tournaments/{id}",
    params(("id" = i64, Path)),
    request_body = TournamentDetails,
    responses((status = OK, body = TournamentBody))
)]
pub async fn edit(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
    Json(body): Json<TournamentDetails>,
) -> Result<Json<TournamentBody>> {
    let old = tournaments::load(&app, by, id).await?.into_tournament().setup.event;
    let event = Event { name: old.name, date: body.date.unwrap_or(old.date), venue: body.venue.or(old.venue) };
    tournaments::edit(
        &app,
        &by,
        id,
        &Setup { name: body.name, format: body.format, finals: body.finals, settings: body.settings, event },
    )
    .await?;
    show(State(app), by.into(), Path(id)).await
}

/// Delete a tournament
#[utoipa::path(delete, path = "/tournaments/{id}", params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
pub async fn delete(State(app): State<App>, by: Organiser, Path(id): Path<TournamentId>) -> Result<StatusCode> {
    deletions::delete_tournament(&app, &by, id).await.map(|()| StatusCode::NO_CONTENT)
}
