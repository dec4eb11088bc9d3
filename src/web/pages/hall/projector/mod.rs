//! The full-screen view for the hall. It is one page of slides, which a script shows in turn.

mod slides;

use askama::Template;
use axum::extract::{RawQuery, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::line::{Next, next_in};
use super::parts::qr::Qr;
use super::parts::round_clock::RoundClockFace;
use crate::app::events::event;
use crate::app::{App, EventView, Result, TournamentView};
use crate::text::t;
use crate::tournament::{TournamentId, Visibility};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::rank;
use crate::web::pages::play::tables;
use crate::web::pages::shared::words::word;
use crate::web::paths;
use slides::{Content, Slide};

/// The footer has room to name the players of so many matches that wait.
const NEXT_MATCHES: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Choice {
    /// If none is chosen, all categories are shown.
    category: Vec<TournamentId>,
    /// Whole names are shown as far as the viewer may see them. The hall is a public place, so otherwise they are as a
    /// visitor sees them.
    full_names: bool,
    /// The standings have only so many places. Without a number, or with 0, they are whole.
    top: usize,
}

#[derive(Template)]
#[template(path = "hall/projector.html")]
struct ProjectorPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    slides: Vec<Slide<'a>>,
    /// There is no clock once the categories shown are finished, nor in a queue, where each match has its own.
    clock: Option<RoundClockFace>,
    /// These are the next to be called in a queue.
    next: Vec<Next>,
    closing: Option<String>,
    code: Option<&'a Qr>,
}

pub async fn show(
    paths::Projector(id): paths::Projector,
    State(app): State<App>,
    context: PageContext,
    RawQuery(query): RawQuery,
) -> Result<Response> {
    let l = context.l;
    let event = &event::load(&app, context.viewer, id).await?;
    let choice: Choice = serde_html_form::from_str(&query.unwrap_or_default()).unwrap_or_default();
    let is_chosen =
        |category: &&TournamentView| choice.category.is_empty() || choice.category.contains(&category.tournament.id);
    let shown = |category: &TournamentView| {
        if choice.full_names { category.clone().with_public_full_names() } else { category.clone().for_visitors() }
    };
    let chosen: Vec<TournamentView> = event.categories.iter().filter(is_chosen).map(shown).collect();
    let origin = context.origin(&app).await?.filter(|_| event.visibility != Visibility::Private);
    let code = Qr::to(origin.as_deref(), paths::ShortFind(id));

    let mut slides = slides::of_queue(l, event, &chosen);
    for category in &chosen {
        slides.extend(slides::of_category(l, category, (choice.top > 0).then_some(choice.top))?);
    }
    // A ranking over all categories would contradict the trophies that the event really gives.
    let has_trophies = !event.arrangements.trophies.is_empty();
    slides.extend(if has_trophies { slides::of_trophies(l, event) } else { slides::of_teams(l, event) });
    if let Some(code) = code.as_ref().filter(|_| slides.is_empty() || event.progress().decided == 0) {
        slides.push(Slide { title: event.name(), subject: t!(l, "find"), content: Content::Code(code) });
    }
    if slides.is_empty() {
        slides.push(Slide { title: event.name(), subject: String::new(), content: Content::NotDrawn });
    }
    let has_clock = !TournamentView::are_finished(&chosen) && !event.is_queued();
    let clock = has_clock.then(|| RoundClockFace::new(l, event, &chosen));
    let mut next = next_in(event, &chosen);
    next.truncate(if next.iter().any(|each| each.subject.is_some()) { NEXT_MATCHES } else { 2 * NEXT_MATCHES });
    let closing = chosen.iter().find_map(|category| tables::closing(l, category));
    context.show(&ProjectorPage { context: &context, event, slides, clock, next, closing, code: code.as_ref() })
}
