//! How long play will take, in words.

use crate::text::{Language, t};
use crate::tournament::seating::{self, TableDemand};

/// Estimates a whole day's length, and says why it may be longer than its longest category.
pub fn of_day(l: Language, demands: &[TableDemand], tables: Option<u32>) -> String {
    let time = duration(l, seating::minutes(demands, tables.map(|tables| tables as usize)));
    let needed: usize = demands.iter().map(TableDemand::tables).sum();
    match tables.filter(|&tables| (tables as usize) < needed) {
        Some(tables) => t!(l, "estimate-in-turns", time = time, needed = needed, tables = tables),
        None => t!(l, "estimate-at-once", time = time, needed = needed),
    }
}

/// Estimates one tournament's rounds, tables and length, on these `boards` if they are too few.
pub fn of_tournament(l: Language, demand: &TableDemand, boards: Option<u32>) -> String {
    let rounds = demand.sittings.len();
    let tables = boards.map_or(demand.tables(), |boards| demand.tables().min(boards as usize));
    if demand.has_set_length {
        return t!(l, "outlook-without-rounds", tables = tables);
    }
    t!(l, "split-outlook", rounds = rounds, tables = tables, time = duration(l, demand.minutes_on(tables)))
}

pub fn duration(l: Language, minutes: usize) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => t!(l, "duration-minutes", minutes = minutes),
        (hours, 0) => t!(l, "duration-hours", hours = hours),
        (hours, minutes) => {
            format!("{} {}", t!(l, "duration-hours", hours = hours), t!(l, "duration-minutes", minutes = minutes))
        }
    }
}
