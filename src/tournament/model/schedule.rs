//! The matches of a draw with their rulings, and who that puts where.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::duel::Course;
use super::{Duel, EntryId, Match, MatchId, MatchState, Pairing, Part, Seat, Slot};
use crate::referee::{BySide, Ruling, Side};

/// The players who have left, each with their place in the order of leaving.
pub type Leavers = HashMap<EntryId, u32>;

/// A schedule holds matches in playing order, with their seats filled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    matches: Vec<Match>,
    leavers: Leavers,
    // No result changes these two, so the copy that each result makes shares them.
    index_by_number: Arc<HashMap<u32, usize>>,
    /// For each match's number, this has the indices of the matches whose seats depend on it.
    fed_by: Arc<HashMap<u32, Vec<usize>>>,
}

impl Schedule {
    pub fn new(mut matches: Vec<Match>, leavers: Leavers) -> Self {
        matches.sort_by_key(|each| (each.pairing.round, each.pairing.number));
        let index_by_number = matches.iter().enumerate().map(|(index, each)| (each.pairing.number, index)).collect();
        let mut schedule =
            Self { matches, leavers, index_by_number: Arc::new(index_by_number), fed_by: Arc::default() };
        let mut fed_by: HashMap<u32, Vec<usize>> = HashMap::new();
        for index in 0..schedule.matches.len() {
            schedule.seat(index);
            let pairing = schedule.matches[index].pairing;
            let sources = [pairing.slots.light, pairing.slots.dark].into_iter().filter_map(|slot| match slot {
                Slot::WinnerOf(number) | Slot::LoserOf(number) => Some(number),
                Slot::Entry(_) | Slot::Empty => None,
            });
            for number in sources.chain(pairing.is_sequel().then(|| pairing.number.saturating_sub(1))) {
                fed_by.entry(number).or_default().push(index);
            }
        }
        Self { fed_by: Arc::new(fed_by), ..schedule }
    }

    /// Makes the schedule of a draw before any result. Each match has its number as its id.
    pub fn unplayed(pairings: impl IntoIterator<Item = Pairing>) -> Self {
        let unplayed = |pairing: Pairing| Match::new(MatchId(pairing.number.into()), 0, pairing, None);
        Self::new(pairings.into_iter().map(unplayed).collect(), Leavers::new())
    }

    /// Returns the rounds up to this one.
    pub fn until(&self, round: u32) -> Self {
        let matches = self.matches.iter().copied().filter(|each| each.pairing.round <= round);
        self.with_matches(matches.collect())
    }

    /// Returns the schedule with these pairings in place of those that have their numbers. A new one has no id yet.
    pub fn amended(&self, pairings: &[Pairing]) -> Self {
        let mut matches = self.matches.clone();
        for &pairing in pairings {
            match self.index_by_number.get(&pairing.number) {
                Some(&index) => matches[index].pairing = pairing,
                None => matches.push(Match::new(MatchId::UNSAVED, 0, pairing, None)),
            }
        }
        self.with_matches(matches)
    }

    /// Returns the schedule with these later versions of some of its matches.
    pub fn renewed(&self, later: Vec<Match>) -> Self {
        let mut matches = self.matches.clone();
        for each in later {
            if let Some(&index) = self.index_by_number.get(&each.pairing.number) {
                matches[index] = each;
            }
        }
        self.with_matches(matches)
    }

    /// Returns a schedule of the same players with other matches.
    pub fn with_matches(&self, matches: Vec<Match>) -> Self {
        Self::new(matches, self.leavers.clone())
    }

    /// Whether its matches are paired one by one and belong to no round.
    pub fn is_outside_rounds(&self) -> bool {
        self.matches.first().is_some_and(|first| first.pairing.is_outside_rounds())
    }

    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    pub fn of_part(&self, part: Part) -> impl Iterator<Item = &Match> {
        self.matches.iter().filter(move |each| each.pairing.part == part)
    }

    pub fn get(&self, id: MatchId) -> Option<&Match> {
        self.matches.iter().find(|each| each.id == id)
    }

    pub fn numbered(&self, number: u32) -> Option<&Match> {
        self.index_by_number.get(&number).map(|&index| &self.matches[index])
    }

    /// Returns each round's number and matches.
    pub fn rounds(&self) -> impl Iterator<Item = (u32, &[Match])> {
        self.matches.chunk_by(|a, b| a.pairing.round == b.pairing.round).map(|round| (round[0].pairing.round, round))
    }

    /// Returns the matches of one round, which are none if it has no such round.
    pub fn round(&self, number: u32) -> &[Match] {
        let first = self.matches.partition_point(|each| each.pairing.round < number);
        let end = self.matches.partition_point(|each| each.pairing.round <= number);
        &self.matches[first..end]
    }

    /// Whether its rounds are numbered from 1 without a gap.
    pub fn has_every_round(&self) -> bool {
        self.rounds().zip(1..).all(|((round, _), expected)| round == expected)
    }

    /// Returns the rounds that are played for points.
    pub fn main_rounds(&self) -> impl Iterator<Item = (u32, &[Match])> {
        self.rounds().take_while(|(_, matches)| matches[0].pairing.part == Part::Main)
    }

    pub fn last_main_round(&self) -> u32 {
        self.main_rounds().last().map_or(0, |(round, _)| round)
    }

    /// Returns the duels, which are played to stay in, in playing order.
    pub fn duels(&self) -> impl Iterator<Item = Duel<'_>> {
        self.matches
            .chunk_by(|_, next| next.pairing.is_sequel())
            .map(Duel)
            .filter(|duel| duel.pairing().part.is_in_bracket())
    }

    /// Returns the duel of the match with this number, up to that match.
    pub fn duel(&self, number: u32) -> Option<Duel<'_>> {
        let last = *self.index_by_number.get(&number)?;
        let nth = self.matches[last].pairing.series.map_or(1, |series| usize::from(series.nth.max(1)));
        Some(Duel(&self.matches[(last + 1).checked_sub(nth)?..=last]))
    }

    /// Returns every slot that some match has.
    pub fn slots(&self) -> HashSet<Slot> {
        self.matches.iter().flat_map(|each| [each.pairing.slots.light, each.pairing.slots.dark]).collect()
    }

    /// Lists the matches that are being played, where each has its table from the draw. A match waits for the earlier
    /// ones of its table and of its players.
    pub fn first_at_their_tables(&self) -> impl Iterator<Item = &Match> {
        let mut tables = HashSet::new();
        let mut players = HashSet::new();
        self.matches.iter().filter(|each| each.is_due() && each.decision().is_none()).filter(move |each| {
            let has_table = each.pairing.table.is_some_and(|table| tables.insert(table));
            let are_free = each.seats.map(|seat| seat.entry().is_some_and(|entry| players.insert(entry)));
            has_table && are_free.light && are_free.dark
        })
    }

    pub fn last_round(&self) -> u32 {
        self.matches.last().map_or(0, |last| last.pairing.round)
    }

    /// Returns the first round with a match still to decide, or else the last.
    pub fn current_round(&self) -> u32 {
        let unfinished = self.matches.iter().find(|each| each.is_due() && each.decision().is_none());
        unfinished.map_or(self.last_round(), |each| each.pairing.round)
    }

    pub fn is_drawn(&self) -> bool {
        !self.matches.is_empty()
    }

    /// Whether a bracket has been drawn, be it the format's or that of the finals.
    pub fn has_bracket(&self) -> bool {
        self.matches.last().is_some_and(|last| last.pairing.part.is_in_bracket())
    }

    pub fn has_losers_side(&self) -> bool {
        self.matches.last().is_some_and(|last| last.pairing.part == Part::GrandFinal)
    }

    pub fn has_results(&self) -> bool {
        self.matches.iter().any(|each| each.ruling.is_some())
    }

    pub fn is_finished(&self) -> bool {
        // From the end, where a match that is still to play is soonest found.
        self.is_drawn() && self.matches.iter().rev().all(|each| !each.is_due() || each.state() == MatchState::Decided)
    }

    /// Changes one ruling, and returns as they were the later matches that this gives other players.
    /// Their own rulings are void.
    pub fn rule(&mut self, number: u32, ruling: Option<Ruling>) -> Vec<Match> {
        let Some(&index) = self.index_by_number.get(&number) else { return Vec::new() };
        self.matches[index].ruling = ruling;
        let mut reseated = Vec::new();
        let mut changed = BTreeSet::from([index]);
        // In playing order, so that each match is seated after those that feed it.
        while let Some(index) = changed.pop_first() {
            let before = self.matches[index];
            if self.reseat(index, before.holders()) {
                reseated.push(before);
            }
            changed.extend(self.fed_by.get(&before.pairing.number).into_iter().flatten());
        }
        reseated
    }

    /// Gives a match its next version, and the `stones` of the report that it has been [ruled](Self::rule) by.
    pub fn note_saved(&mut self, number: u32, stones: Option<BySide<u8>>) {
        if let Some(&index) = self.index_by_number.get(&number) {
            self.matches[index].version += 1;
            self.matches[index].stones = stones;
        }
    }

    /// Returns the later matches whose results another ruling would void.
    pub fn voided_by(&self, number: u32, ruling: Option<Ruling>) -> Vec<MatchId> {
        if self.fed_by.is_empty() || self.numbered(number).is_none_or(|each| each.decision().is_none()) {
            return Vec::new();
        }
        self.clone().rule(number, ruling).iter().filter(|later| later.ruling.is_some()).map(|later| later.id).collect()
    }

    /// Voids the ruling of each match that no longer has the players whom it `had`, and returns those matches.
    pub fn void_reseated(&mut self, had: impl Fn(MatchId) -> Option<BySide<EntryId>>) -> Vec<MatchId> {
        let mut reseated = Vec::new();
        for index in 0..self.matches.len() {
            let id = self.matches[index].id;
            reseated.extend(self.reseat(index, had(id)).then_some(id));
        }
        reseated
    }

    /// Returns whether the match has lost the players that it `had`.
    fn reseat(&mut self, index: usize, had: Option<BySide<EntryId>>) -> bool {
        self.seat(index);
        let has_others = had.is_some() && self.matches[index].holders() != had;
        if has_others {
            self.matches[index].ruling = None;
            self.seat(index);
        }
        has_others
    }

    fn seat(&mut self, index: usize) {
        let each = &self.matches[index];
        let seats = self.seats_for(&each.pairing);
        let is_to_play = each.pairing.part.is_in_bracket() && each.decision().is_none();
        let left = |side: Side| self.leavers.get(&seats[side].entry()?);
        // A leaver gives up a seat only to an opponent who was still there when they left. With a bye, or against an
        // earlier leaver, they had already gone through, and may have played the next round.
        let gives_way = |side: Side| {
            seats[!side] != Seat::Vacant && left(side).is_some_and(|own| left(!side).is_none_or(|other| own <= other))
        };
        self.matches[index].seats = BySide::from_fn(|side| match seats[side] {
            Seat::Taken(entry) if is_to_play && gives_way(side) => Seat::Left(entry),
            seat => seat,
        });
    }

    fn seats_for(&self, pairing: &Pairing) -> BySide<Seat> {
        let so_far =
            pairing.is_sequel().then(|| self.duel(pairing.number.saturating_sub(1))).flatten().map(Duel::course);
        let exits = |number| self.duel(number).map(Duel::exits);
        pairing.slots.map(|slot| match (so_far, slot) {
            (Some(Course::Pending), _) => Seat::Unknown,
            (Some(Course::Settled(_)), _) | (_, Slot::Empty) => Seat::Vacant,
            (_, Slot::Entry(entry)) => Seat::Taken(entry),
            (_, Slot::WinnerOf(number)) => exits(number).map_or(Seat::Unknown, |exits| exits.winner),
            (_, Slot::LoserOf(number)) => exits(number).map_or(Seat::Unknown, |exits| exits.loser),
        })
    }
}
