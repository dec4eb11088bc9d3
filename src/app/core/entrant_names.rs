//! The entrants of a tournament, whole and as a visitor may see them.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use crate::app::Search;
use crate::text::names::{loose, shorten};
use crate::tournament::{Entrant, EntryId, Visibility};

#[derive(Debug)]
pub(in crate::app) struct EntrantNames {
    pub entrants: Vec<Entrant>,
    index_by_entry: HashMap<EntryId, usize>,
    /// Each entrant's name, and all their details, as a search compares them.
    keys: OnceLock<Vec<(String, String)>>,
    with_short_names: OnceLock<Arc<Self>>,
    with_full_names: OnceLock<Arc<Self>>,
}

impl EntrantNames {
    pub fn new(entrants: Vec<Entrant>) -> Arc<Self> {
        let index_by_entry = entrants.iter().map(|each| each.id).zip(0..).collect();
        Arc::new(Self {
            entrants,
            index_by_entry,
            keys: OnceLock::new(),
            with_short_names: OnceLock::new(),
            with_full_names: OnceLock::new(),
        })
    }

    pub fn for_visitors(&self, visibility: Visibility) -> Arc<Self> {
        let has_full_names = visibility == Visibility::FullNames;
        let public = || {
            let mut entrants = self.entrants.clone();
            for details in entrants.iter_mut().map(|each| &mut each.player.details) {
                (details.number, details.gender) = (None, None);
                if !has_full_names {
                    details.name = shorten(&details.name);
                }
            }
            Self::new(entrants)
        };
        Arc::clone(if has_full_names { &self.with_full_names } else { &self.with_short_names }.get_or_init(public))
    }

    pub fn get(&self, entry: EntryId) -> &Entrant {
        &self.entrants[self.index_by_entry[&entry]]
    }

    /// A whole name is also tried as it is shortened, since that may be all that is here.
    pub fn find(&self, search: &Search) -> Vec<&Entrant> {
        let key = |each: &Entrant| (loose(&each.player.details.name), Search::text_of(&each.player.details));
        let keys = self.keys.get_or_init(|| self.entrants.iter().map(key).collect());
        let (finds, short) = (search.finder(), loose(&shorten(&search.q)));
        self.entrants
            .iter()
            .zip(keys)
            .filter(|(_, (name, text))| *name == short || finds(text))
            .map(|(each, _)| each)
            .collect()
    }
}
