//! The best of a tournament, or of the girls, a grade or a school in it.

use super::Standing;
use crate::tournament::model::{Gender, PlayerDetails};

/// Who competes for a prize. A condition that is not given lets everyone in.
#[derive(Clone, Debug, Default)]
pub struct Eligibility {
    pub gender: Option<Gender>,
    pub grade: Option<u8>,
    pub school: Option<String>,
}

impl Eligibility {
    pub fn admits(&self, player: &PlayerDetails) -> bool {
        self.gender.is_none_or(|gender| player.gender == Some(gender))
            && self.grade.is_none_or(|grade| player.grade() == Some(grade))
            && self.school.as_deref().is_none_or(|school| player.is_from(school))
    }

    /// Whether the player is kept out only because a detail that it asks for is not on record.
    pub fn cannot_tell(&self, player: &PlayerDetails) -> bool {
        let as_far_as_known = Self {
            gender: self.gender.filter(|_| player.gender.is_some()),
            grade: self.grade.filter(|_| player.grade().is_some()),
            school: self.school.clone().filter(|_| player.school.is_some()),
        };
        !self.admits(player) && as_far_as_known.admits(player)
    }
}

/// One player's place among those who compete for a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub place: usize,
    pub shared: bool,
    /// The player's row in the whole standings.
    pub standing: Standing,
}

/// Awards so many `places` among these rows, which are in rank order. Everyone who shares the last place gets it.
/// Players who are still in a bracket get none yet, and keep the first places free.
pub fn award(rows: impl IntoIterator<Item = Standing>, places: usize) -> Vec<Prize> {
    let (still_in, finished): (Vec<Standing>, Vec<Standing>) =
        rows.into_iter().filter(|row| !row.unranked).partition(|row| row.still_in);
    let mut prizes = Vec::new();
    for level in finished.chunk_by(|a, b| a.rank == b.rank) {
        let place = 1 + still_in.len() + prizes.len();
        if place > places {
            break;
        }
        prizes.extend(level.iter().map(|&standing| Prize { place, shared: level.len() > 1, standing }));
    }
    prizes
}
