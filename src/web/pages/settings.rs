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
use crate::web::notice::Notice;
use crate::web::view::word;
use crate::web::visit::Visit;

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

/// Whether the options of the bracket, or of the finals, can no longer change.
fn finals_are_fixed(overview: &Overview) -> bool {
    overview.is_past_the_first_stage() || overview.format().is_knockout() && overview.schedule.has_results()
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
    let overview = app.overview(by, id).await?;
    let saved = async {
        let (mut setup, before) = (form.read(visit.l)?, &overview.tournament.setup);
        // The options that can no longer change are not posted.
        if overview.schedule.has_results()
            && !before.format.is_swiss()
            && form.format == FormatChoice::of(before.format)
        {
            setup.format = before.format;
        }
        if finals_are_fixed(&overview) {
            setup.finals = before.finals;
        }
        app.edit_tournament(&by, id, &setup).await
    };
    let Err(error) = saved.await else { return Ok(Notice::Saved.at(&format!("/tournaments/{id}/settings"))) };
    let visit = visit.failed(error)?;
    visit.show(&SettingsPage { visit: &visit, overview: &overview, form })
}

pub async fn delete(State(app): State<App>, by: Organiser, Path(id): Path<TournamentId>) -> Result<Response> {
    let event = app.overview(by, id).await?.tournament.event_id;
    app.delete_tournament(&by, id).await?;
    let is_left = app.event(by, event).await.is_ok();
    Ok(Notice::Deleted.at(&if is_left { format!("/events/{event}") } else { "/".to_owned() }))
}
