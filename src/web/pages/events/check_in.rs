//! Ticking off who has come, before the draw.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::schools::{delegations, lists, rolls};
use crate::app::events::{attendance, draws, event};
use crate::app::{App, Error, EventView, Official, Result, Search, TournamentView};
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::categories::delegation::{Member, Roll};
use crate::tournament::{Entrant, PlayerId, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/check_in.html")]
struct CheckInPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    search: &'a Search,
    /// The pupils can be listed by school.
    has_schools: bool,
    /// These are the schools, where the pupils are listed so.
    rolls: Vec<Roll<'a>>,
}

impl CheckInPage<'_> {
    const TAB: EventTab = EventTab::CheckIn;

    fn found<'o>(&self, within: &'o TournamentView) -> Vec<&'o Entrant> {
        let mut found = within.find(self.search);
        found.sort_by(|a, b| compare(&a.player.details.name, &b.player.details.name));
        found
    }

    /// Returns a school's pupils by name, in each category that has no draw yet.
    fn groups<'r>(&self, roll: &'r Roll) -> Vec<(&TournamentView, Vec<&'r Entrant>)> {
        let group = |category: &TournamentView| {
            let own = roll.playing().filter(|member| member.category_id() == Some(category.tournament.id));
            let mut own: Vec<&Entrant> = own.filter_map(|member| member.entrant).collect();
            own.sort_by(|a, b| compare(&a.player.details.name, &b.player.details.name));
            own
        };
        let undrawn = self.event.categories.iter().filter(|category| !category.schedule.is_drawn());
        undrawn.map(|category| (category, group(category))).filter(|(_, own)| !own.is_empty()).collect()
    }

    fn has_found_nobody(&self) -> bool {
        self.event.categories.iter().all(|category| category.find(self.search).is_empty())
    }
}

/// Names a pupil within their school, where a namesake from another needs no telling apart.
fn name_among(entrant: &Entrant, schoolmates: &[&Entrant]) -> String {
    let name = &entrant.player.details.name;
    if schoolmates.iter().filter(|each| each.player.details.name == *name).count() > 1 {
        entrant.label()
    } else {
        name.clone()
    }
}

fn is_to_come(member: &Member) -> bool {
    member.category.is_some_and(|category| !category.schedule.is_drawn())
}

/// Counts a school's pupils who are checked in, and all who are to be.
fn turnout(roll: &Roll) -> (usize, usize) {
    let entrants = || roll.playing().filter(|member| is_to_come(member)).filter_map(|member| member.entrant);
    (entrants().filter(|entrant| entrant.is_checked_in()).count(), entrants().count())
}

/// Returns the page where someone who is not on the list is added.
fn way_in(category: &TournamentView) -> String {
    let id = category.tournament.id;
    if category.schedule.is_drawn() {
        format!("{}?repair=latecomer", paths::Repairs(id))
    } else {
        paths::Entries(id).to_string()
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct View {
    /// The pupils are listed by category, also where they come from several schools.
    by_category: bool,
}

pub async fn show(
    paths::CheckIn(id): paths::CheckIn,
    State(app): State<App>,
    by: Official,
    context: PageContext,
    search: Search,
    Query(view): Query<View>,
) -> Result<Response> {
    let event = &event::load_own(&app, by, id).await?;
    let delegations = delegations(&app, event.access.require()?).await?;
    let mut rolls = rolls(event, &delegations);
    rolls.retain(|roll| roll.playing().any(is_to_come));
    let has_schools =
        rolls.iter().filter(|roll| !roll.school.is_empty()).count() > 1 || event.takes_entries() && !rolls.is_empty();
    if !has_schools || view.by_category || !search.q.is_empty() {
        rolls.clear();
    }
    context.show(&CheckInPage { context: &context, event, search: &search, has_schools, rolls })
}

/// This form ticks or unticks a player or a whole school, or lets a reserve step in. If it names none of those, the
/// category is drawn.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tick {
    category: Option<TournamentId>,
    came: Option<PlayerId>,
    did_not: Option<PlayerId>,
    school_came: Option<String>,
    school_did_not: Option<String>,
    reserve: Option<PlayerId>,
    instead_of: Option<PlayerId>,
    by_category: bool,
}

pub async fn submit(
    paths::CheckIn(id): paths::CheckIn,
    State(app): State<App>,
    by: Official,
    context: PageContext,
    Form(tick): Form<Tick>,
) -> Result<Response> {
    let view = View { by_category: tick.by_category };
    let done = async {
        if let Some(school) = tick.school_came.as_ref().or(tick.school_did_not.as_ref()) {
            attendance::check_in_school(&app, by, id, school, tick.school_came.is_some()).await?;
        } else if let Some((reserve, missing)) = tick.reserve.zip(tick.instead_of) {
            lists::step_in(&app, by, id, reserve, missing).await?;
        } else if let Some((category, player)) = tick.category.zip(tick.came.or(tick.did_not)) {
            attendance::check_in(&app, by, category, player, tick.came.is_some()).await?;
        } else {
            let organiser = by.organiser().ok_or(Error::Forbidden)?;
            draws::draw_those_present(&app, &organiser, tick.category.ok_or(Error::NotFound)?).await?;
            return Ok(paths::Event(id).to_string());
        }
        Ok(format!("{}{}", paths::CheckIn(id), if view.by_category { "?by_category=true" } else { "" }))
    };
    match done.await {
        Ok(next) => Ok(redirect(next)),
        Err(error) => {
            show(paths::CheckIn(id), State(app), by, context.failed(error)?, Search::default(), Query(view)).await
        }
    }
}
