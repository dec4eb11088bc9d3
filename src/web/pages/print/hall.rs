//! What is needed in the hall: the check-in list, pairings by name, result slips, move sheets and boards.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;

use super::batch::{Batch, Scope};
use crate::app::{App, Organiser, Overview, Result};
use crate::game::{DiagonalMills, FullBoard, Position, Variant};
use crate::referee::{Leg, Settings, Side};
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{PlayerDetails, State as MatchState};
use crate::web::pages::round::Choice;
use crate::web::view::{Board, Card, Qr, Round, word};
use crate::web::visit::Visit;

const SLIPS_ON_A_SHEET: usize = 3;

#[derive(Template)]
#[template(path = "print/check_in.html")]
struct CheckInSheet<'a> {
    visit: &'a Visit,
    batch: &'a Batch,
    sheets: Vec<(&'a Overview, Vec<&'a PlayerDetails>)>,
}

fn players_by_name(of: &Overview) -> Vec<&PlayerDetails> {
    let mut players: Vec<&PlayerDetails> = of.entrants().iter().map(|entrant| &entrant.player.details).collect();
    players.sort_by(|a, b| compare(&a.name, &b.name));
    players
}

pub async fn check_in<Id: Into<Scope>>(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<Id>,
) -> Result<Response> {
    let batch = &Batch::load(&app, by, id).await?;
    let sheets = batch.categories.iter().map(|category| (category, players_by_name(category))).collect();
    visit.show(&CheckInSheet { visit: &visit, batch, sheets })
}

#[derive(Template)]
#[template(path = "print/by_name.html")]
struct ByNameSheet<'a> {
    visit: &'a Visit,
    batch: &'a Batch,
    sheets: Vec<(&'a Overview, Round<'a>)>,
}

pub async fn by_name<Id: Into<Scope>>(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<Id>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let batch = &Batch::load(&app, visit.viewer, id).await?;
    visit.show(&ByNameSheet { visit: &visit, batch, sheets: batch.rounds(visit.l, &choice)? })
}

#[derive(Template)]
#[template(path = "print/slips.html")]
struct SlipSheets<'a> {
    visit: &'a Visit,
    batch: &'a Batch,
    sheets: Vec<Slips<'a>>,
}

/// Those of one tournament.
struct Slips<'a> {
    overview: &'a Overview,
    settings: Settings,
    /// Each with the link for reporting it, where an arbiter prints and phones can connect.
    cards: Vec<(Option<Qr>, Card)>,
}

/// For the matches that are still to be decided. A tournament's round that has none gets them all.
pub async fn slips<Id: Into<Scope>>(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<Id>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let batch = &Batch::load(&app, visit.viewer, id).await?;
    let (origin, mut sheets) = (visit.origin(&app).await?, Vec::new());
    for (overview, round) in batch.rounds(visit.l, &choice)? {
        let mut cards = round.cards(visit.l, overview);
        let offers_all = round.progress.is_complete() && !batch.is_event();
        cards.retain(|card| card.state != MatchState::Decided || offers_all);
        let keys = app.slip_keys(overview).await?;
        let code = |id| Qr::to(origin.as_deref(), &format!("/slip/{id}/{}", keys.as_ref()?.of(id)));
        let cards = cards.into_iter().map(|card| (code(card.id), card)).collect();
        sheets.push(Slips { overview, settings: overview.tournament.setup.settings_for(round.part()), cards });
    }
    visit.show(&SlipSheets { visit: &visit, batch, sheets })
}

pub fn empty_board(visit: &Visit, settings: &Settings) -> Board {
    Board::new(visit.l, &Position::new(settings.rules(Leg::Game)), Side::Light)
}

#[derive(Template)]
#[template(path = "print/move_sheet.html")]
struct MoveSheet<'a> {
    visit: &'a Visit,
    settings: Settings,
    board: Board,
}

/// The rules come in the query, so that the sheet needs no tournament.
pub async fn move_sheet(visit: Visit, Query(settings): Query<Settings>) -> Result<Response> {
    visit.show(&MoveSheet { visit: &visit, settings, board: empty_board(&visit, &settings) })
}

#[derive(Template)]
#[template(path = "print/board.html")]
struct BoardSheet<'a> {
    visit: &'a Visit,
    settings: Settings,
    board: Board,
}

pub async fn board(visit: Visit, Query(settings): Query<Settings>) -> Result<Response> {
    visit.show(&BoardSheet { visit: &visit, settings, board: empty_board(&visit, &settings) })
}
