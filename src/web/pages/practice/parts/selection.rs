//! Which puzzles a page is about, as its address says.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::app::practice::puzzles::Source;
use crate::game::Variant;
use crate::tournament::{ClubId, EntryId, EventId};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Selection {
    event: Option<EventId>,
    /// The solver is waiting for a match in that event.
    entry: Option<EntryId>,
    club: Option<ClubId>,
    variant: Option<Variant>,
    /// Only the puzzles of so many turns are wanted.
    pub length: Option<u8>,
}

impl Selection {
    pub fn source(self) -> Source {
        let own = self.event.map(Source::Event).or(self.club.map(Source::Club));
        own.unwrap_or(Source::Starter(self.variant.unwrap_or_default()))
    }

    pub fn pupil(self) -> Option<(EventId, EntryId)> {
        self.event.zip(self.entry)
    }

    #[must_use]
    pub fn of_length(self, length: Option<u8>) -> Self {
        Self { length, ..self }
    }

    /// Returns the address of a page about these puzzles. It has a query, to which more can be added.
    pub fn at(self, path: impl Display) -> String {
        format!("{path}?{}", serde_html_form::to_string(self).unwrap_or_default())
    }
}
