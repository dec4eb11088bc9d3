use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::tournaments::{TournamentBody, show};
use crate::app::events::{attendance, backgrounds, entries, tournaments};
use crate::app::{App, EntryList, Organiser, Presence, Result, Viewer};
use crate::tournament::{Background, Departure, Entrant, PlayerId, PlayerRecord, Score, TournamentId};

#[derive(Serialize, ToSchema)]
#[schema(as = Entry)]
pub struct EntryBody {
    player: PlayerRecord,
    seed: Option<u32>,
    checked_in: bool,
    departure: Option<Departure>,
    excusals: Vec<Excusal>,
}

/// A Swiss round that is sat out.
#[derive(Serialize, ToSchema)]
struct Excusal {
    round: u32,
    points: Score,
}

impl From<&Entrant> for EntryBody {
    fn from(entrant: &Entrant) -> Self {
        let excusals = entrant.attendance.excusals.iter().map(|&(round, points)| Excusal { round, points }).collect();
        Self {
            player: entrant.player.clone(),
            seed: entrant.seed,
            checked_in: entrant.is_checked_in(),
            departure: entrant.attendance.departure,
            excusals,
        }
    }
}

/// List the entrants
#[utoipa::path(
    get, path = "/tournaments/{id}/entries",
    params(("id" = i64, Path)),
    responses((status = OK, body = Vec<EntryBody>)),
    security((), ("token" = []))
)]
pub async fn list(
    State(app): State<App>,
    viewer: Viewer,
    Path(id): Path<TournamentId>,
) -> Result<Json<Vec<EntryBody>>> {
    Ok(Json(tournaments::load(&app, viewer, id).await?.entrants().iter().map(EntryBody::from).collect()))
}

#[derive(Deserialize, ToSchema)]
pub struct Entries {
    player_ids: Vec<PlayerId>,
}

/// Enter players, in seed order
///
/// A club ladder takes them at any time, and seeds them last.
#[utoipa::path(
    post, path = "/tournaments/{id}/entries",
    params(("id" = i64, Path)),
    request_body = Entries,
    responses((status = OK, body = TournamentBody))
)]
pub async fn enter(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
    Json(body): Json<Entries>,
) -> Result<Json<TournamentBody>> {
    entries::enter(&app, &by, id, &EntryList { applicants: Vec::new(), registered: body.player_ids }).await?;
    show(State(app), by.into(), Path(id)).await
}

/// Correct the class, gender and school that a player plays under
///
/// It holds for the whole event, and the register stays as it is.
#[utoipa::path(
    put, path = "/tournaments/{id}/entries/{player}",
    params(("id" = i64, Path), ("player" = i64, Path)),
    request_body = Background,
    responses((status = OK, body = EntryBody))
)]
pub async fn correct(
    State(app): State<App>,
    by: Organiser,
    Path((id, player)): Path<(TournamentId, PlayerId)>,
    Json(background): Json<Background>,
) -> Result<Json<EntryBody>> {
    backgrounds::correct(&app, &by, id, &[(player, background)]).await?;
    Ok(Json(tournaments::load(&app, by, id).await?.entrant_of(player)?.into()))
}

/// Take out a player who has not been paired
#[utoipa::path(
    delete, path = "/tournaments/{id}/entries/{player}",
    params(("id" = i64, Path), ("player" = i64, Path)),
    responses((status = NO_CONTENT))
)]
pub async fn remove(
    State(app): State<App>,
    by: Organiser,
    Path((id, player)): Path<(TournamentId, PlayerId)>,
) -> Result<StatusCode> {
    entries::remove(&app, &by, id, player).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "presence", rename_all = "snake_case", deny_unknown_fields)]
pub enum PresenceChange {
    CheckedIn,
    NotCheckedIn,
    /// Sits a Swiss round out.
    Excused {
        round: u32,
        #[serde(default)]
        points: Score,
    },
    /// Plays in it after all.
    Playing {
        round: u32,
    },
    /// Comes back to a Swiss tournament after a withdrawal.
    Returned,
}

/// Say whether a player is there
#[utoipa::path(
    put, path = "/tournaments/{id}/entries/{player}/presence",
    params(("id" = i64, Path), ("player" = i64, Path)),
    request_body = PresenceChange,
    responses((status = OK, body = EntryBody))
)]
pub async fn set_presence(
    State(app): State<App>,
    by: Organiser,
    Path((id, player)): Path<(TournamentId, PlayerId)>,
    Json(change): Json<PresenceChange>,
) -> Result<Json<EntryBody>> {
    match change {
        PresenceChange::CheckedIn => attendance::check_in(&app, by.into(), id, player, true).await?,
        PresenceChange::NotCheckedIn => attendance::check_in(&app, by.into(), id, player, false).await?,
        PresenceChange::Excused { round, points } => {
            attendance::set_presence(&app, &by, id, player, Presence::Excuse(round, Some(points))).await?;
        }
        PresenceChange::Playing { round } => {
            attendance::set_presence(&app, &by, id, player, Presence::Excuse(round, None)).await?;
        }
        PresenceChange::Returned => attendance::set_presence(&app, &by, id, player, Presence::Return).await?,
    }
    Ok(Json(tournaments::load(&app, by, id).await?.entrant_of(player)?.into()))
}
