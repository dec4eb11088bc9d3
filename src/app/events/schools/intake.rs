//! Taking in the files that schools send back, many at once. The preview is the real intake, rolled back.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::recognising::{Arrival, List};
pub use super::replacing::{Difference, Line, Placement};
use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::core::waiting::new_key;
use crate::app::events::event;
use crate::app::{App, Error, Field, Flaw, Organiser, Result, run_blocking};
use crate::files::FileError;
use crate::files::entry_form::{self, Listed, SchoolList};
use crate::store::backups::Cause;
use crate::store::events::delegations;
use crate::store::players::schools;
use crate::text::names::{loose, tidy};
use crate::text::schools::{known_name, likeness};
use crate::tournament::{DrawError, EventId, Format};

/// So many files are taken at once, and so many bytes in all of them.
pub const MOST_FILES: usize = 100;
pub const LARGEST_BATCH: usize = 50 << 20;
/// One file may hold the lists of many schools.
const MOST_LISTS: usize = 200;

/// The files of one upload, as they were read. They stay in memory, since they may hold what must not be stored.
pub struct Batch {
    pub event: EventId,
    /// Each list has the name of its file. A file with several schools gives several.
    pub lists: Vec<(String, SchoolList)>,
    pub unreadable: Vec<(String, FileError)>,
}

/// What is done with a list whose school may have sent one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handling {
    #[default]
    Replace,
    Add,
    LeaveOut,
}

/// What the organiser has said in the preview. Lists and their pupils go by their indices.
#[derive(Default)]
pub struct Choices {
    pub schools: HashMap<usize, String>,
    pub handlings: HashMap<usize, Handling>,
    /// These rows are in doubt, and are pupils all the same.
    pub taken: HashSet<(usize, usize)>,
    /// These pupils are not the registered ones whose names they have.
    pub strangers: HashSet<(usize, usize)>,
}

/// What becomes of one list.
#[derive(Default)]
pub struct Outcome {
    /// A list whose school is not known is left out.
    pub school: Option<String>,
    pub handling: Handling,
    /// The school has a list already, perhaps from an earlier file of this batch.
    pub has_earlier: bool,
    /// The event invites other schools, and not this one.
    pub is_uninvited: bool,
    pub teacher: Option<String>,
    pub lines: Vec<Line>,
    /// These rows cannot be stored as they are.
    pub refused: Vec<(usize, Error)>,
}

impl Outcome {
    pub fn is_taken(&self) -> bool {
        !self.lines.is_empty()
    }
}

/// Reads the files, each of which comes with its name, and returns the key under which they wait. Nothing is stored.
pub async fn receive(app: &App, by: &Organiser, id: EventId, files: Vec<(String, Vec<u8>)>) -> Result<String> {
    if files.is_empty() {
        return Err(Field::Files.flaw(Flaw::Missing));
    }
    Field::Files.check_count(files.len(), MOST_FILES)?;
    let event = event::load(app, *by, id).await?;
    let categories: Vec<String> = event.categories.iter().map(|each| each.tournament.setup.name.clone()).collect();
    let read = move || {
        let mut batch = Batch { event: id, lists: Vec::new(), unreadable: Vec::new() };
        for (name, bytes) in files {
            let name: String = tidy(&name).chars().take(Field::Files.limit()).collect();
            match entry_form::read(&bytes, &categories) {
                Ok(lists) => batch.lists.extend(lists.into_iter().map(|list| (name.clone(), list))),
                Err(error) => batch.unreadable.push((name, error)),
            }
        }
        batch
    };
    let batch = run_blocking(read).await?;
    if batch.lists.iter().map(|(_, list)| list.pupils.len()).sum::<usize>() > Format::MOST_PLAYERS {
        return Err(Error::Draw(DrawError::TooManyPlayers { most: Format::MOST_PLAYERS }));
    }
    Field::School.check_count(batch.lists.len(), MOST_LISTS)?;
    let key = new_key();
    app.batches.keep(key.clone(), batch);
    Ok(key)
}

pub fn batch(app: &App, _: &Organiser, key: &str) -> Result<Arc<Batch>> {
    app.batches.get(key)
}

pub async fn preview(app: &App, by: &Organiser, batch: &Batch, choices: &Choices) -> Result<Vec<Outcome>> {
    app.change(by).await?.take_in(batch, choices).await
}

pub async fn take_in(app: &App, by: &Organiser, key: &str, choices: &Choices) -> Result<()> {
    backups::back_up(app, Cause::Import).await?;
    let mut change = app.change(by).await?;
    // The same form may have been sent twice, and the first may have been saved while this one waited.
    let batch = app.batches.get(key)?;
    let outcomes = change.take_in(&batch, choices).await?;
    let lacks_its_school = |(outcome, (_, list)): (&Outcome, &(String, SchoolList))| {
        outcome.school.is_none() && outcome.handling != Handling::LeaveOut && !list.pupils.is_empty()
    };
    if outcomes.iter().zip(&batch.lists).any(lacks_its_school) {
        return Err(Field::School.flaw(Flaw::Missing));
    }
    if !outcomes.iter().any(Outcome::is_taken) {
        return Err(Error::NothingToImport);
    }
    change.commit().await?;
    app.batches.forget(key);
    Ok(())
}

impl Change {
    async fn take_in(&mut self, batch: &Batch, choices: &Choices) -> Result<Vec<Outcome>> {
        let invited = delegations::of(self, batch.event).await?;
        let is_anyone_awaited = invited.iter().any(|delegation| delegation.answered.is_none());
        let mut outcomes = Vec::new();
        for (nth, (file, list)) in batch.lists.iter().enumerate() {
            let by_file = || invited.iter().map(|each| &each.school).find(|school| is_named_for(file, school));
            let typed = choices.schools.get(&nth).filter(|typed| !typed.trim().is_empty());
            let spelling = typed.or(list.school.as_ref()).or_else(by_file).and_then(|name| fields::school(name).ok());
            let known = schools::all(self).await?;
            let mut outcome = Outcome {
                school: spelling.map(|spelling| known_name(&known, spelling)),
                handling: choices.handlings.get(&nth).copied().unwrap_or_default(),
                ..Outcome::default()
            };
            let mut pupils = Vec::new();
            for (row, pupil) in list.pupils.iter().enumerate() {
                match fields::player(&pupil.details) {
                    Err(error) => outcome.refused.push((row, error)),
                    Ok(_) if pupil.doubt.is_some() && !choices.taken.contains(&(nth, row)) => {}
                    Ok(details) => pupils.push((row, Listed { details, ..pupil.clone() })),
                }
            }
            if let Some(school) = &outcome.school {
                let earlier = self.delegation(batch.event, school).await?;
                outcome.has_earlier = !earlier.nominees.is_empty();
                outcome.is_uninvited = is_anyone_awaited && !invited.iter().any(|each| each.is_of(school));
                outcome.teacher =
                    fields::teacher(list.teacher.as_deref()).unwrap_or_default().or(earlier.teacher.clone());
                // A form that comes back empty is more likely a mistake than a withdrawal.
                if outcome.handling != Handling::LeaveOut && !pupils.is_empty() {
                    let strangers = choices.strangers.iter().filter(|(own, _)| *own == nth).map(|&(_, row)| row);
                    let new = List {
                        teacher: outcome.teacher.clone(),
                        pupils,
                        strangers: strangers.collect(),
                        arrival: if outcome.handling == Handling::Add { Arrival::Beside } else { Arrival::Instead },
                    };
                    outcome.lines = self.replace_list(batch.event, earlier, new).await?;
                }
            }
            outcomes.push(outcome);
        }
        Ok(outcomes)
    }
}

/// Whether a file's name has that of a school in it, as `gazi-ortaokulu (2).xlsx` does.
fn is_named_for(file: &str, school: &str) -> bool {
    let words = loose(file);
    let words: Vec<&str> = words.split(' ').collect();
    let wanted = likeness(school);
    (0..words.len()).any(|start| (start..words.len()).any(|end| likeness(&words[start..=end].join(" ")) == wanted))
}
