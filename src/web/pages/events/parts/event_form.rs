use chrono::Local;
use serde::Deserialize;

use crate::app::{Destination, EventView, Field, Result};
use crate::tournament::{Event, EventId};
use crate::web::pages::shared::forms;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EventForm {
    pub event: String,
    pub date: String,
    pub venue: String,
    /// A blank means that there are enough tables.
    pub tables: String,
}

impl EventForm {
    pub fn blank() -> Self {
        Self { date: Local::now().date_naive().to_string(), ..Self::default() }
    }

    pub fn of(event: &EventView) -> Self {
        Self {
            event: event.name().to_owned(),
            date: event.details.date.to_string(),
            venue: event.details.venue.clone().unwrap_or_default(),
            tables: forms::typed(event.tables),
        }
    }

    pub fn read(&self) -> Result<(Event, Option<u32>)> {
        Ok((forms::event(&self.event, &self.date, &self.venue)?, forms::number(&self.tables, Field::Tables)?))
    }

    /// Returns the event that the form describes, unless an existing one is chosen.
    pub fn destination(&self, chosen: Option<EventId>) -> Result<Destination> {
        match chosen {
            Some(id) => Ok(Destination::Existing(id)),
            None => self.read().map(|(event, tables)| Destination::New { event, tables }),
        }
    }
}
