//! Schools or classes, ranked by their best players.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::event;
use crate::app::{App, EventView, Result, TournamentView};
use crate::text::phrases::{self, Named};
use crate::text::{Language, t};
use crate::tournament::TournamentId;
use crate::tournament::ranking::teams::Team;
use crate::tournament::ranking::totals::Measure;
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::shared_rank;
use crate::web::pages::shared::listing::Listing;
use crate::web::pages::shared::lists::{Lists, Output};
use crate::web::pages::shared::tabs::EventTab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TeamsQuery {
    /// Without a choice, the teams are schools where there are several.
    team: Option<Team>,
    best: String,
    measure: Measure,
    /// A blank means all categories.
    category: String,
}

#[derive(Template)]
#[template(path = "events/teams.html")]
struct TeamsPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    team: Team,
    best: usize,
    measure: Measure,
    category: Option<TournamentId>,
    /// The visitor has chosen the terms, so their form stays open.
    has_terms: bool,
    lists: Lists<'a>,
}

impl TeamsPage<'_> {
    const TAB: EventTab = EventTab::Teams;
}

fn listing(l: Language, categories: &[&TournamentView], team: Team, best: usize, measure: Measure) -> Listing {
    let mut listing =
        Listing::new(l, t!(l, "event-teams"), [t!(l, "rank"), team.name(l), t!(l, "total"), t!(l, "teams-counted")]);
    for total in team.rank(categories.iter().flat_map(|category| category.worths(measure)), best) {
        let counted = total.results[..total.counted]
            .iter()
            .map(|(player, worth)| format!("{} ({})", player.name, l.score(*worth)));
        let rank = shared_rank(total.rank, total.shared);
        let name = team.name_for(total.results[0].0);
        listing.push([rank.into(), name.into(), total.sum.into(), counted.collect::<Vec<_>>().join(", ").into()], None);
    }
    listing
}

pub async fn show(
    paths::Teams(id): paths::Teams,
    State(app): State<App>,
    context: PageContext,
    Query(query): Query<TeamsQuery>,
    Query(output): Query<Output>,
) -> Result<Response> {
    let l = context.l;
    let event = &event::load(&app, context.viewer, id).await?;
    let best = query.best.trim().parse::<usize>().unwrap_or(3).max(1);
    let measure = query.measure;
    let category = query.category.parse().ok().map(TournamentId);
    let chosen: Vec<&TournamentView> =
        event.categories.iter().filter(|each| category.is_none_or(|id| each.tournament.id == id)).collect();
    let players = chosen.iter().flat_map(|each| each.entrants()).map(|entrant| &entrant.player.details);
    let team = query.team.unwrap_or_else(|| Team::suggested(players));

    let mut notes: Vec<String> =
        category.and(chosen.first()).map(|only| format!("{}.", only.tournament.setup.name)).into_iter().collect();
    notes.extend([t!(l, "teams-note", count = best), phrases::measure_meaning(l, measure)]);
    notes.extend((!TournamentView::are_finished(chosen.iter().copied())).then(|| t!(l, "teams-provisional")));
    let played: Vec<&TournamentView> = chosen.into_iter().filter(|each| each.schedule.has_results()).collect();
    let listings =
        Some(listing(l, &played, team, best, measure)).into_iter().filter(|listing| !listing.is_empty()).collect();
    let lists = Lists {
        context: &context,
        name: super::dated(l, event),
        subject: t!(l, "event-teams"),
        note: notes.join(" "),
        listings,
    };
    lists.off_screen(&output).unwrap_or_else(|| {
        context.show(&TeamsPage {
            context: &context,
            event,
            team,
            best,
            measure,
            category,
            has_terms: query.team.is_some(),
            lists,
        })
    })
}
