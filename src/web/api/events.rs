use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use chrono::{Local, NaiveDate};
use serde::{Deserialize, Serialize};

use super::tournaments::TournamentBody;
use crate::app::{App, Destination, Organiser, Result, Viewer};
use crate::tournament::{Event, EventId};

#[derive(Serialize)]
pub struct EventBody {
    id: EventId,
    name: String,
    date: NaiveDate,
    venue: Option<String>,
    tables: Option<u32>,
    tournaments: Vec<TournamentBody>,
}

pub async fn show(State(app): State<App>, viewer: Viewer, Path(id): Path<EventId>) -> Result<Json<EventBody>> {
    let file = app.event(viewer, id).await?;
    let (name, tournaments) = (file.name().to_owned(), file.categories.into_iter().map(TournamentBody::from).collect());
    Ok(Json(EventBody { id, name, date: file.event.date, venue: file.event.venue, tables: file.tables, tournaments }))
}

#[derive(Deserialize)]
pub struct Creation {
    name: String,
    date: Option<NaiveDate>,
    venue: Option<String>,
    tables: Option<u32>,
}

pub async fn create(
    State(app): State<App>,
    by: Organiser,
    Json(body): Json<Creation>,
) -> Result<(StatusCode, Json<EventBody>)> {
    let event = Event {
        name: Some(body.name),
        date: body.date.unwrap_or_else(|| Local::now().date_naive()),
        venue: body.venue,
    };
    let id = app.fill_event(&by, &Destination::New { event, tables: body.tables }, &[], &[]).await?;
    Ok((StatusCode::CREATED, show(State(app), by.into(), Path(id)).await?))
}
