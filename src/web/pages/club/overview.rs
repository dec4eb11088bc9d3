//! A club's own page: its ladders, its seasons and its members' ratings.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use chrono::Local;
use serde::Deserialize;

use super::parts::ladder_panel::LadderPanel;
use super::parts::narrower::{Narrower, NarrowingQuery};
use super::parts::rating_lists::{self, Scope};
use crate::app::club::clubs::{self, Club, ClubView};
use crate::app::club::ladders::{self, NewLadder};
use crate::app::club::narrowing::{self, Narrowing};
use crate::app::club::seasons::{self, Season, school_year_name};
use crate::app::{App, Field, Organiser, Result, TournamentView};
use crate::game::Variant;
use crate::text::{Language, t};
use crate::tournament::{SeasonId, Visibility};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::lists::{Lists, Output};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Template)]
#[template(path = "club/overview.html")]
struct OverviewPage<'a> {
    context: &'a PageContext,
    club: &'a Club,
    running: Vec<LadderPanel<'a>>,
    /// These ladders have been ended, the latest first.
    ended: Vec<&'a TournamentView>,
    seasons: Vec<(SeasonId, Season)>,
    lists: Lists<'a>,
    narrower: Narrower,
}

impl OverviewPage<'_> {
    fn tab(&self) -> paths::ClubHome {
        paths::ClubHome(self.club.id)
    }

    fn usual_variant(&self) -> Variant {
        self.ended.first().map(|last| last.variant()).unwrap_or_default()
    }
}

/// Names a club's ladder after the school year.
pub fn ladder_name(l: Language, club: &str) -> String {
    t!(l, "ladder-name", club = club, year = school_year_name(Local::now().date_naive()))
}

pub async fn show(
    paths::ClubHome(id): paths::ClubHome,
    State(app): State<App>,
    context: PageContext,
    Query(output): Query<Output>,
    Query(wanted): Query<NarrowingQuery>,
) -> Result<Response> {
    let ClubView { club, members } = &clubs::load(&app, context.viewer, id).await?;
    let selection = narrowing::select(&app, context.viewer, Narrowing { club: Some(id), ..wanted.into() }).await?;
    let (lists, narrower) = rating_lists::load(&app, &context, Scope::Members(members), selection).await?;
    if let Some(reply) = lists.off_screen(&output) {
        return reply;
    }
    let ladders = ladders::of_club(&app, context.viewer, id).await?;
    let (running, ended): (Vec<_>, Vec<_>) = ladders.iter().partition(|ladder| ladder.tournament.takes_evenings());
    let running = running.into_iter().map(|ladder| LadderPanel::new(&context, ladder, &[])).collect();
    let mut seasons = seasons::list(&app, context.viewer).await?;
    seasons.retain(|(_, season)| season.intake.is_some_and(|intake| intake.club == id));
    context.show(&OverviewPage { context: &context, club, running, ended, seasons, lists, narrower })
}

#[derive(Deserialize)]
pub struct LadderForm {
    #[serde(default)]
    name: String,
    #[serde(default)]
    variant: Variant,
}

pub async fn begin_ladder(
    paths::NewLadder(id): paths::NewLadder,
    State(app): State<App>,
    by: Organiser,
    Posted((LadderForm { name, variant },)): Posted<(LadderForm,)>,
) -> Result<Response> {
    Ok(redirect(paths::Evening(ladders::begin(&app, &by, id, &NewLadder { name, variant, tables: None }).await?)))
}
