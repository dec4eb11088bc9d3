use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;

use crate::app::{App, Applicant, Error, Identity, Organiser, Result, Search};
use crate::tournament::{Player, PlayerDetails};

pub async fn list(State(app): State<App>, by: Organiser, Query(search): Query<Search>) -> Result<Json<Vec<Player>>> {
    Ok(Json(app.players(&by, &search).await?))
}

/// A program cannot be asked about a namesake, so each call makes a new player.
pub async fn create(
    State(app): State<App>,
    by: Organiser,
    Json(details): Json<PlayerDetails>,
) -> Result<(StatusCode, Json<Player>)> {
    let registered = app.register(&by, &[Applicant { details, identity: Some(Identity::New) }]).await?;
    let id = *registered.first().ok_or(Error::NotFound)?;
    Ok((StatusCode::CREATED, Json(app.player(&by, id).await?)))
}
