//! The facts of a tournament: its players, pairings and matches.

mod duel;
mod ids;
mod matches;
mod pairing;
mod player;
mod schedule;
mod score;
mod seeding;

pub use duel::Duel;
pub use ids::{ClaimId, EntryId, EventId, IncidentId, MatchId, PlayerId, RepairId, SeasonId, TournamentId};
pub use matches::{Match, MatchState, Progress, Seat};
pub use pairing::{Draw, Pairing, Part, Series, Slot};
pub use player::{Attendance, Departure, Entrant, Gender, PlayerDetails, PlayerRecord};
pub use schedule::{Leavers, Schedule};
pub use score::Score;
pub use seeding::{SeedError, Seeding};
