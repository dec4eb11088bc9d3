//! Sending the top finishers on to another event, as from class to school to district.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::RECENT;
use super::parts::event_form::EventForm;
use crate::app::events::{arrangements, event};
use crate::app::{App, Applicant, EventView, Field, Flaw, Organiser, Result, TournamentView};
use crate::text::t;
use crate::tournament::categories::turnout::unopposed;
use crate::tournament::categories::{Category, onward};
use crate::tournament::{EntryId, EventId, Standing, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::play::parts::standings::{departure, rank};
use crate::web::pages::shared::forms::{Posted, blank_as_none};
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OnwardForm {
    places: Option<usize>,
    /// The players are sent to this event, or to a new one if there is none.
    #[serde(deserialize_with = "blank_as_none")]
    to: Option<EventId>,
    /// Each category, and the name of the one that its players join, in two lists of the same order.
    from: Vec<TournamentId>,
    category: Vec<String>,
    entry: Vec<EntryId>,
}

impl OnwardForm {
    fn places(&self) -> usize {
        self.places.unwrap_or(3)
    }

    fn name_for<'a>(&'a self, of: &'a TournamentView) -> &'a str {
        let typed = self.from.iter().zip(&self.category).find(|&(&id, _)| id == of.tournament.id);
        typed.map_or(&of.tournament.setup.name, |(_, name)| name)
    }

    fn is_ticked(&self, row: &Standing) -> bool {
        if self.from.is_empty() { onward::qualifies(row, self.places()) } else { self.entry.contains(&row.entry) }
    }

    /// Returns those who are ticked, and the categories that they go to.
    fn read(&self, event: &EventView) -> Result<(Vec<Applicant>, Vec<Category>)> {
        let sources = event.categories.iter().map(|category| (&**category, self.name_for(category)));
        let (players, categories) = onward::plan(sources, &self.entry);
        if players.is_empty() {
            return Err(Field::Names.flaw(Flaw::Missing));
        }
        Ok((players.into_iter().cloned().map(Applicant::known).collect(), categories))
    }
}

#[derive(Template)]
#[template(path = "events/onward.html")]
struct OnwardPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    typed: OnwardForm,
    form: EventForm,
    /// These other events have a category without a draw.
    open: Vec<EventView>,
}

impl OnwardPage<'_> {
    const TAB: EventTab = EventTab::Onward;

    fn finished(&self) -> Vec<&TournamentView> {
        self.event
            .categories
            .iter()
            .filter(|category| category.is_finished() || unopposed(category).is_some())
            .collect()
    }

    fn candidates(&self, of: &TournamentView) -> Vec<Standing> {
        onward::candidates(of, self.typed.places())
    }

    fn is_tied_at_the_cut(&self, rows: &[Standing]) -> bool {
        onward::is_tied_at_the_cut(rows, self.typed.places())
    }
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    id: EventId,
    typed: OnwardForm,
    form: EventForm,
) -> Result<Response> {
    let mut open = event::latest(app, by, RECENT).await?;
    open.retain(|other| other.id != id && other.categories.iter().any(|category| !category.schedule.is_drawn()));
    context.show(&OnwardPage { context, event: &event::load(app, by, id).await?, typed, form, open })
}

#[derive(Deserialize)]
pub struct Places {
    places: Option<usize>,
}

pub async fn form(
    paths::Onward(id): paths::Onward,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(Places { places }): Query<Places>,
) -> Result<Response> {
    page(&app, by, &context, id, OnwardForm { places, ..OnwardForm::default() }, EventForm::blank()).await
}

pub async fn submit(
    paths::Onward(id): paths::Onward,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((typed, form)): Posted<(OnwardForm, EventForm)>,
) -> Result<Response> {
    let sent = async {
        let (applicants, categories) = typed.read(&event::load(&app, by, id).await?)?;
        arrangements::send_on(&app, &by, (id, &typed.entry), &form.destination(typed.to)?, &applicants, &categories)
            .await
    };
    match sent.await {
        Ok(event) => Ok(Notice::Added.at(paths::Event(event))),
        Err(error) => page(&app, by, &context.failed(error)?, id, typed, form).await,
    }
}
