//! An event's timetable and trophies, and what its report says of its officials and of those sent on.

use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::{App, Applicant, Destination, Error, Field, Flaw, Organiser, Result};
use crate::store::{HistoryEvent, events};
use crate::tournament::categories::Category;
use crate::tournament::categories::admission::{Admission, EntryTerms};
use crate::tournament::categories::arrangements::{Appointment, Arrangements};
use crate::tournament::ranking::teams::Trophy;
use crate::tournament::seating::Timetable;
use crate::tournament::{EntryId, EventId, Format};

const MOST_OFFICIALS: usize = 200;
const MOST_AUTHORITIES: usize = 4;
const MOST_TROPHIES: usize = 50;

pub async fn set_timetable(app: &App, by: &Organiser, id: EventId, timetable: Timetable) -> Result<()> {
    save(app, by, id, |arrangements| arrangements.timetable = timetable).await
}

/// Saves the trophy of this `number`, or else a new one.
pub async fn save_trophy(app: &App, by: &Organiser, id: EventId, number: Option<u32>, trophy: Trophy) -> Result<()> {
    if trophy.categories.is_empty() {
        return Err(Field::Categories.flaw(Flaw::Missing));
    }
    save(app, by, id, |Arrangements { trophies, .. }| {
        let next = trophies.last_key_value().map_or(1, |(last, _)| last.saturating_add(1));
        trophies.insert(number.unwrap_or(next), trophy);
    })
    .await
}

pub async fn remove_trophy(app: &App, by: &Organiser, id: EventId, number: u32) -> Result<()> {
    save(app, by, id, |arrangements| drop(arrangements.trophies.remove(&number))).await
}

/// What the report says beyond the results.
pub struct ReportDetails {
    pub authorities: Vec<String>,
    pub officials: Vec<Appointment>,
    pub places: Option<usize>,
    /// These entries are no longer listed as sent on.
    pub not_sent: Vec<EntryId>,
}

pub async fn set_report_details(app: &App, by: &Organiser, id: EventId, details: ReportDetails) -> Result<()> {
    save(app, by, id, |arrangements| {
        arrangements.authorities = details.authorities;
        arrangements.officials = details.officials;
        arrangements.reported_places = details.places;
        arrangements.sent_on.retain(|entry, _| !details.not_sent.contains(entry));
    })
    .await
}

/// Enters some of an event's players in another, and notes their `entries` here as sent on.
pub async fn send_on(
    app: &App,
    by: &Organiser,
    (from, entries): (EventId, &[EntryId]),
    to: &Destination,
    applicants: &[Applicant],
    categories: &[Category],
) -> Result<EventId> {
    let mut change = app.change(by).await?;
    let id = change.fill_event(to, applicants, categories).await?;
    let name = change.event(id).await?.name().to_owned();
    let sent = entries.iter().map(|&entry| (entry, name.clone()));
    change.arrange(from, |arrangements| arrangements.sent_on.extend(sent)).await?;
    change.commit().await?;
    Ok(id)
}

async fn save(app: &App, by: &Organiser, id: EventId, edit: impl FnOnce(&mut Arrangements)) -> Result<()> {
    let mut change = app.change(by).await?;
    change.arrange(id, edit).await?;
    change.log_arranged(id).await?;
    change.commit().await
}

impl Change {
    /// Changes an event's arrangements, and holds the outcome to its limits.
    pub(in crate::app) async fn arrange(&mut self, id: EventId, edit: impl FnOnce(&mut Arrangements)) -> Result<()> {
        let mut arrangements = events::get(self, id).await?.ok_or(Error::NotFound)?.arrangements;
        edit(&mut arrangements);
        Ok(events::set_arrangements(self, id, &tidied(arrangements)?).await?)
    }

    pub(in crate::app) async fn log_arranged(&mut self, id: EventId) -> Result<()> {
        let name = self.event(id).await?.name().to_owned();
        self.log(None, HistoryEvent::EventArranged { name }).await
    }
}

/// Tidies the texts, drops the blank lines, and refuses what is out of range.
pub(in crate::app) fn tidied(mut typed: Arrangements) -> Result<Arrangements> {
    if let Some(terms) = &typed.terms {
        check_terms(terms)?;
    }
    let Timetable { round_minutes, break_after, break_minutes, .. } = typed.timetable;
    for minutes in [round_minutes, Some(break_minutes)] {
        Field::Minutes.check_range(minutes.map(|minutes| minutes as usize), 1, Format::MOST_MINUTES as usize)?;
    }
    Field::Rounds.check_range(break_after.map(|round| round as usize), 1, Format::MOST_ROUNDS as usize)?;
    for trophy in typed.trophies.values_mut() {
        trophy.name = Field::TrophyName.required(&trophy.name)?;
        Field::BestResults.check_range(Some(trophy.best), 1, Format::MOST_PLAYERS)?;
        Field::Places.check_range(Some(trophy.places), 1, Format::MOST_PLAYERS)?;
    }
    Field::Places.check_range(typed.reported_places, 1, Format::MOST_PLAYERS)?;
    let mut officials = Vec::new();
    for Appointment { name, office } in &typed.officials {
        let office = Field::Office.optional(office.as_deref())?;
        officials.extend(Field::OfficialName.optional(Some(name))?.map(|name| Appointment { name, office }));
    }
    let lines = typed.authorities.iter().filter_map(|line| Field::Authorities.optional(Some(line)).transpose());
    let authorities: Vec<String> = lines.collect::<Result<_>>()?;
    for name in typed.sent_on.values_mut() {
        *name = Field::EventName.required(name)?;
    }
    Field::TrophyName.check_count(typed.trophies.len(), MOST_TROPHIES)?;
    Field::OfficialName.check_count(officials.len(), MOST_OFFICIALS)?;
    Field::Authorities.check_count(authorities.len(), MOST_AUTHORITIES)?;
    Ok(Arrangements { officials, authorities, ..typed })
}

fn check_terms(terms: &EntryTerms) -> Result<()> {
    if terms.deadline.is_some_and(|deadline| !fields::is_plausible(deadline)) {
        return Err(Field::Deadline.flaw(Flaw::Unreadable));
    }
    Field::Limit.check_range(terms.per_school, 1, Format::MOST_PLAYERS)?;
    for admission in terms.admissions.values() {
        let last = Admission::LAST_GRADE.into();
        let lowest = admission.lowest_grade.map(usize::from);
        Field::Grade.check_range(lowest, 1, last)?;
        Field::Grade.check_range(admission.highest_grade.map(usize::from), lowest.unwrap_or(1), last)?;
        Field::Limit.check_range(admission.per_school, 1, Format::MOST_PLAYERS)?;
        Field::Limit.check_range(admission.places, 1, Format::MOST_PLAYERS)?;
    }
    Ok(())
}
