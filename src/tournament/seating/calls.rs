//! Calling matches to the tables of a hall as those come free.
//!
//! It is worked out afresh after every change, from the matches as they stand. So a result, an undo, a withdrawal and
//! another number of tables all take the same way.

use std::collections::HashSet;

use super::line::{Line, Waiting, players};
use crate::referee::BySide;
use crate::tournament::model::{Hall, Match, MatchId, MatchState, Moment, PlayerId, Timing};
use crate::tournament::state::TournamentState;

/// What the queue goes by, besides the categories.
#[derive(Clone, Debug)]
pub struct Circumstances {
    pub hall: Hall,
    pub now: Moment,
    /// These matches are on table boards, or have been reported by slips.
    pub begun: HashSet<MatchId>,
    /// The organiser takes these off their tables, begun or not.
    pub called_off: HashSet<MatchId>,
}

/// Returns the drawn categories of an event with their tables as they are to be now.
pub fn call(categories: &[TournamentState], circumstances: &Circumstances) -> Vec<TournamentState> {
    let Circumstances { hall, now, ref begun, ref called_off } = *circumstances;
    let matches = categories.iter().enumerate().flat_map(|(category, state)| {
        adopted(state, now).into_iter().map(move |subject| Place {
            category,
            subject,
            is_dropped: subject.is_placeholder(),
        })
    });
    let mut floor = Floor { categories, hall, begun, now, places: matches.collect() };
    for place in floor.places.iter_mut().filter(|place| called_off.contains(&place.subject.id)) {
        place.leave_table();
        place.is_dropped = place.subject.pairing.is_outside_rounds();
    }
    floor.note_results();
    floor.resume_reopened();
    floor.take_back_the_unwanted();
    floor.clear_clashes();
    // Two categories may have wanted one player, and the other then pairs those who are left anew.
    while floor.fill_free_tables() {}
    floor.states().into_iter().zip(categories).map(|(after, before)| still_drawn(after, before)).collect()
}

/// Gives a category without rounds a placeholder if it has no match, since it would otherwise count as not drawn. That
/// is right only for one that has ended without any.
fn still_drawn(after: TournamentState, before: &TournamentState) -> TournamentState {
    if after.schedule.is_drawn() || after.tournament.closing.is_closed {
        return after;
    }
    let schedule = match before.schedule.matches() {
        &[only] if only.is_placeholder() => after.schedule.with_matches(vec![only]),
        _ => after.schedule.amended(&after.format().draw(after.entrants()).unwrap_or_default()),
    };
    after.with_schedule(schedule)
}

/// Returns the seeds of a match's players.
fn seeds(state: &TournamentState, of: &Match) -> Option<BySide<u32>> {
    of.players()?.map(|entry| state.entrant(entry).seed).both()
}

/// Returns a category's matches. If it comes to the queue during play, those that are at their tables stay there.
fn adopted(state: &TournamentState, now: Moment) -> Vec<Match> {
    let mut matches = state.schedule.matches().to_vec();
    if matches.iter().all(|each| each.timing.is_blank()) {
        let running: HashSet<u32> = state.schedule.first_at_their_tables().map(|each| each.pairing.number).collect();
        for each in matches.iter_mut().filter(|each| running.contains(&each.pairing.number)) {
            each.timing = Timing { called: Some(now), seeds: seeds(state, each), ..Timing::default() };
        }
    }
    matches
}

/// One match of the event.
struct Place {
    category: usize,
    subject: Match,
    /// It is outside rounds, and will not be played.
    is_dropped: bool,
}

impl Place {
    fn leave_table(&mut self) {
        self.subject.pairing.table = None;
        self.subject.timing = Timing::default();
    }

    /// Undoes its call. A match that was made by its call goes with it, unless it has had a result.
    fn take_back(&mut self) {
        self.leave_table();
        self.is_dropped = self.subject.is_placeholder();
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

    /// Whether it has just been called, and nothing shows that its players have begun.
    fn can_take_back(&self, subject: &Match) -> bool {
        subject.is_running()
            && subject.ruling.is_none()
            && !self.begun.contains(&subject.id)
            && subject.timing.called.is_some_and(|called| self.is_recent(called))
    }

    fn note_results(&mut self) {
        for place in &mut self.places {
            let subject = place.subject;
            let is_reseated = subject
                .timing
                .seeds
                .is_some_and(|then| Some(then) != seeds(&self.categories[place.category], &subject));
            let Timing { called, rematch, ended, .. } = &mut place.subject.timing;
            match subject.state() {
                // The forfeit of a match that was never called has cost nobody their place in the line.
                MatchState::Decided if called.is_none() && !subject.is_played() => {}
                MatchState::Decided => *ended = ended.or(Some(self.now)),
                MatchState::Waiting | MatchState::Bye => place.leave_table(),
                _ if is_reseated => place.leave_table(),
                MatchState::NeedsRematch => *rematch = rematch.or(Some(self.now)),
                MatchState::NeedsToss => {}
                MatchState::Open => *rematch = None,
            }
        }
    }

    /// Puts a match whose result has just been undone back at its table, and takes back what that result called.
    /// After a later undo it only waits for its result, and disturbs nobody.
    fn resume_reopened(&mut self) {
        for index in 0..self.places.len() {
            let Place { subject: reopened, .. } = self.places[index];
            let Some(ended) = reopened.timing.ended.filter(|&ended| reopened.awaits_result() && self.is_recent(ended))
            else {
                continue;
            };
            let own = self.players(&self.places[index]);
            let is_in_the_way = |other: &Place| {
                other.subject.is_running()
                    && reopened.timing.called.is_some()
                    && (other.subject.timing.called == Some(ended)
                        || other.subject.pairing.table == reopened.pairing.table
                        || self.players(other).iter().any(|player| own.contains(player)))
            };
            let in_the_way: Vec<usize> = (0..self.places.len()).filter(|&at| is_in_the_way(&self.places[at])).collect();
            if in_the_way.iter().all(|&at| self.can_take_back(&self.places[at].subject)) {
                for at in in_the_way {
                    self.places[at].take_back();
                }
                self.places[index].subject.timing.ended = None;
            }
        }
    }

    /// Takes back a match that has not begun, if its table is gone or it was made for someone who is not there.
    fn take_back_the_unwanted(&mut self) {
        for index in 0..self.places.len() {
            let Place { category, subject, .. } = self.places[index];
            if !self.can_take_back(&subject) {
                continue;
            }
            let is_away = |entry| {
                let entrant = self.categories[category].entrant(entry);
                entrant.readiness.is_resting || entrant.attendance.departure.is_some()
            };
            let is_deserted = subject.pairing.is_outside_rounds()
                && subject.version == 0
                && subject.players().is_some_and(|two| is_away(two.light) || is_away(two.dark));
            if is_deserted || self.hall.lacks(subject.pairing.table) {
                self.places[index].take_back();
            }
        }
    }

    /// Leaves a table only to a match that has been called to it, and where two want one table or one player, to the
    /// one that was called first.
    fn clear_clashes(&mut self) {
        let mut undecided: Vec<usize> = (0..self.places.len()).collect();
        undecided.retain(|&index| {
            let Place { subject, is_dropped, .. } = self.places[index];
            subject.decision().is_none() && !subject.is_reopened() && !is_dropped
        });
        undecided.sort_by_key(|&index| self.places[index].subject.timing.called);
        let mut tables = HashSet::new();
        let mut seated = HashSet::new();
        for index in undecided {
            let place = &self.places[index];
            let own = self.players(place);
            // Outside rounds, the organiser decides what becomes of a game that a player has left.
            let is_wanted = place.subject.pairing.is_outside_rounds()
                || self.categories[place.category].can_be_played(&place.subject);
            let stays = place.subject.is_running()
                && is_wanted
                && own.iter().all(|player| !seated.contains(player))
                && place.subject.pairing.table.is_some_and(|table| tables.insert(table));
            if stays {
                seated.extend(own);
            } else {
                self.places[index].take_back();
            }
        }
    }

    /// Returns whether it has called a match, and has not run out of tables.
    fn fill_free_tables(&mut self) -> bool {
        let running = self.places.iter().filter(|place| place.subject.is_running());
        let mut in_use: HashSet<u32> = running.filter_map(|place| place.subject.pairing.table).collect();
        let categories = self.states();
        let mut lowest = 1..;
        let line = Line::of(&categories).with_new_matches(self.now);
        for &Waiting { category, mut subject } in &line {
            let number = subject.pairing.number;
            let before = subject.pairing.is_sequel().then(|| categories[category].schedule.numbered(number - 1));
            let kept = before.flatten().and_then(|before| before.pairing.table);
            let kept = kept.filter(|&table| self.hall.has_table(table) && !in_use.contains(&table));
            let table = kept.or_else(|| lowest.find(|table| !in_use.contains(table)));
            let Some(table) = table.filter(|&table| self.hall.has_table(table)) else { return false };
            in_use.insert(table);
            subject.pairing.table = Some(table);
            let rematch = (subject.state() == MatchState::NeedsRematch).then_some(self.now);
            subject.timing = Timing {
                called: Some(self.now),
                seeds: seeds(&categories[category], &subject),
                rematch,
                ..Timing::default()
            };
            let is_it = |place: &&mut Place| {
                !place.is_dropped && place.category == category && place.subject.pairing.number == number
            };
            match self.places.iter_mut().find(is_it) {
                Some(place) => place.subject = subject,
                None => self.places.push(Place { category, subject, is_dropped: false }),
            }
        }
        !line.is_empty()
    }

    /// Returns the categories with the matches as they are now. One without time for another match is closed, unless
    /// it has yet to begin.
    fn states(&self) -> Vec<TournamentState> {
        let state = |(category, before): (usize, &TournamentState)| {
            let own = self.places.iter().filter(|place| place.category == category && !place.is_dropped);
            let mut state = before.with_schedule(before.schedule.with_matches(own.map(|own| own.subject).collect()));
            state.tournament.closing.is_closed |=
                before.takes_new_matches() && before.has_games() && !before.has_time_for_a_match(self.now);
            state
        };
        self.categories.iter().enumerate().map(state).collect()
    }
}
