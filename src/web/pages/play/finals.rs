//! Who goes through to the finals, and the ties at the cut.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::parts::standings::StandingsTable;
use crate::app::events::tournaments;
use crate::app::play::finals;
use crate::app::{App, CutLot, Error, Organiser, Result, TournamentView};
use crate::text::{rounds, t};
use crate::tournament::state::FinalsToTakeBack;
use crate::tournament::state::finals::Cut;
use crate::tournament::{NextStep, PlayerId};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::paths;

#[derive(Template)]
#[template(path = "play/finals.html")]
struct FinalsPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    cut: Cut,
    tables: Vec<StandingsTable<'a>>,
}

impl FinalsPage<'_> {
    const TAB: Tab = Tab::Matches;

    /// Returns the words of the button that takes a step back, if there is one to take.
    fn way_back(&self) -> Option<String> {
        let l = self.context.l;
        Some(match self.state.finals_to_take_back()? {
            FinalsToTakeBack::Bracket(_) => t!(l, "finals-take-back"),
            FinalsToTakeBack::Lots => t!(l, "finals-take-back-lot"),
            FinalsToTakeBack::PlayOffs(_) => t!(l, "finals-take-back-play-off"),
        })
    }
}

pub async fn show(
    paths::Finals(id): paths::Finals,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let state = &tournaments::load(&app, by, id).await?;
    let cut = state.cut().ok_or(Error::NotFound)?;
    let mut tables = StandingsTable::all(context.l, state);
    tables.drain(..usize::from(state.schedule.has_bracket()));
    context.show(&FinalsPage { context: &context, state, cut, tables })
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum FinalsAction {
    ProgramLot,
    RecordedLot,
    PlayOff,
    Draw,
    TakeBack,
}

#[derive(Deserialize)]
pub struct FinalsForm {
    #[serde(rename = "wish")]
    action: FinalsAction,
    #[serde(default)]
    winner: Vec<PlayerId>,
}

pub async fn submit(
    paths::Finals(id): paths::Finals,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((FinalsForm { action, winner },)): Posted<(FinalsForm,)>,
) -> Result<Response> {
    let done = match action {
        FinalsAction::ProgramLot => finals::draw_cut_lot(&app, &by, id, &CutLot::ByProgram).await,
        FinalsAction::RecordedLot => finals::draw_cut_lot(&app, &by, id, &CutLot::Recorded(winner)).await,
        FinalsAction::PlayOff => finals::call_play_offs(&app, &by, id).await,
        FinalsAction::Draw => finals::draw(&app, &by, id).await,
        FinalsAction::TakeBack => finals::take_back(&app, &by, id).await,
    };
    match (done, action) {
        (Ok(()), FinalsAction::PlayOff | FinalsAction::Draw) => Ok(redirect(paths::Tournament(id))),
        (Ok(()), _) => Ok(redirect(paths::Finals(id))),
        (Err(error), _) => show(paths::Finals(id), State(app), by, context.failed(error)?).await,
    }
}
