//! The heading that the pages about one match share.

use super::round_query::RoundQuery;
use crate::app::{MatchRecord, Topic};
use crate::text::{Language, rounds, t};
use crate::web::paths;

/// Says which match a page is about, and leads back to its round.
pub struct MatchHeading {
    pub topic: Topic,
    pub tournament: String,
    pub place: String,
    pub round_link: String,
}

impl MatchHeading {
    pub fn of(l: Language, MatchRecord { state, subject, .. }: &MatchRecord) -> Self {
        let round = rounds::place(l, &state.schedule, &subject.pairing);
        Self {
            topic: Topic::Tournament(state.tournament.id),
            tournament: state.tournament.setup.name.clone(),
            place: subject
                .pairing
                .table
                .map_or(round.clone(), |table| t!(l, "match-place", round = round, table = table)),
            round_link: format!(
                "{}?{}",
                paths::Tournament(state.tournament.id),
                RoundQuery::showing(state, subject).query()
            ),
        }
    }
}
