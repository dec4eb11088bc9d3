//! Schools or classes, ranked by their best players.

use std::collections::BTreeMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};

use crate::app::events::event;
use crate::app::{App, EventView, Result, TournamentView};
use crate::text::phrases::{self, Named};
use crate::text::{Language, t};
use crate::tournament::ranking::totals::{self, Measure};
use crate::tournament::{PlayerDetails, PlayerId, Score, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::shared_rank;
use crate::web::pages::shared::listing::Listing;
use crate::web::pages::shared::lists::{Lists, Output};
use crate::web::pages::shared::tabs::EventTab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Team {
    School,
    Class,
}

impl Team {
    /// What is equal for teammates, and the team's name.
    fn of(self, player: &PlayerDetails) -> Option<([Option<String>; 2], String)> {
        Some(match self {
            Self::School => ([player.school_key(), None], player.school.clone()?),
            Self::Class => ([player.school_key(), Some(player.class.clone()?)], player.affiliation()),
        })
    }

    fn name(self, l: Language) -> String {
        match self {
            Self::School => t!(l, "teams-school"),
            Self::Class => t!(l, "field-class"),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// Without a choice, schools where there are several.
    team: Option<Team>,
    best: String,
    measure: Measure,
    /// Blank for all.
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
    // Someone who plays in two categories counts once, with the better result.
    let mut best_of_each: BTreeMap<PlayerId, (&PlayerDetails, Score)> = BTreeMap::new();
    for category in categories {
        for (row, worth) in measure.worth(&category.standings()) {
            let player = &category.entrant(row.entry).player;
            let (_, best) = best_of_each.entry(player.id).or_insert((&player.details, worth));
            *best = worth.max(*best);
        }
    }
    let results = best_of_each
        .into_values()
        .filter_map(|(player, worth)| team.of(player).map(|(key, name)| (key, (name, &player.name), worth)));
    let mut listing =
        Listing::new(l, t!(l, "event-teams"), [t!(l, "rank"), team.name(l), t!(l, "total"), t!(l, "teams-counted")]);
    for total in totals::totals(results, Some(best)) {
        let counted =
            total.results[..total.counted].iter().map(|((_, name), worth)| format!("{name} ({})", l.score(*worth)));
        let (rank, name) = (shared_rank(total.rank, total.shared), total.results[0].0.0.clone());
        listing.push([rank.into(), name.into(), total.sum.into(), counted.collect::<Vec<_>>().join(", ").into()], None);
    }
    listing
}

pub async fn show(
    paths::Teams(id): paths::Teams,
    State(app): State<App>,
    context: PageContext,
    Query(terms): Query<Terms>,
    Query(output): Query<Output>,
) -> Result<Response> {
    let (l, event) = (context.l, &event::load(&app, context.viewer, id).await?);
    let (best, measure) = (terms.best.trim().parse::<usize>().unwrap_or(3).max(1), terms.measure);
    let category = terms.category.parse().ok().map(TournamentId);
    let chosen: Vec<&TournamentView> =
        event.categories.iter().filter(|each| category.is_none_or(|id| each.tournament.id == id)).collect();
    let mut schools =
        chosen.iter().flat_map(|each| each.entrants()).filter_map(|entrant| entrant.player.details.school_key());
    let has_several = schools.next().is_some_and(|first| schools.any(|other| other != first));
    let team = terms.team.unwrap_or(if has_several { Team::School } else { Team::Class });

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
            has_terms: terms.team.is_some(),
            lists,
        })
    })
}
