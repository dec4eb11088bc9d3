//! The title, the tabs and the menu above the pages of a tournament, an event or a club.

use askama::Template;

use super::tabs::{EventTab, Tab};
use crate::app::{EventView, TournamentView};
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::ClubId;
use crate::web::http::context::PageContext;
use crate::web::paths;

/// A tournament's name, with its occasion and its format.
#[derive(Template)]
#[template(path = "shared/tournament_title.html")]
pub struct TournamentTitle<'a> {
    l: Language,
    state: &'a TournamentView,
}

impl<'a> TournamentTitle<'a> {
    pub fn new(l: Language, state: &'a TournamentView) -> Self {
        Self { l, state }
    }
}

#[derive(Template)]
#[template(path = "shared/navigation.html")]
pub struct Navigation {
    l: Language,
    label: String,
    tabs: Vec<Link>,
    menu: Vec<Link>,
    /// This is the address of the page that is shown.
    here: String,
}

struct Link {
    path: String,
    name: String,
}

impl Navigation {
    /// Offers the same on each page of a tournament, of which `here` is one. That includes its event's pages, unless
    /// the event has a name of its own to lead to them.
    pub fn of_tournament(context: &PageContext, state: &TournamentView, here: String) -> Self {
        let l = context.l;
        let own = |tab: Tab| Link { path: tab.path(state.tournament.id), name: tab.name(l, state) };
        let of_event = |tab: EventTab| Link { path: tab.path(state.tournament.event_id), name: tab.name(l) };
        let is_drawn = state.schedule.is_drawn();
        let is_official = state.access().is_official();
        let mut tabs = Vec::new();
        let mut menu = Vec::new();
        if is_drawn {
            tabs.extend([Tab::Matches, Tab::Standings, Tab::Bracket].map(own));
        } else if context.is_organiser() && state.format().plays_by_evenings() {
            tabs.push(own(Tab::Matches));
        }
        tabs.push(own(Tab::Entries));
        if context.is_organiser() {
            tabs.push(own(Tab::Print));
            menu.extend(is_drawn.then(|| own(Tab::Repairs)));
        } else if is_drawn {
            tabs.push(of_event(EventTab::Find));
        }
        let has_check_in = !is_drawn && !state.format().plays_by_evenings();
        menu.extend((is_official && has_check_in).then(|| of_event(EventTab::CheckIn)));
        menu.extend(is_official.then(|| of_event(EventTab::Hall)));
        menu.extend((is_official && context.is_on_a_network).then(|| of_event(EventTab::Queue)));
        if context.is_organiser() {
            menu.extend(is_drawn.then(|| of_event(EventTab::Publish)));
            menu.extend([Tab::Files, Tab::Settings, Tab::History].map(own));
            if state.tournament.setup.event_name().is_none() {
                menu.push(of_event(EventTab::Categories));
                menu.push(Link { name: t!(l, "event-settings"), ..of_event(EventTab::Settings) });
            }
            let again = format!("{}?like={}", paths::NewTournament, state.tournament.id);
            menu.push(Link { path: again, name: t!(l, "play-again") });
        }
        Self { l, label: t!(l, "nav-tournament"), tabs, menu, here }
    }

    /// Offers an event's pages, or if it is no more than one tournament, that tournament's.
    pub fn of_event(context: &PageContext, event: &EventView, shown: EventTab) -> Self {
        use EventTab::{
            Categories, CheckIn, Find, Hall, Onward, Print, Prizes, Publish, Queue, Report, Schools, Settings, Teams,
            Trophies,
        };
        let here = shown.path(event.id);
        if let Some(sole) = event.sole() {
            return Self::of_tournament(context, sole, here);
        }
        let (tabs, menu): (&[EventTab], &[EventTab]) = if context.is_organiser() {
            (
                &[Categories, Schools, CheckIn, Hall, Queue, Print],
                &[Prizes, Teams, Trophies, Onward, Report, Publish, Settings],
            )
        } else if event.access.is_official() {
            (&[Categories, CheckIn, Queue, Hall, Find], &[])
        } else {
            (&[Find, Categories, Prizes, Teams, Trophies], &[])
        };
        let is_used = |tab: EventTab| match tab {
            // Slips are sent from phones, so none can wait while those cannot connect.
            Queue => context.is_on_a_network,
            Schools => event.takes_entries(),
            Trophies => context.is_organiser() || !event.arrangements.trophies.is_empty(),
            CheckIn => context.is_organiser() || event.categories.iter().any(|each| !each.schedule.is_drawn()),
            _ => true,
        };
        let links = |offered: &[EventTab]| {
            let used = offered.iter().filter(|&&tab| tab == shown || is_used(tab));
            used.map(|tab| Link { path: tab.path(event.id), name: tab.name(context.l) }).collect()
        };
        Self { l: context.l, label: t!(context.l, "nav-event"), tabs: links(tabs), menu: links(menu), here }
    }

    /// Offers the pages of a club, of which `here` is one.
    pub fn of_club(context: &PageContext, club: ClubId, here: String) -> Self {
        let l = context.l;
        let mut tabs = vec![
            Link { path: paths::ClubHome(club).to_string(), name: t!(l, "club-overview") },
            Link { path: paths::Friendlies(club).to_string(), name: t!(l, "friendlies") },
            Link { path: paths::Members(club).to_string(), name: t!(l, "members") },
            Link { path: format!("{}?club={club}", paths::Puzzles), name: t!(l, "puzzles") },
        ];
        if context.is_organiser() {
            tabs.push(Link { path: paths::ClubSettings(club).to_string(), name: t!(l, "settings") });
        }
        Self { l, label: t!(l, "nav-club"), tabs, menu: Vec::new(), here }
    }

    /// Whether a tab says which page is shown. Any other needs a heading.
    pub fn has_a_tab_for_here(&self) -> bool {
        self.tabs.iter().any(|tab| tab.path == self.here)
    }
}
