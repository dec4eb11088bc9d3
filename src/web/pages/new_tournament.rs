//! From a pasted list to a draw, on one page.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::forms::{FormatChoice, Posted, Questions, Register, RollForm, SetupForm};
use super::{Tab, go, imports};
use crate::app::imports::Target;
use crate::app::{App, Field, NewTournament, Organiser, Result};
use crate::game::{DiagonalMills, FullBoard, Variant};
use crate::referee::Minutes;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{EventId, Seeding};
use crate::web::view::word;
use crate::web::visit::Visit;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct DrawForm {
    seeding: Seeding,
    /// The event that it is a category of.
    within: Option<EventId>,
    draw_later: bool,
    from_file: bool,
}

#[derive(Template)]
#[template(path = "pages/new_tournament.html")]
struct NewPage<'a> {
    visit: &'a Visit,
    form: SetupForm,
    roll: RollForm,
    draw: DrawForm,
    register: Register,
    questions: Option<Questions>,
}

pub async fn form(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Query(draw): Query<DrawForm>,
) -> Result<Response> {
    let form = match draw.within {
        Some(event) => SetupForm::within(app.event(by, event).await?.event),
        None => SetupForm::blank(),
    };
    let roll = RollForm::default();
    let register = Register::load(&app, &by, visit.l, &roll, &[]).await?;
    visit.show(&NewPage { visit: &visit, form, roll, draw, register, questions: None })
}

pub async fn create(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Posted((form, roll, draw)): Posted<(SetupForm, RollForm, DrawForm)>,
) -> Result<Response> {
    let created = async {
        let (setup, (wanted, needs_preview)) = (form.read(visit.l)?, roll.read());
        let is_whole = !(wanted.is_empty() || needs_preview || draw.draw_later || draw.from_file);
        let id = app
            .create_tournament(
                &by,
                &NewTournament { setup, event: draw.within, roll: wanted, draw: is_whole.then_some(draw.seeding) },
            )
            .await?;
        if needs_preview {
            return imports::preview_of(&app, &by, Target::Players(Some(id)), roll.names.clone().into()).await;
        }
        Ok(go(&if draw.from_file { Tab::Files } else { Tab::Matches }.path(id)))
    };
    let error = match created.await {
        Ok(next) => return Ok(next),
        Err(error) => error,
    };
    let questions = Questions::raised_by(visit.l, &error);
    let register = Register::load(&app, &by, visit.l, &roll, &[]).await?;
    let visit = visit.failed(error)?;
    visit.show(&NewPage { visit: &visit, form, roll, draw, register, questions })
}
