//! How many pupils really took part in an event.

use std::collections::{BTreeMap, HashSet};

use crate::tournament::model::{Entrant, Gender, PlayerId};
use crate::tournament::state::TournamentState;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Headcount {
    pub girls: usize,
    pub boys: usize,
    /// These pupils' gender is not on record.
    pub others: usize,
}

impl Headcount {
    /// Counts each pupil once, however many categories they are in.
    pub fn of<'a>(entrants: impl IntoIterator<Item = &'a Entrant>) -> Self {
        let mut seen: HashSet<PlayerId> = HashSet::new();
        let mut count = Self::default();
        for entrant in entrants.into_iter().filter(|entrant| seen.insert(entrant.player.id)) {
            match entrant.player.details.gender {
                Some(Gender::Female) => count.girls += 1,
                Some(Gender::Male) => count.boys += 1,
                None => count.others += 1,
            }
        }
        count
    }

    pub fn total(self) -> usize {
        self.girls + self.boys + self.others
    }
}

/// Returns the pupil who was checked in for a category to which no opponent came.
pub fn unopposed(of: &TournamentState) -> Option<&Entrant> {
    of.entrants()
        .iter()
        .find(|entrant| entrant.is_checked_in())
        .filter(|_| !of.schedule.is_drawn() && of.expected() < 2)
}

/// Lists those who took part in a category. In one that was never drawn, only an unopposed pupil did.
pub fn participants(of: &TournamentState) -> Vec<&Entrant> {
    if !of.schedule.is_drawn() {
        return unopposed(of).into_iter().collect();
    }
    let absentees = of.absentees();
    of.entrants().iter().filter(|entrant| !absentees.contains(&entrant.id)).collect()
}

/// Counts these entrants by school. Those without one are counted under `None`.
pub fn by_school<'a>(entrants: &[&'a Entrant]) -> Vec<(Option<&'a str>, Headcount)> {
    let mut schools: BTreeMap<Option<String>, Vec<&Entrant>> = BTreeMap::new();
    for &entrant in entrants {
        schools.entry(entrant.player.details.school_key()).or_default().push(entrant);
    }
    schools.into_values().map(|own| (own[0].player.details.school.as_deref(), Headcount::of(own))).collect()
}
