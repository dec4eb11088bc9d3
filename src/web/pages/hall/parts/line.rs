//! Who is next in an event's queue, as the round's page, the projector and "Where do I play?" all tell it.

use chrono::Utc;

use crate::app::{EventView, TournamentView};
use crate::referee::Side;
use crate::tournament::{EntryId, MatchId, TournamentId};

/// A match that waits for a table, or in a category without rounds a player who waits for a match.
pub struct Waiter {
    category: TournamentId,
    /// Places count from 1: among the event's matches, or among the category's players.
    pub place: usize,
    pub entries: Vec<EntryId>,
    pub subject: Option<MatchId>,
}

/// A [`Waiter`] in words.
pub struct Next {
    pub words: String,
    pub subject: Option<MatchId>,
}

/// Lists who waits, the next to be called first.
pub fn waiters(event: &EventView) -> Vec<Waiter> {
    if !event.is_queued() {
        return Vec::new();
    }
    let line = event.line();
    let matches = line.matches().into_iter().filter(|waiting| !waiting.subject.is_reopened());
    let matches = matches.zip(1..).map(|(waiting, place)| Waiter {
        category: event.categories[waiting.category].tournament.id,
        place,
        entries: Side::BOTH.into_iter().filter_map(|side| waiting.subject.seats()[side].entry()).collect(),
        subject: Some(waiting.subject.id),
    });
    let mut waiters: Vec<Waiter> = matches.collect();
    for (index, state) in event.categories.iter().enumerate() {
        if state.is_in_play() && state.takes_new_matches() && state.has_time_for_a_match(Utc::now()) {
            let category = state.tournament.id;
            let player = |(entry, place)| Waiter { category, place, entries: vec![entry], subject: None };
            waiters.extend(line.players(index).into_iter().zip(1..).map(player));
        }
    }
    waiters
}

/// Names who waits in the categories that are `shown`, with the names that those have.
pub fn next_in(event: &EventView, shown: &[TournamentView]) -> Vec<Next> {
    let named = |waiter: Waiter| {
        let state = shown.iter().find(|each| each.tournament.id == waiter.category)?;
        // The categories may have been loaded a moment before the event.
        let name = |&entry: &EntryId| Some(state.entrants().iter().find(|each| each.id == entry)?.label());
        let names: Vec<String> = waiter.entries.iter().map(name).collect::<Option<_>>()?;
        Some(Next { words: names.join(" – "), subject: waiter.subject })
    };
    waiters(event).into_iter().filter_map(named).collect()
}
