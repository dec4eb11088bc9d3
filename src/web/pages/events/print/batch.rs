use crate::app::events::{event, tournaments};
use crate::app::{Access, App, Error, Result, TournamentView, Viewer};
use crate::text::Language;
use crate::tournament::{EventId, TournamentId, Visibility};
use crate::web::pages::play::parts::round::RoundView;
use crate::web::pages::play::parts::round_query::RoundQuery;
use crate::web::paths;

/// What a printout's address names.
#[derive(Clone, Copy)]
pub enum Scope {
    Tournament(TournamentId),
    Event(EventId),
}

/// Lets the one handler of each printout serve its address under a tournament, and that under an event.
macro_rules! scopes {
    ($($tournament:ident, $event:ident;)+) => {$(
        impl From<paths::$tournament> for Scope {
            fn from(paths::$tournament(id): paths::$tournament) -> Self {
                Self::Tournament(id)
            }
        }

        impl From<paths::$event> for Scope {
            fn from(paths::$event(id): paths::$event) -> Self {
                Self::Event(id)
            }
        }
    )+};
}

scopes! {
    PrintBracket, EventPrintBracket;
    PrintPairings, EventPrintPairings;
    PrintStandings, EventPrintStandings;
    PrintCheckIn, EventPrintCheckIn;
    PrintByName, EventPrintByName;
    PrintSlips, EventPrintSlips;
    PrintResultForm, EventPrintResultForm;
    PrintCertificates, EventPrintCertificates;
    PrintTakeHome, EventPrintTakeHome;
}

/// The tournaments that are printed in one go: one, or all of an event. Each starts on a new sheet.
pub struct PrintBatch {
    pub scope: Scope,
    pub name: String,
    /// There is always at least one category.
    pub categories: Vec<TournamentView>,
}

impl PrintBatch {
    pub async fn load(app: &App, viewer: impl Into<Viewer>, scope: Scope) -> Result<Self> {
        let viewer = viewer.into();
        let (name, categories) = match scope {
            Scope::Tournament(id) => {
                let state = tournaments::load(app, viewer, id).await?;
                (state.tournament.setup.name.clone(), vec![state])
            }
            Scope::Event(id) => {
                let event = event::load(app, viewer, id).await?;
                let has_players = |category: &&TournamentView| !category.entrants().is_empty();
                (event.name().to_owned(), event.categories.iter().filter(has_players).cloned().collect())
            }
        };
        Ok(Self { scope, name, categories: any(categories)? })
    }

    /// Returns a tournament's chosen or current round, or the current round of each category that is being played.
    pub fn rounds(&self, l: Language, choice: &RoundQuery) -> Result<Vec<(&TournamentView, RoundView<'_>)>> {
        let is_wanted = |category: &&TournamentView| !(self.is_event() && category.is_finished());
        let rounds = self.categories.iter().filter(is_wanted).filter_map(|category| {
            let number = choice.round.unwrap_or(category.schedule.current_round());
            Some((category, RoundView::all(l, category).into_iter().find(|round| round.number == number)?))
        });
        any(rounds.collect())
    }

    pub fn is_event(&self) -> bool {
        matches!(self.scope, Scope::Event(_))
    }

    pub fn is_finished(&self) -> bool {
        TournamentView::are_finished(&self.categories)
    }

    pub fn access(&self) -> Access {
        self.categories[0].access()
    }

    pub fn has_short_names(&self) -> bool {
        !self.access().is_official() && self.categories[0].tournament.visibility != Visibility::FullNames
    }

    pub fn event(&self) -> EventId {
        self.categories[0].tournament.event_id
    }
}

/// Fails if there is no sheet, since a printout cannot be empty.
pub fn any<T>(sheets: Vec<T>) -> Result<Vec<T>> {
    if sheets.is_empty() { Err(Error::NotFound) } else { Ok(sheets) }
}
