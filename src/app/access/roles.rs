//! Who may do and read what.
//!
//! A valid credential yields an [`Official`] or an [`Organiser`]. The only other source is [`Official::board`].

use crate::app::{Error, Result};
use crate::store::accounts::ORGANISER;
use crate::store::history::{Author, Channel};
use crate::store::{Db, arbiters};
use crate::tournament::{EventId, Tournament, Visibility};

/// Proof that a request comes from the organiser.
#[derive(Clone, Copy, Debug)]
pub struct Organiser(Author);

/// Proof that a request comes from the organiser or an arbiter.
#[derive(Clone, Copy, Debug)]
pub struct Official {
    pub(in crate::app) author: Author,
    has_every_event: bool,
}

impl Official {
    pub(in crate::app) fn of(author: Author) -> Self {
        Self { author, has_every_event: author.user == ORGANISER }
    }

    /// Returns the official in whose name a table board files its result: whoever opened it. The boards of one who
    /// loses their access pass to the organiser.
    pub(in crate::app) fn board(author: Author) -> Self {
        Self { author, has_every_event: true }
    }

    /// Returns the organiser, for what the program does by itself as it opens a database.
    pub(in crate::app) fn upkeep() -> Self {
        Self::of(Author { user: ORGANISER, channel: Channel::Pages })
    }

    pub(in crate::app) fn through(self, channel: Channel) -> Self {
        Self { author: Author { channel, ..self.author }, ..self }
    }

    pub fn organiser(self) -> Option<Organiser> {
        (self.author.user == ORGANISER).then_some(Organiser(self.author))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Viewer {
    Visitor,
    /// A visitor with the key of a slip or a board, which opens its match also in a private event.
    KeyHolder,
    Official(Official),
}

impl Viewer {
    pub fn official(self) -> Option<Official> {
        if let Self::Official(official) = self { Some(official) } else { None }
    }

    pub fn organiser(self) -> Option<Organiser> {
        self.official()?.organiser()
    }

    pub(in crate::app) async fn rights(self, db: &mut Db) -> Result<Rights> {
        let duties = match self.official() {
            Some(official) if !official.has_every_event => arbiters::duties(db, official.author.user).await?,
            _ => Vec::new(),
        };
        Ok(Rights { viewer: self, duties })
    }
}

pub(in crate::app) struct Rights {
    viewer: Viewer,
    duties: Vec<EventId>,
}

impl Rights {
    pub fn access(&self, event: EventId) -> Access {
        if self.officiates(event) { Access::Official(Duty(event)) } else { Access::Public }
    }

    pub fn officiates(&self, event: EventId) -> bool {
        self.viewer.official().is_some_and(|official| official.has_every_event) || self.duties.contains(&event)
    }

    pub fn sees(&self, event: EventId, visibility: Visibility) -> bool {
        visibility != Visibility::Private || matches!(self.viewer, Viewer::KeyHolder) || self.officiates(event)
    }
}

/// What a viewer may read of one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Pairings and results, with names as the event shows them to visitors.
    Public,
    /// An official also reads whole names, typed text, notes, the history, and the keys of slips and boards.
    Official(Duty),
}

impl Access {
    pub fn duty(self) -> Option<Duty> {
        match self {
            Self::Public => None,
            Self::Official(duty) => Some(duty),
        }
    }

    /// Returns the duty for a page that only officials get.
    pub fn require(self) -> Result<Duty> {
        self.duty().ok_or(Error::Forbidden)
    }

    pub fn is_official(self) -> bool {
        self.duty().is_some()
    }
}

/// Proof that the viewer is the organiser, or an arbiter of this event. A use case that reads what visitors may not
/// takes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duty(EventId);

impl Duty {
    pub fn event(self) -> EventId {
        self.0
    }

    /// Refuses a tournament of another event.
    pub(in crate::app) fn check(self, tournament: &Tournament) -> Result<()> {
        if tournament.event_id == self.0 { Ok(()) } else { Err(Error::Forbidden) }
    }
}

impl From<Organiser> for Official {
    fn from(organiser: Organiser) -> Self {
        Self::of(organiser.0)
    }
}

impl From<Official> for Viewer {
    fn from(official: Official) -> Self {
        Self::Official(official)
    }
}

impl From<Organiser> for Viewer {
    fn from(organiser: Organiser) -> Self {
        Self::Official(organiser.into())
    }
}
