//! Setting up events and tournaments, and what an event adds up to.

pub mod backgrounds;
pub mod categories;
pub mod check_in;
pub mod entries;
pub mod home;
pub mod new_tournament;
pub mod onward;
pub mod parts;
pub mod print;
pub mod prizes;
mod report;
mod schools;
pub mod settings;
pub mod split;
pub mod teams;
pub mod tournament_settings;
mod trophies;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::app::{App, EventView};
use crate::text::Language;
use crate::web::paths;

/// How many events are offered for players to join.
const RECENT: usize = 30;

/// Returns the event as a printout names it.
fn dated(l: Language, event: &EventView) -> String {
    format!("{} · {}", event.name(), l.period(event.period()))
}

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(home::show)
        .typed_get(new_tournament::form)
        .typed_post(new_tournament::create)
        .typed_post(home::create_sample)
        .typed_get(entries::show)
        .typed_post(entries::add)
        .typed_post(entries::remove)
        .typed_get(backgrounds::form)
        .typed_post(backgrounds::save)
        .typed_post(entries::draw)
        .typed_post(entries::redraw)
        .typed_post(entries::take_back_draw)
        .typed_get(tournament_settings::form)
        .typed_post(tournament_settings::save)
        .typed_post(tournament_settings::play_round_robin)
        .typed_post(tournament_settings::delete)
        .typed_get(split::form)
        .typed_post(split::submit)
        .typed_get(categories::show)
        .typed_post(categories::draw)
        .typed_post(categories::pair)
        .typed_get(check_in::show)
        .typed_post(check_in::submit)
        .typed_get(print::event_index::show)
        .typed_get(prizes::show)
        .typed_get(teams::show)
        .merge(schools::routes())
        .typed_get(trophies::show)
        .typed_post(trophies::save)
        .typed_get(report::show)
        .typed_post(report::save)
        .typed_get(report::print)
        .typed_get(report::download)
        .typed_get(onward::form)
        .typed_post(onward::submit)
        .typed_get(settings::form)
        .typed_post(settings::save)
        .typed_post(settings::copy)
        .typed_post(settings::delete)
        .typed_get(print::index)
        .typed_get(print::bracket::<paths::PrintBracket>)
        .typed_get(print::pairings::<paths::PrintPairings>)
        .typed_get(print::standings::<paths::PrintStandings>)
        .typed_get(print::hall::check_in::<paths::PrintCheckIn>)
        .typed_get(print::hall::by_name::<paths::PrintByName>)
        .typed_get(print::hall::slips::<paths::PrintSlips>)
        .typed_get(print::result_form::show::<paths::PrintResultForm>)
        .typed_get(print::certificates::for_pupils::<paths::PrintCertificates>)
        .typed_get(print::take_home::show::<paths::PrintTakeHome>)
        .typed_get(print::take_home::show::<paths::EventPrintTakeHome>)
        .typed_get(print::hall::move_sheet)
        .typed_get(print::hall::board)
        .typed_get(print::day::timetable)
        .typed_post(print::day::save_timetable)
        .typed_get(print::day::table_cards)
        .typed_get(print::schools::lists)
        .typed_get(print::schools::badges)
        .typed_get(print::certificates::for_trophies)
        .typed_get(print::certificates::of_thanks)
        .typed_get(print::bracket::<paths::EventPrintBracket>)
        .typed_get(print::pairings::<paths::EventPrintPairings>)
        .typed_get(print::standings::<paths::EventPrintStandings>)
        .typed_get(print::hall::check_in::<paths::EventPrintCheckIn>)
        .typed_get(print::hall::by_name::<paths::EventPrintByName>)
        .typed_get(print::hall::slips::<paths::EventPrintSlips>)
        .typed_get(print::result_form::show::<paths::EventPrintResultForm>)
        .typed_get(print::certificates::for_pupils::<paths::EventPrintCertificates>)
}
