//! Where files come in, and where they go out.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::tournaments;
use crate::app::exchange::exports::{self, Subject};
use crate::app::exchange::imports::{self, Import};
use crate::app::{App, Error, Organiser, Result, TournamentView};
use crate::files::export::Spreadsheet;
use crate::files::{FileError, MOST_BYTES};
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::TournamentId;
use crate::web::http::context::PageContext;
use crate::web::http::messages;
use crate::web::pages::play::parts::round::RoundView;
use crate::web::pages::shared::replies::attachment;
use crate::web::pages::shared::tabs::Tab;
use crate::web::paths;

pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

#[derive(Template)]
#[template(path = "exchange/register_files.html")]
struct RegisterPage<'a> {
    context: &'a PageContext,
    imports: Vec<Import>,
    pasted: &'a str,
}

#[derive(Template)]
#[template(path = "exchange/tournament_files.html")]
struct TournamentPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    imports: Vec<Import>,
    pasted: &'a str,
}

impl TournamentPage<'_> {
    const TAB: Tab = Tab::Files;
}

pub fn path(tournament: Option<TournamentId>) -> String {
    tournament.map_or_else(|| paths::RegisterFiles.to_string(), |id| paths::TournamentFiles(id).to_string())
}

pub async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    tournament: Option<TournamentId>,
    pasted: &str,
) -> Result<Response> {
    let imports = imports::recent(app, &by, tournament).await?;
    match tournament {
        Some(id) => {
            context.show(&TournamentPage { context, state: &tournaments::load(app, by, id).await?, imports, pasted })
        }
        None => context.show(&RegisterPage { context, imports, pasted }),
    }
}

pub async fn of_register(
    _: paths::RegisterFiles,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    page(&app, by, &context, None, "").await
}

pub async fn of_tournament(
    paths::TournamentFiles(id): paths::TournamentFiles,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    page(&app, by, &context, Some(id), "").await
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Xlsx,
    Csv,
}

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    kind: Kind,
    /// A blank means all rounds.
    #[serde(default)]
    round: String,
}

pub async fn download_register(
    _: paths::ExportRegister,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(wanted): Query<Wanted>,
) -> Result<Response> {
    let table = exports::register_spreadsheet(&app, &by, context.l).await?;
    spreadsheet(context.l, &table.title, &table, wanted.kind)
}

pub async fn download(
    paths::Export(id, subject): paths::Export,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(wanted): Query<Wanted>,
) -> Result<Response> {
    let round = wanted.round.parse().ok();
    let (tournament, table) = exports::spreadsheet(&app, &by, context.l, id, subject, round).await?;
    let round = round.map(|round| t!(context.l, "round-numbered", round = round)).unwrap_or_default();
    spreadsheet(context.l, &format!("{} {} {round}", tournament.setup.name, table.title), &table, wanted.kind)
}

pub async fn download_games(
    paths::ExportGames(id): paths::ExportGames,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    let (tournament, text) = exports::pgn(&app, &by, id).await?;
    Ok(attachment(&tournament.setup.name, "pgn", "application/x-chess-pgn; charset=utf-8", text.into_bytes()))
}

pub fn spreadsheet(l: Language, name: &str, table: &Spreadsheet, kind: Kind) -> Result<Response> {
    Ok(match kind {
        Kind::Xlsx => attachment(name, "xlsx", XLSX, table.xlsx().map_err(Error::internal)?),
        Kind::Csv => attachment(name, "csv", "text/csv; charset=utf-8", table.csv(l).map_err(Error::internal)?),
    })
}
