//! Calling matches to the tables of a hall as those come free.
//!
//! It is worked out afresh after every change, from the matches as they stand. So a result, an undo, a withdrawal and
//! another number of tables all take the same way.

use std::collections::HashSet;

use super::line::{Line, Waiting, players};
use crate::tournament::model::{Hall, Match, MatchId, MatchState, Moment, PlayerId, Timing};
use crate::tournament::state::TournamentState;

/// Returns the drawn categories of an event with their tables as they are to be `now`. The matches that are `begun` on a
/// table board are never taken back.
pub fn call(categories: &[TournamentState], hall: Hall, begun: &HashSet<MatchId>, now: Moment) -> Vec<TournamentState> {
    let matches = categories.iter().enumerate().flat_map(|(category, state)| {
        adopted(state, now).into_iter().map(move |subject| Place { category, subject, is_dropped: false })
    });
    let mut floor = Floor { categories, hall, begun, now, places: matches.collect() };
    floor.note_results();
    floor.resume_reopened();
    floor.drop_the_unwanted();
    floor.clear_clashes();
    floor.fill_free_tables();
    floor.into_categories()
}

/// Returns a category's matches. If it comes to the queue during play, those that are at their tables stay there.
fn adopted(state: &TournamentState, now: Moment) -> Vec<Match> {
    let mut matches = state.schedule.matches().to_vec();
    if matches.iter().all(|each| each.timing.is_blank()) {
        let running: HashSet<u32> = state.schedule.first_at_their_tables().map(|each| each.pairing.number).collect();
        for each in matches.iter_mut().filter(|each| running.contains(&each.pairing.number)) {
            each.timing.called = Some(now);
        }
    }
    matches
}

/// One match of the event.
struct Place {
    category: usize,
    subject: Match,
    /// It was made for a table that it no longer gets.
    is_dropped: bool,
}

impl Place {
    fn leave_table(&mut self) {
        self.subject.pairing.table = None;
        self.subject.timing.called = None;
        self.subject.timing.rematch = None;
    }

    /// Undoes its call. A match that was made by its call goes with it.
    fn take_back(&mut self) {
        self.leave_table();
        self.is_dropped = self.subject.pairing.is_outside_rounds();
    }
}

struct Floor<'a> {
    categories: &'a [TournamentState],
    hall: Hall,
    begun: &'a HashSet<MatchId>,
    now: Moment,
    places: Vec<Place>,
}

impl Floor<'_> {
    fn players(&self, of: &Place) -> Vec<PlayerId> {
        players(&self.categories[of.category], &of.subject).collect()
    }

    fn is_recent(&self, moment: Moment) -> bool {
        self.now - moment < Timing::GRACE
    }

    /// Whether nothing shows that its players have begun.
    fn can_take_back(&self, subject: &Match) -> bool {
        subject.ruling.is_none()
            && !self.begun.contains(&subject.id)
            && subject.timing.called.is_none_or(|called| self.is_recent(called))
    }

    fn note_results(&mut self) {
        for Place { subject, .. } in &mut self.places {
            let Timing { rematch, ended, .. } = subject.timing;
            match subject.state() {
                MatchState::Decided => subject.timing.ended = ended.or(Some(self.now)),
                MatchState::NeedsRematch => subject.timing.rematch = rematch.or(Some(self.now)),
                MatchState::NeedsToss => {}
                MatchState::Open => subject.timing.rematch = None,
                MatchState::Waiting | MatchState::Bye => subject.timing = Timing::default(),
            }
        }
    }

    /// Puts a match whose result has just been undone back at its table, and takes back what that result called.
    /// After a later undo it waits for its result without a table, and disturbs nobody.
    fn resume_reopened(&mut self) {
        for index in 0..self.places.len() {
            let Place { subject: reopened, .. } = self.places[index];
            let Some(ended) = reopened.timing.ended.filter(|_| reopened.awaits_result()) else { continue };
            let own = self.players(&self.places[index]);
            let is_in_the_way = |other: &Place| {
                other.subject.is_running()
                    && (other.subject.timing.called == Some(ended)
                        || other.subject.pairing.table == reopened.pairing.table
                        || self.players(other).iter().any(|player| own.contains(player)))
            };
            let in_the_way: Vec<usize> = (0..self.places.len()).filter(|&at| is_in_the_way(&self.places[at])).collect();
            if self.is_recent(ended) && in_the_way.iter().all(|&at| self.can_take_back(&self.places[at].subject)) {
                if reopened.timing.called.is_some() {
                    for at in in_the_way {
                        self.places[at].take_back();
                    }
                }
                self.places[index].subject.timing.ended = None;
            } else {
                self.places[index].leave_table();
            }
        }
    }

    /// Drops a match that was made for someone who has left since, or who rests before it has begun.
    fn drop_the_unwanted(&mut self) {
        for index in 0..self.places.len() {
            let Place { category, subject, .. } = self.places[index];
            let state = &self.categories[category];
            let is_untouched = subject.pairing.is_outside_rounds() && subject.version == 0;
            let Some(entries) = subject.players().filter(|_| is_untouched) else { continue };
            let one_rests =
                [entries.light, entries.dark].iter().any(|&entry| state.entrant(entry).readiness.is_resting);
            if !state.can_be_played(&subject) || one_rests && self.can_take_back(&subject) {
                self.places[index].take_back();
            }
        }
    }

    /// Leaves a table only to a match that is running at one that exists, and where two want one table or one player,
    /// to the one that was called first.
    fn clear_clashes(&mut self) {
        let mut undecided: Vec<usize> = (0..self.places.len()).collect();
        undecided.retain(|&index| self.places[index].subject.decision().is_none());
        undecided.sort_by_key(|&index| self.places[index].subject.timing.called);
        let mut tables = HashSet::new();
        let mut seated = HashSet::new();
        for index in undecided {
            let place = &self.places[index];
            let own = self.players(place);
            let stays = place.subject.is_running()
                && self.categories[place.category].can_be_played(&place.subject)
                && own.iter().all(|player| !seated.contains(player))
                && place.subject.pairing.table.is_some_and(|table| self.hall.has_table(table) && tables.insert(table));
            if stays {
                seated.extend(own);
            } else {
                self.places[index].leave_table();
            }
        }
    }

    fn fill_free_tables(&mut self) {
        let running = self.places.iter().filter(|place| place.subject.is_running());
        let mut in_use: HashSet<u32> = running.filter_map(|place| place.subject.pairing.table).collect();
        let categories = self.states();
        let mut lowest = 1..;
        for Waiting { category, mut subject } in Line::of(&categories).with_new_matches() {
            let number = subject.pairing.number;
            let before = subject.pairing.is_sequel().then(|| categories[category].schedule.numbered(number - 1));
            let kept = before.flatten().and_then(|before| before.pairing.table);
            let kept = kept.filter(|&table| self.hall.has_table(table) && !in_use.contains(&table));
            let table = kept.or_else(|| lowest.find(|table| !in_use.contains(table)));
            let Some(table) = table.filter(|&table| self.hall.has_table(table)) else { break };
            in_use.insert(table);
            subject.pairing.table = Some(table);
            let rematch = (subject.state() == MatchState::NeedsRematch).then_some(self.now);
            subject.timing = Timing { called: Some(self.now), rematch, ended: None };
            let is_it = |place: &&mut Place| {
                !place.is_dropped && place.category == category && place.subject.pairing.number == number
            };
            match self.places.iter_mut().find(is_it) {
                Some(place) => place.subject = subject,
                None => self.places.push(Place { category, subject, is_dropped: false }),
            }
        }
    }

    /// Returns the categories with the matches as they are now. One without time for another match is closed.
    fn states(&self) -> Vec<TournamentState> {
        let state = |(category, before): (usize, &TournamentState)| {
            let own = self.places.iter().filter(|place| place.category == category && !place.is_dropped);
            let mut state = before.with_schedule(before.schedule.with_matches(own.map(|own| own.subject).collect()));
            state.tournament.closing.is_closed |= before.takes_new_matches() && !before.has_time_for_a_match(self.now);
            state
        };
        self.categories.iter().enumerate().map(state).collect()
    }

    fn into_categories(mut self) -> Vec<TournamentState> {
        // A category without any match would count as not drawn, so it keeps its first.
        for category in 0..self.categories.len() {
            let mut own: Vec<&mut Place> = self.places.iter_mut().filter(|place| place.category == category).collect();
            if own.iter().all(|place| place.is_dropped)
                && let Some(first) = own.first_mut()
            {
                first.is_dropped = false;
            }
        }
        self.states()
    }
}
