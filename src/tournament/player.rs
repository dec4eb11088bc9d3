use serde::{Deserialize, Serialize};

use super::{EntryId, PlayerId, Score};

/// A pupil, who outlives any one tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Player {
    pub id: PlayerId,
    #[serde(flatten)]
    pub details: PlayerDetails,
}

/// All that is stored about a pupil.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

    /// Class and school on one line, to tell two pupils of one name apart.
    pub fn affiliation(&self) -> String {
        [self.class.as_deref(), self.school.as_deref()].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    Female,
    Male,
}

/// A player in one tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntryId,
    pub player: Player,
    /// From 1. Before the draw, only those seeded by hand have one.
    pub seed: Option<u32>,
    pub seeded_by_hand: bool,
    pub attendance: Attendance,
    /// A random number, for the tie-break by lot.
    pub lot: i64,
}

/// The Swiss rounds that a player is left out of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attendance {
    pub withdrawn: bool,
    /// Each round, with what it is worth.
    pub excusals: Vec<(u32, Score)>,
}

impl Attendance {
    pub fn excusal(&self, round: u32) -> Option<Score> {
        self.excusals.iter().find(|&&(excused, _)| excused == round).map(|&(_, score)| score)
    }

    pub fn plays_in(&self, round: u32) -> bool {
        !self.withdrawn && self.excusal(round).is_none()
    }
}
