//! Players who may not meet, as a file from another Swiss program can say.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A player's place in a group whose members are not paired with each other in these rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Separation {
    pub group: u32,
    pub first_round: u32,
    pub last_round: u32,
}

impl Separation {
    pub fn holds_in(self, round: u32) -> bool {
        (self.first_round..=self.last_round).contains(&round)
    }

    /// Lists the members of each group that holds in this round, given each player's separations.
    pub fn groups<'a>(players: impl Iterator<Item = &'a [Self]>, round: u32) -> Vec<Vec<usize>> {
        let mut groups: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for (player, separations) in players.enumerate() {
            for each in separations.iter().filter(|each| each.holds_in(round)) {
                groups.entry(each.group).or_default().push(player);
            }
        }
        groups.into_values().collect()
    }

    /// Lists whom each player may not meet in this round.
    pub fn forbidden<'a>(players: impl ExactSizeIterator<Item = &'a [Self]>, round: u32) -> Vec<Vec<usize>> {
        let mut forbidden = vec![Vec::new(); players.len()];
        for group in Self::groups(players, round) {
            for &player in &group {
                forbidden[player].extend(group.iter().filter(|&&other| other != player));
            }
        }
        forbidden
    }
}
