//! A practice board, for two or against the computer.

use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;

use super::parts::board_panel::{BoardPanel, NewBoard};
use super::parts::pupil::Pupil;
use crate::app::practice::boards;
use crate::app::{App, Result};
use crate::referee::Settings;
use crate::web::http::context::PageContext;
use crate::web::pages::hall::board::{BoardPage, CommandForm};
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

pub async fn open(
    _: paths::Practice,
    State(app): State<App>,
    context: PageContext,
    Query(new): Query<NewBoard>,
    Form(settings): Form<Settings>,
) -> Result<Response> {
    Ok(redirect(paths::PracticeBoard(boards::open(&app, context.viewer, settings, new.level, new.pupil()).await?)))
}

pub async fn show(
    paths::PracticeBoard(id): paths::PracticeBoard,
    State(app): State<App>,
    context: PageContext,
) -> Result<Response> {
    let (board, now) = boards::load(&app, context.viewer, id).await?;
    let pupil = Pupil::load(&app, context.viewer, context.l, board.pupil).await?;
    context.show(&BoardPage::practice(&context, BoardPanel { l: context.l, id, board: &board, pupil }, now))
}

pub async fn command(
    paths::PracticeBoard(id): paths::PracticeBoard,
    State(app): State<App>,
    Form(form): Form<CommandForm>,
) -> Result<Response> {
    boards::command(&app, id, form.step, form.read()?)?;
    Ok(redirect(paths::PracticeBoard(id)))
}

pub async fn reply(
    paths::PracticeReply(id): paths::PracticeReply,
    State(app): State<App>,
    context: PageContext,
    Form(form): Form<CommandForm>,
) -> Result<Response> {
    boards::reply(&app, context.viewer, id, form.step).await?;
    Ok(redirect(paths::PracticeBoard(id)))
}

pub async fn give_a_hint(
    paths::PracticeHint(id): paths::PracticeHint,
    State(app): State<App>,
    context: PageContext,
    Form(form): Form<CommandForm>,
) -> Result<Response> {
    boards::give_a_hint(&app, context.viewer, id, form.step).await?;
    Ok(redirect(paths::PracticeBoard(id)))
}
