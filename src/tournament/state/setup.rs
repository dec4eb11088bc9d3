use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Finals, finals};
use crate::referee::Settings;
use crate::tournament::formats::{Format, swiss};
use crate::tournament::model::{Entrant, EventId, Part, Schedule, TournamentId};
use crate::tournament::ranking::Standing;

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
    /// Surnames as initials.
    #[default]
    ShortNames,
    FullNames,
}

/// What the organiser decides about a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub name: String,
    pub format: Format,
    /// Groups always have them, and a knockout never.
    pub finals: Option<Finals>,
    pub settings: Settings,
    pub event: Event,
}

impl Setup {
    /// Only a match for points can be drawn.
    pub fn settings_for(&self, part: Part) -> Settings {
        Settings { draws: self.settings.draws && part == Part::Main, ..self.settings }
    }

    /// Turns the suggested numbers of rounds and finalists into set ones, so that a latecomer does not change them.
    pub fn fix_for(&mut self, players: usize) {
        if let Some(finals) = &mut self.finals {
            finals.qualifiers = Some(finals.qualifiers_for(self.format, players));
        }
        if let Format::Swiss(options) = &mut self.format {
            options.rounds = Some(options.rounds_for(players));
        }
    }

    /// Numbers that merely suit this field are left to follow the next one.
    pub fn release_from(&mut self, players: usize) {
        if let Some(finals) = &mut self.finals {
            finals.qualifiers.take_if(|&mut count| count == Finals::default().qualifiers_for(self.format, players));
        }
        if let Format::Swiss(options) = &mut self.format {
            options.rounds.take_if(|&mut rounds| rounds == swiss::Options::default().rounds_for(players));
        }
    }

    /// The whole field, best first, from the [`Format::tables`]. Players who share a rank keep their order.
    pub fn standings(
        &self,
        mut tables: Vec<Vec<Standing>>,
        entrants: &[Entrant],
        schedule: &Schedule,
    ) -> Vec<Standing> {
        if tables.len() > 1 || self.finals.is_some() && schedule.has_bracket() {
            finals::standings(tables, entrants, schedule)
        } else {
            tables.pop().unwrap_or_default()
        }
    }
}

/// One field of players under one format and rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub event_id: EventId,
    pub visibility: Visibility,
    pub setup: Setup,
}
