use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};

use super::repairs::consent;
use crate::app::{Action, App, Organiser, Overview, Result, Submission, Viewer};
use crate::referee::{BySide, GameReport, Reason, Report, Side};
use crate::tournament::{self, Match, MatchId, Part, PlayerId, Series, TournamentId};

#[derive(Serialize)]
pub struct MatchBody {
    id: MatchId,
    tournament_id: TournamentId,
    round: u32,
    part: Part,
    group: Option<u32>,
    series: Option<Series>,
    table: Option<u32>,
    #[serde(flatten)]
    players: BySide<Option<PlayerId>>,
    version: u32,
    state: tournament::State,
    winner: Option<Side>,
    reason: Option<Reason>,
    verified: bool,
    /// For the organiser only, since typed text may hold names.
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<Report>,
}

impl MatchBody {
    fn new(tournament_id: TournamentId, of: &Match, players: BySide<Option<PlayerId>>) -> Self {
        Self {
            id: of.id,
            tournament_id,
            round: of.pairing.round,
            part: of.pairing.part,
            group: of.pairing.group,
            series: of.pairing.series,
            table: of.pairing.table,
            players,
            version: of.version,
            state: of.state(),
            winner: of.winner(),
            reason: of.decision().map(|decision| decision.reason),
            verified: of.decision().is_some_and(|decision| decision.verified),
            report: None,
        }
    }

    fn within(overview: &Overview, of: &Match) -> Self {
        let players = of.seats().map(|seat| Some(overview.entrant(seat.entry()?).player.id));
        Self::new(overview.tournament.id, of, players)
    }
}

pub async fn list(
    State(app): State<App>,
    viewer: Viewer,
    Path(id): Path<TournamentId>,
) -> Result<Json<Vec<MatchBody>>> {
    let overview = app.overview(viewer, id).await?;
    Ok(Json(overview.schedule.matches().iter().map(|each| MatchBody::within(&overview, each)).collect()))
}

pub async fn show(State(app): State<App>, viewer: Viewer, Path(id): Path<MatchId>) -> Result<Json<MatchBody>> {
    let file = app.match_file(viewer, id).await?;
    let report = viewer.organiser().and(file.judged).map(|judged| judged.report);
    Ok(Json(MatchBody { report, ..MatchBody::within(&file.overview, &file.subject) }))
}

/// A misspelt key is refused, since ignoring it could drop a step of the match.
#[derive(Deserialize)]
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

pub async fn report(
    State(app): State<App>,
    by: Organiser,
    Path(id): Path<MatchId>,
    Json(ReportBody { version, void_later, winner, game, rematch, toss, no_show }): Json<ReportBody>,
) -> Result<Json<MatchBody>> {
    let report = Report { winner, game, rematch, toss, no_show };
    let saved = app
        .submit(by.into(), Submission { id, version, action: Action::Report(report), consent: consent(void_later) })
        .await?;
    Ok(Json(MatchBody::new(saved.tournament.id, &saved.subject, saved.note.players.map(Some))))
}
