//! The names of a tournament's entrants: searching them, and shortening them for visitors.

use std::sync::{Arc, OnceLock};

use crate::app::Search;
use crate::text::names::{loose, shorten};
use crate::tournament::{Entrant, Entrants, Visibility};

/// What is worked out from the names is kept, since every phone in the hall asks for it.
#[derive(Debug)]
pub(super) struct EntrantNames {
    pub entrants: Arc<Entrants>,
    /// Each entrant's name, and all their details, as a search compares them.
    keys: OnceLock<Vec<(String, String)>>,
    with_short_names: OnceLock<Arc<Self>>,
    with_full_names: OnceLock<Arc<Self>>,
}

impl EntrantNames {
    pub fn new(entrants: Arc<Entrants>) -> Arc<Self> {
        Arc::new(Self {
            entrants,
            keys: OnceLock::new(),
            with_short_names: OnceLock::new(),
            with_full_names: OnceLock::new(),
        })
    }

    /// Returns the entrants without pupil numbers and genders, and with surnames as the event shows them.
    pub fn for_visitors(&self, visibility: Visibility) -> Arc<Self> {
        let has_full_names = visibility == Visibility::FullNames;
        let public = || {
            let mut entrants = self.entrants.as_slice().to_vec();
            for details in entrants.iter_mut().map(|each| &mut each.player.details) {
                details.number = None;
                details.gender = None;
                if !has_full_names {
                    details.name = shorten(&details.name);
                }
            }
            Self::new(Arc::new(Entrants::new(entrants)))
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
        let short = loose(&shorten(&search.q));
        let found = entrants.iter().zip(keys).filter(|(_, (name, text))| *name == short || finds(text));
        found.map(|(each, _)| each).collect()
    }
}
