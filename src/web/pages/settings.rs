//! A tournament's name, format and rules, and its deletion.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Response;

use super::Tab;
use super::forms::{FormatChoice, Posted, SetupForm};
use crate::app::{App, Field, Organiser, Overview, Result};
use crate::game::{DiagonalMills, FullBoard, Variant};
use crate::referee::Minutes;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::TournamentId;
use crate::web::view::word;
use crate::web::visit::{Notice, Visit};

#[derive(Template)]
#[template(path = "pages/settings.html")]
struct SettingsPage<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    form: SetupForm,
}

impl SettingsPage<'_> {
    const TAB: Tab = Tab::Settings;
}

pub async fn form(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<TournamentId>,
) -> Result<Response> {
    let overview = app.overview(by, id).await?;
    visit.show(&SettingsPage { visit: &visit, overview: &overview, form: SetupForm::of(&overview.tournament.setup) })
}

pub async fn save(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<TournamentId>,
    Posted((form,)): Posted<(SetupForm,)>,
) -> Result<Response> {
    let saved = async { app.edit_tournament(&by, id, &form.read(visit.l)?).await };
    let Err(error) = saved.await else { return Ok(Notice::Saved.at(&format!("/tournaments/{id}/settings"))) };
    let visit = visit.failed(error)?;
    visit.show(&SettingsPage { visit: &visit, overview: &app.overview(by, id).await?, form })
}

pub async fn delete(State(app): State<App>, by: Organiser, Path(id): Path<TournamentId>) -> Result<Response> {
    app.delete_tournament(&by, id).await?;
    Ok(Notice::Deleted.at("/"))
}
