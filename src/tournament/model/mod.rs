//! The facts of a tournament: its players, pairings and matches.

mod draw;
mod duel;
mod entrant;
mod evening;
mod event;
mod ids;
mod lineup;
mod matches;
mod pairing;
mod player;
mod presence;
mod schedule;
mod school;
mod score;
pub mod score_card;
mod seeding;
mod separation;
mod timing;
mod watch;

pub use draw::{Draw, DrawError};
pub use duel::Duel;
pub use entrant::{Attendance, CheckIn, Departure, Entrant, Entrants, entry_ids};
pub use evening::Evening;
pub use event::{Event, Visibility};
pub use ids::{
    ClaimId, ClubId, EntryId, EventId, IncidentId, MatchId, ObjectionId, PlayerId, RepairId, SchoolId, SeasonId,
    TournamentId,
};
pub use lineup::{Concession, Lineup, Proposal, Warning};
pub use matches::{Match, MatchState, Progress, Seat};
pub use pairing::{Pairing, Part, Series, Slot, Why};
pub use player::{Background, Gender, PlayerDetails, PlayerRecord, school_key, told_apart};
pub use presence::present;
pub use schedule::{Leavers, Schedule};
pub use school::{School, Schools};
pub use score::{Mean, Score};
pub use seeding::{SeedError, Seeding};
pub use separation::Separation;
pub use timing::{Closing, Hall, Moment, Readiness, Timing};
pub use watch::Watch;
