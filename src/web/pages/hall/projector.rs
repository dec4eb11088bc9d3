//! The full-screen view for the hall. It is one page of slides, which a script shows in turn.

use askama::Template;
use axum::extract::{RawQuery, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::qr::Qr;
use super::parts::round_clock::RoundClockFace;
use crate::app::events::event;
use crate::app::{App, EventView, Result, TournamentView};
use crate::text::{Language, rounds, t};
use crate::tournament::{Standing, TournamentId, Visibility};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::chart::Chart;
use crate::web::pages::play::parts::round::{RoundView, Seating};
use crate::web::pages::play::parts::standings::{StandingsTable, rank};
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// A slide has two columns of eight.
const ROWS_ON_A_SLIDE: usize = 16;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Choice {
    /// If none is chosen, all categories are shown.
    category: Vec<TournamentId>,
    /// Whole names are shown as far as the viewer may see them. The hall is a public place, so otherwise they are as a
    /// visitor sees them.
    full_names: bool,
}

struct Slide<'a> {
    category: &'a TournamentView,
    subject: String,
    content: Content<'a>,
}

enum Content<'a> {
    Seatings(Vec<Seating>),
    Standings(Vec<Standing>),
    Tree(String),
    Podium(StandingsTable<'a>),
}

fn slides<'a>(l: Language, category: &'a TournamentView) -> Result<Vec<Slide<'a>>> {
    let mut slides = Vec::new();
    let mut add = |subject: &str, pages: Vec<Content<'a>>| {
        let count = pages.len();
        slides.extend(pages.into_iter().zip(1..).map(|(content, nth): (_, usize)| Slide {
            category,
            subject: if count > 1 { format!("{subject} ({nth}/{count})") } else { subject.to_owned() },
            content,
        }));
    };
    let whole = StandingsTable::new(l, category);
    if !whole.podium().is_empty() {
        let title = whole.title();
        add(&title, vec![Content::Podium(whole)]);
        add(&title, pages(&category.standings()).map(Content::Standings).collect());
        return Ok(slides);
    }
    let current =
        RoundView::all(l, category).into_iter().find(|round| round.number == category.schedule.current_round());
    if let Some(round) = current.filter(|_| !category.is_finished()) {
        add(
            &t!(l, "projector-tables", round = round.name),
            pages(&round.seatings(l, category)).map(Content::Seatings).collect(),
        );
    }
    for chart in Chart::screens(l, category)? {
        add(&chart.title, vec![Content::Tree(chart.html)]);
    }
    let has_table = category.schedule.has_results() && (!category.schedule.has_bracket() || category.is_finished());
    for table in category.current_standings().iter().filter(|_| has_table) {
        let group = table.first().and_then(|row| row.group).filter(|_| !category.schedule.has_bracket());
        add(
            &group.map_or_else(|| whole.title(), |number| rounds::group(l, number)),
            pages(table).map(Content::Standings).collect(),
        );
    }
    Ok(slides)
}

/// Cuts rows into pages of about equal length, so that the last is not nearly empty.
fn pages<T: Clone>(rows: &[T]) -> impl Iterator<Item = Vec<T>> {
    rows.chunks(rows.len().div_ceil(rows.len().div_ceil(ROWS_ON_A_SLIDE).max(1)).max(1)).map(Vec::from)
}

#[derive(Template)]
#[template(path = "hall/projector.html")]
struct ProjectorPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    slides: Vec<Slide<'a>>,
    is_over: bool,
    code: Option<Qr>,
}

pub async fn show(
    paths::Projector(id): paths::Projector,
    State(app): State<App>,
    context: PageContext,
    RawQuery(query): RawQuery,
) -> Result<Response> {
    let (event, choice): (_, Choice) = (
        &event::load(&app, context.viewer, id).await?,
        serde_html_form::from_str(&query.unwrap_or_default()).unwrap_or_default(),
    );
    let is_chosen =
        |category: &&TournamentView| choice.category.is_empty() || choice.category.contains(&category.tournament.id);
    let shown =
        |category: &TournamentView| if choice.full_names { category.clone() } else { category.clone().for_visitors() };
    let chosen: Vec<TournamentView> = event.categories.iter().filter(is_chosen).map(shown).collect();
    let slides = chosen
        .iter()
        .map(|category| slides(context.l, category))
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .flatten()
        .collect();
    let origin = context.origin(&app).await?.filter(|_| event.visibility != Visibility::Private);
    let code = Qr::to(origin.as_deref(), paths::Find(id));
    context.show(&ProjectorPage {
        context: &context,
        event,
        slides,
        is_over: TournamentView::are_finished(&chosen),
        code,
    })
}
