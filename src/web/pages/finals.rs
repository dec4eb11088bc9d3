//! Who goes through to the finals, and the ties at the cut.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Deserialize;

use super::forms::Posted;
use super::{Tab, go};
use crate::app::{App, CutLot, Error, Next, Organiser, Overview, Result};
use crate::text::phrases::Named;
use crate::text::{rounds, t};
use crate::tournament::finals::Cut;
use crate::tournament::{Part, PlayerId, TournamentId};
use crate::web::view::StandingsTable;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "pages/finals.html")]
struct FinalsPage<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    cut: Cut,
    tables: Vec<StandingsTable<'a>>,
}

impl FinalsPage<'_> {
    const TAB: Tab = Tab::Matches;

    /// What can be taken back, in the words of its button.
    fn way_back(&self) -> Option<String> {
        let (l, schedule) = (self.visit.l, &self.overview.schedule);
        if schedule.has_bracket() {
            return schedule.duels().all(|duel| duel.opener().ruling.is_none()).then(|| t!(l, "finals-take-back"));
        }
        if self.overview.entrants().iter().any(|entrant| entrant.won_cut_lot.is_some()) {
            return Some(t!(l, "finals-take-back-lot"));
        }
        let is_unplayed = schedule.of_part(Part::PlayOff).all(|each| each.ruling.is_none());
        (self.overview.is_past_the_first_stage() && is_unplayed).then(|| t!(l, "finals-take-back-play-off"))
    }
}

pub async fn show(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<TournamentId>,
) -> Result<Response> {
    let overview = &app.overview(by, id).await?;
    let (cut, mut tables) = (overview.cut().ok_or(Error::NotFound)?, StandingsTable::all(visit.l, overview));
    tables.drain(..usize::from(overview.schedule.has_bracket()));
    visit.show(&FinalsPage { visit: &visit, overview, cut, tables })
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wish {
    ProgramLot,
    RecordedLot,
    PlayOff,
    Draw,
    TakeBack,
}

#[derive(Deserialize)]
pub struct FinalsForm {
    wish: Wish,
    #[serde(default)]
    winner: Vec<PlayerId>,
}

pub async fn submit(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<TournamentId>,
    Posted((FinalsForm { wish, winner },)): Posted<(FinalsForm,)>,
) -> Result<Response> {
    let done = match wish {
        Wish::ProgramLot => app.draw_cut_lot(&by, id, &CutLot::ByProgram).await,
        Wish::RecordedLot => app.draw_cut_lot(&by, id, &CutLot::Recorded(winner)).await,
        Wish::PlayOff => app.call_play_offs(&by, id).await,
        Wish::Draw => app.draw_finals(&by, id).await,
        Wish::TakeBack => app.take_back_finals(&by, id).await,
    };
    match (done, wish) {
        (Ok(()), Wish::PlayOff | Wish::Draw) => Ok(go(&Tab::Matches.path(id))),
        (Ok(()), _) => Ok(go(&format!("/tournaments/{id}/finals"))),
        (Err(error), _) => show(State(app), by, visit.failed(error)?, Path(id)).await,
    }
}
