use crate::app::TournamentView;
use crate::text::{Language, t};
use crate::tournament::TournamentId;
use crate::web::context::PageContext;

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
    /// Those that have something to show to this viewer.
    pub fn offered(context: &PageContext, state: &TournamentView) -> Vec<Self> {
        let mut tabs = Vec::new();
        if state.schedule.is_drawn() {
            tabs.extend([Self::Matches, Self::Bracket, Self::Standings]);
        }
        tabs.push(Self::Entries);
        if context.is_organiser() {
            tabs.extend(state.schedule.is_drawn().then_some(Self::Repairs));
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
            Self::Repairs => "/repairs",
            Self::Print => "/print",
            Self::Files => "/files",
            Self::Settings => "/settings",
            Self::History => "/history",
        };
        format!("/tournaments/{id}{page}")
    }

    pub fn name(self, l: Language, state: &TournamentView) -> String {
        match self {
            Self::Matches => t!(l, "matches"),
            Self::Bracket if state.format().is_knockout() || state.schedule.has_bracket() => t!(l, "bracket"),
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
