//! When each round of a day begins.

use chrono::{NaiveTime, TimeDelta};
use serde::{Deserialize, Serialize};

use super::TableDemand;

/// Check-in opens so many minutes before the first round.
const CHECK_IN_MINUTES: i64 = 30;

/// What the organiser decides about the times of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Timetable {
    /// The first round begins then.
    pub start: NaiveTime,
    /// Without a number, a round gets what its slowest category can need.
    pub round_minutes: Option<u32>,
    /// The break follows this round.
    pub break_after: Option<u32>,
    pub break_minutes: u32,
}

impl Default for Timetable {
    fn default() -> Self {
        Self { start: NaiveTime::MIN + TimeDelta::hours(10), round_minutes: None, break_after: None, break_minutes: 60 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    CheckIn,
    /// This has the round's number, and the indices of the categories that play it.
    Round(u32, Vec<usize>),
    Break,
    Ceremony,
}

impl Timetable {
    /// Lays out the day for categories that begin each round together, on so many `tables`. Where those are too few,
    /// a round is played in turns and takes that much longer.
    pub fn lay_out(self, demands: &[TableDemand], tables: Option<u32>) -> Vec<(NaiveTime, Item)> {
        let minutes = |count: usize| TimeDelta::minutes(count.try_into().unwrap_or_default());
        let rounds = demands.iter().map(|demand| demand.sittings.len()).max().unwrap_or_default();
        let mut items = vec![(self.start - TimeDelta::minutes(CHECK_IN_MINUTES), Item::CheckIn)];
        let mut elapsed = 0;
        for (index, round) in (0..rounds).zip(1..) {
            let playing: Vec<usize> = (0..demands.len()).filter(|&each| index < demands[each].sittings.len()).collect();
            let in_rounds = || playing.iter().map(|&each| &demands[each]).filter(|demand| !demand.has_set_length);
            let matches: usize = in_rounds().map(|demand| demand.sittings[index]).sum();
            let turns = tables.map_or(1, |tables| matches.div_ceil(tables.max(1) as usize));
            let needed = turns * in_rounds().map(|demand| demand.minutes_each).max().unwrap_or_default();
            items.push((self.start + minutes(elapsed), Item::Round(round, playing)));
            elapsed += self.round_minutes.map_or(needed, |chosen| chosen as usize);
            if self.break_after == Some(round) {
                items.push((self.start + minutes(elapsed), Item::Break));
                elapsed += self.break_minutes as usize;
            }
        }
        let without_rounds = demands.iter().filter(|demand| demand.has_set_length).map(|demand| demand.minutes_each);
        items.push((self.start + minutes(without_rounds.fold(elapsed, usize::max)), Item::Ceremony));
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times(timetable: Timetable, tables: Option<u32>) -> Vec<String> {
        let demand =
            |sittings: &[usize]| TableDemand { sittings: sittings.into(), minutes_each: 35, has_set_length: false };
        let items = timetable.lay_out(&[demand(&[4, 4, 4]), demand(&[2, 1])], tables);
        items.into_iter().map(|(time, _)| time.format("%H:%M").to_string()).collect()
    }

    #[test]
    fn rounds_follow_one_another_around_the_break() {
        assert_eq!(times(Timetable::default(), None), ["09:30", "10:00", "10:35", "11:10", "11:45"]);
        let chosen = Timetable { round_minutes: Some(45), break_after: Some(2), ..Timetable::default() };
        assert_eq!(times(chosen, None), ["09:30", "10:00", "10:45", "11:30", "12:30", "13:15"]);
    }

    #[test]
    fn a_round_with_more_matches_than_tables_takes_two_turns() {
        assert_eq!(times(Timetable::default(), Some(5)), ["09:30", "10:00", "11:10", "11:45", "12:20"]);
    }
}
