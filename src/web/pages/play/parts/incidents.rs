use askama::Template;

use crate::app::play::incidents::{self, Incident, Kind};
use crate::app::{App, Result, TournamentView};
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

/// Names the players of these categories who have had several warnings, each with their count. A visitor is told none.
pub async fn repeated_warnings(app: &App, l: Language, categories: &[TournamentView]) -> Result<Option<String>> {
    let Some(duty) = categories.first().and_then(|first| first.access().duty()) else { return Ok(None) };
    let warned = incidents::repeated_warnings(app, duty, categories).await?;
    let warned: Vec<String> =
        warned.into_iter().map(|(name, count)| t!(l, "warnings-of", name = name, count = count)).collect();
    Ok((!warned.is_empty()).then(|| t!(l, "warnings-repeated", players = warned.join(", "))))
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
