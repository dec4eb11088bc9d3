use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use chrono::{Local, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::tournaments::TournamentBody;
use crate::app::events::{deletions, event};
use crate::app::{App, Destination, Organiser, Result, Viewer};
use crate::tournament::{Event, EventId, Visibility};

#[derive(Serialize, ToSchema)]
#[schema(as = Event)]
pub struct EventBody {
    id: EventId,
    name: String,
    date: NaiveDate,
    venue: Option<String>,
    tables: Option<u32>,
    visibility: Visibility,
    tournaments: Vec<TournamentBody>,
}

/// Read an event
#[utoipa::path(
    get, path = "/events/{id}",
    params(("id" = i64, Path)),
    responses((status = OK, body = EventBody)),
    security((), ("token" = []))
)]
pub async fn show(State(app): State<App>, viewer: Viewer, Path(id): Path<EventId>) -> Result<Json<EventBody>> {
    let event = event::load(&app, viewer, id).await?;
    let name = event.name().to_owned();
    let tournaments = event.categories.into_iter().map(TournamentBody::from).collect();
    Ok(Json(EventBody {
        id,
        name,
        date: event.details.date,
        venue: event.details.venue,
        tables: event.tables,
        visibility: event.visibility,
        tournaments,
    }))
}

#[derive(Deserialize, ToSchema)]
#[schema(as = EventDetails)]
pub struct Details {
    name: String,
    date: Option<NaiveDate>,
    venue: Option<String>,
    tables: Option<u32>,
    visibility: Option<Visibility>,
}

/// Create an event
#[utoipa::path(post, path = "/events", request_body = Details, responses((status = CREATED, body = EventBody)))]
pub async fn create(
    State(app): State<App>,
    by: Organiser,
    Json(body): Json<Details>,
) -> Result<(StatusCode, Json<EventBody>)> {
    let event = Event {
        name: Some(body.name),
        date: body.date.unwrap_or_else(|| Local::now().date_naive()),
        venue: body.venue,
    };
    let id = event::fill(&app, &by, &Destination::New { event, tables: body.tables }, &[], &[]).await?;
    if let Some(visibility) = body.visibility {
        event::set_visibility(&app, &by, id, visibility).await?;
    }
    Ok((StatusCode::CREATED, show(State(app), by.into(), Path(id)).await?))
}

/// Replace an event's details
///
/// A `date` or `visibility` that is left out stays.
#[utoipa::path(
    put, path = "/events/{id}",
    params(("id" = i64, Path)),
    request_body = Details,
    responses((status = OK, body = EventBody))
)]
pub async fn edit(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<EventId>,
    Json(body): Json<Details>,
) -> Result<Json<EventBody>> {
    let date = body.date.unwrap_or(event::load(&app, by, id).await?.details.date);
    event::edit(&app, &by, id, &Event { name: Some(body.name), date, venue: body.venue }, body.tables).await?;
    if let Some(visibility) = body.visibility {
        event::set_visibility(&app, &by, id, visibility).await?;
    }
    show(State(app), by.into(), Path(id)).await
}

/// Delete an event with its tournaments
#[utoipa::path(delete, path = "/events/{id}", params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
pub async fn delete(State(app): State<App>, by: Organiser, Path(id): Path<EventId>) -> Result<StatusCode> {
    deletions::delete_event(&app, &by, id).await.map(|()| StatusCode::NO_CONTENT)
}
