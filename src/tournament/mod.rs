//! Who plays whom, and who stands where.

pub mod formats;
mod model;
pub mod ranking;
pub mod seating;
pub mod state;

pub use formats::{DrawError, Format};
pub use model::{
    Attendance, ClaimId, Departure, Duel, Entrant, EntryId, EventId, Gender, IncidentId, Leavers, Match, MatchId,
    MatchState, Pairing, Part, PlayerDetails, PlayerId, PlayerRecord, Progress, RepairId, Schedule, Score, SeasonId,
    Seat, SeedError, Seeding, Series, Slot, TournamentId,
};
pub use ranking::{Standing, TieBreak};
pub use state::{Event, Finals, Setup, Tournament, Visibility, is_sound};

#[cfg(test)]
mod tests;
