//! Where everyone sits in a round, by name.

use super::match_card::MatchCard;
use super::round::RoundView;
use crate::app::TournamentView;
use crate::referee::Side;
use crate::text::names::compare;
use crate::text::{Language, t};
use crate::tournament::{Entrant, EntryId, Match};

/// Where one player sits.
#[derive(Clone)]
pub struct Seating {
    pub name: String,
    /// The name where it stands without the affiliation.
    pub label: String,
    pub affiliation: String,
    pub table: Option<u32>,
    /// They have a match, which has no table yet.
    pub waits: bool,
    pub side: Side,
    pub opponent: String,
    pub score: Option<&'static str>,
}

impl Seating {
    /// Lists where everyone sits in a round. Whoever a queue has called to a later round is listed at that table alone.
    pub fn all(l: Language, state: &TournamentView, round: &RoundView) -> Vec<Self> {
        let early = round.called_early(state);
        let is_early = |entry: EntryId| early.iter().any(|each| each.side_of(entry).is_some());
        // Of a series, only the match that is on, and without rounds only the matches that are at the tables.
        let series = round.matches.chunk_by(|_, next| next.pairing.is_sequel());
        let latest = series.filter_map(|series| series.iter().rfind(|each| each.is_due()));
        let own = latest.filter(|each| !each.pairing.is_outside_rounds() || each.is_running());
        let mut seatings = Vec::new();
        for each in early.iter().copied().chain(own) {
            let is_elsewhere =
                |side: Side| each.pairing.round == round.number && each.seats()[side].entry().is_some_and(is_early);
            // In a queue, the table of a match that is over has gone to others while the round goes on.
            let has_table = !state.is_queued() || each.is_running() || round.progress.is_complete();
            seatings
                .extend(Self::of_match(l, state, each, has_table).into_iter().filter(|own| !is_elsewhere(own.side)));
        }
        let resters = round.resters(state).into_iter().filter(|entrant| !is_early(entrant.id));
        seatings.extend(resters.map(|entrant| Self::without_match(l, entrant)));
        seatings.sort_by(|a, b| compare(&a.name, &b.name));
        seatings
    }

    fn of_match(l: Language, state: &TournamentView, subject: &Match, has_table: bool) -> Vec<Self> {
        let card = MatchCard::new(l, state, subject);
        let known = card.lines.iter().filter(|line| line.is_known());
        let seatings = known.map(|own| Self {
            name: own.name.clone(),
            label: own.label.clone(),
            affiliation: own.affiliation.clone(),
            table: card.table.filter(|_| has_table),
            waits: card.waits_for_a_table(),
            side: own.side,
            opponent: card.against(own.side).label.clone(),
            score: own.score,
        });
        seatings.collect()
    }

    fn without_match(l: Language, entrant: &Entrant) -> Self {
        Self {
            name: entrant.player.details.name.clone(),
            label: entrant.label(),
            affiliation: entrant.affiliation(),
            table: None,
            waits: false,
            side: Side::Light,
            opponent: t!(l, "paper-no-match"),
            score: None,
        }
    }
}
