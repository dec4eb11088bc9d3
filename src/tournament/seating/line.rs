//! Who waits for a table, and in which order.

use std::collections::{HashMap, HashSet};

use crate::referee::Side;
use crate::tournament::model::{EntryId, Match, MatchId, Moment, PlayerId};
use crate::tournament::state::TournamentState;

/// The line of a whole event, in which a player may be in several categories.
pub struct Line<'a> {
    categories: Vec<&'a TournamentState>,
    /// A player who is not here has waited from the start.
    free_since: HashMap<PlayerId, Moment>,
    at_tables: HashSet<PlayerId>,
}

/// A match that waits for a table.
#[derive(Clone, Copy)]
pub struct Waiting {
    /// This is an index into the categories that the line was made of.
    pub category: usize,
    pub subject: Match,
}

impl<'a> Line<'a> {
    pub fn of(categories: impl IntoIterator<Item = &'a TournamentState>) -> Self {
        let categories: Vec<&TournamentState> = categories.into_iter().collect();
        let mut free_since: HashMap<PlayerId, Moment> = HashMap::new();
        let mut at_tables = HashSet::new();
        for &category in &categories {
            let arrivals = category.entrants().iter().filter_map(|each| Some((each.player.id, each.readiness.since?)));
            let matches = category.schedule.matches();
            let ends =
                matches.iter().flat_map(|each| players(category, each).zip(each.timing.ended.into_iter().cycle()));
            for (player, since) in arrivals.chain(ends) {
                free_since.entry(player).and_modify(|known| *known = since.max(*known)).or_insert(since);
            }
            at_tables.extend(matches.iter().filter(|each| each.is_running()).flat_map(|each| players(category, each)));
        }
        Self { categories, free_since, at_tables }
    }

    /// Lists the matches that are laid down and would be called if tables came free now, in that order.
    pub fn matches(&self) -> Vec<Waiting> {
        self.in_order(self.laid_down().collect())
    }

    /// Does what [`Self::matches`] does, together with the matches that categories without rounds would make now.
    pub(super) fn with_new_matches(&self, now: Moment) -> Vec<Waiting> {
        let mut waiting: Vec<Waiting> = self.laid_down().collect();
        for (category, state) in self
            .categories
            .iter()
            .enumerate()
            .filter(|(_, state)| state.takes_new_matches() && state.has_time_for_a_match(now))
        {
            let pairings = state.format().next_matches(state.entrants(), &state.schedule, &self.players(category));
            let schedule = state.schedule.amended(&pairings);
            let made = pairings.iter().filter_map(|pairing| schedule.numbered(pairing.number));
            waiting.extend(made.map(|&subject| Waiting { category, subject }));
        }
        self.in_order(waiting)
    }

    /// Lists the players of a category who are there and have no match to play, the longest waiting first.
    pub fn players(&self, category: usize) -> Vec<EntryId> {
        let state = self.categories[category];
        let engaged = state.seated(|each| each.awaits_result() && !each.is_placeholder());
        let present = state.present();
        let mut free: Vec<_> = state.entrants().iter().filter(|each| present.contains(&each.id)).collect();
        free.retain(|each| !engaged.contains(&each.id) && !self.at_tables.contains(&each.player.id));
        free.sort_by_key(|each| self.free_since.get(&each.player.id));
        free.into_iter().map(|each| each.id).collect()
    }

    fn laid_down(&self) -> impl Iterator<Item = Waiting> {
        self.categories.iter().enumerate().flat_map(|(category, state)| {
            let waits = |each: &&Match| !each.is_running() && !each.is_placeholder() && state.can_be_played(each);
            state.schedule.matches().iter().filter(waits).map(move |&subject| Waiting { category, subject })
        })
    }

    /// Sorts the longest waiting first, and leaves out a match that needs a player who is busy by then.
    fn in_order(&self, mut waiting: Vec<Waiting>) -> Vec<Waiting> {
        let players_of = |each: &Waiting| players(self.categories[each.category], &each.subject).collect::<Vec<_>>();
        waiting.sort_by_cached_key(|each| {
            let waits = players_of(each).into_iter().map(|player| self.free_since.get(&player));
            let (earlier, later) = (waits.clone().min(), waits.max());
            // A match has waited since both its players were free, and a new one for as long as its first player.
            let since = if each.subject.id == MatchId::UNSAVED { (earlier, earlier) } else { (later, earlier) };
            // A series goes on without a break.
            (!each.subject.pairing.is_sequel(), since, each.subject.pairing.round, each.subject.pairing.number)
        });
        let mut busy = self.at_tables.clone();
        waiting.retain(|each| {
            let players = players_of(each);
            let are_free = players.iter().all(|player| !busy.contains(player));
            busy.extend(players.into_iter().filter(|_| are_free));
            are_free
        });
        waiting
    }
}

pub(super) fn players(category: &TournamentState, of: &Match) -> impl Iterator<Item = PlayerId> {
    Side::BOTH.into_iter().filter_map(|side| Some(category.entrant(of.seats()[side].entry()?).player.id))
}
