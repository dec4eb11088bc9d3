//! Schools or classes, ranked by their best players.

use std::collections::BTreeSet;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::event;
use crate::app::{App, EventView, Result, TournamentView};
use crate::text::namesakes::labels;
use crate::text::phrases::{self, Named};
use crate::text::schools::alike;
use crate::text::{Language, t};
use crate::tournament::ranking::teams::Team;
use crate::tournament::ranking::totals::{Measure, Total};
use crate::tournament::{PlayerDetails, TournamentId};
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

    /// Lists the schools of the event that are likely another of its schools, each with that other.
    fn schools_alike(&self) -> Vec<(&str, &str)> {
        let entrants = self.event.categories.iter().flat_map(|category| category.entrants());
        alike(entrants.filter_map(|entrant| entrant.player.details.school.as_deref()).collect::<BTreeSet<_>>())
    }
}

/// Lists ranked teams, each with the players who count for it.
pub fn listing(l: Language, title: String, team: Team, totals: &[Total<&PlayerDetails>]) -> Listing {
    let mut listing = Listing::new(l, title, [t!(l, "rank"), team.name(l), t!(l, "total"), t!(l, "teams-counted")]);
    for total in totals {
        let (players, worths): (Vec<_>, Vec<_>) = total.results[..total.counted].iter().copied().unzip();
        let counted =
            labels(&players).into_iter().zip(worths).map(|(name, worth)| format!("{name} ({})", l.score(worth)));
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
    let best = query.best.trim().parse::<usize>().unwrap_or(Team::USUAL_BEST).max(1);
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
    let left_out = team.count_without(played.iter().flat_map(|each| each.worths(measure)).map(|(player, _)| player));
    notes.extend((left_out > 0).then(|| match team {
        Team::School => t!(l, "teams-no-school", count = left_out),
        Team::Class => t!(l, "teams-no-class", count = left_out),
    }));
    let totals = team.rank(played.iter().flat_map(|category| category.worths(measure)), best);
    let listings = Some(listing(l, t!(l, "event-teams"), team, &totals))
        .into_iter()
        .filter(|listing| !listing.is_empty())
        .collect();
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
