//! What is needed in the hall: the check-in list, pairings by name, result slips, move sheets and boards.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;

use super::batch::{PrintBatch, Scope};
use crate::app::hall::slips;
use crate::app::{App, Organiser, Result, TournamentView};
use crate::game::{DiagonalMills, FullBoard, Position, Variant};
use crate::referee::{Leg, Settings, Side};
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{MatchState, PlayerDetails};
use crate::web::http::context::PageContext;
use crate::web::pages::hall::parts::qr::Qr;
use crate::web::pages::play::parts::board::BoardDiagram;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::play::parts::round::RoundView;
use crate::web::pages::play::parts::round_query::RoundQuery;
use crate::web::pages::play::parts::seating::Seating;
use crate::web::pages::shared::words::word;
use crate::web::paths;

const SLIPS_ON_A_SHEET: usize = 3;

#[derive(Template)]
#[template(path = "events/print/check_in.html")]
struct CheckInSheet<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    sheets: Vec<(&'a TournamentView, Vec<&'a PlayerDetails>)>,
}

/// Lists those who could sign the sheet, which leaves out anyone who has left or is erased.
fn players_by_name(of: &TournamentView) -> Vec<&PlayerDetails> {
    let expected = of.entrants().iter().filter(|entrant| entrant.attendance.departure.is_none() && !entrant.is_erased);
    let mut players: Vec<&PlayerDetails> = expected.map(|entrant| &entrant.player.details).collect();
    players.sort_by(|a, b| compare(&a.name, &b.name));
    players
}

pub async fn check_in<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, by, path.into()).await?;
    let sheets = batch.categories.iter().map(|category| (category, players_by_name(category))).collect();
    context.show(&CheckInSheet { context: &context, batch, sheets })
}

#[derive(Template)]
#[template(path = "events/print/by_name.html")]
struct ByNameSheet<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    sheets: Vec<(&'a TournamentView, RoundView<'a>)>,
}

pub async fn by_name<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    context: PageContext,
    Query(choice): Query<RoundQuery>,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, context.viewer, path.into()).await?;
    context.show(&ByNameSheet { context: &context, batch, sheets: batch.rounds(context.l, &choice)? })
}

#[derive(Template)]
#[template(path = "events/print/slips.html")]
struct SlipSheets<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    sheets: Vec<Slips<'a>>,
}

/// These are the slips of one tournament.
struct Slips<'a> {
    state: &'a TournamentView,
    settings: Settings,
    /// Each with the link for reporting it, where an arbiter prints and phones can connect.
    cards: Vec<(Option<Qr>, MatchCard)>,
}

/// Prints slips for the matches that are still to be decided. A tournament's round that has none gets them all.
pub async fn slips<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    context: PageContext,
    Query(choice): Query<RoundQuery>,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, context.viewer, path.into()).await?;
    let origin = context.origin(&app).await?;
    let mut sheets = Vec::new();
    for (state, round) in batch.rounds(context.l, &choice)? {
        let mut cards = round.cards(context.l, state);
        cards.extend(round.called_early(state).into_iter().map(|each| MatchCard::new(context.l, state, each)));
        let offers_all = round.progress.is_complete() && !batch.is_event();
        cards.retain(|card| card.state != MatchState::Decided || offers_all);
        let keys = match state.access().duty() {
            Some(duty) => Some(slips::keys(&app, duty).await?),
            None => None,
        };
        let code = |id| Qr::to(origin.as_deref(), paths::Slip(id, keys.as_ref()?.of(id)));
        let cards = cards.into_iter().map(|card| (code(card.id), card)).collect();
        sheets.push(Slips { state, settings: state.tournament.setup.settings_for(round.part()), cards });
    }
    context.show(&SlipSheets { context: &context, batch, sheets })
}

pub fn empty_board(context: &PageContext, settings: &Settings) -> BoardDiagram {
    BoardDiagram::new(context.l, &Position::new(settings.rules(Leg::Game)), Side::Light)
}

#[derive(Template)]
#[template(path = "events/print/move_sheet.html")]
struct MoveSheet<'a> {
    context: &'a PageContext,
    settings: Settings,
    board: BoardDiagram,
}

/// Prints a blank move sheet. The rules come in the query, so that the sheet needs no tournament.
pub async fn move_sheet(
    _: paths::PrintMoveSheet,
    context: PageContext,
    Query(settings): Query<Settings>,
) -> Result<Response> {
    context.show(&MoveSheet { context: &context, settings, board: empty_board(&context, &settings) })
}

#[derive(Template)]
#[template(path = "events/print/board.html")]
struct BoardSheet<'a> {
    context: &'a PageContext,
    settings: Settings,
    board: BoardDiagram,
}

pub async fn board(_: paths::PrintBoard, context: PageContext, Query(settings): Query<Settings>) -> Result<Response> {
    context.show(&BoardSheet { context: &context, settings, board: empty_board(&context, &settings) })
}
