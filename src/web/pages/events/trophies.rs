//! Trophies: the best schools or classes over any of an event's categories.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::teams::listing;
use crate::app::events::{arrangements, event};
use crate::app::{App, EventView, Field, Organiser, Result};
use crate::text::phrases::{self, Named};
use crate::text::{Language, t};
use crate::tournament::categories::Contest;
use crate::tournament::ranking::teams::{Team, Trophy};
use crate::tournament::ranking::totals::Measure;
use crate::tournament::{EventId, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::forms::{Posted, number};
use crate::web::pages::shared::listing::Listing;
use crate::web::pages::shared::lists::{Lists, Output};
use crate::web::pages::shared::tabs::EventTab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

const USUAL_PLACES: usize = 3;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct TrophyForm {
    /// A trophy without a number is new.
    number: Option<u32>,
    name: String,
    category: Vec<TournamentId>,
    team: Option<Team>,
    best: String,
    measure: Measure,
    places: String,
    remove: bool,
}

impl TrophyForm {
    fn of(number: Option<u32>, trophy: Trophy) -> Self {
        let Trophy { name, categories, team, best, measure, places } = trophy;
        Self {
            number,
            name,
            category: categories,
            team: Some(team),
            best: best.to_string(),
            measure,
            places: places.to_string(),
            remove: false,
        }
    }

    fn read(&self) -> Result<Trophy> {
        Ok(Trophy {
            name: self.name.clone(),
            categories: self.category.clone(),
            team: self.team.unwrap_or(Team::School),
            best: number(&self.best, Field::BestResults)?.unwrap_or(Team::USUAL_BEST),
            measure: self.measure,
            places: number(&self.places, Field::Places)?.unwrap_or(USUAL_PLACES),
        })
    }
}

#[derive(Template)]
#[template(path = "events/trophies.html")]
struct TrophiesPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    contests: Vec<(u32, Contest<'a>)>,
    /// This has a listing for each contest.
    lists: Lists<'a>,
    /// A refused form is shown again as it was typed.
    refused: Option<TrophyForm>,
}

impl TrophiesPage<'_> {
    const TAB: EventTab = EventTab::Trophies;

    fn is_refused(&self, number: Option<u32>) -> bool {
        self.refused.as_ref().is_some_and(|form| form.number == number)
    }

    /// Returns the form for the trophy of this number, or for a new one.
    fn form(&self, number: Option<u32>) -> TrophyForm {
        let entrants = self.event.categories.iter().flat_map(|category| category.entrants());
        let team = if self.event.takes_entries() {
            Team::School
        } else {
            Team::suggested(entrants.map(|each| &each.player.details))
        };
        let new = Trophy {
            name: String::new(),
            categories: Vec::new(),
            team,
            best: Team::USUAL_BEST,
            measure: Measure::default(),
            places: USUAL_PLACES,
        };
        let stored = number.and_then(|number| self.event.arrangements.trophies.get(&number).cloned());
        self.refused
            .clone()
            .filter(|_| self.is_refused(number))
            .unwrap_or_else(|| TrophyForm::of(number, stored.unwrap_or(new)))
    }

    fn has_winners(&self) -> bool {
        self.contests.iter().any(|(_, contest)| contest.is_decided())
    }
}

fn ranked(l: Language, contest: &Contest) -> Listing {
    let trophy = contest.trophy;
    let is_provisional = !contest.is_decided() && !contest.ranking.is_empty();
    let title = if is_provisional { t!(l, "provisional", name = trophy.name) } else { trophy.name.clone() };
    let names: Vec<&str> = contest.categories.iter().map(|category| category.tournament.setup.name.as_str()).collect();
    let mut listing = listing(l, title, trophy.team, &contest.ranking);
    let method = [t!(l, "teams-note", count = trophy.best), phrases::measure_meaning(l, trophy.measure)];
    listing.legend = format!("{}. {}", names.join(", "), method.join(" "));
    listing
}

async fn page(
    app: &App,
    context: &PageContext,
    id: EventId,
    output: &Output,
    refused: Option<TrophyForm>,
) -> Result<Response> {
    let event = &event::load(app, context.viewer, id).await?;
    let contests = event.contests();
    let lists = Lists {
        context,
        name: super::dated(context.l, event),
        subject: t!(context.l, "trophies"),
        note: String::new(),
        listings: contests.iter().map(|(_, contest)| ranked(context.l, contest)).collect(),
    };
    lists.off_screen(output).unwrap_or_else(|| context.show(&TrophiesPage { context, event, contests, lists, refused }))
}

pub async fn show(
    paths::Trophies(id): paths::Trophies,
    State(app): State<App>,
    context: PageContext,
    Query(output): Query<Output>,
) -> Result<Response> {
    page(&app, &context, id, &output, None).await
}

pub async fn save(
    paths::Trophies(id): paths::Trophies,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(TrophyForm,)>,
) -> Result<Response> {
    let saved = async {
        match form.number.filter(|_| form.remove) {
            Some(number) => arrangements::remove_trophy(&app, &by, id, number).await.map(|()| Notice::Gone),
            None => arrangements::save_trophy(&app, &by, id, form.number, form.read()?).await.map(|()| Notice::Saved),
        }
    };
    match saved.await {
        Ok(notice) => Ok(notice.at(paths::Trophies(id))),
        Err(error) => page(&app, &context.failed(error)?, id, &Output::default(), Some(form)).await,
    }
}
