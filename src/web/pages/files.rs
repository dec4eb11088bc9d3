//! Where files come in, and where they go out.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::Tab;
use crate::app::exports::Subject;
use crate::app::{App, Error, Organiser, Result, TournamentView};
use crate::files::export::Spreadsheet;
use crate::files::{FileError, MOST_BYTES};
use crate::store::imports::Import;
use crate::text::names::loose;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::TournamentId;
use crate::web::context::PageContext;
use crate::web::messages;
use crate::web::view::RoundView;

#[derive(Template)]
#[template(path = "pages/register_files.html")]
struct RegisterPage<'a> {
    context: &'a PageContext,
    imports: Vec<Import>,
    pasted: &'a str,
}

#[derive(Template)]
#[template(path = "pages/tournament_files.html")]
struct TournamentPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    imports: Vec<Import>,
    pasted: &'a str,
}

impl TournamentPage<'_> {
    const TAB: Tab = Tab::Files;
}

pub(super) fn path(tournament: Option<TournamentId>) -> String {
    tournament.map_or_else(|| "/players/files".to_owned(), |id| Tab::Files.path(id))
}

pub(super) async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    tournament: Option<TournamentId>,
    pasted: &str,
) -> Result<Response> {
    let imports = app.recent_imports(&by, tournament).await?;
    match tournament {
        Some(id) => context.show(&TournamentPage { context, state: &app.state(by, id).await?, imports, pasted }),
        None => context.show(&RegisterPage { context, imports, pasted }),
    }
}

pub async fn of_register(State(app): State<App>, by: Organiser, context: PageContext) -> Result<Response> {
    page(&app, by, &context, None, "").await
}

pub async fn of_tournament(
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Path(id): Path<TournamentId>,
) -> Result<Response> {
    page(&app, by, &context, Some(id), "").await
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    #[default]
    Xlsx,
    Csv,
}

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    kind: Kind,
    /// Blank for all.
    #[serde(default)]
    round: String,
}

pub async fn download_register(
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(wanted): Query<Wanted>,
) -> Result<Response> {
    let table = app.register_table(&by, context.l).await?;
    spreadsheet(context.l, &table.title, &table, wanted.kind)
}

pub async fn download(
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Path((id, subject)): Path<(TournamentId, Subject)>,
    Query(wanted): Query<Wanted>,
) -> Result<Response> {
    let round = wanted.round.parse().ok();
    let (tournament, table) = app.table(&by, context.l, id, subject, round).await?;
    let round = round.map(|round| t!(context.l, "round-numbered", round = round)).unwrap_or_default();
    spreadsheet(context.l, &format!("{} {} {round}", tournament.setup.name, table.title), &table, wanted.kind)
}

pub async fn download_games(State(app): State<App>, by: Organiser, Path(id): Path<TournamentId>) -> Result<Response> {
    let (tournament, text) = app.pgn(&by, id).await?;
    Ok(attachment(&tournament.setup.name, "pgn", "application/x-chess-pgn; charset=utf-8", text.into_bytes()))
}

pub(super) fn spreadsheet(l: Language, name: &str, table: &Spreadsheet, kind: Kind) -> Result<Response> {
    const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    Ok(match kind {
        Kind::Xlsx => attachment(name, "xlsx", XLSX, table.xlsx().map_err(Error::internal)?),
        Kind::Csv => attachment(name, "csv", "text/csv; charset=utf-8", table.csv(l).map_err(Error::internal)?),
    })
}

/// The name keeps only plain letters and digits, so no text of a user's reaches the header as anything else.
pub(super) fn attachment(name: &str, extension: &str, media_type: &'static str, body: impl IntoResponse) -> Response {
    let plain = loose(name);
    let words: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "dokuztas".to_owned() } else { words.join("-") };
    (
        [(CONTENT_TYPE, media_type)],
        [(CONTENT_DISPOSITION, format!("attachment; filename=\"{stem}.{extension}\""))],
        body,
    )
        .into_response()
}
