//! The terms of entry, and what has become of a school's pupils, in words.

use super::phrases::Named;
use super::{Language, t};
use crate::tournament::Gender;
use crate::tournament::categories::admission::{Admission, Level};
use crate::tournament::categories::arrangements::Appointment;
use crate::tournament::categories::delegation::Status;

impl Named for Level {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Primary => t!(l, "level-primary"),
            Self::Middle => t!(l, "level-middle"),
            Self::High => t!(l, "level-high"),
        }
    }
}

impl Named for Status {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Plays => t!(l, "status-main"),
            Self::Reserve => t!(l, "status-reserve"),
            Self::Absent => t!(l, "status-absent"),
            Self::TakenOut => t!(l, "status-taken-out"),
            Self::NoCategory => t!(l, "status-no-category"),
            Self::OverTheLimit => t!(l, "status-over-the-limit"),
            Self::TooLate => t!(l, "status-too-late"),
        }
    }
}

/// Names all of one gender, as a category does.
pub fn gender_group(l: Language, gender: Gender) -> String {
    match gender {
        Gender::Female => t!(l, "split-girls"),
        Gender::Male => t!(l, "split-boys"),
    }
}

/// Says whom a category takes, and how many.
pub fn admission(l: Language, of: Admission) -> String {
    let grades = of.grades().map(|grades| match grades.into_inner() {
        (lowest, highest) if lowest == highest => t!(l, "grade", grade = lowest),
        (lowest, highest) => t!(l, "admission-grades", lowest = lowest, highest = highest),
    });
    let parts = [
        grades,
        of.gender.map(|gender| gender_group(l, gender)),
        of.per_school.map(|most| t!(l, "admission-per-school", most = most)),
        of.places.map(|most| t!(l, "admission-places", most = most)),
    ];
    parts.into_iter().flatten().reduce(|all, next| format!("{all} · {next}")).unwrap_or_else(|| t!(l, "everyone"))
}

pub fn consent(l: Language, is_given: Option<bool>) -> String {
    match is_given {
        Some(true) => t!(l, "consent-yes"),
        Some(false) => t!(l, "consent-no"),
        None => t!(l, "consent-unknown"),
    }
}

pub fn office(l: Language, of: &Appointment) -> String {
    of.office.clone().unwrap_or_else(|| t!(l, "paper-arbiter"))
}
