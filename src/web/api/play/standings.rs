//! The standings of a tournament.

use axum::Json;
use axum::extract::{Path, State};
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::events::tournaments;
use crate::app::{App, Result, Viewer};
use crate::tournament::ranking::{Column, Figure};
use crate::tournament::{PlayerId, Score, TieBreak, TournamentId};

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct StandingBody {
    rank: usize,
    shared: bool,
    unranked: bool,
    group: Option<u32>,
    player_id: PlayerId,
    name: String,
    class: Option<String>,
    school: Option<String>,
    seed: Option<u32>,
    points: Score,
    wins: u32,
    draws: u32,
    losses: u32,
    buchholz_cut_1: Option<Score>,
    buchholz: Option<Score>,
    sonneborn_berger: Option<Score>,
    /// The columns of the tie-breaks that rank this table, in the order that they apply.
    tie_breaks: Vec<TieBreakValue>,
    ahead_by: Option<TieBreak>,
    /// A club ladder has the places gained over its last evening.
    #[serde(skip_serializing_if = "Option::is_none")]
    movement: Option<i32>,
    /// A club ladder counts the evenings that the player has come to.
    #[serde(skip_serializing_if = "Option::is_none")]
    evenings: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct TieBreakValue {
    name: TieBreak,
    #[schema(value_type = f64)]
    value: Figure,
}

/// Read the standings
#[utoipa::path(
    get, path = "/tournaments/{id}/standings",
    params(("id" = i64, Path)),
    responses((status = OK, body = Vec<StandingBody>)),
    security((), ("token" = []))
)]
pub async fn list(
    State(app): State<App>,
    viewer: Viewer,
    Path(id): Path<TournamentId>,
) -> Result<Json<Vec<StandingBody>>> {
    let state = tournaments::load(&app, viewer, id).await?;
    let tie_breaks: Vec<TieBreak> = state.format().columns().into_iter().filter_map(Column::tie_break).collect();
    // The fields for single tie-breaks were released as empty from the finals on.
    let before_finals = |score: Option<Score>| score.filter(|_| !state.schedule.has_bracket());
    let rows = state.standings().into_iter().map(|row| {
        let entrant = state.entrant(row.entry);
        let details = entrant.player.details.clone();
        let value = |&name: &TieBreak| Some(TieBreakValue { name, value: row.figure(Column::TieBreak(name))? });
        StandingBody {
            rank: row.rank,
            shared: row.shared,
            unranked: row.unranked,
            group: row.group,
            player_id: entrant.player.id,
            name: details.name,
            class: details.class,
            school: details.school,
            seed: entrant.seed,
            points: row.points,
            wins: row.wins,
            draws: row.draws,
            losses: row.losses,
            buchholz_cut_1: before_finals(row.buchholz_cut_1),
            buchholz: before_finals(row.buchholz),
            sonneborn_berger: before_finals(row.sonneborn_berger),
            tie_breaks: tie_breaks.iter().filter_map(value).collect(),
            ahead_by: row.ahead_by,
            movement: row.movement,
            evenings: row.evenings,
        }
    });
    Ok(Json(rows.collect()))
}
