//! A school at an event: its list, and what has become of each pupil on it.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::admission::EntryTerms;
use crate::tournament::model::{Entrant, Gender, PlayerId, PlayerRecord, TournamentId, school_key};
use crate::tournament::state::TournamentState;

/// A school that is invited to an event, or has sent its list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delegation {
    pub school: String,
    /// This is who accompanies the pupils. Commas part several.
    pub teacher: Option<String>,
    /// This is the day on which its latest list was taken in.
    pub answered: Option<NaiveDate>,
    pub nominees: Vec<Nominee>,
}

/// A pupil on a school's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nominee {
    pub player: PlayerRecord,
    pub category: Option<TournamentId>,
    pub nomination: Nomination,
    /// A pupil whom the organiser has added by hand has none.
    pub request: Option<Request>,
    /// The list brought the pupil into the register, which they leave again with it.
    pub is_new: bool,
}

/// What a school's file said of a pupil. What its next file only repeats does not undo the organiser's changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub name: String,
    pub class: Option<String>,
    pub gender: Option<Gender>,
    pub consent: Option<bool>,
    pub category: Option<String>,
    pub is_reserve: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nomination {
    /// The pupil is meant to play, and has not been given a place.
    Waiting,
    /// The pupil was given a place. The organiser may have taken it since, on the category's own page.
    Entered,
    Reserve,
    /// The category was drawn without the pupil, who gets the place back if the draw is taken back.
    Absent,
    TakenOut,
}

/// What has become of a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Plays,
    Reserve,
    Absent,
    TakenOut,
    NoCategory,
    OverTheLimit,
    /// The category was drawn before the pupil had a place in it.
    TooLate,
}

impl Status {
    /// Whether the pupil was meant to play, and waits for the organiser to decide.
    pub fn is_unplaced(self) -> bool {
        matches!(self, Self::NoCategory | Self::OverTheLimit | Self::TooLate)
    }
}

/// All the pupils of one school at an event, whether a list or the organiser entered them.
#[derive(Clone, Debug, Default)]
pub struct Roll<'a> {
    /// Those who have no school share a roll with a blank name.
    pub school: &'a str,
    pub delegation: Option<&'a Delegation>,
    /// Those who play come first, category by category.
    pub members: Vec<Member<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    pub player: &'a PlayerRecord,
    pub category: Option<&'a TournamentState>,
    pub entrant: Option<&'a Entrant>,
    pub status: Status,
}

impl Member<'_> {
    pub fn category_id(&self) -> Option<TournamentId> {
        self.category.map(|category| category.tournament.id)
    }
}

impl<'a> Roll<'a> {
    /// Returns the roll of every school that has a delegation or an entrant.
    pub fn all(categories: &[&'a TournamentState], delegations: &'a [Delegation]) -> Vec<Self> {
        let mut rolls: BTreeMap<String, Self> = BTreeMap::new();
        let mut playing: HashSet<PlayerId> = HashSet::new();
        for &category in categories {
            for entrant in category.entrants() {
                let school = entrant.player.details.school.as_deref().unwrap_or_default();
                let roll = rolls.entry(school_key(school)).or_insert_with(|| Self { school, ..Self::default() });
                let player = &entrant.player;
                roll.members.push(Member {
                    player,
                    category: Some(category),
                    entrant: Some(entrant),
                    status: Status::Plays,
                });
                playing.insert(player.id);
            }
        }
        for delegation in delegations {
            let roll = rolls.entry(school_key(&delegation.school)).or_default();
            roll.school = &delegation.school;
            roll.delegation = Some(delegation);
            let others = delegation.nominees.iter().filter(|nominee| !playing.contains(&nominee.player.id));
            roll.members.extend(others.map(|nominee| nominee.without_an_entry(categories)));
        }
        rolls.into_values().collect()
    }

    pub fn is_of(&self, school: &str) -> bool {
        school_key(self.school) == school_key(school)
    }

    pub fn teacher(&self) -> Option<&'a str> {
        self.delegation?.teacher.as_deref()
    }

    pub fn teachers(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.teacher().into_iter().flat_map(|all| all.split(',')).map(str::trim).filter(|name| !name.is_empty())
    }

    pub fn answered(&self) -> Option<NaiveDate> {
        self.delegation?.answered
    }

    pub fn has_answered(&self) -> bool {
        self.answered().is_some() || !self.members.is_empty()
    }

    pub fn count(&self, status: Status) -> usize {
        self.members.iter().filter(|member| member.status == status).count()
    }

    pub fn playing(&self) -> impl Iterator<Item = &Member<'a>> {
        self.members.iter().filter(|member| member.status == Status::Plays)
    }

    pub fn playing_in(&self, category: TournamentId) -> usize {
        self.playing().filter(|member| member.category_id() == Some(category)).count()
    }

    /// Lists those who could take a place in this category.
    pub fn substitutes_in(&self, category: TournamentId) -> impl Iterator<Item = &Member<'a>> {
        let is_at_hand = |member: &&Member| matches!(member.status, Status::Reserve | Status::OverTheLimit);
        self.members.iter().filter(is_at_hand).filter(move |member| member.category_id() == Some(category))
    }
}

impl Nominee {
    fn without_an_entry<'a>(&'a self, categories: &[&'a TournamentState]) -> Member<'a> {
        let category = categories.iter().copied().find(|category| Some(category.tournament.id) == self.category);
        let status = match (self.nomination, category) {
            (Nomination::Reserve, _) => Status::Reserve,
            (Nomination::Absent, _) => Status::Absent,
            (Nomination::TakenOut, _) | (Nomination::Entered, Some(_)) => Status::TakenOut,
            (_, None) => Status::NoCategory,
            (Nomination::Waiting, Some(category)) if category.schedule.is_drawn() => Status::TooLate,
            (Nomination::Waiting, _) => Status::OverTheLimit,
        };
        Member { player: &self.player, category, entrant: None, status }
    }
}

impl Delegation {
    pub fn invited(school: String) -> Self {
        Self { school, ..Self::default() }
    }

    pub fn is_of(&self, school: &str) -> bool {
        school_key(&self.school) == school_key(school)
    }

    /// Gives a place to each pupil who waits, in the order of the list and as far as the terms leave room. Returns
    /// those who are to be entered, each with their category.
    pub fn place(&mut self, terms: &EntryTerms, categories: &[&TournamentState]) -> Vec<(TournamentId, PlayerId)> {
        let ids: Vec<TournamentId> = categories.iter().map(|category| category.tournament.id).collect();
        let entrants = || categories.iter().flat_map(|category| category.entrants());
        let playing: HashSet<PlayerId> = entrants().map(|entrant| entrant.player.id).collect();
        let is_own = |entrant: &&Entrant| entrant.player.details.is_from(&self.school);
        let mut from_the_school = entrants().filter(is_own).count();
        // Each category that still takes entries has its players from this school, and from all.
        let mut taken: HashMap<TournamentId, (usize, usize)> = HashMap::new();
        for category in categories.iter().filter(|category| !category.schedule.is_drawn()) {
            let entrants = category.entrants();
            taken.insert(category.tournament.id, (entrants.iter().filter(is_own).count(), entrants.len()));
        }
        let has_room = |limit: Option<usize>, taken: usize| limit.is_none_or(|limit| taken < limit);
        let mut placed = Vec::new();
        for nominee in self.nominees.iter_mut().filter(|nominee| !playing.contains(&nominee.player.id)) {
            // The category that a pupil had may have been deleted.
            if nominee.nomination == Nomination::Entered && nominee.category.is_none_or(|id| !ids.contains(&id)) {
                nominee.nomination = Nomination::Waiting;
            }
            if matches!(nominee.nomination, Nomination::Waiting | Nomination::Reserve) {
                nominee.category = terms.category_for(&nominee.player.details, nominee.category, &ids);
            }
            if let Some(category) = nominee.category.filter(|_| nominee.nomination == Nomination::Waiting)
                && let Some((own, all)) = taken.get_mut(&category)
                && has_room(terms.admission(category).per_school, *own)
                && has_room(terms.admission(category).places, *all)
                && has_room(terms.per_school, from_the_school)
            {
                *own += 1;
                *all += 1;
                from_the_school += 1;
                nominee.nomination = Nomination::Entered;
                placed.push((category, nominee.player.id));
            }
        }
        placed
    }
}
