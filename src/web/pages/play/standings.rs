//! The bracket or cross table, and the standings.

use std::ops::Range;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;

use super::parts::chart::Chart;
use super::parts::round_query::RoundQuery;
use super::parts::standings::StandingsTable;
use crate::app::events::tournaments;
use crate::app::{App, Result, TournamentView};
use crate::text::phrases::Named;
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::pages::shared::pager::Pager;
use crate::web::pages::shared::tabs::Tab;
use crate::web::paths;

const ROWS_ON_A_PAGE: usize = 128;

#[derive(Template)]
#[template(path = "play/bracket.html")]
struct BracketPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    charts: Vec<Chart>,
}

impl BracketPage<'_> {
    const TAB: Tab = Tab::Bracket;
}

pub async fn bracket(
    paths::Bracket(id): paths::Bracket,
    State(app): State<App>,
    context: PageContext,
) -> Result<Response> {
    let state = &tournaments::load(&app, context.viewer, id).await?;
    context.show(&BracketPage { context: &context, state, charts: Chart::whole(context.l, state)? })
}

#[derive(Template)]
#[template(path = "play/standings.html")]
struct StandingsPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    tables: Vec<StandingsTable<'a>>,
    /// The Swiss rounds that there are earlier standings for.
    earlier: Range<u32>,
    after: Option<u32>,
    pager: Pager,
}

impl StandingsPage<'_> {
    const TAB: Tab = Tab::Standings;
}

pub async fn standings(
    paths::Standings(id): paths::Standings,
    State(app): State<App>,
    context: PageContext,
    Query(choice): Query<RoundQuery>,
) -> Result<Response> {
    let now = tournaments::load(&app, context.viewer, id).await?;
    let earlier = now.earlier_rounds();
    let state = &choice.as_of(now);
    let after = choice.round.filter(|round| earlier.contains(round));
    let mut tables = StandingsTable::all(context.l, state);
    let places: Vec<usize> = (1..=tables.iter().map(StandingsTable::length).max().unwrap_or_default()).collect();
    let path = format!("{}?{}", paths::Standings(id), after.map(|round| format!("round={round}&")).unwrap_or_default());
    let pager = Pager::new(t!(context.l, "rank"), path, &places, ROWS_ON_A_PAGE, choice.page);
    tables.retain(|table| pager.shown.start == 0 || table.length() > pager.shown.start);
    for table in &mut tables {
        table.keep_rows(pager.shown.clone());
    }
    context.show(&StandingsPage { context: &context, state, tables, earlier, after, pager })
}
