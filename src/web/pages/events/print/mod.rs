//! Paper. The browser prints these pages, or saves them as PDF.
//!
//! A printout is whole however large its field, so those that any visitor can ask for are made off the async threads.

mod batch;
pub mod certificates;
pub mod day;
pub mod event_index;
pub mod hall;
pub mod result_form;
pub mod schools;
pub mod take_home;

use std::num::NonZeroUsize;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::events::tournaments;
use crate::app::{App, Organiser, Result, TournamentView, run_blocking};
use crate::text::phrases::Named;
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::chart::Chart;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::play::parts::round::RoundView;
use crate::web::pages::play::parts::round_query::RoundQuery;
use crate::web::pages::play::parts::standings::{StandingsTable, TOPS};
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::rules_query;
use crate::web::paths;
use batch::{PrintBatch, Scope, any};

#[derive(Template)]
#[template(path = "events/print/tournament_index.html")]
struct IndexPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    rounds: Vec<RoundView<'a>>,
    letterhead: Letterhead,
}

impl IndexPage<'_> {
    const TAB: Tab = Tab::Print;
}

pub async fn index(
    paths::Print(id): paths::Print,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let state = tournaments::load(&app, by, id).await?;
    let letterhead = letterhead::load(&app, Some(state.tournament.event_id)).await?;
    context.show(&IndexPage { context: &context, state: &state, rounds: RoundView::all(context.l, &state), letterhead })
}

#[derive(Template)]
#[template(path = "events/print/charts.html")]
struct ChartSheets<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    sheets: Vec<(&'a TournamentView, Vec<Chart>)>,
}

pub async fn bracket<P: Into<Scope>>(path: P, State(app): State<App>, context: PageContext) -> Result<Response> {
    let batch = PrintBatch::load(&app, context.viewer, path.into()).await?;
    run_blocking(move || {
        let drawn = batch.categories.iter().filter(|category| category.schedule.is_drawn());
        let sheets =
            drawn.map(|category| Ok((category, Chart::sheets(context.l, category)?))).collect::<Result<_>>()?;
        context.show(&ChartSheets { context: &context, batch: &batch, sheets: any(sheets)? })
    })
    .await?
}

#[derive(Template)]
#[template(path = "events/print/pairings.html")]
struct PairingSheets<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    sheets: Vec<(&'a TournamentView, Vec<RoundView<'a>>)>,
}

/// Prints pairings. Without a choice of round, a tournament has all of its rounds printed.
pub async fn pairings<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    context: PageContext,
    Query(choice): Query<RoundQuery>,
) -> Result<Response> {
    let batch = PrintBatch::load(&app, context.viewer, path.into()).await?;
    run_blocking(move || {
        let wants_all = choice.round.is_none() && !batch.is_event();
        let sheet =
            |(category, round)| (category, if wants_all { RoundView::all(context.l, category) } else { vec![round] });
        let sheets = batch.rounds(context.l, &choice)?.into_iter().map(sheet).collect();
        context.show(&PairingSheets { context: &context, batch: &batch, sheets })
    })
    .await?
}

#[derive(Template)]
#[template(path = "events/print/standings.html")]
struct StandingsSheet<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    sheets: Vec<(&'a TournamentView, Vec<StandingsTable<'a>>)>,
    top: Option<usize>,
    round: Option<u32>,
}

impl StandingsSheet<'_> {
    /// Returns the query of this sheet with another number of places.
    fn query(&self, top: Option<usize>) -> String {
        let parts = [self.round.map(|round| format!("round={round}")), top.map(|top| format!("top={top}"))];
        parts.into_iter().flatten().collect::<Vec<_>>().join("&")
    }
}

#[derive(Deserialize)]
pub struct TopQuery {
    /// Only so many places are printed, so that nobody is on the wall as the last.
    top: Option<NonZeroUsize>,
}

pub async fn standings<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    context: PageContext,
    Query(choice): Query<RoundQuery>,
    Query(TopQuery { top }): Query<TopQuery>,
) -> Result<Response> {
    let top = top.map(NonZeroUsize::get);
    let mut batch = PrintBatch::load(&app, context.viewer, path.into()).await?;
    run_blocking(move || {
        batch.categories = batch.categories.into_iter().map(|category| choice.as_of(category)).collect();
        let sheet = |category| {
            let mut tables = StandingsTable::all(context.l, category);
            if let Some(places) = top {
                for table in &mut tables {
                    table.keep_top(places);
                }
            }
            (category, tables)
        };
        let sheets = batch.categories.iter().map(sheet).collect();
        context.show(&StandingsSheet { context: &context, batch: &batch, sheets, top, round: choice.round })
    })
    .await?
}
