//! Correcting the class, gender and school that a tournament's entrants play under.

use std::collections::HashMap;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::{backgrounds, tournaments};
use crate::app::players::schools::{self, ListedSchool};
use crate::app::{App, Field, Organiser, Result, TournamentView};
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{Background, Entrant, Gender, PlayerId, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// This form has a row for each entrant, as four lists of the same order.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct BackgroundsForm {
    player: Vec<PlayerId>,
    class: Vec<String>,
    gender: Vec<String>,
    school: Vec<String>,
    /// Nothing is saved: the form is shown again with its blanks filled from the register.
    fill_blanks: bool,
}

impl BackgroundsForm {
    fn read(&self) -> Vec<(PlayerId, Background)> {
        let row = |(index, &player): (usize, &PlayerId)| {
            let text = |column: &[String]| column.get(index).filter(|text| !text.trim().is_empty()).cloned();
            let gender = text(&self.gender).and_then(|word| serde_plain::from_str(&word).ok());
            (player, Background { class: text(&self.class), gender, school: text(&self.school) })
        };
        self.player.iter().enumerate().map(row).collect()
    }
}

#[derive(Template)]
#[template(path = "events/backgrounds.html")]
struct BackgroundsPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    rows: Vec<Row<'a>>,
    schools: Vec<ListedSchool>,
}

struct Row<'a> {
    entrant: &'a Entrant,
    shown: Background,
    in_register: Background,
}

impl Row<'_> {
    fn with_blanks_filled(&self) -> Background {
        let Background { class, gender, school } = self.shown.clone();
        let other = self.in_register.clone();
        Background { class: class.or(other.class), gender: gender.or(other.gender), school: school.or(other.school) }
    }
}

impl BackgroundsPage<'_> {
    const TAB: Tab = Tab::Entries;

    fn can_fill_blanks(&self) -> bool {
        self.rows.iter().any(|row| row.with_blanks_filled() != row.shown)
    }

    /// Says what the register has for a player, where that is something else.
    fn registered_as(&self, row: &Row) -> Option<String> {
        let Background { class, gender, school } = row.in_register.clone();
        let parts: Vec<String> =
            [class, gender.map(|gender| gender.name(self.context.l)), school].into_iter().flatten().collect();
        (row.in_register != row.shown && !parts.is_empty())
            .then(|| t!(self.context.l, "details-in-register", details = parts.join(" · ")))
    }
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    id: TournamentId,
    form: &BackgroundsForm,
) -> Result<Response> {
    let state = &tournaments::load(app, by, id).await?;
    let mut register = backgrounds::in_register(app, &by, state).await?;
    let mut typed: HashMap<PlayerId, Background> = form.read().into_iter().collect();
    let mut rows = Vec::new();
    for entrant in state.entrants() {
        let shown = typed.remove(&entrant.player.id).unwrap_or_else(|| entrant.player.details.background());
        let row = Row { entrant, shown, in_register: register.remove(&entrant.player.id).unwrap_or_default() };
        rows.push(if form.fill_blanks { Row { shown: row.with_blanks_filled(), ..row } } else { row });
    }
    rows.sort_by(|a, b| compare(&a.entrant.player.details.name, &b.entrant.player.details.name));
    context.show(&BackgroundsPage { context, state, rows, schools: schools::list(app, &by).await? })
}

pub async fn form(
    paths::Backgrounds(id): paths::Backgrounds,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    page(&app, by, &context, id, &BackgroundsForm::default()).await
}

pub async fn save(
    paths::Backgrounds(id): paths::Backgrounds,
    State(app): State<App>,
    by: Organiser,
    mut context: PageContext,
    Posted((form,)): Posted<(BackgroundsForm,)>,
) -> Result<Response> {
    if form.fill_blanks {
        context.notice = Some(t!(context.l, "details-filled"));
        return page(&app, by, &context, id, &form).await;
    }
    match backgrounds::correct(&app, &by, id, &form.read()).await {
        Ok(()) => Ok(Notice::Saved.at(paths::Backgrounds(id))),
        Err(error) => page(&app, by, &context.failed(error)?, id, &form).await,
    }
}
