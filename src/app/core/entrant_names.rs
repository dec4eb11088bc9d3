//! The names of a tournament's entrants: telling them apart, searching them, and shortening them for visitors.

use std::sync::{Arc, OnceLock};

use crate::app::Search;
use crate::text::names::loose;
use crate::text::namesakes::distinctions;
use crate::text::surnames::{initials, shorten};
use crate::tournament::{Entrant, Entrants, PlayerDetails, Tournament, Visibility};

/// What is worked out from the names is kept, since every phone in the hall asks for it.
#[derive(Debug)]
pub(super) struct EntrantNames {
    pub entrants: Arc<Entrants>,
    numbering: Numbering,
    /// Each entrant's name, and all their details, as a search compares them.
    keys: OnceLock<Vec<(String, String)>>,
    with_short_names: OnceLock<Arc<Self>>,
    with_full_names: OnceLock<Arc<Self>>,
}

impl EntrantNames {
    pub fn new(entrants: Arc<Entrants>, numbering: Numbering) -> Arc<Self> {
        Arc::new(Self {
            entrants,
            numbering,
            keys: OnceLock::new(),
            with_short_names: OnceLock::new(),
            with_full_names: OnceLock::new(),
        })
    }

    /// Returns the entrants as visitors see them in an event with this `visibility`.
    pub fn for_visitors(&self, visibility: Visibility) -> Arc<Self> {
        let has_full_names = visibility == Visibility::FullNames;
        let public = || {
            let mut entrants = self.entrants.as_slice().to_vec();
            for entrant in &mut entrants {
                hide_from_visitors(&mut entrant.player.details, has_full_names || entrant.is_erased);
            }
            tell_apart(&mut entrants, self.numbering);
            Self::new(Arc::new(Entrants::new(entrants)), self.numbering)
        };
        Arc::clone(if has_full_names { &self.with_full_names } else { &self.with_short_names }.get_or_init(public))
    }

    /// Returns those whom the search finds. A whole name is also tried as it is shortened, since that may be all
    /// that is here.
    pub fn find(&self, search: &Search) -> Vec<&Entrant> {
        let entrants = self.entrants.as_slice();
        let key = |each: &Entrant| (loose(&each.player.details.name), Search::text_of(&each.player.details));
        let keys = self.keys.get_or_init(|| entrants.iter().map(key).collect());
        let finds = search.finder();
        let typed = loose(&search.q);
        let found = entrants.iter().zip(keys).filter(|(_, (name, text))| is_short_for(name, &typed) || finds(text));
        found.map(|(each, _)| each).collect()
    }
}

/// Takes away the pupil number and the gender, and shortens the surname unless visitors see full names. A pupil whose
/// parent has refused consent is left with only initials.
pub(in crate::app) fn hide_from_visitors(details: &mut PlayerDetails, has_full_name: bool) {
    details.number = None;
    details.gender = None;
    let surname = details.surname.take();
    if details.consent.take() == Some(false) {
        details.name = initials(&details.name, surname.as_deref());
    } else if !has_full_name {
        details.name = shorten(&details.name, surname.as_deref());
    }
}

/// The number that namesakes get where nothing else tells them apart.
#[derive(Clone, Copy, Debug)]
pub(super) enum Numbering {
    /// It is their place in the list of entrants.
    Entrants,
    /// It is that of their record, so that a member has one number on all the pages of a club.
    Records,
}

impl Numbering {
    pub fn of(tournament: &Tournament) -> Self {
        if tournament.club.is_some() { Self::Records } else { Self::Entrants }
    }
}

/// Gives each namesake what tells them apart.
pub(super) fn tell_apart(entrants: &mut [Entrant], numbering: Numbering) {
    let players: Vec<&PlayerDetails> = entrants.iter().map(|each| &each.player.details).collect();
    let is_seeded = entrants.iter().all(|each| each.seed.is_some());
    let place = |index: usize| entrants[index].seed.filter(|_| is_seeded).map_or(index + 1, |seed| seed as usize);
    let told = match numbering {
        Numbering::Entrants => distinctions(&players, place),
        Numbering::Records => distinctions(&players, |index| entrants[index].player.id),
    };
    for (index, distinction) in told.into_iter().enumerate() {
        entrants[index].distinction = distinction;
    }
}

/// Whether a name has each of the `typed` words, whole or as its initial, and at least one whole. Both are loose.
fn is_short_for(name: &str, typed: &str) -> bool {
    let mut unused: Vec<&str> = name.split(' ').collect();
    let has_whole_word = typed.split(' ').any(|word| word.len() > 1 && unused.contains(&word));
    let mut take = |word: &str| {
        let is_initial = |own: &&str| own.len() == 1 && word.starts_with(own);
        let found = unused.iter().position(|&own| own == word).or_else(|| unused.iter().position(is_initial));
        found.map(|index| unused.swap_remove(index)).is_some()
    };
    has_whole_word && typed.split(' ').all(&mut take)
}
