//! The tables of a tournament whose matches wait in a queue: who is at each, and who is next.

pub mod controls;
mod roster;

use std::collections::{BTreeMap, HashSet};

use chrono::Utc;

use self::roster::Member;
use super::parts::match_card::MatchCard;
use super::parts::round_query::MATCHES_ON_A_PAGE;
use crate::app::{EventView, TournamentView};
use crate::text::{Language, t, time_of_day};
use crate::tournament::{Match, MatchId, Timing};
use crate::web::pages::hall::parts::line::{Next, next_in};
use crate::web::pages::shared::pager::Pager;
use crate::web::paths;

/// More who wait than this are only counted.
const MOST_NAMED: usize = 12;

pub struct Tables<'a> {
    pub rows: Vec<Table>,
    pub pager: Pager,
    /// These matches are begun or have been played, and need their results although they have no table.
    pub unseated: Vec<MatchCard>,
    pub next: Vec<Next>,
    /// So many more wait behind those who are named.
    pub more: usize,
    /// Without rounds, this has every player by name.
    pub roster: Vec<Member<'a>>,
}

pub struct Table {
    pub number: u32,
    pub running: Option<MatchCard>,
    /// The match that ended here last is shown, so that a wrong click can be undone where it was made.
    pub last: Option<MatchCard>,
    pub is_lent: bool,
}

impl<'a> Tables<'a> {
    /// Builds one page of them. The matches that are `undone` have had a result.
    pub fn new(l: Language, event: &EventView, state: &'a TournamentView, undone: &[MatchId], page: usize) -> Self {
        let mut rows = rows(l, event, state);
        let numbers: Vec<u32> = (1..=rows.last().map_or(0, |last| last.number)).collect();
        let path = format!("{}?", paths::Tournament(state.tournament.id));
        let pager = Pager::new(t!(l, "table"), path, &numbers, MATCHES_ON_A_PAGE, page);
        rows.retain(|row| pager.shown.contains(&(row.number as usize - 1)));
        let is_begun = |each: &Match| each.is_reopened() || each.ruling.is_some() || undone.contains(&each.id);
        let unseated =
            state.schedule.matches().iter().filter(|each| each.awaits_result() && !each.is_running() && is_begun(each));
        let mut next = next_in(event, std::slice::from_ref(state));
        let more = next.split_off(next.len().min(MOST_NAMED)).len();
        let roster = if state.takes_new_matches() { roster::members(l, event, state) } else { Vec::new() };
        Self {
            rows,
            pager,
            unseated: unseated.map(|each| MatchCard::new(l, state, each)).collect(),
            next,
            more,
            roster,
        }
    }
}

fn rows(l: Language, event: &EventView, state: &TournamentView) -> Vec<Table> {
    let others = event.categories.iter().filter(|other| other.tournament.id != state.tournament.id);
    let running = others.flat_map(|other| other.schedule.matches()).filter(|each| each.is_running());
    let lent: HashSet<u32> = running.filter_map(|each| each.pairing.table).collect();
    let mut by_table: BTreeMap<u32, (Option<&Match>, Option<&Match>)> = BTreeMap::new();
    // The tables of a ladder do not offer to undo the results of another evening.
    let evening = state.schedule.round(state.schedule.current_round()).first().and_then(|first| first.pairing.date);
    let is_current = |each: &&Match| each.is_running() || each.pairing.date == evening;
    for each in state.schedule.matches().iter().filter(|each| each.timing.called.is_some()).filter(is_current) {
        let is_shown =
            |&table: &u32| each.is_running() || state.tournament.hall.has_table(table) && !each.is_reopened();
        let Some(table) = each.pairing.table.filter(is_shown) else { continue };
        let (running, last) = by_table.entry(table).or_default();
        if each.is_running() {
            *running = Some(each);
        } else if last.is_none_or(|last| last.timing.ended < each.timing.ended) {
            *last = Some(each);
        }
    }
    let is_recent = |last: &Match| last.timing.ended.is_some_and(|ended| Utc::now() - ended < Timing::GRACE);
    by_table.retain(|table, (_, last)| !lent.contains(table) || last.is_some_and(is_recent));
    let card = |each: &Match| MatchCard::new(l, state, each);
    let row = |(number, (running, last)): (u32, (Option<&Match>, Option<&Match>))| Table {
        number,
        running: running.map(card),
        last: last.map(card),
        is_lent: lent.contains(&number),
    };
    by_table.into_iter().map(row).collect()
}

/// Says when a tournament without rounds ends.
pub fn closing(l: Language, state: &TournamentView) -> Option<String> {
    if state.format().has_rounds() || !state.is_in_play() {
        return None;
    }
    if !state.has_time_for_a_match(Utc::now()) && !state.has_missed_its_time(Utc::now()) {
        return Some(t!(l, "closing-last-matches"));
    }
    Some(t!(l, "closing-at", time = time_of_day(state.tournament.closing.ends_at?)))
}

/// Says how a decided match ended, in a few words.
pub fn outcome(l: Language, card: &MatchCard) -> String {
    match card.lines.iter().find(|line| line.fate == "won") {
        Some(winner) => {
            t!(l, "last-won", winner = winner.label.as_str(), loser = card.against(winner.side).label.as_str())
        }
        None => card.versus(),
    }
}
