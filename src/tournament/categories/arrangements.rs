//! What the organiser decides about an event as a whole, beyond its name, date and tables.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::admission::EntryTerms;
use crate::tournament::model::{EntryId, TournamentId};
use crate::tournament::ranking::teams::Trophy;
use crate::tournament::seating::Timetable;

/// An event has none of these until it uses them. The id of a category that has been deleted may stay behind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrangements {
    /// An event has terms if it takes entries from schools.
    pub terms: Option<EntryTerms>,
    pub timetable: Timetable,
    /// A trophy keeps its number when another is removed.
    pub trophies: BTreeMap<u32, Trophy>,
    pub officials: Vec<Appointment>,
    /// These lines head the report, above the letterhead's school.
    pub authorities: Vec<String>,
    /// The report lists so many places of each category, or else the usual three.
    pub reported_places: Option<usize>,
    /// Each entry that was sent on has the name of the event that it went to.
    pub sent_on: BTreeMap<EntryId, String>,
}

/// An adult who works at the event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appointment {
    pub name: String,
    /// One who has no other office is an arbiter.
    #[serde(default)]
    pub office: Option<String>,
}

impl Arrangements {
    /// Returns them for the same `categories` and `entries` under new ids. What is about any others is dropped.
    #[must_use]
    pub fn renumbered(
        mut self,
        categories: &HashMap<TournamentId, TournamentId>,
        entries: &HashMap<EntryId, EntryId>,
    ) -> Self {
        if let Some(terms) = &mut self.terms {
            terms.admissions = terms
                .admissions
                .iter()
                .filter_map(|(id, &admission)| Some((*categories.get(id)?, admission)))
                .collect();
        }
        for trophy in self.trophies.values_mut() {
            trophy.categories = trophy.categories.iter().filter_map(|id| categories.get(id).copied()).collect();
        }
        self.sent_on = self.sent_on.into_iter().filter_map(|(id, to)| Some((*entries.get(&id)?, to))).collect();
        self
    }

    /// Returns what holds for the next event too, which has its own deadline and its own officials.
    #[must_use]
    pub fn for_a_copy(self, categories: &HashMap<TournamentId, TournamentId>) -> Self {
        let terms = self.terms.map(|terms| EntryTerms { deadline: None, ..terms });
        Self { terms, officials: Vec::new(), ..self }.renumbered(categories, &HashMap::new())
    }
}
