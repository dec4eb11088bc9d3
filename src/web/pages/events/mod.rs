//! The pages of an event, which holds its categories side by side.

mod arbiters;
mod check_in;
mod find;
mod hall;
mod onward;
mod overview;
mod prizes;
mod projector;
mod queue;
mod settings;
mod split;
mod teams;

use axum::Router;
use axum::routing::{get, post};
use chrono::Local;
use serde::Deserialize;

use super::forms;
use crate::app::{App, Destination, EventFile, Field, Result};
use crate::text::{Language, t};
use crate::tournament::{Event, EventId};
use crate::web::visit::Visit;

/// How many events are offered for players to join.
const RECENT: usize = 30;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/events/new", get(split::form).post(split::submit))
        .route("/events/{id}", get(overview::show))
        .route("/events/{id}/draw", post(overview::draw))
        .route("/events/{id}/check-in", get(check_in::show).post(check_in::submit))
        .route("/events/{id}/hall", get(hall::show))
        .route("/events/{id}/clock", post(hall::work_clock))
        .route("/events/{id}/visibility", post(hall::set_visibility))
        .route("/events/{id}/arbiters", get(arbiters::show).post(arbiters::submit))
        .route("/events/{id}/queue", get(queue::show).post(queue::settle))
        .route("/events/{id}/projector", get(projector::show))
        .route("/events/{id}/find", get(find::show))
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
    Overview,
    CheckIn,
    Hall,
    Queue,
    Find,
    Prizes,
    Teams,
    Onward,
    Settings,
}

impl EventTab {
    fn offered(visit: &Visit, file: &EventFile) -> &'static [Self] {
        if visit.is_organiser() {
            &[
                Self::Overview,
                Self::CheckIn,
                Self::Hall,
                Self::Queue,
                Self::Prizes,
                Self::Teams,
                Self::Onward,
                Self::Settings,
            ]
        } else if file.can_report {
            &[Self::Overview, Self::Queue, Self::Hall, Self::Find]
        } else {
            &[Self::Find, Self::Overview, Self::Prizes, Self::Teams]
        }
    }

    fn path(self, id: EventId) -> String {
        let page = match self {
            Self::Overview => "",
            Self::CheckIn => "/check-in",
            Self::Hall => "/hall",
            Self::Queue => "/queue",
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
            Self::Overview => t!(l, "field-categories"),
            Self::CheckIn => t!(l, "event-check-in"),
            Self::Hall => t!(l, "hall"),
            Self::Queue => t!(l, "queue"),
            Self::Find => t!(l, "find"),
            Self::Prizes => t!(l, "event-prizes"),
            Self::Teams => t!(l, "event-teams"),
            Self::Onward => t!(l, "event-onward"),
            Self::Settings => t!(l, "settings"),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct EventForm {
    event: String,
    date: String,
    venue: String,
    /// Blank where there are enough.
    tables: String,
}

impl EventForm {
    fn blank() -> Self {
        Self { date: Local::now().date_naive().to_string(), ..Self::default() }
    }

    fn of(file: &EventFile) -> Self {
        Self {
            event: file.name().to_owned(),
            date: file.event.date.to_string(),
            venue: file.event.venue.clone().unwrap_or_default(),
            tables: forms::typed(file.tables),
        }
    }

    fn read(&self) -> Result<(Event, Option<u32>)> {
        Ok((forms::event(&self.event, &self.date, &self.venue)?, forms::number(&self.tables, Field::Tables)?))
    }

    /// The event that it describes, unless one is chosen.
    fn destination(&self, chosen: Option<EventId>) -> Result<Destination> {
        match chosen {
            Some(id) => Ok(Destination::Existing(id)),
            None => self.read().map(|(event, tables)| Destination::New { event, tables }),
        }
    }
}

/// How long a day takes, and why it may take longer than its longest category.
fn estimate(l: Language, minutes: usize, needed: usize, tables: Option<u32>) -> String {
    let time = duration(l, minutes);
    match tables.filter(|&tables| (tables as usize) < needed) {
        Some(tables) => t!(l, "estimate-in-turns", time = time, needed = needed, tables = tables),
        None => t!(l, "estimate-at-once", time = time, needed = needed),
    }
}

fn duration(l: Language, minutes: usize) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => t!(l, "duration-minutes", minutes = minutes),
        (hours, 0) => t!(l, "duration-hours", hours = hours),
        (hours, minutes) => {
            format!("{} {}", t!(l, "duration-hours", hours = hours), t!(l, "duration-minutes", minutes = minutes))
        }
    }
}

/// The event as a printout names it.
fn dated(l: Language, file: &EventFile) -> String {
    format!("{} · {}", file.name(), l.date(file.event.date))
}
