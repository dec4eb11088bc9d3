//! Every category at a glance: its round, the matches still out, and its next step.

use std::collections::BTreeSet;

use askama::Template;
use axum::Form;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::parts::estimate;
use super::parts::next_step::next_step;
use crate::app::events::{draws, event};
use crate::app::hall::slips;
use crate::app::{App, DrawScope, Error, EventView, Organiser, Result, TournamentView, play};
use crate::text::{rounds, t};
use crate::tournament::seating::TableDemand;
use crate::tournament::{Entrant, NextStep, Progress, Seeding, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::messages;
use crate::web::pages::play::parts::incidents::repeated_warnings;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::play::parts::objections::Objections;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;

/// More matches than this are only counted.
const MOST_LISTED: usize = 6;

#[derive(Template)]
#[template(path = "events/categories.html")]
struct CategoriesPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    /// Reports from slips that wait.
    claims: usize,
    /// These objections are open.
    objections: Objections<'a>,
    warnings: Option<String>,
}

/// The round that a category is in.
struct Playing {
    name: String,
    progress: Progress,
    out: Vec<MatchCard>,
}

impl CategoriesPage<'_> {
    const TAB: EventTab = EventTab::Categories;

    fn playing(&self, of: &TournamentView) -> Option<Playing> {
        let l = self.context.l;
        let current = of.schedule.current_round();
        let (_, matches) = of.schedule.rounds().find(|&(round, _)| round == current)?;
        // A queue may have called matches of later rounds, and those at the tables come first.
        let running = of.schedule.matches().iter().filter(|each| of.is_queued() && each.is_running());
        let others = matches
            .iter()
            .filter(|each| each.awaits_result() && !each.is_placeholder() && !(of.is_queued() && each.is_running()));
        let out = running.chain(others).map(|each| MatchCard::new(l, of, each));
        Some(Playing {
            name: rounds::round(l, &of.schedule, current),
            progress: Progress::of(matches),
            out: out.collect(),
        })
    }

    fn ready(&self) -> usize {
        self.event.categories.iter().filter(|category| category.next() == NextStep::Draw).count()
    }

    fn to_pair(&self) -> usize {
        self.event.categories.iter().filter(|category| category.round_to_pair().is_some()).count()
    }

    /// Estimates the length of the day, until play begins.
    fn estimate(&self) -> Option<String> {
        let demands = (self.event.progress().decided == 0).then(|| self.event.demands())?;
        (demands.iter().map(TableDemand::tables).sum::<usize>() > 0)
            .then(|| estimate::of_day(self.context.l, &demands, self.event.tables))
    }

    /// Returns the pupils who are in more than one of the categories that are not finished.
    fn doubled(&self) -> Option<String> {
        let entrants = self
            .event
            .categories
            .iter()
            .filter(|category| !category.is_finished())
            .flat_map(|category| category.entrants());
        let mut seen = BTreeSet::new();
        let twice =
            entrants.filter(|entrant| entrant.attendance.departure.is_none() && !seen.insert(entrant.player.id));
        let names: Vec<String> = twice.map(Entrant::label).collect();
        (!names.is_empty()).then(|| t!(self.context.l, "event-doubled", names = names.join(", ")))
    }

    /// Returns why a category that is otherwise ready cannot be drawn.
    fn obstacle(&self, of: &TournamentView) -> Option<String> {
        let error = of.format().check(of.expected()).err().filter(|_| of.next() == NextStep::Draw)?;
        Some(messages::error(self.context.l, &Error::Draw(error), None))
    }
}

/// Whether a category waits for the organiser. One that was called off does not.
fn is_urgent(category: &TournamentView) -> bool {
    match category.next() {
        NextStep::Results | NextStep::Nothing => false,
        NextStep::Players => category.missing() == 0,
        NextStep::CheckIn | NextStep::Draw | NextStep::Pairing(_) | NextStep::Attendance | NextStep::Finals => true,
    }
}

/// Writes numbers as ranges, such as `1–5, 12`.
fn ranges(numbers: &BTreeSet<u32>) -> String {
    let numbers: Vec<u32> = numbers.iter().copied().collect();
    let range =
        |run: &[u32]| if let [first, .., last] = run { format!("{first}–{last}") } else { run[0].to_string() };
    numbers.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(", ")
}

pub async fn show(paths::Event(id): paths::Event, State(app): State<App>, context: PageContext) -> Result<Response> {
    let event = &event::load(&app, context.viewer, id).await?;
    let (claims, mut cases) = match event.access.duty() {
        Some(duty) => {
            (slips::claims(&app, duty).await?.len(), play::objections::list(&app, duty, &event.categories).await?)
        }
        None => (0, Vec::new()),
    };
    cases.retain(|case| case.objection.decision.is_none());
    let warnings = repeated_warnings(&app, context.l, &event.categories).await?;
    context.show(&CategoriesPage {
        context: &context,
        event,
        claims,
        objections: Objections { l: context.l, cases },
        warnings,
    })
}

#[derive(Deserialize)]
pub struct DrawForm {
    #[serde(default)]
    seeding: Seeding,
    only: Option<TournamentId>,
    #[serde(default)]
    without_the_missing: bool,
}

pub async fn draw(
    paths::DrawEvent(id): paths::DrawEvent,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<DrawForm>,
) -> Result<Response> {
    let all = if form.without_the_missing { DrawScope::Present } else { DrawScope::Ready };
    match draws::draw_event(&app, &by, id, form.only.map_or(all, DrawScope::Only), form.seeding).await {
        Ok(()) => Ok(redirect(paths::Event(id))),
        Err(error) => show(paths::Event(id), State(app), context.failed(error)?).await,
    }
}

pub async fn pair(
    paths::PairEvent(id): paths::PairEvent,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    match play::rounds::pair_event(&app, &by, id).await {
        Ok(None) => Ok(redirect(paths::Event(id))),
        Ok(Some(category)) => Ok(redirect(paths::Pairing(category))),
        Err(error) => show(paths::Event(id), State(app), context.failed(error)?).await,
    }
}
