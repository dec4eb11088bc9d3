//! Who is here, and where, in a tournament without rounds.

use std::collections::{HashMap, HashSet};

use crate::app::{EventView, TournamentView};
use crate::text::names::compare;
use crate::text::{Language, t};
use crate::tournament::{Entrant, EntryId, MatchId};
use crate::web::pages::play::parts::standings::departure;

pub struct Member<'a> {
    pub entrant: &'a Entrant,
    pub is_present: bool,
    pub whereabouts: String,
    /// They are away, and this match of theirs is still at its table.
    pub deserted: Option<MatchId>,
}

/// Lists every player by name.
pub fn members<'a>(l: Language, event: &EventView, state: &'a TournamentView) -> Vec<Member<'a>> {
    let category = event.categories.iter().position(|each| each.tournament.id == state.tournament.id);
    let waiting: HashSet<EntryId> = category.iter().flat_map(|&category| event.line().players(category)).collect();
    let present = state.present();
    let running = state.schedule.matches().iter().filter(|each| each.is_running());
    let seated = running.filter_map(|each| Some((each.players()?, (each.id, each.pairing.table?))));
    let seats: HashMap<EntryId, (MatchId, u32)> =
        seated.flat_map(|(players, seat)| [(players.light, seat), (players.dark, seat)]).collect();
    let member = |entrant: &'a Entrant| {
        let is_present = present.contains(&entrant.id);
        let away = (!is_present).then(|| departure(l, entrant).unwrap_or_else(|| t!(l, "roster-rests")));
        let seat = seats.get(&entrant.id);
        let whereabouts = match (away, seat) {
            (Some(away), Some((_, table))) => t!(l, "roster-still-at", state = away, table = table),
            (Some(away), None) => away,
            (None, Some((_, table))) => t!(l, "roster-at-table", table = table),
            (None, None) if waiting.contains(&entrant.id) => t!(l, "roster-waits"),
            (None, None) => t!(l, "roster-elsewhere"),
        };
        Member { entrant, is_present, whereabouts, deserted: seat.filter(|_| !is_present).map(|&(id, _)| id) }
    };
    let mut members: Vec<Member> = state.entrants().iter().filter(|each| !each.is_erased).map(member).collect();
    members.sort_by(|a, b| compare(&a.entrant.player.details.name, &b.entrant.player.details.name));
    members
}
