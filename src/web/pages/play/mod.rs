//! A tournament under way: its rounds, matches, standings, finals and repairs.

pub mod finals;
pub mod match_page;
pub mod moves;
mod objections;
pub mod pairing;
pub mod parts;
pub mod repairs;
pub mod results;
pub mod round;
pub mod rules;
pub mod score_card;
pub mod standings;
pub mod tables;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(rules::show)
        .typed_get(finals::show)
        .typed_post(finals::submit)
        .typed_get(repairs::show)
        .typed_post(repairs::submit)
        .typed_get(round::show)
        .typed_post(tables::controls::set_count)
        .typed_post(tables::controls::restart_clocks)
        .typed_post(tables::controls::set_end)
        .typed_post(tables::controls::grant)
        .typed_post(tables::controls::call_off)
        .typed_post(tables::controls::join)
        .typed_get(pairing::show)
        .typed_post(pairing::submit)
        .typed_post(pairing::finish)
        .typed_post(pairing::break_off)
        .typed_get(score_card::show)
        .typed_post(score_card::set_presence)
        .typed_post(pairing::take_back)
        .typed_get(standings::bracket)
        .typed_get(standings::standings)
        .typed_get(match_page::show)
        .typed_post(results::submit)
        .typed_post(results::settle_starter)
        .typed_post(match_page::note_incident)
        .typed_post(match_page::strike_incident)
        .typed_post(objections::lodge)
        .typed_post(objections::decide)
        .typed_get(moves::form)
        .typed_post(moves::submit)
}
