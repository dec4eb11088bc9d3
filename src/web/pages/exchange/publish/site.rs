//! An event's results as one HTML file that needs no other, and no server.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Query, State};
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse, Response};
use serde::Deserialize;

pub use super::rankings::Extent;
use super::rankings::{self, Ranking, has_places};
use crate::app::exchange::publication::{self, Publication};
use crate::app::{App, Error, MatchRecord, Organiser, Result, TournamentView, Viewer, run_blocking};
use crate::game::{Position, Turn, Variant, replay_recorded};
use crate::referee::{Leg, Settings, Side};
use crate::text::phrases::Named;
use crate::text::{Language, formats, t, verdicts};
use crate::tournament::{EntryId, EventId, Match, MatchId};
use crate::web::http::assets;
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::board::BoardDiagram;
use crate::web::pages::play::parts::chart::Chart;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::play::parts::round::RoundView;
use crate::web::pages::play::parts::standings::{Names, StandingsTable};
use crate::web::pages::play::parts::story::Story;
use crate::web::pages::shared::replies::attachment;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// The file has its styles and its script in it, and may fetch nothing. It says so itself, wherever it is uploaded.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

#[derive(Template)]
#[template(path = "exchange/publish/site.html")]
struct Site<'a> {
    l: Language,
    name: &'a str,
    occasion: String,
    trophies: Vec<Ranking>,
    categories: Vec<Category<'a>>,
}

struct Category<'a> {
    state: &'a TournamentView,
    tables: Vec<StandingsTable<'a>>,
    charts: Vec<Chart>,
    rounds: Vec<Round>,
}

struct Round {
    name: String,
    matches: Vec<Told>,
    /// This says who had no match.
    resting: Option<String>,
}

/// A match, with all that is told of it.
struct Told {
    card: MatchCard,
    result: Option<String>,
    story: Option<Story>,
    games: Vec<Game>,
}

/// A verified game, in the program's own notation. What was typed may hold names, and is never published.
struct Game {
    leg: Leg,
    variant: Variant,
    starter: Side,
    turns: String,
}

fn anchor(id: MatchId) -> String {
    format!("#m{id}")
}

impl<'a> Category<'a> {
    /// Where only the top places are published, nobody else is named. So there is no chart, and only the matches
    /// among those players.
    fn new(l: Language, state: &'a TournamentView, publication: &Publication, extent: Extent) -> Result<Self> {
        let mut tables =
            if extent.top().is_some() { vec![StandingsTable::new(l, state)] } else { StandingsTable::all(l, state) };
        for table in &mut tables {
            table.names = Names::Plain;
            if let Some(top) = extent.top() {
                table.keep_top(top);
            }
        }
        let named: Option<HashSet<EntryId>> = extent.top().map(|_| tables[0].entries().collect());
        let is_shown = |each: &&Match| {
            let is_among = |named: &HashSet<EntryId>| {
                each.players().is_some_and(|pair| Side::BOTH.iter().all(|&side| named.contains(&pair[side])))
            };
            each.is_due() && !each.is_placeholder() && named.as_ref().is_none_or(is_among)
        };
        let told = |each: &Match| Told::new(l, state, each, publication.records.get(&each.id));
        let round = |round: RoundView| Round {
            matches: round.matches.iter().filter(is_shown).map(told).collect(),
            resting: round.resting(l, state).filter(|_| named.is_none()),
            name: if state.format().has_rounds() { round.name } else { t!(l, "matches-all") },
        };
        let mut rounds: Vec<Round> =
            RoundView::all(l, state).into_iter().map(round).filter(|round| !round.matches.is_empty()).collect();
        // Whoever opens a ladder's file looks for the last evening.
        if state.format().plays_by_evenings() {
            rounds.reverse();
        }
        let mut charts = Vec::new();
        if named.is_none() {
            charts = Chart::trees(l, state, anchor)?;
            charts.extend(Chart::race(l, state)?);
        }
        Ok(Self { state, tables, charts, rounds })
    }
}

impl Told {
    fn new(l: Language, state: &TournamentView, of: &Match, record: Option<&MatchRecord>) -> Self {
        let card = MatchCard::new(l, state, of);
        Self {
            result: record.and_then(|record| Some(verdicts::ruling(l, of.ruling?, &record.names()?))),
            story: record.and_then(|record| Story::of(l, record)).filter(|story| !story.rungs.is_empty()),
            games: record.filter(|_| card.verified).map(games).unwrap_or_default(),
            card,
        }
    }
}

fn games(record: &MatchRecord) -> Vec<Game> {
    let Some(judged) = &record.judged else { return Vec::new() };
    let games = judged.report.games().filter_map(|(leg, game)| {
        let mut turns = Vec::new();
        replay_recorded(judged.settings.rules(leg), game.move_list()?, |turn: Turn, _: &Position| {
            turns.push(turn.to_string());
        })
        .ok()?;
        Some(Game { leg, variant: judged.settings.variant, starter: record.starter(leg)?, turns: turns.join(" ") })
    });
    games.collect()
}

impl Site<'_> {
    /// Returns the empty board of each variant that has a game to replay.
    fn boards(&self) -> Vec<(Variant, BoardDiagram)> {
        let games = || {
            self.categories
                .iter()
                .flat_map(|each| &each.rounds)
                .flat_map(|round| &round.matches)
                .flat_map(|told| &told.games)
        };
        let board = |variant| {
            let rules = Settings { variant, ..Settings::default() }.rules(Leg::Game);
            (variant, BoardDiagram::new(self.l, &Position::new(rules), Side::Light))
        };
        [Variant::Nine, Variant::Twelve]
            .into_iter()
            .filter(|&variant| games().any(|game| game.variant == variant))
            .map(board)
            .collect()
    }
}

/// Returns the event's name and the file.
async fn make(app: &App, viewer: Viewer, l: Language, id: EventId, extent: Extent) -> Result<(String, String)> {
    let publication = publication::load(app, viewer, id).await?;
    run_blocking(move || {
        let event = &publication.event;
        let shown = event
            .categories
            .iter()
            .filter(|each| if extent.top().is_some() { has_places(each) } else { each.schedule.is_drawn() });
        let trophies = event.contests().into_iter().map(|(_, contest)| Ranking::of_trophy(l, &contest, extent));
        let site = Site {
            l,
            name: event.name(),
            occasion: rankings::occasion(l, event),
            trophies: trophies.filter(|ranking| !ranking.rows.is_empty()).collect(),
            categories: shown.map(|each| Category::new(l, each, &publication, extent)).collect::<Result<_>>()?,
        };
        // The templates' indents would be a third of the file.
        let html = site.render().map_err(Error::internal)?;
        let lines: Vec<&str> = html.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        Ok((event.name().to_owned(), lines.join("\n")))
    })
    .await?
}

/// Answers with the file as a page, which the program's own pages may show in a frame.
pub async fn page(app: &App, viewer: Viewer, l: Language, id: EventId, extent: Extent) -> Result<Response> {
    let (_, html) = make(app, viewer, l, id, extent).await?;
    Ok(([(CONTENT_SECURITY_POLICY, format!("{POLICY}; frame-ancestors 'self'"))], Html(html)).into_response())
}

#[derive(Deserialize)]
pub struct Delivery {
    #[serde(default)]
    download: bool,
}

pub async fn show(
    paths::Site(id): paths::Site,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(extent): Query<Extent>,
    Query(Delivery { download }): Query<Delivery>,
) -> Result<Response> {
    if !download {
        return page(&app, by.into(), context.l, id, extent).await;
    }
    let (name, html) = make(&app, by.into(), context.l, id, extent).await?;
    Ok(attachment(&name, "html", "text/html; charset=utf-8", html))
}
