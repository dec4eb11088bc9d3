//! The pages of a tournament and of an event, by name and address.

use crate::app::TournamentView;
use crate::text::{Language, t};
use crate::tournament::formats::ChartKind;
use crate::tournament::{EventId, TournamentId};
use crate::web::paths;

/// One of a tournament's pages. Each names its own as `TAB`, for the layout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Matches,
    Bracket,
    Standings,
    Entries,
    Repairs,
    Print,
    Files,
    Settings,
    History,
}

impl Tab {
    pub fn path(self, id: TournamentId) -> String {
        match self {
            Self::Matches => paths::Tournament(id).to_string(),
            Self::Bracket => paths::Bracket(id).to_string(),
            Self::Standings => paths::Standings(id).to_string(),
            Self::Entries => paths::Entries(id).to_string(),
            Self::Repairs => paths::Repairs(id).to_string(),
            Self::Print => paths::Print(id).to_string(),
            Self::Files => paths::TournamentFiles(id).to_string(),
            Self::Settings => paths::TournamentSettings(id).to_string(),
            Self::History => paths::TournamentHistory(id).to_string(),
        }
    }

    pub fn name(self, l: Language, state: &TournamentView) -> String {
        match self {
            Self::Matches => t!(l, "matches"),
            Self::Bracket if state.is_in_bracket() => t!(l, "bracket"),
            Self::Bracket if state.format().chart() == ChartKind::Race => t!(l, "race"),
            Self::Bracket => t!(l, "cross-table"),
            Self::Standings => t!(l, "standings"),
            Self::Entries => t!(l, "entrants"),
            Self::Repairs => t!(l, "repairs"),
            Self::Print => t!(l, "print"),
            Self::Files => t!(l, "files"),
            Self::Settings => t!(l, "settings"),
            Self::History => t!(l, "history"),
        }
    }
}

/// One of an event's pages. Each names its own as `TAB`, for the layout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EventTab {
    Categories,
    CheckIn,
    Hall,
    Queue,
    Print,
    Find,
    Prizes,
    Teams,
    Onward,
    Schools,
    Trophies,
    Report,
    Publish,
    Settings,
}

impl EventTab {
    pub fn path(self, id: EventId) -> String {
        match self {
            Self::Categories => paths::Event(id).to_string(),
            Self::CheckIn => paths::CheckIn(id).to_string(),
            Self::Hall => paths::Hall(id).to_string(),
            Self::Queue => paths::Queue(id).to_string(),
            Self::Print => paths::EventPrint(id).to_string(),
            Self::Find => paths::Find(id).to_string(),
            Self::Prizes => paths::Prizes(id).to_string(),
            Self::Teams => paths::Teams(id).to_string(),
            Self::Schools => paths::EventSchools(id).to_string(),
            Self::Trophies => paths::Trophies(id).to_string(),
            Self::Report => paths::Report(id).to_string(),
            Self::Publish => paths::Publish(id).to_string(),
            Self::Onward => paths::Onward(id).to_string(),
            Self::Settings => paths::EventSettings(id).to_string(),
        }
    }

    pub fn name(self, l: Language) -> String {
        match self {
            Self::Categories => t!(l, "field-categories"),
            Self::CheckIn => t!(l, "event-check-in"),
            Self::Hall => t!(l, "hall"),
            Self::Queue => t!(l, "queue"),
            Self::Print => t!(l, "print"),
            Self::Find => t!(l, "find"),
            Self::Prizes => t!(l, "event-prizes"),
            Self::Teams => t!(l, "event-teams"),
            Self::Schools => t!(l, "event-schools"),
            Self::Trophies => t!(l, "trophies"),
            Self::Report => t!(l, "report"),
            Self::Publish => t!(l, "publish"),
            Self::Onward => t!(l, "event-onward"),
            Self::Settings => t!(l, "settings"),
        }
    }
}
