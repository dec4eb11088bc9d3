use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::events::tournaments;
use crate::app::play::repairs::{self, RepairNote};
use crate::app::{App, Applicant, Consent, Error, Organiser, Repair, Result};
use crate::tournament::{PlayerId, RepairId, Score, TournamentId};

/// Reads a request's consent. A program needs no preview, but must say so where results would be lost.
pub fn consent(void_later: bool) -> Consent {
    if void_later { Consent::ToAnything } else { Consent::ToLose(Vec::new()) }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Repair)]
pub struct RepairBody {
    id: RepairId,
    at: DateTime<Utc>,
    repair: &'static str,
    player_ids: Vec<PlayerId>,
}

/// List the repairs that can be undone, the latest first
#[utoipa::path(
    get, path = "/tournaments/{id}/repairs",
    params(("id" = i64, Path)),
    responses((status = OK, body = Vec<RepairBody>))
)]
pub async fn list(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
) -> Result<Json<Vec<RepairBody>>> {
    tournaments::load(&app, by, id).await?;
    let bodies = repairs::list(&app, &by, id).await?.list.into_iter().map(|made| {
        let repair = match made.note {
            RepairNote::Latecomer(_) => "latecomer",
            RepairNote::Departure { .. } => "departure",
            RepairNote::Replacement { .. } => "replacement",
            RepairNote::NoShow(_) => "no_show",
            RepairNote::Correction(_) => "correction",
            RepairNote::Merge { .. } => "merge",
        };
        RepairBody { id: made.id, at: made.at, repair, player_ids: made.note.players() }
    });
    Ok(Json(bodies.collect()))
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "repair", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = RepairWish)]
pub enum RepairRequest {
    Latecomer {
        player_id: PlayerId,
        #[serde(default)]
        points: Score,
    },
    Departure {
        player_id: PlayerId,
        #[serde(default)]
        disqualified: bool,
        #[serde(default)]
        annulled: bool,
    },
    Replacement {
        player_id: PlayerId,
        substitute_id: PlayerId,
    },
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct VoidLater {
    /// Accepts that later matches lose their results.
    #[serde(default)]
    void_later: bool,
}

/// Take in a latecomer, or withdraw or replace a player
#[utoipa::path(
    post, path = "/tournaments/{id}/repairs",
    params(("id" = i64, Path), VoidLater),
    request_body = RepairRequest,
    responses((status = CREATED, body = RepairBody))
)]
pub async fn create(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
    Query(VoidLater { void_later }): Query<VoidLater>,
    Json(request): Json<RepairRequest>,
) -> Result<(StatusCode, Json<RepairBody>)> {
    let repair = match request {
        RepairRequest::Latecomer { player_id, points } => {
            Repair::Latecomer { who: Applicant::by_id(player_id), points }
        }
        RepairRequest::Departure { player_id, disqualified, annulled } => {
            Repair::Departure { player: player_id, disqualified, annulled }
        }
        RepairRequest::Replacement { player_id, substitute_id } => {
            Repair::Replacement { player: player_id, substitute: Applicant::by_id(substitute_id) }
        }
    };
    repairs::repair(&app, &by, id, repair, &consent(void_later)).await?;
    let Json(made) = list(State(app), by, Path(id)).await?;
    Ok((StatusCode::CREATED, Json(made.into_iter().next().ok_or(Error::ChangedMeanwhile)?)))
}

/// Undo a repair
#[utoipa::path(
    delete, path = "/tournaments/{id}/repairs/{repair}",
    params(("id" = i64, Path), ("repair" = i64, Path), VoidLater),
    responses((status = NO_CONTENT))
)]
pub async fn undo(
    State(app): State<App>,
    by: Organiser,
    Path((id, repair)): Path<(TournamentId, RepairId)>,
    Query(VoidLater { void_later }): Query<VoidLater>,
) -> Result<StatusCode> {
    repairs::repair(&app, &by, id, Repair::Undo(repair), &consent(void_later)).await?;
    Ok(StatusCode::NO_CONTENT)
}
