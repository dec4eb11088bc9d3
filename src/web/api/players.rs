use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::app::players::privacy::{Erasure, PersonalData};
use crate::app::players::{merges, privacy, register};
use crate::app::{App, Applicant, Error, Identity, Organiser, Result, Search};
use crate::text::t;
use crate::tournament::{PlayerDetails, PlayerId, PlayerRecord};
use crate::web::http::context::browser_language;

/// List the register
#[utoipa::path(get, path = "/players", params(Search), responses((status = OK, body = Vec<PlayerRecord>)))]
pub async fn list(State(app): State<App>, by: Organiser, search: Search) -> Result<Json<Vec<PlayerRecord>>> {
    Ok(Json(register::search(&app, &by, &search).await?))
}

/// Register a player
///
/// A program cannot be asked about a namesake, so each call makes a new player.
#[utoipa::path(post, path = "/players", request_body = PlayerDetails, responses((status = CREATED, body = PlayerRecord)))]
pub async fn create(
    State(app): State<App>,
    by: Organiser,
    Json(details): Json<PlayerDetails>,
) -> Result<(StatusCode, Json<PlayerRecord>)> {
    let registered = register::add(&app, &by, &[Applicant { details, identity: Some(Identity::New) }]).await?;
    let id = *registered.first().ok_or(Error::NotFound)?;
    Ok((StatusCode::CREATED, Json(register::get(&app, &by, id).await?)))
}

/// Read a player
#[utoipa::path(get, path = "/players/{id}", params(("id" = i64, Path)), responses((status = OK, body = PlayerRecord)))]
pub async fn show(State(app): State<App>, by: Organiser, Path(id): Path<PlayerId>) -> Result<Json<PlayerRecord>> {
    Ok(Json(register::get(&app, &by, id).await?))
}

/// Replace a player's details
#[utoipa::path(
    put, path = "/players/{id}",
    params(("id" = i64, Path)),
    request_body = PlayerDetails,
    responses((status = OK, body = PlayerRecord))
)]
pub async fn edit(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<PlayerId>,
    Json(details): Json<PlayerDetails>,
) -> Result<Json<PlayerRecord>> {
    Ok(Json(register::edit(&app, &by, id, &details).await?))
}

/// Remove a player from the register
///
/// Tournaments that are drawn keep the player.
#[utoipa::path(delete, path = "/players/{id}", params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
pub async fn remove(State(app): State<App>, by: Organiser, Path(id): Path<PlayerId>) -> Result<StatusCode> {
    register::remove(&app, &by, id).await.map(|()| StatusCode::NO_CONTENT)
}

/// Export all that is stored about a player
#[utoipa::path(get, path = "/players/{id}/data", params(("id" = i64, Path)), responses((status = OK, body = Object)))]
pub async fn export(State(app): State<App>, by: Organiser, Path(id): Path<PlayerId>) -> Result<Json<PersonalData>> {
    Ok(Json(privacy::personal_data(&app, &by, id).await?))
}

/// Erase a player's personal data
///
/// Their results stay, under a placeholder in the language of `Accept-Language`. The answer is 202 if another
/// program is reading the database, which keeps the old text in its log for now.
#[utoipa::path(
    delete, path = "/players/{id}/data",
    params(("id" = i64, Path)),
    responses((status = NO_CONTENT), (status = ACCEPTED))
)]
pub async fn erase(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<PlayerId>,
    headers: HeaderMap,
) -> Result<StatusCode> {
    Ok(match privacy::erase(&app, &by, id, &t!(browser_language(&headers), "erased-player")).await? {
        Erasure::Complete => StatusCode::NO_CONTENT,
        Erasure::LeftInTheLog => StatusCode::ACCEPTED,
    })
}

#[derive(Deserialize, ToSchema)]
pub struct Merger {
    into: PlayerId,
}

/// Merge this record into another of the same pupil
#[utoipa::path(
    post, path = "/players/{id}/merge",
    params(("id" = i64, Path)),
    request_body = Merger,
    responses((status = OK, body = PlayerRecord))
)]
pub async fn merge(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<PlayerId>,
    Json(Merger { into }): Json<Merger>,
) -> Result<Json<PlayerRecord>> {
    merges::merge(&app, &by, id, into).await?;
    Ok(Json(register::get(&app, &by, into).await?))
}

/// Undo the merging of this record
#[utoipa::path(delete, path = "/players/{id}/merge", params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
pub async fn undo_merge(State(app): State<App>, by: Organiser, Path(id): Path<PlayerId>) -> Result<StatusCode> {
    merges::undo(&app, &by, id).await.map(|()| StatusCode::NO_CONTENT)
}
