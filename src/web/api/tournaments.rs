use std::collections::HashMap;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use chrono::{Local, NaiveDate};
use serde::{Deserialize, Serialize};

use super::matches;
use crate::app::{App, CutLot, Error, NewTournament, Organiser, Overview, Result, Roll, Viewer};
use crate::referee::Settings;
use crate::tournament::{
    Event, EventId, Finals, Format, PlayerId, Score, Seeding, Setup, TieBreak, Tournament, TournamentId,
};

#[derive(Serialize)]
pub struct TournamentBody {
    id: TournamentId,
    name: String,
    event_id: EventId,
    date: NaiveDate,
    venue: Option<String>,
    #[serde(flatten)]
    format: Format,
    finals: Option<Finals>,
    #[serde(flatten)]
    settings: Settings,
    players: usize,
    finished: bool,
}

impl From<Overview> for TournamentBody {
    fn from(overview: Overview) -> Self {
        let (finished, players) = (overview.is_finished(), overview.entrants().len());
        let Tournament { id, event_id, setup: Setup { name, format, finals, settings, event }, .. } =
            overview.tournament;
        Self { id, name, event_id, date: event.date, venue: event.venue, format, finals, settings, players, finished }
    }
}

pub async fn list(State(app): State<App>, viewer: Viewer) -> Result<Json<Vec<TournamentBody>>> {
    Ok(Json(app.overviews(viewer).await?.into_iter().rev().map(TournamentBody::from).collect()))
}

pub async fn show(
    State(app): State<App>,
    viewer: Viewer,
    Path(id): Path<TournamentId>,
) -> Result<Json<TournamentBody>> {
    Ok(Json(app.overview(viewer, id).await?.into()))
}

#[derive(Deserialize)]
pub struct Creation {
    name: String,
    event_id: Option<EventId>,
    date: Option<NaiveDate>,
    venue: Option<String>,
    #[serde(flatten)]
    format: Format,
    finals: Option<Finals>,
    #[serde(flatten)]
    settings: Settings,
}

pub async fn create(
    State(app): State<App>,
    by: Organiser,
    Json(body): Json<Creation>,
) -> Result<(StatusCode, Json<TournamentBody>)> {
    let event = Event { name: None, date: body.date.unwrap_or_else(|| Local::now().date_naive()), venue: body.venue };
    let setup = Setup { name: body.name, format: body.format, finals: body.finals, settings: body.settings, event };
    let id = app
        .create_tournament(&by, &NewTournament { setup, event: body.event_id, roll: Roll::default(), draw: None })
        .await?;
    Ok((StatusCode::CREATED, show(State(app), by.into(), Path(id)).await?))
}

#[derive(Deserialize)]
pub struct Entries {
    player_ids: Vec<PlayerId>,
}

pub async fn enter(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
    Json(body): Json<Entries>,
) -> Result<Json<TournamentBody>> {
    app.enter(&by, id, &Roll { applicants: Vec::new(), registered: body.player_ids }).await?;
    show(State(app), by.into(), Path(id)).await
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DrawOrder {
    seeding: Option<Seeding>,
    seeds: HashMap<PlayerId, u32>,
}

/// The body is optional, whatever the `Content-Type` says.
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
    let overview = app.overview(by, id).await?;
    if !overview.schedule.is_drawn() {
        app.draw(&by, id, order.seeding.unwrap_or(Seeding::EntryOrder), &order.seeds).await?;
    } else if overview.tournament.setup.finals.is_some() && overview.round_to_pair().is_none() {
        app.draw_finals(&by, id).await?;
    } else if overview.format().is_swiss() {
        app.publish(&by, &app.draft(&by, id, false).await?, false).await?;
    } else {
        return Err(Error::AlreadyDrawn);
    }
    Ok((StatusCode::CREATED, matches::list(State(app), by.into(), Path(id)).await?).into_response())
}

pub async fn take_back_draw(State(app): State<App>, by: Organiser, Path(id): Path<TournamentId>) -> Result<StatusCode> {
    let overview = app.overview(by, id).await?;
    match overview.round_to_take_back() {
        _ if overview.is_past_the_first_stage() => app.take_back_finals(&by, id).await?,
        Some(round) => app.take_back_round(&by, id, round).await?,
        None => app.take_back_draw(&by, id).await?,
    }
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize)]
pub struct CutBody {
    through: Vec<PlayerId>,
    ties: Vec<TieBody>,
}

#[derive(Serialize)]
struct TieBody {
    group: Option<u32>,
    player_ids: Vec<PlayerId>,
    places: usize,
}

pub async fn cut(State(app): State<App>, viewer: Viewer, Path(id): Path<TournamentId>) -> Result<Json<CutBody>> {
    let overview = app.overview(viewer, id).await?;
    let cut = overview.cut().ok_or(Error::NotFound)?;
    let ties = cut.ties.iter().map(|tie| TieBody {
        group: tie.group,
        player_ids: overview.players(&tie.players),
        places: tie.places,
    });
    Ok(Json(CutBody { through: overview.players(&cut.through.concat()), ties: ties.collect() }))
}

#[derive(Deserialize)]
#[serde(tag = "by", rename_all = "snake_case", deny_unknown_fields)]
pub enum Settlement {
    /// Without `winners`, the program draws.
    Lot {
        winners: Option<Vec<PlayerId>>,
    },
    PlayOff,
}

pub async fn settle_cut(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<TournamentId>,
    Json(settlement): Json<Settlement>,
) -> Result<Json<CutBody>> {
    match settlement {
        Settlement::Lot { winners } => {
            app.draw_cut_lot(&by, id, &winners.map_or(CutLot::ByProgram, CutLot::Recorded)).await?;
        }
        Settlement::PlayOff => app.call_play_offs(&by, id).await?,
    }
    cut(State(app), by.into(), Path(id)).await
}

#[derive(Serialize)]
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
    ahead_by: Option<TieBreak>,
}

pub async fn standings(
    State(app): State<App>,
    viewer: Viewer,
    Path(id): Path<TournamentId>,
) -> Result<Json<Vec<StandingBody>>> {
    let overview = app.overview(viewer, id).await?;
    let rows = overview.standings().into_iter().map(|row| {
        let entrant = overview.entrant(row.entry);
        let details = entrant.player.details.clone();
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
            buchholz_cut_1: row.swiss.map(|values| values.buchholz_cut_1),
            buchholz: row.swiss.map(|values| values.buchholz),
            sonneborn_berger: row.sonneborn_berger,
            ahead_by: row.ahead_by,
        }
    });
    Ok(Json(rows.collect()))
}
