//! Schools and clubs, each with the other ways in which it has been spelt.

use std::collections::HashMap;

use super::{PlayerDetails, SchoolId, school_key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct School {
    pub id: SchoolId,
    pub name: String,
    /// Each spelling has an id, by which it can be made a school of its own again.
    pub spellings: Vec<(SchoolId, String)>,
}

/// Every school, each of which can be found by any of its spellings.
#[derive(Clone, Debug, Default)]
pub struct Schools {
    list: Vec<School>,
    /// For each spelling's key, this has the spelling's id and its school's index.
    by_key: HashMap<String, (SchoolId, usize)>,
}

impl Schools {
    pub fn new(list: Vec<School>) -> Self {
        let mut by_key = HashMap::new();
        for (index, school) in list.iter().enumerate() {
            by_key.extend(school.spellings.iter().map(|(id, spelling)| (school_key(spelling), (*id, index))));
            by_key.insert(school_key(&school.name), (school.id, index));
        }
        Self { list, by_key }
    }

    pub fn all(&self) -> &[School] {
        &self.list
    }

    pub fn get(&self, id: SchoolId) -> Option<&School> {
        self.list.iter().find(|school| school.id == id)
    }

    /// Returns the id of this spelling, and the school that it names.
    pub fn find(&self, spelling: &str) -> Option<(SchoolId, &School)> {
        self.by_key.get(&school_key(spelling)).map(|&(id, index)| (id, &self.list[index]))
    }

    /// Returns the details with their school by its name, as the register would show them.
    pub fn respell(&self, mut details: PlayerDetails) -> PlayerDetails {
        if let Some((_, school)) = details.school.as_deref().and_then(|spelling| self.find(spelling)) {
            details.school = Some(school.name.clone());
        }
        details
    }
}
