use crate::app::Overview;
use crate::text::{Language, t};
use crate::tournament::{Format, TournamentId};
use crate::web::visit::Visit;

/// One of a tournament's pages. Each names its own as `TAB`, for the layout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Matches,
    Bracket,
    Standings,
    Entries,
    Print,
    Files,
    Settings,
    History,
}

impl Tab {
    /// Those that have something to show to this viewer.
    pub fn offered(visit: &Visit, overview: &Overview) -> Vec<Self> {
        let mut tabs = Vec::new();
        if overview.schedule.is_drawn() {
            tabs.extend([Self::Matches, Self::Bracket, Self::Standings]);
        }
        tabs.push(Self::Entries);
        if visit.is_organiser() {
            tabs.extend([Self::Print, Self::Files, Self::Settings, Self::History]);
        }
        tabs
    }

    pub fn path(self, id: TournamentId) -> String {
        let page = match self {
            Self::Matches => "",
            Self::Bracket => "/bracket",
            Self::Standings => "/standings",
            Self::Entries => "/entries",
            Self::Print => "/print",
            Self::Files => "/files",
            Self::Settings => "/settings",
            Self::History => "/history",
        };
        format!("/tournaments/{id}{page}")
    }

    pub fn name(self, l: Language, format: Format) -> String {
        match self {
            Self::Matches => t!(l, "matches"),
            Self::Bracket if format.is_knockout() => t!(l, "bracket"),
            Self::Bracket => t!(l, "cross-table"),
            Self::Standings => t!(l, "standings"),
            Self::Entries => t!(l, "entrants"),
            Self::Print => t!(l, "print"),
            Self::Files => t!(l, "files"),
            Self::Settings => t!(l, "settings"),
            Self::History => t!(l, "history"),
        }
    }
}
