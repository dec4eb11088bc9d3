//! The entry form that is sent out to the schools.

use axum::extract::State;
use axum::response::Response;

use crate::app::events::event;
use crate::app::events::schools::{delegations, rolls};
use crate::app::{App, Error, EventView, Organiser, Result};
use crate::files::entry_form::BlankForm;
use crate::text::{Language, entries, t};
use crate::tournament::categories::admission::{EntryTerms, Level};
use crate::web::http::context::PageContext;
use crate::web::pages::exchange::files::XLSX;
use crate::web::pages::shared::replies::attachment;
use crate::web::paths;

/// So many rows fill one sheet, and no form has more than the most.
const FEWEST_ROWS: usize = 18;
const MOST_ROWS: usize = 120;
/// A category without a limit gets so many rows, and each gets some for its reserves.
const USUAL_LIMIT: usize = 8;
const RESERVES_IN_A_CATEGORY: usize = 2;

pub async fn download(
    paths::EntryForm(id): paths::EntryForm,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let l = context.l;
    let event = event::load(&app, by, id).await?;
    let terms = event.arrangements.terms.clone().unwrap_or_default();
    let delegations = delegations(&app, event.access.require()?).await?;
    let schools = rolls(&event, &delegations).into_iter().filter(|roll| roll.delegation.is_some());
    let form = BlankForm {
        l,
        event: event.name().to_owned(),
        notes: notes(l, &event, &terms),
        categories: event.categories.iter().map(|category| category.tournament.setup.name.clone()).collect(),
        schools: schools.map(|roll| roll.school.to_owned()).collect(),
        rows: rows(&event, &terms).try_into().map_err(Error::internal)?,
    };
    Ok(attachment(
        &format!("{} {}", event.name(), t!(l, "form-title")),
        "xlsx",
        XLSX,
        form.xlsx().map_err(Error::internal)?,
    ))
}

fn notes(l: Language, event: &EventView, terms: &EntryTerms) -> Vec<String> {
    let occasion = [
        Some(l.date(event.details.date)),
        event.details.venue.clone(),
        terms.deadline.map(|deadline| t!(l, "schools-deadline", date = l.date(deadline))),
    ];
    let mut notes = vec![occasion.into_iter().flatten().collect::<Vec<_>>().join(" · ")];
    for category in event.categories.iter().map(|category| &category.tournament) {
        notes.push(format!("{}: {}", category.setup.name, entries::admission(l, terms.admission(category.id))));
    }
    notes.extend(terms.per_school.map(|most| t!(l, "form-per-school", most = most)));
    notes.push(t!(l, "form-instructions"));
    notes
}

/// Counts the rows that a school needs, at the level of schooling that has most to enter.
fn rows(event: &EventView, terms: &EntryTerms) -> usize {
    let needed = |level: Level| -> usize {
        let admissions = event.categories.iter().map(|category| terms.admission(category.tournament.id));
        let own = admissions
            .filter(|each| each.grades().is_none_or(|mut grades| grades.any(|grade| level.grades().contains(&grade))));
        own.map(|each| each.per_school.or(terms.per_school).unwrap_or(USUAL_LIMIT) + RESERVES_IN_A_CATEGORY).sum()
    };
    Level::ALL.into_iter().map(needed).max().unwrap_or_default().clamp(FEWEST_ROWS, MOST_ROWS)
}
