//! What the hall needs on paper before play: the timetable, and a card for each table.

use askama::Template;
use axum::Form;
use axum::extract::State;
use axum::response::Response;
use chrono::NaiveTime;
use serde::Deserialize;

use crate::app::events::{arrangements, event};
use crate::app::{App, EventView, Field, Flaw, Organiser, Result};
use crate::text::t;
use crate::tournament::seating::{Item, TableDemand, Timetable};
use crate::tournament::{EventId, Format};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::forms::{number, typed};
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

const CARDS_ON_A_SHEET: usize = 4;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TimetableForm {
    start: String,
    round_minutes: String,
    break_after: String,
    break_minutes: String,
}

impl TimetableForm {
    fn of(timetable: Timetable) -> Self {
        Self {
            start: hour_and_minute(timetable.start),
            round_minutes: typed(timetable.round_minutes),
            break_after: typed(timetable.break_after),
            break_minutes: timetable.break_minutes.to_string(),
        }
    }

    fn read(&self) -> Result<Timetable> {
        Ok(Timetable {
            start: number(&self.start, Field::Time)?.ok_or(Field::Time.flaw(Flaw::Missing))?,
            round_minutes: number(&self.round_minutes, Field::Minutes)?,
            break_after: number(&self.break_after, Field::Rounds)?,
            break_minutes: number(&self.break_minutes, Field::Minutes)?.unwrap_or(Timetable::default().break_minutes),
        })
    }
}

fn hour_and_minute(time: NaiveTime) -> String {
    time.format("%H:%M").to_string()
}

#[derive(Template)]
#[template(path = "events/print/day/timetable.html")]
struct TimetableSheet<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    form: TimetableForm,
}

impl TimetableSheet<'_> {
    /// Lists each item's time, its name, and the categories that it is for unless that is all that play.
    fn rows(&self) -> Vec<[String; 3]> {
        let l = self.context.l;
        let demands = self.event.demands();
        let in_play = demands.iter().filter(|demand| demand.tables() > 0).count();
        let row = |(time, item): (NaiveTime, Item)| {
            let (name, playing) = match item {
                Item::CheckIn => (t!(l, "event-check-in"), Vec::new()),
                Item::Round(round, playing) => (t!(l, "round-numbered", round = round), playing),
                Item::Break => (t!(l, "timetable-break"), Vec::new()),
                Item::Ceremony => (t!(l, "timetable-ceremony"), Vec::new()),
            };
            let names: Vec<&str> =
                playing.iter().map(|&index| self.event.categories[index].tournament.setup.name.as_str()).collect();
            let categories =
                if in_play > 1 && names.len() == in_play { t!(l, "timetable-all") } else { names.join(", ") };
            [hour_and_minute(time), name, categories]
        };
        self.event.arrangements.timetable.lay_out(&demands, self.event.tables).into_iter().map(row).collect()
    }
}

async fn timetable_sheet(
    app: &App,
    by: Organiser,
    context: &PageContext,
    id: EventId,
    refused: Option<TimetableForm>,
) -> Result<Response> {
    let event = &event::load(app, by, id).await?;
    let form = refused.unwrap_or_else(|| TimetableForm::of(event.arrangements.timetable));
    context.show(&TimetableSheet { context, event, form })
}

pub async fn timetable(
    paths::PrintTimetable(id): paths::PrintTimetable,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    timetable_sheet(&app, by, &context, id, None).await
}

pub async fn save_timetable(
    paths::PrintTimetable(id): paths::PrintTimetable,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<TimetableForm>,
) -> Result<Response> {
    match async { arrangements::set_timetable(&app, &by, id, form.read()?).await }.await {
        Ok(()) => Ok(redirect(paths::PrintTimetable(id))),
        Err(error) => timetable_sheet(&app, by, &context.failed(error)?, id, Some(form)).await,
    }
}

#[derive(Template)]
#[template(path = "events/print/day/table_cards.html")]
struct TableCards<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    tables: Vec<usize>,
}

/// Prints a card for each table that the event uses, or before the draw for each that it will need.
pub async fn table_cards(
    paths::PrintTableCards(id): paths::PrintTableCards,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let event = &event::load(&app, by, id).await?;
    let needed: usize = event.demands().iter().map(TableDemand::tables).sum();
    let needed = event.tables.map_or(needed, |tables| needed.min(tables as usize));
    let highest = event.categories.iter().filter_map(|category| category.tables().last().copied()).max();
    let tables = (1..=needed.max(highest.unwrap_or_default() as usize)).collect();
    context.show(&TableCards { context: &context, event, tables })
}
