use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::play::incidents::{self, Incident, Kind};
use crate::app::play::match_record;
use crate::app::{App, Organiser, Result};
use crate::referee::Side;
use crate::tournament::{IncidentId, MatchId};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Note {
    kind: Kind,
    about: Option<Side>,
    remark: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Incident)]
pub struct IncidentBody {
    id: IncidentId,
    at: DateTime<Utc>,
    #[serde(flatten)]
    note: Note,
}

/// List a match's warnings and incidents
#[utoipa::path(
    get, path = "/matches/{id}/incidents",
    params(("id" = i64, Path)),
    responses((status = OK, body = Vec<IncidentBody>))
)]
pub async fn list(State(app): State<App>, by: Organiser, Path(id): Path<MatchId>) -> Result<Json<Vec<IncidentBody>>> {
    let record = match_record::load(&app, by, id).await?;
    let body = |Incident { id, at, kind, about, remark, .. }| IncidentBody {
        id,
        at,
        note: Note { kind, about: about.and_then(|entry| record.subject.side_of(entry)), remark },
    };
    Ok(Json(
        incidents::list(&app, record.state.access().require()?, &record.state.tournament)
            .await?
            .into_iter()
            .filter(|each| each.match_id == id)
            .map(body)
            .collect(),
    ))
}

/// Note a warning or an incident
///
/// The reply has all of the match's.
#[utoipa::path(
    post, path = "/matches/{id}/incidents",
    params(("id" = i64, Path)),
    request_body = Note,
    responses((status = CREATED, body = Vec<IncidentBody>))
)]
pub async fn create(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<MatchId>,
    Json(note): Json<Note>,
) -> Result<(StatusCode, Json<Vec<IncidentBody>>)> {
    incidents::note(&app, by.into(), id, note.kind, note.about, &note.remark.unwrap_or_default()).await?;
    Ok((StatusCode::CREATED, list(State(app), by, Path(id)).await?))
}

/// Strike a note
#[utoipa::path(
    delete, path = "/matches/{id}/incidents/{incident}",
    params(("id" = i64, Path), ("incident" = i64, Path)),
    responses((status = NO_CONTENT))
)]
pub async fn strike(
    State(app): State<App>,
    by: Organiser,
    Path((id, incident)): Path<(MatchId, IncidentId)>,
) -> Result<StatusCode> {
    incidents::strike(&app, by.into(), id, incident).await.map(|()| StatusCode::NO_CONTENT)
}
