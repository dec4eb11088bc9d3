//! A season's table, and choosing the events that it adds up.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use chrono::Local;
use serde::Deserialize;

use super::parts::narrower::{Narrower, NarrowingQuery};
use super::parts::season_table::SeasonTable;
use crate::app::club::clubs::{self, Club};
use crate::app::club::narrowing;
use crate::app::club::seasons::{self, Intake, Season, school_year};
use crate::app::events::event::{self, Heading};
use crate::app::{App, Field, Organiser, Result};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::ranking::totals::Measure;
use crate::tournament::{ClubId, EventId, SeasonId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::forms::{self, Posted, blank_as_none};
use crate::web::pages::shared::lists::{Lists, Output};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SeasonForm {
    name: String,
    measure: Measure,
    /// A blank means that all results count.
    best: String,
    event: Vec<EventId>,
    /// The two days count only with a club.
    #[serde(deserialize_with = "blank_as_none")]
    club: Option<ClubId>,
    first_day: String,
    last_day: String,
}

impl SeasonForm {
    fn of(season: &Season) -> Self {
        let this_year = school_year(Local::now().date_naive());
        let (first_day, last_day) = season.intake.map_or(this_year, |intake| (intake.first_day, intake.last_day));
        Self {
            name: season.name.clone(),
            measure: season.measure,
            best: forms::typed(season.best),
            event: season.events.clone(),
            club: season.intake.map(|intake| intake.club),
            first_day: first_day.to_string(),
            last_day: last_day.to_string(),
        }
    }

    fn read(&self) -> Result<Season> {
        let best = forms::number(&self.best, Field::BestResults)?;
        let intake = match self.club {
            Some(club) => {
                Some(Intake { club, first_day: forms::date(&self.first_day)?, last_day: forms::date(&self.last_day)? })
            }
            None => None,
        };
        Ok(Season { name: self.name.clone(), measure: self.measure, best, events: self.event.clone(), intake })
    }
}

#[derive(Template)]
#[template(path = "club/season.html")]
struct SeasonPage<'a> {
    context: &'a PageContext,
    /// This is `None` for a new season.
    saved: Option<Saved<'a>>,
    form: SeasonForm,
    /// Only the organiser has events to choose from.
    events: Vec<Heading>,
    clubs: Vec<Club>,
}

struct Saved<'a> {
    id: SeasonId,
    season: &'a Season,
    table: SeasonTable<'a>,
    lists: Lists<'a>,
    narrower: Narrower,
}

impl SeasonPage<'_> {
    /// Returns the club that the season is saved with, and the days in which it takes in that club's events.
    fn intake(&self) -> Option<(&Club, String)> {
        let intake = self.saved.as_ref()?.season.intake?;
        let club = self.clubs.iter().find(|club| club.id == intake.club)?;
        Some((club, self.context.l.period((intake.first_day, intake.last_day))))
    }
}

async fn page(app: &App, context: &PageContext, saved: Option<Saved<'_>>, form: SeasonForm) -> Result<Response> {
    let events = match context.viewer.organiser() {
        Some(by) => event::headings(app, &by).await?,
        None => Vec::new(),
    };
    context.show(&SeasonPage { context, saved, form, events, clubs: clubs::list(app, context.viewer).await? })
}

/// Answers with a saved season in the medium that is asked for. A form that was refused is shown as it was `typed`.
async fn saved_page(
    app: &App,
    context: &PageContext,
    id: SeasonId,
    (output, wanted): (Output, NarrowingQuery),
    typed: Option<SeasonForm>,
) -> Result<Response> {
    let view = &seasons::load(app, context.viewer, id).await?;
    let entrants = view.events.iter().flat_map(|event| &event.categories).flat_map(|category| category.entrants());
    let selection = narrowing::select(app, context.viewer, wanted.into()).await?;
    let narrower = Narrower::new(context.l, selection, entrants.map(|entrant| &entrant.player));
    let table = SeasonTable::new(context, view, &narrower);
    let lists = table.lists(context, &narrower);
    if let Some(reply) = lists.off_screen(&output) {
        return reply;
    }
    let form = typed.unwrap_or_else(|| SeasonForm::of(&view.season));
    page(app, context, Some(Saved { id, season: &view.season, table, lists, narrower }), form).await
}

pub async fn blank(
    _: paths::NewSeason,
    State(app): State<App>,
    _: Organiser,
    context: PageContext,
    Query(NarrowingQuery { club, .. }): Query<NarrowingQuery>,
) -> Result<Response> {
    page(&app, &context, None, SeasonForm { club, ..SeasonForm::of(&Season::default()) }).await
}

pub async fn show(
    paths::Season(id): paths::Season,
    State(app): State<App>,
    context: PageContext,
    Query(output): Query<Output>,
    Query(wanted): Query<NarrowingQuery>,
) -> Result<Response> {
    saved_page(&app, &context, id, (output, wanted), None).await
}

pub async fn create(
    _: paths::NewSeason,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(SeasonForm,)>,
) -> Result<Response> {
    match async { seasons::save(&app, &by, None, &form.read()?).await }.await {
        Ok(id) => Ok(redirect(paths::Season(id))),
        Err(error) => page(&app, &context.failed(error)?, None, form).await,
    }
}

pub async fn save(
    paths::Season(id): paths::Season,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(SeasonForm,)>,
) -> Result<Response> {
    match async { seasons::save(&app, &by, Some(id), &form.read()?).await }.await {
        Ok(id) => Ok(redirect(paths::Season(id))),
        Err(error) => saved_page(&app, &context.failed(error)?, id, Default::default(), Some(form)).await,
    }
}

pub async fn delete(
    paths::DeleteSeason(id): paths::DeleteSeason,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    seasons::delete(&app, &by, id).await?;
    Ok(Notice::Gone.at(paths::Club))
}
