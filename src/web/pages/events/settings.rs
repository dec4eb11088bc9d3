//! An event's name, date and tables, copying its set-up, and its deletion.

use askama::Template;
use axum::Form;
use axum::extract::{Path, State};
use axum::response::Response;

use super::parts::event_form::EventForm;
use crate::app::events::event;
use crate::app::{App, EventView, Field, Organiser, Result};
use crate::text::t;
use crate::tournament::EventId;
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::tabs::EventTab;

#[derive(Template)]
#[template(path = "events/settings.html")]
struct SettingsPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    form: EventForm,
    /// The copy as it was typed, where it was refused.
    copy: Option<EventForm>,
}

impl SettingsPage<'_> {
    const TAB: EventTab = EventTab::Settings;
}

pub async fn form(
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Path(id): Path<EventId>,
) -> Result<Response> {
    let event = &event::load(&app, by, id).await?;
    context.show(&SettingsPage { context: &context, event, form: EventForm::of(event), copy: None })
}

pub async fn save(
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Path(id): Path<EventId>,
    Form(form): Form<EventForm>,
) -> Result<Response> {
    let saved = async {
        let (event, tables) = form.read()?;
        event::edit(&app, &by, id, &event, tables).await
    };
    let Err(error) = saved.await else { return Ok(Notice::Saved.at(&EventTab::Categories.path(id))) };
    let context = context.failed(error)?;
    context.show(&SettingsPage { context: &context, event: &event::load(&app, by, id).await?, form, copy: None })
}

pub async fn copy(
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Path(id): Path<EventId>,
    Form(copy): Form<EventForm>,
) -> Result<Response> {
    let error = match async { event::copy(&app, &by, id, copy.read()?.0).await }.await {
        Ok(new) => return Ok(Notice::Saved.at(&EventTab::Categories.path(new))),
        Err(error) => error,
    };
    let (context, event) = (context.failed(error)?, &event::load(&app, by, id).await?);
    context.show(&SettingsPage { context: &context, event, form: EventForm::of(event), copy: Some(copy) })
}

pub async fn delete(State(app): State<App>, by: Organiser, Path(id): Path<EventId>) -> Result<Response> {
    event::delete(&app, &by, id).await?;
    Ok(Notice::Gone.at("/"))
}
