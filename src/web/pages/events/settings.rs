//! An event's name, date and tables, copying its set-up, and its deletion.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::event_form::EventForm;
use crate::app::events::{deletions, event};
use crate::app::{App, EventView, Field, Organiser, Result};
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/settings.html")]
struct SettingsPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    form: EventForm,
    /// The copy is laid open where it is asked for, and is as it was typed where it was refused.
    copy: Option<EventForm>,
}

impl SettingsPage<'_> {
    const TAB: EventTab = EventTab::Settings;
}

#[derive(Deserialize)]
pub struct Wanted {
    /// The organiser has come to make a copy.
    #[serde(default)]
    copy: bool,
}

pub async fn form(
    paths::EventSettings(id): paths::EventSettings,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(Wanted { copy }): Query<Wanted>,
) -> Result<Response> {
    let event = &event::load(&app, by, id).await?;
    context.show(&SettingsPage {
        context: &context,
        event,
        form: EventForm::of(event),
        copy: copy.then(EventForm::blank),
    })
}

pub async fn save(
    paths::EventSettings(id): paths::EventSettings,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<EventForm>,
) -> Result<Response> {
    let saved = async {
        let (event, tables) = form.read()?;
        event::edit(&app, &by, id, &event, tables).await
    };
    let Err(error) = saved.await else { return Ok(Notice::Saved.at(paths::Event(id))) };
    let context = context.failed(error)?;
    context.show(&SettingsPage { context: &context, event: &event::load(&app, by, id).await?, form, copy: None })
}

pub async fn copy(
    paths::CopyEvent(id): paths::CopyEvent,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(copy): Form<EventForm>,
) -> Result<Response> {
    let error = match async { event::copy(&app, &by, id, copy.read()?.0).await }.await {
        Ok(new) => return Ok(Notice::Saved.at(paths::Event(new))),
        Err(error) => error,
    };
    let context = context.failed(error)?;
    let event = &event::load(&app, by, id).await?;
    context.show(&SettingsPage { context: &context, event, form: EventForm::of(event), copy: Some(copy) })
}

pub async fn delete(
    paths::DeleteEvent(id): paths::DeleteEvent,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    deletions::delete_event(&app, &by, id).await?;
    Ok(Notice::Gone.at(paths::Home))
}
