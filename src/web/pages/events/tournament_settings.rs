//! A tournament's name, format and rules, and its deletion.

use askama::Template;
use axum::extract::State;
use axum::response::Response;

use super::parts::setup_form::SetupForm;
use crate::app::events::{deletions, event, tournaments};
use crate::app::{App, Field, Organiser, Result, TournamentView};
use crate::game::{DiagonalMills, FullBoard, Variant};
use crate::referee::Minutes;
use crate::text::phrases::Named;
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/tournament_settings.html")]
struct SettingsPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    form: SetupForm,
}

impl SettingsPage<'_> {
    const TAB: Tab = Tab::Settings;
}

pub async fn form(
    paths::TournamentSettings(id): paths::TournamentSettings,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let state = tournaments::load(&app, by, id).await?;
    context.show(&SettingsPage { context: &context, state: &state, form: SetupForm::of(&state.tournament.setup) })
}

pub async fn save(
    paths::TournamentSettings(id): paths::TournamentSettings,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(SetupForm,)>,
) -> Result<Response> {
    let state = tournaments::load(&app, by, id).await?;
    let saved = async {
        let mut setup = form.read(context.l)?;
        let before = &state.tournament.setup;
        // The options that can no longer change are not posted.
        if state.schedule.has_results()
            && !before.format.pairs_from_results()
            && setup.format.is_same_kind(before.format)
        {
            setup.format = before.format;
        }
        if state.bracket_is_fixed() {
            setup.finals = before.finals;
        }
        tournaments::edit(&app, &by, id, &setup).await
    };
    let Err(error) = saved.await else { return Ok(Notice::Saved.at(paths::TournamentSettings(id))) };
    let context = context.failed(error)?;
    context.show(&SettingsPage { context: &context, state: &state, form })
}

pub async fn play_round_robin(
    paths::PlayRoundRobin(id): paths::PlayRoundRobin,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    tournaments::play_round_robin(&app, &by, id).await?;
    Ok(redirect(paths::Tournament(id)))
}

pub async fn delete(
    paths::DeleteTournament(id): paths::DeleteTournament,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    let event = tournaments::load(&app, by, id).await?.tournament.event_id;
    deletions::delete_tournament(&app, &by, id).await?;
    let is_left = event::load(&app, by, event).await.is_ok();
    Ok(Notice::Deleted.at(if is_left { paths::Event(event).to_string() } else { paths::Home.to_string() }))
}
