//! Clubs, with their ladders, friendly games, ratings and seasons.

mod attendance;
mod evening;
mod friendlies;
pub mod ladder_card;
mod member;
mod members;
mod overview;
pub mod parts;
mod ratings;
mod round_change;
mod seasons;
mod settings;
mod year_report;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(ratings::show)
        .typed_get(settings::blank)
        .typed_post(settings::create)
        .typed_get(settings::form)
        .typed_post(settings::save)
        .typed_post(settings::delete)
        .typed_get(overview::show)
        .typed_post(overview::begin_ladder)
        .typed_get(members::show)
        .typed_post(members::add)
        .typed_post(members::remove)
        .typed_get(member::show)
        .typed_get(friendlies::show)
        .typed_post(friendlies::record)
        .typed_post(friendlies::set_rated)
        .typed_post(friendlies::delete)
        .typed_get(evening::form)
        .typed_post(evening::pair)
        .typed_post(evening::reopen)
        .typed_get(round_change::form)
        .typed_post(round_change::save)
        .typed_post(round_change::swap)
        .typed_post(round_change::set_date)
        .typed_get(attendance::print)
        .typed_get(attendance::download)
        .typed_get(year_report::print)
        .typed_get(year_report::download)
        .typed_get(seasons::blank)
        .typed_post(seasons::create)
        .typed_get(seasons::show)
        .typed_post(seasons::save)
        .typed_post(seasons::delete)
}
