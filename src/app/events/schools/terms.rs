//! Setting an event up for entries from schools, before it has any pupil.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;

use crate::app::core::fields;
use crate::app::{App, Destination, EntryList, Error, Field, Flaw, NewTournament, Organiser, Result, Topic};
use crate::store::events::delegations;
use crate::store::players::schools;
use crate::store::tournaments;
use crate::text::names::loose;
use crate::text::schools::known_name;
use crate::tournament::categories::admission::{Admission, EntryTerms};
use crate::tournament::categories::delegation::Delegation;
use crate::tournament::{EventId, Setup, TournamentId};

const MOST_CATEGORIES: usize = 60;
const MOST_SCHOOLS: usize = 1_000;

/// The terms of entry as the organiser has typed them.
pub struct CallForEntries {
    pub deadline: Option<NaiveDate>,
    pub per_school: Option<usize>,
    pub categories: Vec<OpenCategory>,
    /// A new category is set up like this, under its own name.
    pub template: Setup,
    /// These schools are invited. One that has answered stays without being named here.
    pub schools: Vec<String>,
}

pub struct OpenCategory {
    /// A category without an id is new.
    pub id: Option<TournamentId>,
    pub name: String,
    pub admission: Admission,
}

/// Saves the terms of a new or an existing event. Pupils who waited get the places that the terms now leave them, and
/// nobody loses one.
pub async fn save(app: &App, by: &Organiser, to: &Destination, call: &CallForEntries) -> Result<EventId> {
    if call.categories.is_empty() {
        return Err(Field::Categories.flaw(Flaw::Missing));
    }
    Field::Categories.check_count(call.categories.len(), MOST_CATEGORIES)?;
    Field::School.check_count(call.schools.len(), MOST_SCHOOLS)?;
    let mut change = app.change(by).await?;
    let event = change.fill_event(to, &[], &[]).await?;
    let before = change.event(event).await?;
    let mut names = HashSet::new();
    let mut admissions = BTreeMap::new();
    for OpenCategory { id, name, admission } in &call.categories {
        let name = Field::TournamentName.required(name)?;
        // A school's file names a category, so no two may read alike.
        if !names.insert(loose(&name)) {
            return Err(Field::Categories.flaw(Flaw::Taken));
        }
        let id = if let Some(id) = *id {
            let setup = before.category(id).ok_or(Error::ChangedMeanwhile)?.tournament.setup.clone();
            tournaments::update(&mut change, id, &Setup { name, ..setup }).await?;
            change.announce(Topic::Tournament(id));
            id
        } else {
            let setup = Setup { name, ..call.template.clone() };
            change.create_tournament(&NewTournament::new(setup, Some(event), EntryList::default())).await?
        };
        admissions.insert(id, *admission);
    }
    let (deadline, per_school) = (call.deadline, call.per_school);
    change
        .arrange(event, |arrangements| {
            // A deleted category keeps its admission, for when it is brought back.
            let mut all = arrangements.terms.take().unwrap_or_default().admissions;
            all.extend(admissions);
            arrangements.terms = Some(EntryTerms { deadline, per_school, admissions: all });
        })
        .await?;

    let known = schools::all(&mut change).await?;
    let invited = call.schools.iter().map(|typed| Ok(known_name(&known, fields::school(typed)?)));
    let mut invited: Vec<String> = invited.collect::<Result<_>>()?;
    for delegation in delegations::of(&mut change, event).await? {
        let is_invited = invited.extract_if(.., |school| delegation.is_of(school)).count() > 0;
        if !delegation.nominees.is_empty() {
            change.save_and_place(event, delegation).await?;
        } else if !is_invited && delegation.answered.is_none() {
            delegations::delete(&mut change, event, &delegation.school).await?;
        }
    }
    for typed in invited {
        // Two lines may spell one new school in two ways.
        let school = known_name(&schools::all(&mut change).await?, typed);
        delegations::save(&mut change, event, &Delegation::invited(school)).await?;
    }
    schools::purge_unused(&mut change).await?;
    change.log_arranged(event).await?;
    change.commit().await?;
    Ok(event)
}
