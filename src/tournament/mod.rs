//! Who plays whom, and who stands where.

mod direct_encounter;
mod duel;
mod event;
pub mod finals;
mod fixture;
mod format;
pub mod groups;
pub mod hall;
mod ids;
pub mod knockout;
pub mod latecomer;
pub mod merit;
mod pairing;
mod player;
pub mod rating;
mod round_robin;
mod schedule;
mod score;
mod seeding;
mod soundness;
mod standings;
pub mod swiss;

#[cfg(test)]
mod tests;

pub use duel::Duel;
pub use event::{Event, Setup, Tournament, Visibility};
pub use finals::Finals;
pub use fixture::{Match, MatchState, Progress, Seat};
pub use format::{DrawError, Format};
pub use ids::{ClaimId, EntryId, EventId, IncidentId, MatchId, PlayerId, RepairId, SeasonId, TournamentId};
pub use pairing::{Pairing, Part, Series, Slot};
pub use player::{Attendance, Departure, Entrant, Gender, PlayerDetails, PlayerRecord};
pub use schedule::{Leavers, Schedule};
pub use score::Score;
pub use seeding::{SeedError, Seeding};
pub use soundness::is_sound;
pub use standings::{Standing, TieBreak};
