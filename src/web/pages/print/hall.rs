//! What is needed in the hall: the check-in list, pairings by name, result slips, move sheets and boards.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;

use crate::app::{App, Error, Organiser, Overview, Result};
use crate::game::{DiagonalMills, FullBoard, Position, Variant};
use crate::referee::{Leg, Settings, Side};
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{PlayerDetails, State as MatchState, TournamentId};
use crate::web::pages::round::Choice;
use crate::web::view::{Board, Card, Qr, Round, Seating, word};
use crate::web::visit::Visit;

const SLIPS_ON_A_SHEET: usize = 3;

#[derive(Template)]
#[template(path = "print/check_in.html")]
struct CheckInSheet<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    players: Vec<&'a PlayerDetails>,
}

pub async fn check_in(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<TournamentId>,
) -> Result<Response> {
    let overview = app.overview(by, id).await?;
    let mut players: Vec<&PlayerDetails> = overview.entrants().iter().map(|entrant| &entrant.player.details).collect();
    players.sort_by(|a, b| compare(&a.name, &b.name));
    visit.show(&CheckInSheet { visit: &visit, overview: &overview, players })
}

fn chosen<'a>(visit: &Visit, overview: &'a Overview, choice: &Choice) -> Result<Round<'a>> {
    let number = choice.round.unwrap_or(overview.schedule.current_round());
    Round::all(visit.l, overview).into_iter().find(|round| round.number == number).ok_or(Error::NotFound)
}

#[derive(Template)]
#[template(path = "print/by_name.html")]
struct ByNameSheet<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    round: Round<'a>,
    seatings: Vec<Seating>,
}

pub async fn by_name(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<TournamentId>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let overview = app.overview(visit.viewer, id).await?;
    let round = chosen(&visit, &overview, &choice)?;
    let seatings = round.seatings(visit.l, &overview);
    visit.show(&ByNameSheet { visit: &visit, overview: &overview, round, seatings })
}

#[derive(Template)]
#[template(path = "print/slips.html")]
struct SlipSheets<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    settings: Settings,
    /// Each with the link for reporting it, where an arbiter prints and phones can connect.
    cards: Vec<(Option<Qr>, Card)>,
}

/// For the matches of a round that are still to be decided, or if there are none, for all of them.
pub async fn slips(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<TournamentId>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let overview = app.overview(visit.viewer, id).await?;
    let round = chosen(&visit, &overview, &choice)?;
    let mut cards = round.cards(visit.l, &overview);
    cards.retain(|card| card.state != MatchState::Decided || round.progress.is_complete());
    let (keys, origin) = (app.slip_keys(&overview).await?, visit.origin(&app).await?);
    let code = |id| Qr::to(origin.as_deref(), &format!("/slip/{id}/{}", keys.as_ref()?.of(id)));
    let cards = cards.into_iter().map(|card| (code(card.id), card)).collect();
    let settings = overview.tournament.setup.settings_for(round.part());
    visit.show(&SlipSheets { visit: &visit, overview: &overview, settings, cards })
}

fn empty_board(visit: &Visit, settings: &Settings) -> Board {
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
