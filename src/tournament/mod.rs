//! Who plays whom, and who stands where. Its folders build on one another in this order:
//! `model`, `ranking`, `formats`, `state`, `seating`, `categories`.

pub mod categories;
pub mod formats;
mod model;
pub mod ranking;
pub mod seating;
pub mod state;

#[cfg(test)]
mod tests;

pub use formats::Format;
pub use model::{
    Attendance, Background, CheckIn, ClaimId, Closing, ClubId, Concession, Departure, DrawError, Duel, Entrant,
    Entrants, EntryId, Evening, Event, EventId, Gender, Hall, IncidentId, Leavers, Lineup, Match, MatchId, MatchState,
    Mean, Moment, ObjectionId, Pairing, Part, PlayerDetails, PlayerId, PlayerRecord, Progress, Proposal, Readiness,
    RepairId, Schedule, School, SchoolId, Schools, Score, SeasonId, Seat, SeedError, Seeding, Separation, Series, Slot,
    Timing, TournamentId, Visibility, Warning, Watch, Why, school_key, score_card, told_apart,
};
pub use ranking::{Standing, TieBreak};
pub use state::{
    Finals, Friendly, Leaving, NextStep, Reseating, Setup, Tournament, TournamentState, Turnover, is_sound,
};
