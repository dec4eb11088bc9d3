//! Who may enter which category, and how many of them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::tournament::model::{Gender, PlayerDetails, TournamentId};

/// The terms on which an event takes entries from schools.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryTerms {
    /// A list that comes later is marked, and still taken.
    pub deadline: Option<NaiveDate>,
    /// A school may enter so many pupils over all categories. Reserves do not count.
    pub per_school: Option<usize>,
    /// A category that has none is open to all.
    pub admissions: BTreeMap<TournamentId, Admission>,
}

/// Whom one category takes. What is not given lets everyone in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Admission {
    pub lowest_grade: Option<u8>,
    pub highest_grade: Option<u8>,
    pub gender: Option<Gender>,
    pub per_school: Option<usize>,
    /// It takes so many pupils from all schools together.
    pub places: Option<usize>,
}

/// A stage of Turkish schooling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Primary,
    Middle,
    High,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Primary, Self::Middle, Self::High];

    pub fn grades(self) -> RangeInclusive<u8> {
        match self {
            Self::Primary => 1..=4,
            Self::Middle => 5..=8,
            Self::High => 9..=Admission::LAST_GRADE,
        }
    }
}

impl Admission {
    pub const LAST_GRADE: u8 = 12;

    /// Returns its grades, unless it takes pupils of any.
    pub fn grades(self) -> Option<RangeInclusive<u8>> {
        self.lowest_grade.or(self.highest_grade)?;
        Some(self.lowest_grade.unwrap_or(1)..=self.highest_grade.unwrap_or(Self::LAST_GRADE))
    }

    /// Whether something that is known of the pupil keeps them out.
    pub fn rules_out(self, pupil: &PlayerDetails) -> bool {
        self.grades().zip(pupil.grade()).is_some_and(|(grades, grade)| !grades.contains(&grade))
            || self.gender.zip(pupil.gender).is_some_and(|(wanted, own)| wanted != own)
    }

    /// Whether all that it asks is known of the pupil, and fits.
    fn admits(self, pupil: &PlayerDetails) -> bool {
        !self.rules_out(pupil)
            && (self.grades().is_none() || pupil.grade().is_some())
            && (self.gender.is_none() || pupil.gender.is_some())
    }
}

impl EntryTerms {
    pub fn admission(&self, of: TournamentId) -> Admission {
        self.admissions.get(&of).copied().unwrap_or_default()
    }

    /// Chooses among the `categories` for a pupil: the one that their school has `named`, unless it rules them out,
    /// or else the narrowest that admits them.
    pub fn category_for(
        &self,
        pupil: &PlayerDetails,
        named: Option<TournamentId>,
        categories: &[TournamentId],
    ) -> Option<TournamentId> {
        let breadth = |&id: &TournamentId| {
            let admission = self.admission(id);
            (admission.grades().map_or(usize::MAX, Iterator::count), admission.gender.is_none())
        };
        let fitting = categories.iter().copied().filter(|&id| self.admission(id).admits(pupil));
        named
            .filter(|&id| categories.contains(&id) && !self.admission(id).rules_out(pupil))
            .or(fitting.min_by_key(breadth))
    }

    pub fn is_late(&self, answered: NaiveDate) -> bool {
        self.deadline.is_some_and(|deadline| answered > deadline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pupil_goes_to_the_named_category_if_it_can_be_theirs_and_else_to_the_narrowest() {
        let band = |lowest, highest, gender| Admission {
            lowest_grade: Some(lowest),
            highest_grade: Some(highest),
            gender,
            ..Admission::default()
        };
        let ids = [1, 2, 3].map(TournamentId);
        let bands = [band(1, 8, None), band(5, 8, Some(Gender::Female)), band(9, 12, Some(Gender::Male))];
        let terms = EntryTerms { admissions: ids.into_iter().zip(bands).collect(), ..EntryTerms::default() };
        let category = |class: Option<&str>, gender, named: Option<i64>| {
            let pupil = PlayerDetails { class: class.map(str::to_owned), gender, ..PlayerDetails::default() };
            terms.category_for(&pupil, named.map(TournamentId), &ids).map(|id| id.0)
        };
        assert_eq!(category(Some("5/A"), Some(Gender::Female), None), Some(2));
        assert_eq!(category(Some("5/A"), Some(Gender::Female), Some(1)), Some(1));
        assert_eq!(category(Some("8/B"), Some(Gender::Female), Some(3)), Some(2));
        assert_eq!(category(Some("5/A"), None, None), Some(1));
        assert_eq!(category(Some("10/İ"), None, None), None);
        assert_eq!(category(None, None, Some(3)), Some(3));
        assert_eq!(category(Some("10/İ"), Some(Gender::Female), Some(3)), None);
    }
}
