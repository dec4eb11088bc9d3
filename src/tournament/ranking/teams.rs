//! Schools or classes, ranked by their best players.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::totals::{Measure, Total, totals};
use crate::tournament::model::{PlayerDetails, PlayerId, PlayerRecord, Score, TournamentId};

/// What the players of one team have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    School,
    Class,
}

/// A prize for the best teams over some of an event's categories.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trophy {
    pub name: String,
    pub categories: Vec<TournamentId>,
    pub team: Team,
    /// So many players of a team count.
    pub best: usize,
    pub measure: Measure,
    /// So many teams get a certificate, and stand in the report.
    pub places: usize,
}

impl Team {
    /// So many players of a team count, unless another number is chosen.
    pub const USUAL_BEST: usize = 3;

    /// Schools are ranked where the players come from several, and classes otherwise.
    pub fn suggested<'a>(players: impl IntoIterator<Item = &'a PlayerDetails>) -> Self {
        let schools: HashSet<String> = players.into_iter().filter_map(PlayerDetails::school_key).collect();
        if schools.len() > 1 { Self::School } else { Self::Class }
    }

    /// Returns the name of the team that this player belongs to.
    pub fn name_for(self, player: &PlayerDetails) -> String {
        match self {
            Self::School => player.school.clone().unwrap_or_default(),
            Self::Class => player.affiliation(),
        }
    }

    /// Ranks the teams by the sum of their `best` players' results. A player without a team is left out,
    /// and one who has several results counts once, with the best of them.
    pub fn rank<'a>(
        self,
        results: impl IntoIterator<Item = (&'a PlayerRecord, Score)>,
        best: usize,
    ) -> Vec<Total<&'a PlayerDetails>> {
        let mut best_of_each: BTreeMap<PlayerId, (&PlayerDetails, Score)> = BTreeMap::new();
        for (player, worth) in results {
            let (_, so_far) = best_of_each.entry(player.id).or_insert((&player.details, worth));
            *so_far = worth.max(*so_far);
        }
        let members = best_of_each.into_values().filter_map(|(player, worth)| Some((self.key(player)?, player, worth)));
        totals(members, Some(best))
    }

    /// Counts the players whom [`Self::rank`] leaves out for having no team.
    pub fn count_without<'a>(self, players: impl IntoIterator<Item = &'a PlayerRecord>) -> usize {
        let without = players.into_iter().filter(|player| self.key(&player.details).is_none());
        without.map(|player| player.id).collect::<HashSet<_>>().len()
    }

    /// Returns a key that is equal for teammates. Two schools' classes of one name are two teams.
    fn key(self, player: &PlayerDetails) -> Option<(Option<String>, Option<&str>)> {
        Some(match self {
            Self::School => (Some(player.school_key()?), None),
            Self::Class => (player.school_key(), Some(player.class.as_deref()?)),
        })
    }
}
