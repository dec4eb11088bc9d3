use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntryId, PlayerId, Score};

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
    pub class: Option<String>,
    /// The pupil's number at school.
    pub number: Option<String>,
    pub gender: Option<Gender>,
    /// A school or a club.
    pub school: Option<String>,
}

impl PlayerDetails {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// All that tells this pupil from another, on one line.
    pub fn particulars(&self) -> String {
        let parts = [Some(&self.name), self.class.as_ref(), self.number.as_ref(), self.school.as_ref()];
        parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" · ")
    }

    /// With its blanks filled from the other record.
    #[must_use]
    pub fn completed_from(&self, other: &Self) -> Self {
        let (Self { name, class, number, gender, school }, other) = (self.clone(), other.clone());
        Self {
            name,
            class: class.or(other.class),
            number: number.or(other.number),
            gender: gender.or(other.gender),
            school: school.or(other.school),
        }
    }

    /// The year at school, as 7 in `7/A`.
    pub fn grade(&self) -> Option<u8> {
        self.class.as_deref()?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }

    /// Equal for one school however it is capitalised, with all four forms of `i` as one.
    pub fn school_key(&self) -> Option<String> {
        self.school.as_ref().map(|school| school.replace(['İ', 'ı'], "i").to_lowercase())
    }

    /// Class and school on one line, to tell two pupils of one name apart.
    pub fn affiliation(&self) -> String {
        [self.class.as_deref(), self.school.as_deref()].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    Female,
    Male,
}

/// A player in one tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntryId,
    pub player: PlayerRecord,
    /// From 1. Before the draw, only those seeded by hand have one.
    pub seed: Option<u32>,
    pub seeded_by_hand: bool,
    pub attendance: Attendance,
    /// A random number, for the tie-break by lot.
    pub lot: i64,
    /// Whether they won the lot for a place in the finals, if they were in one.
    pub won_cut_lot: Option<bool>,
    pub checked_in: bool,
}

impl Entrant {
    /// Stands in for someone where only the size of a field is known.
    pub fn unknown(id: EntryId) -> Self {
        Self {
            id,
            player: PlayerRecord { id: PlayerId(id.0), details: PlayerDetails::default() },
            seed: None,
            seeded_by_hand: false,
            attendance: Attendance::default(),
            lot: id.0,
            won_cut_lot: None,
            checked_in: false,
        }
    }
}

/// What a player is left out of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    pub departure: Option<Departure>,
    /// Swiss rounds, each with what it is worth.
    pub excusals: Vec<(u32, Score)>,
}

/// A withdrawal or a disqualification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Departure {
    /// From 1, among those of the tournament.
    pub order: u32,
    pub disqualified: bool,
    /// In a round robin: none of the player's matches counts.
    pub annulled: bool,
}

impl Attendance {
    pub fn excusal(&self, round: u32) -> Option<Score> {
        self.excusals.iter().find(|&&(excused, _)| excused == round).map(|&(_, score)| score)
    }

    pub fn plays_in(&self, round: u32) -> bool {
        self.departure.is_none() && self.excusal(round).is_none()
    }

    pub fn is_annulled(&self) -> bool {
        self.departure.is_some_and(|departure| departure.annulled)
    }

    pub fn is_ranked(&self) -> bool {
        self.departure.is_none_or(|departure| !departure.disqualified && !departure.annulled)
    }
}
