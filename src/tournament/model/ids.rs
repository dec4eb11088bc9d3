use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
        #[serde(transparent)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    PlayerId,
    SchoolId,
    EventId,
    TournamentId,
    /// A player's place in one tournament.
    EntryId,
    MatchId,
    RepairId,
    IncidentId,
    ObjectionId,
    SeasonId,
    ClubId,
    ClaimId,
}

impl MatchId {
    /// No row has this id, so it marks a match that has yet to be saved.
    pub const UNSAVED: Self = Self(0);
}
