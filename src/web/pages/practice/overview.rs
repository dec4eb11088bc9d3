//! The way in to the opponent and the puzzles, and the organiser's switch for them.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::admission::{in_words, switch_name};
use super::parts::board_panel::{NewBoard, new_board};
use super::parts::pupil::Pupil;
use crate::app::club::clubs::{self, Club};
use crate::app::events::listing;
use crate::app::practice::admission::{self, Admission, Switch};
use crate::app::{App, EventSummary, Organiser, Result};
use crate::engine::Level;
use crate::game::{DiagonalMills, Variant};
use crate::referee::Settings;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{EntryId, EventId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// The puzzles of so many of the latest events are offered.
const LATEST_EVENTS: usize = 3;

#[derive(Template)]
#[template(path = "practice/overview.html")]
struct PracticePage<'a> {
    context: &'a PageContext,
    /// A pupil who comes from an event is offered its rules.
    settings: Settings,
    from: Option<(EventId, EntryId)>,
    pupil: Option<Pupil>,
    is_admitted: bool,
    events: Vec<EventSummary>,
    clubs: Vec<Club>,
    /// Only the organiser has it.
    admission: Option<Arc<Admission>>,
}

impl PracticePage<'_> {
    fn about(&self, level: Level) -> String {
        let l = self.context.l;
        match level {
            Level::Beginner => t!(l, "opponent-beginner-hint"),
            Level::Apprentice => t!(l, "opponent-apprentice-hint"),
            Level::Expert => t!(l, "opponent-expert-hint"),
            Level::Master => t!(l, "opponent-master-hint"),
        }
    }

    /// Returns the address of an event's puzzles, where a pupil who waits in it still gets their call.
    fn puzzles_of(&self, event: EventId) -> String {
        let entry = self.from.filter(|&(own, _)| own == event).map(|(_, entry)| format!("&entry={entry}"));
        format!("{}?event={event}{}", paths::Puzzles, entry.unwrap_or_default())
    }

    /// Returns the choices for the switch, each with its name and whether it is the one in force.
    fn choices(&self, admission: &Admission) -> Vec<(Choice, String, bool)> {
        let chosen = match admission.switch {
            Switch::Off => Choice::Off,
            _ if admission.is_open() && !admission.contests.is_empty() => Choice::AlsoNow,
            _ => Choice::Usual,
        };
        let mut choices = vec![Choice::Usual, Choice::AlsoNow, Choice::Off];
        choices.retain(|&each| each != Choice::AlsoNow || !admission.contests.is_empty());
        let name = |each: Choice| switch_name(self.context.l, &each.switch(Vec::new()));
        choices.into_iter().map(|each| (each, name(each), each == chosen)).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Choice {
    Usual,
    AlsoNow,
    Off,
}

impl Choice {
    fn switch(self, in_play: Vec<EventId>) -> Switch {
        match self {
            Self::Usual => Switch::Usual,
            Self::AlsoNow => Switch::AlsoDuring(in_play),
            Self::Off => Switch::Off,
        }
    }
}

#[derive(Deserialize)]
pub struct SwitchForm {
    choice: Choice,
    /// These are the events that the page named.
    #[serde(default)]
    event: Vec<EventId>,
}

pub async fn show(
    _: paths::Practice,
    State(app): State<App>,
    context: PageContext,
    Query(settings): Query<Settings>,
    Query(new): Query<NewBoard>,
) -> Result<Response> {
    let (mut events, _) = listing::events(&app, context.viewer, 0..LATEST_EVENTS).await?;
    events.retain(|each| each.categories.iter().all(|category| category.tournament.club.is_none()));
    let admission = match context.viewer.organiser() {
        Some(by) => Some(admission::load(&app, &by).await?),
        None => None,
    };
    context.show(&PracticePage {
        context: &context,
        settings,
        from: new.pupil(),
        pupil: Pupil::load(&app, context.viewer, context.l, new.pupil()).await?,
        is_admitted: admission::admits(&app, context.viewer).await?,
        events,
        clubs: clubs::list(&app, context.viewer).await?,
        admission,
    })
}

pub async fn set_switch(
    _: paths::Admission,
    State(app): State<App>,
    by: Organiser,
    Posted((form,)): Posted<(SwitchForm,)>,
) -> Result<Response> {
    admission::set_switch(&app, &by, form.choice.switch(form.event)).await?;
    Ok(Notice::Saved.at(paths::Practice))
}
