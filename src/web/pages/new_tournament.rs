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
use crate::tournament::hall::Demand;
use crate::tournament::{EventId, Seeding};
use crate::web::view::{estimate, word};
use crate::web::visit::Visit;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct DrawForm {
    seeding: Seeding,
    /// The event that it is a category of.
    within: Option<EventId>,
    draw_later: bool,
    from_file: bool,
    /// Nothing is created: the form is being filled in, and asks how long play would take.
    outlook_only: bool,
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

impl NewPage<'_> {
    fn outlook(&self) -> Option<String> {
        let (l, roll) = (self.visit.l, self.roll.read_cells().0);
        let players = roll.applicants.len() + roll.registered.len();
        let demand = Some(Demand::of(&self.form.read(l).ok()?, players)).filter(|demand| demand.tables() > 0)?;
        Some(t!(l, "outlook", players = players, outlook = estimate::of_tournament(l, &demand)))
    }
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
    page(&app, by, &visit, (form, RollForm::default(), draw), None).await
}

async fn page(
    app: &App,
    by: Organiser,
    visit: &Visit,
    (form, roll, draw): (SetupForm, RollForm, DrawForm),
    questions: Option<Questions>,
) -> Result<Response> {
    let register = Register::load(app, &by, visit.l, &roll, &[]).await?;
    visit.show(&NewPage { visit, form, roll, draw, register, questions })
}

pub async fn create(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Posted((form, roll, draw)): Posted<(SetupForm, RollForm, DrawForm)>,
) -> Result<Response> {
    if draw.outlook_only {
        return page(&app, by, &visit, (form, roll, draw), None).await;
    }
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
    page(&app, by, &visit.failed(error)?, (form, roll, draw), questions).await
}
