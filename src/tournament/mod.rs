//! Who plays whom, and who stands where.

mod direct_encounter;
mod event;
mod format;
mod ids;
pub mod knockout;
mod pairing;
mod player;
mod round_robin;
mod schedule;
mod score;
mod seeding;
mod standings;
pub mod swiss;

#[cfg(test)]
mod tests;

pub use event::{Event, Setup, Tournament};
pub use format::{DrawError, Format};
pub use ids::{EntryId, EventId, MatchId, PlayerId, TournamentId};
pub use pairing::{Pairing, Part, Slot};
pub use player::{Attendance, Entrant, Gender, Player, PlayerDetails};
pub use schedule::{Match, Progress, Schedule, Seat, State};
pub use score::Score;
pub use seeding::{SeedError, Seeding};
pub use standings::{Standing, TieBreak};
