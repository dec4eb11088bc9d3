//! Who goes through to the finals, and the ties at the cut.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::parts::standings::StandingsTable;
use crate::app::events::tournaments;
use crate::app::play::finals;
use crate::app::{App, CutLot, Error, NextStep, Organiser, Result, TournamentView};
use crate::text::phrases::Named;
use crate::text::{rounds, t};
use crate::tournament::state::finals::Cut;
use crate::tournament::{Part, PlayerId};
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

    /// What can be taken back, in the words of its button.
    fn way_back(&self) -> Option<String> {
        let (l, schedule) = (self.context.l, &self.state.schedule);
        if schedule.has_bracket() {
            return schedule.duels().all(|duel| duel.opener().ruling.is_none()).then(|| t!(l, "finals-take-back"));
        }
        if self.state.entrants().iter().any(|entrant| entrant.won_cut_lot.is_some()) {
            return Some(t!(l, "finals-take-back-lot"));
        }
        let is_unplayed = schedule.of_part(Part::PlayOff).all(|each| each.ruling.is_none());
        (self.state.is_past_the_first_stage() && is_unplayed).then(|| t!(l, "finals-take-back-play-off"))
    }
}

pub async fn show(
    paths::Finals(id): paths::Finals,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let state = &tournaments::load(&app, by, id).await?;
    let (cut, mut tables) = (state.cut().ok_or(Error::NotFound)?, StandingsTable::all(context.l, state));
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
    wish: FinalsAction,
    #[serde(default)]
    winner: Vec<PlayerId>,
}

pub async fn submit(
    paths::Finals(id): paths::Finals,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((FinalsForm { wish, winner },)): Posted<(FinalsForm,)>,
) -> Result<Response> {
    let done = match wish {
        FinalsAction::ProgramLot => finals::draw_cut_lot(&app, &by, id, &CutLot::ByProgram).await,
        FinalsAction::RecordedLot => finals::draw_cut_lot(&app, &by, id, &CutLot::Recorded(winner)).await,
        FinalsAction::PlayOff => finals::call_play_offs(&app, &by, id).await,
        FinalsAction::Draw => finals::draw(&app, &by, id).await,
        FinalsAction::TakeBack => finals::take_back(&app, &by, id).await,
    };
    match (done, wish) {
        (Ok(()), FinalsAction::PlayOff | FinalsAction::Draw) => Ok(redirect(paths::Tournament(id))),
        (Ok(()), _) => Ok(redirect(paths::Finals(id))),
        (Err(error), _) => show(paths::Finals(id), State(app), by, context.failed(error)?).await,
    }
}
