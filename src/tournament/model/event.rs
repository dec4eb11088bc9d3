//! An event, and what visitors may see of it.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One occasion, which holds one or more tournaments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// An event without a name goes by its tournament's.
    pub name: Option<String>,
    pub date: NaiveDate,
    pub venue: Option<String>,
}

impl Event {
    pub fn unnamed(date: NaiveDate) -> Self {
        Self { name: None, date, venue: None }
    }
}

/// What someone who is not logged in sees of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    Private,
    /// Visitors see surnames as initials.
    #[default]
    ShortNames,
    FullNames,
}
