//! Who may do what. Only a valid credential yields an [`Official`] or an [`Organiser`].

use crate::app::Result;
use crate::store::accounts::ORGANISER;
use crate::store::history::{Author, Channel};
use crate::store::{Db, arbiters};
use crate::tournament::{EventId, Visibility};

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

    /// A table board goes on filing in the name of whoever opened it, also if they are dismissed meanwhile.
    pub(in crate::app) fn board(author: Author) -> Self {
        Self { author, has_every_event: true }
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
    pub fn officiates(&self, event: EventId) -> bool {
        self.viewer.official().is_some_and(|official| official.has_every_event) || self.duties.contains(&event)
    }

    pub fn sees(&self, event: EventId, visibility: Visibility) -> bool {
        visibility != Visibility::Private || matches!(self.viewer, Viewer::KeyHolder) || self.officiates(event)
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
