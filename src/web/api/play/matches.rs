use axum::Json;
use axum::extract::{Path, State};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::repairs::consent;
use crate::app::events::tournaments;
use crate::app::play::{match_record, results};
use crate::app::{Action, App, Organiser, Result, Submission, TournamentView, Viewer};
use crate::referee::{BySide, GameReport, Leg, Reason, Report, Side};
use crate::tournament::{self, Match, MatchId, Part, PlayerId, Series, TournamentId};

#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct MatchBody {
    id: MatchId,
    tournament_id: TournamentId,
    round: u32,
    /// A round of a club ladder can have a date.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<NaiveDate>,
    part: Part,
    group: Option<u32>,
    series: Option<Series>,
    /// A match that waits in the queue has no table yet.
    table: Option<u32>,
    /// It is the one being played at its table.
    called: bool,
    light: Option<PlayerId>,
    dark: Option<PlayerId>,
    version: u32,
    state: tournament::MatchState,
    winner: Option<Side>,
    reason: Option<Reason>,
    verified: bool,
    /// For the organiser only, since typed text may hold names.
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<Report>,
}

impl MatchBody {
    fn new(state: &TournamentView, of: &Match, players: BySide<Option<PlayerId>>) -> Self {
        Self {
            id: of.id,
            tournament_id: state.tournament.id,
            round: of.pairing.round,
            date: of.pairing.date,
            part: of.pairing.part,
            group: of.pairing.group,
            series: of.pairing.series,
            table: of.pairing.table,
            called: state.is_called(of),
            light: players.light,
            dark: players.dark,
            version: of.version,
            state: of.state(),
            winner: of.winner(),
            reason: of.decision().map(|decision| decision.reason),
            verified: of.decision().is_some_and(|decision| decision.verified),
            report: None,
        }
    }

    fn within(state: &TournamentView, of: &Match) -> Self {
        let players = of.seats().map(|seat| Some(state.entrant(seat.entry()?).player.id));
        Self::new(state, of, players)
    }
}

/// List a tournament's matches
#[utoipa::path(
    get, path = "/tournaments/{id}/matches",
    params(("id" = i64, Path)),
    responses((status = OK, body = Vec<MatchBody>)),
    security((), ("token" = []))
)]
pub async fn list(
    State(app): State<App>,
    viewer: Viewer,
    Path(id): Path<TournamentId>,
) -> Result<Json<Vec<MatchBody>>> {
    let state = tournaments::load(&app, viewer, id).await?;
    Ok(Json(state.schedule.matches().iter().map(|each| MatchBody::within(&state, each)).collect()))
}

/// Read a match
#[utoipa::path(
    get, path = "/matches/{id}",
    params(("id" = i64, Path)),
    responses((status = OK, body = MatchBody)),
    security((), ("token" = []))
)]
pub async fn show(State(app): State<App>, viewer: Viewer, Path(id): Path<MatchId>) -> Result<Json<MatchBody>> {
    let record = match_record::load(&app, viewer, id).await?;
    let report = viewer.organiser().and(record.judged).map(|judged| judged.report);
    Ok(Json(MatchBody { report, ..MatchBody::within(&record.state, &record.subject) }))
}

/// A misspelt key is refused, since ignoring it could drop a step of the match.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReportBody {
    version: u32,
    #[serde(default)]
    void_later: bool,
    winner: Option<Side>,
    game: Option<GameReport>,
    rematch: Option<GameReport>,
    toss: Option<Side>,
    #[serde(default)]
    no_show: bool,
}

/// Report the whole match so far
#[utoipa::path(
    put, path = "/matches/{id}/result",
    params(("id" = i64, Path)),
    request_body = ReportBody,
    responses((status = OK, body = MatchBody))
)]
pub async fn report(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<MatchId>,
    Json(ReportBody { version, void_later, winner, game, rematch, toss, no_show }): Json<ReportBody>,
) -> Result<Json<MatchBody>> {
    let report = Report { winner, game, rematch, toss, no_show };
    act(&app, by, id, Seen { version, void_later }, Action::Report(report)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Seen {
    version: u32,
    /// Accepts that later knockout matches lose their results.
    #[serde(default)]
    void_later: bool,
}

async fn act(app: &App, by: Organiser, id: MatchId, seen: Seen, action: Action) -> Result<Json<MatchBody>> {
    let saved = results::submit(
        app,
        by.into(),
        Submission { id, version: seen.version, action, consent: consent(seen.void_later) },
    )
    .await?;
    Ok(Json(MatchBody::new(&saved.state, &saved.subject, saved.note.players.map(Some))))
}

/// Return to the report before this one
#[utoipa::path(
    post, path = "/matches/{id}/undo",
    params(("id" = i64, Path)),
    request_body = Seen,
    responses((status = OK, body = MatchBody))
)]
pub async fn undo(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<MatchId>,
    Json(seen): Json<Seen>,
) -> Result<Json<MatchBody>> {
    act(&app, by, id, seen, Action::Undo).await
}

/// Bring back the report that was undone last
///
/// Later results that the undo voided come back with it.
#[utoipa::path(
    post, path = "/matches/{id}/redo",
    params(("id" = i64, Path)),
    request_body = Seen,
    responses((status = OK, body = MatchBody))
)]
pub async fn redo(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<MatchId>,
    Json(seen): Json<Seen>,
) -> Result<Json<MatchBody>> {
    act(&app, by, id, seen, Action::Redo(None)).await
}

/// Clear the result
#[utoipa::path(
    post, path = "/matches/{id}/clear",
    params(("id" = i64, Path)),
    request_body = Seen,
    responses((status = OK, body = MatchBody))
)]
pub async fn clear(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<MatchId>,
    Json(seen): Json<Seen>,
) -> Result<Json<MatchBody>> {
    act(&app, by, id, seen, Action::Clear).await
}

/// Have the program toss the coin
///
/// After an undo it gives the same answer.
#[utoipa::path(
    post, path = "/matches/{id}/toss",
    params(("id" = i64, Path)),
    request_body = Seen,
    responses((status = OK, body = MatchBody))
)]
pub async fn toss(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<MatchId>,
    Json(seen): Json<Seen>,
) -> Result<Json<MatchBody>> {
    act(&app, by, id, seen, Action::Toss).await
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Starter {
    #[serde(default)]
    leg: Leg,
    /// Without one, the program draws.
    side: Option<Side>,
}

/// Draw or record who starts
#[utoipa::path(
    post, path = "/matches/{id}/starter",
    params(("id" = i64, Path)),
    request_body = Starter,
    responses((status = OK, body = Starter))
)]
pub async fn settle_starter(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<MatchId>,
    Json(Starter { leg, side }): Json<Starter>,
) -> Result<Json<Starter>> {
    results::settle_starter(&app, by.into(), id, leg, side).await?;
    Ok(Json(Starter { leg, side: match_record::load(&app, by, id).await?.starter(leg) }))
}
