//! The schools' lists in an event file.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::app::core::fields;
use crate::tournament::categories::delegation::{Delegation, Nomination, Nominee, Request};
use crate::tournament::{PlayerDetails, PlayerId, PlayerRecord, TournamentId};

#[derive(Debug, Serialize, Deserialize)]
pub struct PackedDelegation {
    school: String,
    teacher: Option<String>,
    answered: Option<NaiveDate>,
    nominees: Vec<PackedNominee>,
}

#[derive(Debug, Serialize, Deserialize)]
struct PackedNominee {
    player: PlayerId,
    category: Option<TournamentId>,
    nomination: Nomination,
    request: Option<Request>,
}

impl From<Delegation> for PackedDelegation {
    fn from(Delegation { school, teacher, answered, nominees }: Delegation) -> Self {
        let pack = |Nominee { player, category, nomination, request, .. }| PackedNominee {
            player: player.id,
            category,
            nomination,
            request,
        };
        Self { school, teacher, answered, nominees: nominees.into_iter().map(pack).collect() }
    }
}

impl PackedDelegation {
    /// Tidies its names as a form would have stored them, and fails if a form would refuse one.
    pub fn tidied(self) -> Option<Self> {
        Some(Self {
            school: fields::school(&self.school).ok()?,
            teacher: fields::teacher(self.teacher.as_deref()).ok()?,
            ..self
        })
    }

    /// Returns it with the ids that its `players` and `categories` have in this database, and so as it is saved.
    pub fn unpacked(
        &self,
        players: &HashMap<PlayerId, PlayerId>,
        categories: &HashMap<TournamentId, TournamentId>,
    ) -> Delegation {
        let nominee = |packed: &PackedNominee| {
            Some(Nominee {
                player: PlayerRecord { id: *players.get(&packed.player)?, details: PlayerDetails::default() },
                category: packed.category.and_then(|id| categories.get(&id).copied()),
                nomination: packed.nomination,
                request: packed.request.clone(),
                is_new: false,
            })
        };
        Delegation {
            school: self.school.clone(),
            teacher: self.teacher.clone(),
            answered: self.answered,
            nominees: self.nominees.iter().filter_map(nominee).collect(),
        }
    }
}
