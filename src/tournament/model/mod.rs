//! The facts of a tournament: its players, pairings and matches.

mod draw;
mod duel;
mod entrant;
mod event;
mod ids;
mod lineup;
mod matches;
mod pairing;
mod player;
mod schedule;
mod score;
pub mod score_card;
mod seeding;

pub use draw::{Draw, DrawError};
pub use duel::Duel;
pub use entrant::{Attendance, Departure, Entrant, Entrants, entry_ids};
pub use event::{Event, Visibility};
pub use ids::{ClaimId, EntryId, EventId, IncidentId, MatchId, PlayerId, RepairId, SeasonId, TournamentId};
pub use lineup::{Concession, Lineup, Proposal, Warning};
pub use matches::{Match, MatchState, Progress, Seat};
pub use pairing::{Pairing, Part, Series, Slot, Why};
pub use player::{Gender, PlayerDetails, PlayerRecord};
pub use schedule::{Leavers, Schedule};
pub use score::Score;
pub use seeding::{SeedError, Seeding};
