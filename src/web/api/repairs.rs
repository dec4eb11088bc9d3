use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::app::{App, Applicant, Consent, Error, Organiser, Repair, Result};
use crate::store::RepairNote;
use crate::tournament::{PlayerId, RepairId, Score, TournamentId};

/// A program needs no preview, but must say so where results would be lost.
pub(super) fn consent(void_later: bool) -> Consent {
    if void_later { Consent::ToAnything } else { Consent::ToLose(Vec::new()) }
}

#[derive(Serialize)]
pub struct RepairBody {
    id: RepairId,
    at: DateTime<Utc>,
    repair: &'static str,
    player_ids: Vec<PlayerId>,
}

/// The latest first.
pub async fn list(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
) -> Result<Json<Vec<RepairBody>>> {
    app.overview(by, id).await?;
    let bodies = app.repairs(&by, id).await?.list.into_iter().map(|made| {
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

#[derive(Deserialize)]
#[serde(tag = "repair", rename_all = "snake_case", deny_unknown_fields)]
pub enum Wish {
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

#[derive(Deserialize)]
pub struct Leave {
    #[serde(default)]
    void_later: bool,
}

pub async fn create(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
    Query(Leave { void_later }): Query<Leave>,
    Json(wish): Json<Wish>,
) -> Result<(StatusCode, Json<RepairBody>)> {
    let repair = match wish {
        Wish::Latecomer { player_id, points } => Repair::Latecomer { who: Applicant::by_id(player_id), points },
        Wish::Departure { player_id, disqualified, annulled } => {
            Repair::Departure { player: player_id, disqualified, annulled }
        }
        Wish::Replacement { player_id, substitute_id } => {
            Repair::Replacement { player: player_id, substitute: Applicant::by_id(substitute_id) }
        }
    };
    app.repair(&by, id, repair, &consent(void_later)).await?;
    let Json(made) = list(State(app), by, Path(id)).await?;
    Ok((StatusCode::CREATED, Json(made.into_iter().next().ok_or(Error::ChangedMeanwhile)?)))
}

pub async fn undo(
    State(app): State<App>,
    by: Organiser,
    Path((id, repair)): Path<(TournamentId, RepairId)>,
    Query(Leave { void_later }): Query<Leave>,
) -> Result<StatusCode> {
    app.repair(&by, id, Repair::Undo(repair), &consent(void_later)).await?;
    Ok(StatusCode::NO_CONTENT)
}
