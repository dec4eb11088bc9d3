//! The heading that the pages about one match share.

use super::round_query::RoundQuery;
use crate::app::{MatchRecord, Topic};
use crate::text::{Language, rounds};

/// Says which match a page is about, and leads back to its round.
pub struct MatchHeading {
    pub topic: Topic,
    pub tournament: String,
    pub place: String,
    pub round_link: String,
}

impl MatchHeading {
    pub fn of(l: Language, MatchRecord { state, subject, .. }: &MatchRecord) -> Self {
        Self {
            topic: Topic::Tournament(state.tournament.id),
            tournament: state.tournament.setup.name.clone(),
            place: match state.tournament.friendly {
                Some(_) => rounds::occasion(l, state, subject),
                None => rounds::place_and_table(l, &state.schedule, &subject.pairing),
            },
            round_link: RoundQuery::showing(state, subject).link(state.tournament.id),
        }
    }
}
