use std::collections::HashMap;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::club::evenings::{self, RollCall};
use crate::app::events::{draws, tournaments};
use crate::app::play::{finals, rounds};
use crate::app::{App, CutLot, EntryList, Error, Organiser, Result, TournamentView, Turnout, Viewer};
use crate::tournament::{PlayerId, Seeding, TournamentId};
use crate::web::api::play::matches::{self, MatchBody};

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DrawOrder {
    seeding: Option<Seeding>,
    /// By player id.
    #[schema(value_type = HashMap<String, u32>)]
    seeds: HashMap<PlayerId, u32>,
    /// On a club ladder, these entrants have come. Without the list, all have who have not left.
    present: Option<Vec<PlayerId>>,
    /// On a club ladder, the rounds of one date are one evening. A round without a date is an evening of its own.
    date: Option<NaiveDate>,
}

impl DrawOrder {
    fn roll_call(self, of: &TournamentView) -> Result<RollCall> {
        let staying = of.entrants().iter().filter(|entrant| entrant.attendance.departure.is_none());
        let registered = self.present.unwrap_or_else(|| staying.map(|entrant| entrant.player.id).collect());
        // The pages let anyone join by coming. Here a mistaken id would put a stranger on the ladder.
        registered.iter().try_for_each(|&player| of.entrant_of(player).map(drop))?;
        Ok(RollCall {
            present: EntryList { applicants: Vec::new(), registered },
            date: self.date,
            seeding: self.seeding.unwrap_or(Seeding::EntryOrder),
            seeds_by_hand: self.seeds,
        })
    }
}

/// Make the draw, start an arena, publish the next round of a Swiss tournament or a club ladder, or draw the finals
///
/// The body is optional, whatever the `Content-Type` says.
#[utoipa::path(
    post, path = "/tournaments/{id}/rounds",
    params(("id" = i64, Path)),
    request_body = Option<DrawOrder>,
    responses((status = CREATED, body = Vec<MatchBody>))
)]
pub async fn draw(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
    body: Bytes,
) -> Result<Response> {
    let order = match Json::<DrawOrder>::from_bytes(if body.is_empty() { b"{}" } else { &body }) {
        Ok(Json(order)) => order,
        Err(rejection) => return Ok(rejection.into_response()),
    };
    let state = tournaments::load(&app, by, id).await?;
    if state.format().plays_by_evenings() {
        evenings::pair(&app, &by, id, &order.roll_call(&state)?).await?;
    } else if order.present.is_some() || order.date.is_some() {
        return Err(Error::NotByEvenings);
    } else if !state.schedule.is_drawn() {
        draws::draw(&app, &by, id, Turnout::Expected, order.seeding.unwrap_or(Seeding::EntryOrder), &order.seeds)
            .await?;
    } else if state.tournament.setup.finals.is_some() && state.round_to_pair().is_none() {
        finals::draw(&app, &by, id).await?;
    } else if state.format().pairs_round_by_round() {
        rounds::publish(&app, &by, &rounds::draft(&app, &by, id, false).await?, false).await?;
    } else {
        return Err(Error::AlreadyDrawn);
    }
    Ok((StatusCode::CREATED, matches::list(State(app), by.into(), Path(id)).await?).into_response())
}

/// Take back the last draw, until its first result
#[utoipa::path(
    delete, path = "/tournaments/{id}/rounds",
    params(("id" = i64, Path)),
    responses((status = NO_CONTENT))
)]
pub async fn take_back_draw(State(app): State<App>, by: Organiser, Path(id): Path<TournamentId>) -> Result<StatusCode> {
    let state = tournaments::load(&app, by, id).await?;
    match state.round_to_take_back() {
        _ if state.is_past_the_first_stage() => finals::take_back(&app, &by, id).await?,
        Some(round) => rounds::take_back(&app, &by, id, round).await?,
        None => draws::take_back(&app, &by, id).await?,
    }
    Ok(StatusCode::NO_CONTENT)
}

/// End a Swiss tournament or a club ladder with the rounds played so far, or an arena with the matches that are called
#[utoipa::path(post, path = "/tournaments/{id}/finish", params(("id" = i64, Path)), responses((status = NO_CONTENT)))]
pub async fn finish(State(app): State<App>, by: Organiser, Path(id): Path<TournamentId>) -> Result<StatusCode> {
    rounds::finish_early(&app, &by, id).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
#[schema(as = Cut)]
pub struct CutBody {
    through: Vec<PlayerId>,
    ties: Vec<TieBody>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Tie)]
struct TieBody {
    group: Option<u32>,
    player_ids: Vec<PlayerId>,
    places: usize,
}

/// Read who goes through to the finals
#[utoipa::path(
    get, path = "/tournaments/{id}/cut",
    params(("id" = i64, Path)),
    responses((status = OK, body = CutBody)),
    security((), ("token" = []))
)]
pub async fn cut(State(app): State<App>, viewer: Viewer, Path(id): Path<TournamentId>) -> Result<Json<CutBody>> {
    let state = tournaments::load(&app, viewer, id).await?;
    let cut = state.cut().ok_or(Error::NotFound)?;
    let ties = cut.ties.iter().map(|tie| TieBody {
        group: tie.group,
        player_ids: state.players(&tie.players),
        places: tie.places,
    });
    Ok(Json(CutBody { through: state.players(&cut.through.concat()), ties: ties.collect() }))
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "by", rename_all = "snake_case", deny_unknown_fields)]
pub enum Settlement {
    /// Without `winners`, the program draws.
    Lot {
        winners: Option<Vec<PlayerId>>,
    },
    PlayOff,
}

/// Settle the ties at the cut
#[utoipa::path(
    post, path = "/tournaments/{id}/cut",
    params(("id" = i64, Path)),
    request_body = Settlement,
    responses((status = OK, body = CutBody))
)]
pub async fn settle_cut(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
    Json(settlement): Json<Settlement>,
) -> Result<Json<CutBody>> {
    match settlement {
        Settlement::Lot { winners } => {
            finals::draw_cut_lot(&app, &by, id, &winners.map_or(CutLot::ByProgram, CutLot::Recorded)).await?;
        }
        Settlement::PlayOff => finals::call_play_offs(&app, &by, id).await?,
    }
    cut(State(app), by.into(), Path(id)).await
}
