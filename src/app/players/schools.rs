//! Listing, renaming and merging schools. A school's name is like a pupil's: a correction reaches finished events too.

use std::collections::HashMap;

use crate::app::core::change::Change;
use crate::app::{App, Error, Field, Organiser, Result};
use crate::store::HistoryEvent;
use crate::store::players::schools;
use crate::text::names::compare;
use crate::text::schools::alike;
use crate::tournament::{School, SchoolId, school_key};

/// A school, with the number of its registered players.
pub struct ListedSchool {
    pub school: School,
    pub players: usize,
}

/// Lists every school by name.
pub async fn list(app: &App, _: &Organiser) -> Result<Vec<ListedSchool>> {
    let mut db = app.store.read().await?;
    let sizes: HashMap<SchoolId, usize> = schools::sizes(&mut db).await?;
    let listed = |school: &School| ListedSchool {
        school: school.clone(),
        players: sizes.get(&school.id).copied().unwrap_or_default(),
    };
    let mut list: Vec<ListedSchool> = schools::all(&mut db).await?.all().iter().map(listed).collect();
    list.sort_by(|a, b| compare(&a.school.name, &b.school.name));
    Ok(list)
}

/// Renames a school, which remembers its old name as a spelling.
pub async fn rename(app: &App, by: &Organiser, id: SchoolId, typed: &str) -> Result<()> {
    let new = Field::School.required(typed)?;
    let mut change = app.change(by).await?;
    let all = schools::all(&mut change).await?;
    let old = all.get(id).ok_or(Error::NotFound)?.name.clone();
    match all.find(&new) {
        _ if old == new => return Ok(()),
        Some((_, other)) if other.id != id => return Err(Error::SchoolExists(other.name.clone())),
        Some((spelling, _)) => schools::set_name(&mut change, spelling, &old).await?,
        None => drop(schools::insert(&mut change, &old, Some(id)).await?),
    }
    schools::set_name(&mut change, id, &new).await?;
    change.log(None, HistoryEvent::SchoolRenamed { old, new }).await?;
    change.commit().await
}

/// Makes the `dropped` school a spelling of the `kept` one, until it is split off again.
pub async fn merge(app: &App, by: &Organiser, dropped: SchoolId, kept: SchoolId) -> Result<()> {
    let mut change = app.change(by).await?;
    let all = schools::all(&mut change).await?;
    let name = |id| all.get(id).filter(|_| dropped != kept).map(|school| school.name.clone());
    let names = name(dropped).zip(name(kept)).ok_or(Error::ChangedMeanwhile)?;
    schools::merge(&mut change, dropped, kept).await?;
    change.log(None, HistoryEvent::SchoolsMerged { dropped: names.0, kept: names.1 }).await?;
    change.commit().await
}

/// Makes a spelling a school of its own again. One that nobody came with is forgotten.
pub async fn split_off(app: &App, by: &Organiser, spelling: SchoolId) -> Result<()> {
    let mut change = app.change(by).await?;
    let all = schools::all(&mut change).await?;
    let mut spellings = all.all().iter().flat_map(|school| &school.spellings);
    let (_, name) = spellings.find(|(id, _)| *id == spelling).ok_or(Error::ChangedMeanwhile)?;
    schools::split_off(&mut change, spelling).await?;
    schools::purge_unused(&mut change).await?;
    change.log(None, HistoryEvent::SchoolSplitOff { name: name.clone() }).await?;
    change.commit().await
}

impl Change {
    /// Takes a school's name as it was just typed, if that only mends its capitals.
    pub(super) async fn mend_capitals(&mut self, typed: Option<&str>) -> Result<()> {
        let Some(typed) = typed else { return Ok(()) };
        if let Some((_, School { id, name, .. })) = schools::all(self).await?.find(typed)
            && school_key(name) == school_key(typed)
            && alike([name, typed]) == [(name.as_str(), typed)]
        {
            schools::set_name(self, *id, typed).await?;
        }
        Ok(())
    }
}
