//! What the organiser decides about a tournament.

use serde::{Deserialize, Serialize};

use super::{Finals, finals};
use crate::referee::Settings;
use crate::tournament::formats::Format;
use crate::tournament::model::{
    Closing, ClubId, Entrant, Event, EventId, Hall, Part, Schedule, TournamentId, Visibility,
};
use crate::tournament::ranking::Standing;

/// What the organiser decides about a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub name: String,
    pub format: Format,
    /// The format says whether it always has finals, may have them, or never does.
    pub finals: Option<Finals>,
    pub settings: Settings,
    pub event: Event,
}

impl Setup {
    /// Returns the name of its event, unless that would only repeat its own.
    pub fn event_name(&self) -> Option<&str> {
        self.event.name.as_deref().filter(|&name| name != self.name)
    }

    /// Returns the settings for one match. Only a match for points can be drawn.
    pub fn settings_for(&self, part: Part) -> Settings {
        Settings { draws: self.settings.draws && part == Part::Main, ..self.settings }
    }

    /// Turns the suggested numbers of rounds and finalists into set ones, so that a latecomer does not change them.
    pub fn pin_suggestions(&mut self, players: usize) {
        if let Some(finals) = &mut self.finals {
            finals.qualifiers = Some(finals.qualifiers_for(self.format, players));
        }
        self.format = self.format.with_rounds(self.format.planned_rounds(players));
    }

    /// Turns numbers that equal the suggestions for this field back into suggestions, so that a copy of the setup
    /// suits a field of another size.
    pub fn unpin_suggestions(&mut self, players: usize) {
        if let Some(finals) = &mut self.finals {
            finals.qualifiers.take_if(|&mut count| count == Finals::default().qualifiers_for(self.format, players));
        }
        let suggested = self.format.with_rounds(None);
        if suggested.planned_rounds(players) == self.format.planned_rounds(players) {
            self.format = suggested;
        }
    }

    /// Ranks the whole field, best first, from the standings of its groups. Equal ranks stay in table order.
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
    pub hall: Hall,
    pub closing: Closing,
    pub setup: Setup,
    /// A club's ladders and friendly games belong to it, and so does a tournament that was made for its members.
    pub club: Option<ClubId>,
    pub friendly: Option<Friendly>,
}

impl Tournament {
    /// Whether it is played by evenings, and has not been closed.
    pub fn takes_evenings(&self) -> bool {
        self.setup.format.plays_by_evenings() && !self.closing.is_closed
    }

    /// Returns its club, if it is a friendly game.
    pub fn friendly_of(&self) -> Option<ClubId> {
        self.friendly.and(self.club)
    }
}

/// A friendly game is a tournament of two, which no list of events shows. It says whether it moves the ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Friendly {
    Rated,
    Unrated,
}
