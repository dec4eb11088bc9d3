//! The bracket or cross table, and the standings.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::chart::Chart;
use super::parts::round_query::RoundQuery;
use super::parts::standings::StandingsTable;
use crate::app::club::seasons::{self, Season};
use crate::app::events::tournaments;
use crate::app::{App, Result, TournamentView};
use crate::text::{Language, rounds, t};
use crate::tournament::formats::ChartKind;
use crate::tournament::{SeasonId, Standing};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::pager::Pager;
use crate::web::pages::shared::tabs::Tab;
use crate::web::paths;

const ROWS_ON_A_PAGE: usize = 128;

/// The query that picks a page of groups.
#[derive(Deserialize)]
pub struct GroupsQuery {
    #[serde(default)]
    groups: usize,
}

impl GroupsQuery {
    /// Pages the groups, as many at a time as have a page's rows. A field that is not split is one group.
    fn pager(&self, l: Language, state: &TournamentView, path: String) -> Pager {
        let tables = state.first_stage();
        let letters = |rows: &Vec<Standing>| rounds::group_letters(rows.first().and_then(|row| row.group).unwrap_or(0));
        let names: Vec<String> = tables.iter().map(letters).collect();
        let largest = tables.iter().map(Vec::len).max().unwrap_or_default().clamp(1, ROWS_ON_A_PAGE);
        Pager::new(t!(l, "groups"), path, &names, ROWS_ON_A_PAGE / largest, self.groups).with_key("groups")
    }
}

fn rank_pager(l: Language, path: String, rows: usize, page: usize) -> Pager {
    Pager::new(t!(l, "rank"), path, &(1..=rows).collect::<Vec<_>>(), ROWS_ON_A_PAGE, page)
}

#[derive(Template)]
#[template(path = "play/bracket.html")]
struct BracketPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    charts: Vec<Chart>,
    pager: Pager,
}

impl BracketPage<'_> {
    const TAB: Tab = Tab::Bracket;
}

pub async fn bracket(
    paths::Bracket(id): paths::Bracket,
    State(app): State<App>,
    context: PageContext,
    Query(choice): Query<RoundQuery>,
    Query(groups): Query<GroupsQuery>,
) -> Result<Response> {
    let state = &tournaments::load(&app, context.viewer, id).await?;
    let path = format!("{}?", paths::Bracket(id));
    let pager = match state.format().chart() {
        ChartKind::RoundTable => rank_pager(context.l, path, state.entrants().len(), choice.page),
        ChartKind::CrossTable | ChartKind::Bracket | ChartKind::Race => groups.pager(context.l, state, path),
    };
    let charts = Chart::page(context.l, state, pager.shown.clone())?;
    context.show(&BracketPage { context: &context, state, charts, pager })
}

#[derive(Template)]
#[template(path = "play/standings.html")]
struct StandingsPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    tables: Vec<StandingsTable<'a>>,
    /// Each of these rounds has earlier standings, and a name.
    earlier: Vec<(u32, String)>,
    after: Option<u32>,
    names_tie_breaks: bool,
    pager: Pager,
    group_pager: Pager,
    /// The organiser is told which seasons count the event, since a club's takes events in by itself.
    seasons: Vec<(SeasonId, Season)>,
}

impl StandingsPage<'_> {
    const TAB: Tab = Tab::Standings;

    fn can_name_tie_breaks(&self) -> bool {
        !self.names_tie_breaks && self.tables.iter().any(StandingsTable::has_ties_broken)
    }
}

/// Lists the rounds to look back on, which on a club ladder are those that end its evenings.
fn earlier(l: Language, state: &TournamentView) -> Vec<(u32, String)> {
    if !state.format().plays_by_evenings() {
        return state.earlier_rounds().map(|round| (round, t!(l, "round-numbered", round = round))).collect();
    }
    let ends = state.evenings().into_iter().map(|evening| (evening.last_round(), evening.date()));
    let over = ends.filter(|(round, _)| state.earlier_rounds().contains(round));
    over.map(|(round, date)| (round, rounds::evening(l, date, round))).collect()
}

#[derive(Deserialize)]
pub struct WhyQuery {
    #[serde(default)]
    why: bool,
}

pub async fn standings(
    paths::Standings(id): paths::Standings,
    State(app): State<App>,
    context: PageContext,
    Query(choice): Query<RoundQuery>,
    Query(groups): Query<GroupsQuery>,
    Query(WhyQuery { why }): Query<WhyQuery>,
) -> Result<Response> {
    let now = tournaments::load(&app, context.viewer, id).await?;
    let earlier = earlier(context.l, &now);
    let after = choice.round.filter(|round| now.earlier_rounds().contains(round));
    let state = &choice.as_of(now);
    let round = after.map(|round| format!("round={round}&")).unwrap_or_default();
    let path = format!("{}?{round}{}", paths::Standings(id), if why { "why=true&" } else { "" });
    let group_pager = groups.pager(context.l, state, path.clone());
    let mut tables = StandingsTable::of_groups(context.l, state, group_pager.shown.clone());
    let longest = tables.iter().map(StandingsTable::length).max().unwrap_or_default();
    let pager = rank_pager(context.l, path, longest, choice.page);
    tables.retain(|table| pager.shown.start == 0 || table.length() > pager.shown.start);
    for table in &mut tables {
        table.keep_rows(pager.shown.clone());
        table.names_tie_breaks = why;
    }
    let seasons = match context.viewer.organiser() {
        Some(by) => seasons::with_event(&app, &by, state.tournament.event_id).await?,
        None => Vec::new(),
    };
    context.show(&StandingsPage {
        context: &context,
        state,
        tables,
        earlier,
        after,
        names_tie_breaks: why,
        pager,
        group_pager,
        seasons,
    })
}
