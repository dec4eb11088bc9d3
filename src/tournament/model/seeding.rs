use std::collections::HashMap;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::EntryId;

/// How the players who have no seed from the organiser get one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seeding {
    #[default]
    Lot,
    EntryOrder,
    /// The highest first, and equal ones by lot.
    Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedError {
    OutOfRange { players: usize },
    GivenTwice { seed: u32 },
}

impl Seeding {
    /// Puts `entries` in seed order, around those that are seeded `by_hand`.
    pub fn order(
        self,
        entries: &[EntryId],
        by_hand: &HashMap<EntryId, u32>,
        rating: impl Fn(EntryId) -> i32,
        lot: &mut impl Rng,
    ) -> Result<Vec<EntryId>, SeedError> {
        let mut places = vec![None; entries.len()];
        let mut others = Vec::new();
        for &entry in entries {
            let Some(&seed) = by_hand.get(&entry) else {
                others.push(entry);
                continue;
            };
            let place = (seed as usize).checked_sub(1).and_then(|index| places.get_mut(index));
            if place.ok_or(SeedError::OutOfRange { players: entries.len() })?.replace(entry).is_some() {
                return Err(SeedError::GivenTwice { seed });
            }
        }
        if self != Self::EntryOrder {
            others.shuffle(lot);
        }
        if self == Self::Rating {
            others.sort_by_key(|&entry| std::cmp::Reverse(rating(entry)));
        }
        let mut others = others.into_iter();
        Ok(places.into_iter().filter_map(|place| place.or_else(|| others.next())).collect())
    }
}
