//! An event's name, date and tables, copying its set-up, and its deletion.

use askama::Template;
use axum::Form;
use axum::extract::{Path, State};
use axum::response::Response;

use super::EventTab;
use crate::app::{App, EventFile, Field, Organiser, Result};
use crate::text::t;
use crate::tournament::EventId;
use crate::web::notice::Notice;
use crate::web::pages::forms::EventForm;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "pages/events/settings.html")]
struct SettingsPage<'a> {
    visit: &'a Visit,
    file: &'a EventFile,
    form: EventForm,
    /// The copy as it was typed, where it was refused.
    copy: Option<EventForm>,
}

impl SettingsPage<'_> {
    const TAB: EventTab = EventTab::Settings;
}

pub(super) async fn form(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<EventId>,
) -> Result<Response> {
    let file = &app.event(by, id).await?;
    visit.show(&SettingsPage { visit: &visit, file, form: EventForm::of(file), copy: None })
}

pub(super) async fn save(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<EventId>,
    Form(form): Form<EventForm>,
) -> Result<Response> {
    let saved = async {
        let (event, tables) = form.read()?;
        app.edit_event(&by, id, &event, tables).await
    };
    let Err(error) = saved.await else { return Ok(Notice::Saved.at(&EventTab::Overview.path(id))) };
    let visit = visit.failed(error)?;
    visit.show(&SettingsPage { visit: &visit, file: &app.event(by, id).await?, form, copy: None })
}

pub(super) async fn copy(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<EventId>,
    Form(copy): Form<EventForm>,
) -> Result<Response> {
    let error = match async { app.copy_event(&by, id, copy.read()?.0).await }.await {
        Ok(new) => return Ok(Notice::Saved.at(&EventTab::Overview.path(new))),
        Err(error) => error,
    };
    let (visit, file) = (visit.failed(error)?, &app.event(by, id).await?);
    visit.show(&SettingsPage { visit: &visit, file, form: EventForm::of(file), copy: Some(copy) })
}

pub(super) async fn delete(State(app): State<App>, by: Organiser, Path(id): Path<EventId>) -> Result<Response> {
    app.delete_event(&by, id).await?;
    Ok(Notice::Gone.at("/"))
}
