use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PlayerId;

/// A pupil, who outlives any one tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = Player)]
pub struct PlayerRecord {
    pub id: PlayerId,
    #[serde(flatten)]
    pub details: PlayerDetails,
}

/// All that is stored about a pupil.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct PlayerDetails {
    pub name: String,
    /// The words of the name that are the surname, where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub surname: Option<String>,
    pub class: Option<String>,
    /// The pupil's number at school.
    pub number: Option<String>,
    pub gender: Option<Gender>,
    /// A school or a club.
    pub school: Option<String>,
    /// Whether a parent agrees to the name being published. After a refusal, visitors see only initials.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub consent: Option<bool>,
}

impl PlayerDetails {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Returns all that tells this pupil from another, on one line.
    pub fn particulars(&self) -> String {
        let parts = [Some(&self.name), self.class.as_ref(), self.number.as_ref(), self.school.as_ref()];
        parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" · ")
    }

    /// Returns these details with their blanks filled from the other record. A refusal of consent in either holds.
    #[must_use]
    pub fn completed_from(&self, other: &Self) -> Self {
        let Self { name, surname, class, number, gender, school, consent } = self.clone();
        let other = other.clone();
        Self {
            surname: surname.or(other.surname.filter(|surname| name.split([' ', ',']).any(|word| word == surname))),
            name,
            class: class.or(other.class),
            number: number.or(other.number),
            gender: gender.or(other.gender),
            school: school.or(other.school),
            consent: if other.consent == Some(false) { other.consent } else { consent.or(other.consent) },
        }
    }

    pub fn has_refused_consent(&self) -> bool {
        self.consent == Some(false)
    }

    /// Whether the two agree in all that a class list says of a pupil.
    pub fn reads_like(&self, other: &Self) -> bool {
        Self { consent: other.consent, ..self.clone() } == *other
    }

    pub fn background(&self) -> Background {
        Background { class: self.class.clone(), gender: self.gender, school: self.school.clone() }
    }

    #[must_use]
    pub fn with_background(self, Background { class, gender, school }: Background) -> Self {
        Self { class, gender, school, ..self }
    }

    /// Returns the year at school, as 7 in `7/A`.
    pub fn grade(&self) -> Option<u8> {
        self.class.as_deref()?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }

    /// Returns a key that is equal for schoolmates.
    pub fn school_key(&self) -> Option<String> {
        self.school.as_deref().map(school_key)
    }

    pub fn is_from(&self, school: &str) -> bool {
        self.school_key() == Some(school_key(school))
    }

    /// Class and school on one line, to tell two pupils of one name apart.
    pub fn affiliation(&self) -> String {
        [self.class.as_deref(), self.school.as_deref()].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// What a pupil plays under, which is all that the rankings of schools and classes and the prize lists go by.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Background {
    pub class: Option<String>,
    pub gender: Option<Gender>,
    /// A school or a club.
    pub school: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    Female,
    Male,
}

/// Adds to a line about a pupil those parts of their `distinction` that it lacks.
pub fn told_apart(line: &str, distinction: Option<&str>) -> String {
    let mut parts: Vec<&str> = line.split(" · ").collect();
    parts
        .extend(distinction.unwrap_or_default().split(" · ").filter(|part| !line.split(" · ").any(|own| own == *part)));
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

/// Returns a key that is equal for one spelling however it is capitalised, with all four forms of `i` as one.
pub fn school_key(spelling: &str) -> String {
    spelling.replace(['İ', 'ı'], "i").to_lowercase()
}
