//! The pages on which children practise: the opponent, reviews and puzzles.

mod board;
mod overview;
pub mod parts;
mod puzzle;
mod puzzles;
mod review;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(overview::show)
        .typed_post(overview::set_switch)
        .typed_post(board::open)
        .typed_get(board::show)
        .typed_post(board::command)
        .typed_post(board::reply)
        .typed_post(board::give_a_hint)
        .typed_get(review::show)
        .typed_get(puzzles::show)
        .typed_get(puzzles::print)
        .typed_get(puzzle::show)
}
