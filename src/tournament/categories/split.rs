//! Splitting a list of players into categories by grade and gender.

use std::collections::{BTreeMap, HashSet};

use super::Category;
use crate::tournament::formats::{Format, Setting};
use crate::tournament::model::{Gender, PlayerDetails};
use crate::tournament::state::{Finals, Setup, TournamentState};

/// What a list is split by.
#[derive(Clone, Copy, Debug)]
pub struct SplitBy {
    pub grade: bool,
    pub gender: bool,
}

/// What the players of a band have in common in one respect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Common<T> {
    /// The list is not split by it.
    Any,
    /// It is not on record for them.
    Unknown,
    Is(T),
}

impl<T> Common<T> {
    fn of(splits: bool, value: Option<T>) -> Self {
        if splits { value.map_or(Self::Unknown, Self::Is) } else { Self::Any }
    }
}

/// The players of one grade, one gender, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    pub grade: Common<u8>,
    pub gender: Common<Gender>,
    /// The members are indices into the list of players.
    pub members: Vec<usize>,
}

impl Band {
    /// Whether its players lack a grade or a gender that the list is split by.
    pub fn is_vague(&self) -> bool {
        self.grade == Common::Unknown || self.gender == Common::Unknown
    }
}

/// Sorts the players into bands, by grade and then by gender. The vague ones come last.
pub fn bands<'a>(players: impl IntoIterator<Item = &'a PlayerDetails>, by: SplitBy) -> Vec<Band> {
    let mut members: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, player) in players.into_iter().enumerate() {
        let key = (Common::of(by.grade, player.grade()), Common::of(by.gender, player.gender));
        members.entry(key).or_default().push(index);
    }
    let mut bands: Vec<Band> =
        members.into_iter().map(|((grade, gender), members)| Band { grade, gender, members }).collect();
    bands.sort_by_key(Band::is_vague);
    bands
}

/// A band as the organiser has named it.
#[derive(Clone, Debug)]
pub struct NamedBand {
    pub band: Band,
    pub name: String,
    /// Without a choice, the format is the one suggested for the field.
    pub format: Option<Format>,
}

/// A category, and how many players it will have with those that it has already.
#[derive(Clone, Debug)]
pub struct Planned {
    pub category: Category,
    pub players: usize,
    /// The event has no category of this name yet.
    pub is_new: bool,
}

/// Makes one category of the bands that share a name, in the format of the first of them. One that the event
/// `holds` already keeps its set-up, and a new one takes what it lacks from the `template`.
pub fn plan(bands: &[NamedBand], holds: &[&TournamentState], template: &Setup) -> Vec<Planned> {
    let mut names = HashSet::new();
    let planned = |first: &NamedBand| {
        let joined = bands.iter().filter(|other| other.name == first.name);
        let members: Vec<usize> = joined.flat_map(|other| &other.band.members).copied().collect();
        let held = holds.iter().find(|held| held.tournament.setup.name == first.name);
        let setup = if let Some(held) = held {
            held.tournament.setup.clone()
        } else {
            let format =
                first.format.unwrap_or(Format::suggested(members.len())).with_options(template.format.options());
            let finals = format.has(Setting::Finals).then(Finals::default);
            Setup { name: first.name.clone(), format, finals, ..template.clone() }
        };
        let players = members.len() + held.map_or(0, |held| held.entrants().len());
        Planned { category: Category { setup, members }, players, is_new: held.is_none() }
    };
    bands.iter().filter(|first| names.insert(&first.name)).map(planned).collect()
}
