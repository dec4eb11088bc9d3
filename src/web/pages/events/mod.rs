//! The pages of an event, which holds its categories side by side.

mod arbiters;
mod categories;
mod check_in;
mod find;
mod hall;
mod onward;
mod print;
mod prizes;
mod projector;
mod queue;
mod settings;
mod split;
mod teams;

use axum::Router;
use axum::routing::{get, post};
pub use categories::next_step;

use crate::app::{App, EventView};
use crate::text::{Language, t};
use crate::tournament::EventId;
use crate::web::context::PageContext;

/// How many events are offered for players to join.
const RECENT: usize = 30;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/events/new", get(split::form).post(split::submit))
        .route("/events/{id}", get(categories::show))
        .route("/events/{id}/draw", post(categories::draw))
        .route("/events/{id}/pair", post(categories::pair))
        .route("/events/{id}/check-in", get(check_in::show).post(check_in::submit))
        .route("/events/{id}/hall", get(hall::show))
        .route("/events/{id}/clock", post(hall::work_clock))
        .route("/events/{id}/visibility", post(hall::set_visibility))
        .route("/events/{id}/arbiters", get(arbiters::show).post(arbiters::submit))
        .route("/events/{id}/queue", get(queue::show).post(queue::settle))
        .route("/events/{id}/projector", get(projector::show))
        .route("/events/{id}/find", get(find::show))
        .route("/events/{id}/print", get(print::show))
        .route("/events/{id}/prizes", get(prizes::show))
        .route("/events/{id}/teams", get(teams::show))
        .route("/events/{id}/onward", get(onward::form).post(onward::submit))
        .route("/events/{id}/settings", get(settings::form).post(settings::save))
        .route("/events/{id}/copy", post(settings::copy))
        .route("/events/{id}/delete", post(settings::delete))
}

/// One of an event's pages. Each names its own as `TAB`, for the layout.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EventTab {
    Categories,
    CheckIn,
    Hall,
    Queue,
    Print,
    Find,
    Prizes,
    Teams,
    Onward,
    Settings,
}

impl EventTab {
    /// Beside this one. The hall of a lone tournament is reached from its own pages, and leads no further.
    fn offered(self, context: &PageContext, event: &EventView) -> &'static [Self] {
        if context.is_organiser() && event.sole().is_some() && matches!(self, Self::Hall | Self::Queue) {
            &[Self::Hall, Self::Queue]
        } else if context.is_organiser() {
            &[
                Self::Categories,
                Self::CheckIn,
                Self::Hall,
                Self::Queue,
                Self::Print,
                Self::Prizes,
                Self::Teams,
                Self::Onward,
                Self::Settings,
            ]
        } else if event.can_report {
            &[Self::Categories, Self::Queue, Self::Hall, Self::Find]
        } else {
            &[Self::Find, Self::Categories, Self::Prizes, Self::Teams]
        }
    }

    fn path(self, id: EventId) -> String {
        let page = match self {
            Self::Categories => "",
            Self::CheckIn => "/check-in",
            Self::Hall => "/hall",
            Self::Queue => "/queue",
            Self::Print => "/print",
            Self::Find => "/find",
            Self::Prizes => "/prizes",
            Self::Teams => "/teams",
            Self::Onward => "/onward",
            Self::Settings => "/settings",
        };
        format!("/events/{id}{page}")
    }

    fn name(self, l: Language) -> String {
        match self {
            Self::Categories => t!(l, "field-categories"),
            Self::CheckIn => t!(l, "event-check-in"),
            Self::Hall => t!(l, "hall"),
            Self::Queue => t!(l, "queue"),
            Self::Print => t!(l, "print"),
            Self::Find => t!(l, "find"),
            Self::Prizes => t!(l, "event-prizes"),
            Self::Teams => t!(l, "event-teams"),
            Self::Onward => t!(l, "event-onward"),
            Self::Settings => t!(l, "settings"),
        }
    }
}

/// The event as a printout names it.
fn dated(l: Language, event: &EventView) -> String {
    format!("{} · {}", event.name(), l.date(event.details.date))
}
