//! The link to a tournament's next step.

use chrono::Local;

use crate::app::TournamentView;
use crate::text::{Language, t};
use crate::tournament::NextStep;
use crate::web::paths;

/// Returns where the next step is taken, and what it is.
pub fn next_step(l: Language, of: &TournamentView) -> (String, String) {
    let id = of.tournament.id;
    match of.next() {
        NextStep::Players if of.entrants().len() < 2 => (paths::Entries(id).to_string(), t!(l, "entries-add")),
        NextStep::Players | NextStep::CheckIn => (
            format!("{}?by_category=true#category-{id}", paths::CheckIn(of.tournament.event_id)),
            t!(l, "step-check-in", present = of.checked_in(), total = of.entrants().len()),
        ),
        NextStep::Draw => (paths::Entries(id).to_string(), t!(l, "draw")),
        NextStep::Results => (paths::Tournament(id).to_string(), t!(l, "step-results")),
        NextStep::Pairing(round) => (paths::Pairing(id).to_string(), t!(l, "round-pair", round = round)),
        NextStep::Attendance
            if of.evenings().last().is_some_and(|last| last.date() == Some(Local::now().date_naive())) =>
        {
            (paths::Evening(id).to_string(), t!(l, "evening-next-round"))
        }
        NextStep::Attendance => (paths::Evening(id).to_string(), t!(l, "evening-start")),
        NextStep::Finals => (paths::Finals(id).to_string(), t!(l, "finals-next")),
        NextStep::Nothing => (paths::Standings(id).to_string(), t!(l, "standings-final")),
    }
}
