use askama::Template;

use crate::app::TournamentView;
use crate::app::play::incidents::{Incident, Kind};
use crate::text::phrases::Named;
use crate::text::{Language, rounds, t};
use crate::web::paths;

/// The arbiter's notes, each with the match that it is about.
#[derive(Template)]
#[template(path = "play/parts/incidents.html")]
pub struct Incidents<'a> {
    pub l: Language,
    pub state: &'a TournamentView,
    pub list: Vec<Incident>,
}

impl Incidents<'_> {
    fn place(&self, of: &Incident) -> String {
        let schedule = &self.state.schedule;
        let subject = schedule.get(of.match_id);
        subject.map(|subject| rounds::place_and_table(self.l, schedule, &subject.pairing)).unwrap_or_default()
    }
}

impl Named for Kind {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Warning => t!(l, "incident-warning"),
            Self::TouchMove => t!(l, "incident-touch-move"),
            Self::Other => t!(l, "incident-other"),
        }
    }
}
