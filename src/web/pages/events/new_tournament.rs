//! From a pasted list to a draw, on one page.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::estimate;
use super::parts::setup_form::{FormatChoice, SetupForm};
use crate::app::events::{event, tournaments};
use crate::app::exchange::imports::{Draft, Target, await_file};
use crate::app::{App, EntryList, Field, NewTournament, Organiser, Result};
use crate::game::{DiagonalMills, FullBoard, Variant};
use crate::referee::Minutes;
use crate::text::phrases::Named;
use crate::text::{formats, t};
use crate::tournament::seating::TableDemand;
use crate::tournament::{EventId, Seeding, Setup};
use crate::web::http::context::PageContext;
use crate::web::pages::exchange::imports;
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions, Register};
use crate::web::pages::shared::forms::{Fields, Posted};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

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
#[template(path = "events/new_tournament.html")]
struct NewPage<'a> {
    context: &'a PageContext,
    form: SetupForm,
    entry_list: EntryListForm,
    /// This counts the players that the form has so far.
    players: usize,
    draw: DrawForm,
    register: Register,
    questions: Option<Questions>,
}

/// How the tournament would go, as the form stands.
struct Outlook {
    estimate: String,
    /// A round robin is offered to a field that may run out of opponents.
    round_robin_offer: Option<String>,
}

impl NewPage<'_> {
    fn outlook(&self) -> Option<Outlook> {
        let l = self.context.l;
        let players = self.players;
        let setup = self.form.read(l).ok()?;
        let demand = Some(TableDemand::of(&setup, players)).filter(|demand| demand.tables() > 0)?;
        Some(Outlook {
            estimate: t!(l, "outlook", players = players, outlook = estimate::of_tournament(l, &demand)),
            round_robin_offer: setup
                .format
                .may_run_out_of_opponents(players)
                .then(|| formats::round_robin_offer(l, players)),
        })
    }
}

pub async fn form(
    _: paths::NewTournament,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(draw): Query<DrawForm>,
) -> Result<Response> {
    let form = match draw.within {
        Some(event) => SetupForm::within(event::load(&app, by, event).await?.details),
        None => SetupForm::blank(),
    };
    page(&app, by, &context, (form, EntryListForm::default(), draw), None).await
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    (form, entry_list, draw): (SetupForm, EntryListForm, DrawForm),
    questions: Option<Questions>,
) -> Result<Response> {
    let register = Register::load(app, &by, context.l, &entry_list, &[]).await?;
    let players = entry_list.count().await?;
    context.show(&NewPage { context, form, entry_list, players, draw, register, questions })
}

pub async fn create(
    _: paths::NewTournament,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form, entry_list, draw, fields)): Posted<(SetupForm, EntryListForm, DrawForm, Fields)>,
) -> Result<Response> {
    if draw.outlook_only {
        return page(&app, by, &context, (form, entry_list, draw), None).await;
    }
    let created = async {
        let setup = form.read(context.l)?;
        if draw.from_file {
            let target = draft(setup, &entry_list, &draw, fields);
            return Ok(redirect(paths::UploadFile(await_file(&app, &by, target, entry_list.names.clone())?)));
        }
        let (wanted, needs_preview) = entry_list.read().await?;
        if needs_preview {
            let target = draft(setup, &entry_list, &draw, fields);
            return imports::preview_of(&app, &by, target, entry_list.names.clone()).await;
        }
        let seeding = Some(draw.seeding).filter(|_| !wanted.is_empty() && !draw.draw_later);
        let new = NewTournament { setup, event: draw.within, entry_list: wanted };
        Ok(redirect(Tab::Matches.path(tournaments::create(&app, &by, &new, seeding).await?)))
    };
    let error = match created.await {
        Ok(next) => return Ok(next),
        Err(error) => error,
    };
    let questions = Questions::raised_by(context.l, &error);
    page(&app, by, &context.failed(error)?, (form, entry_list, draw), questions).await
}

/// Holds the tournament back until its players have been previewed.
fn draft(setup: Setup, entry_list: &EntryListForm, draw: &DrawForm, form: Fields) -> Target {
    let entry_list = EntryList { applicants: Vec::new(), registered: entry_list.player.clone() };
    let tournament = NewTournament { setup, event: draw.within, entry_list };
    Target::NewTournament(Arc::new(Draft { tournament, seeding: draw.seeding, form }))
}
