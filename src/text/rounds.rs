//! What rounds, groups and the parts of a draw are called.

use chrono::NaiveDate;

use super::{Language, t};
use crate::tournament::formats::knockout::tree::places_in;
use crate::tournament::{Match, Pairing, Part, Schedule, Series, TournamentState};

/// `Round 3`, with its date if it has one, or in a knockout `Semi-finals`.
pub fn round(l: Language, schedule: &Schedule, round: u32) -> String {
    let first = schedule.matches().partition_point(|each| each.pairing.round < round);
    let first = schedule.matches().get(first).map(|first| first.pairing);
    if let Some(date) = first.and_then(|first| first.date) {
        return t!(l, "round-dated", round = round, date = l.date(date));
    }
    let places = match first.map(|first| first.part) {
        _ if first.is_some_and(|first| first.is_outside_rounds()) => return t!(l, "round-none"),
        Some(Part::PlayOff) => return t!(l, "round-play-off", round = round - schedule.last_main_round()),
        Some(Part::GrandFinal) => 2,
        Some(Part::Bracket) if !schedule.has_losers_side() => places_in(round, schedule.last_round()),
        _ => 0,
    };
    match places {
        2 => t!(l, "round-final"),
        4 => t!(l, "round-semi-finals"),
        8 => t!(l, "round-quarter-finals"),
        _ => t!(l, "round-numbered", round = round),
    }
}

/// Names an evening by its day, or one without a date by its `round`.
pub fn evening(l: Language, date: Option<NaiveDate>, round: u32) -> String {
    date.map_or_else(|| t!(l, "round-numbered", round = round), |date| l.day_and_month(date))
}

/// Says where a match belongs in its tournament, or for a friendly game when it was played.
pub fn occasion(l: Language, state: &TournamentState, of: &Match) -> String {
    match state.tournament.friendly {
        Some(_) => l.date(state.date_of(of)),
        None => place(l, &state.schedule, &of.pairing),
    }
}

/// What tells a match from the others of its round, if anything does.
pub fn title(l: Language, schedule: &Schedule, pairing: &Pairing) -> Option<String> {
    let part = match pairing.part {
        Part::Main | Part::PlayOff => pairing.group.map(|number| group(l, number)),
        Part::Bracket => schedule.has_losers_side().then(|| t!(l, "part-winners")),
        Part::Losers => Some(t!(l, "part-losers")),
        Part::ThirdPlace => Some(t!(l, "round-third-place")),
        Part::Extra => Some(t!(l, "part-extra")),
        Part::GrandFinal => return pairing.is_sequel().then(|| t!(l, "part-replay")),
    };
    let series = pairing.series.map(|Series { nth, best_of }| t!(l, "part-series", nth = nth, best_of = best_of));
    part.into_iter().chain(series).reduce(|part, series| format!("{part} · {series}"))
}

/// A match's round with its title.
pub fn place(l: Language, schedule: &Schedule, pairing: &Pairing) -> String {
    match title(l, schedule, pairing) {
        Some(title) if pairing.part == Part::ThirdPlace => title,
        Some(title) => format!("{} · {title}", round(l, schedule, pairing.round)),
        None => round(l, schedule, pairing.round),
    }
}

/// A match's [`place`] with its table, if it has one.
pub fn place_and_table(l: Language, schedule: &Schedule, pairing: &Pairing) -> String {
    let place = place(l, schedule, pairing);
    pairing.table.map(|table| t!(l, "match-place", round = place.as_str(), table = table)).unwrap_or(place)
}

pub fn group(l: Language, number: u32) -> String {
    t!(l, "group", letters = group_letters(number))
}

/// `A` to `Z`, and then `AA`, as a spreadsheet names its columns.
pub fn group_letters(number: u32) -> String {
    let Some(index) = number.checked_sub(1) else { return String::new() };
    group_letters(index / 26).chars().chain(char::from_u32(u32::from('A') + index % 26)).collect()
}
