//! Players are ranked by points within their round robin.

use super::members::{matches_by_group, members};
use crate::tournament::model::{Entrant, EntryId, Match, Schedule};
use crate::tournament::ranking::results::results;
use crate::tournament::ranking::standings::{ranked, tally};
use crate::tournament::ranking::{Standing, TieBreak};

pub const TIE_BREAKS: [TieBreak; 3] = [TieBreak::DirectEncounter, TieBreak::SonnebornBerger, TieBreak::Wins];

/// Returns the standings of each group, or of the whole field where it is not split.
pub fn standings(entrants: &[Entrant], schedule: &Schedule) -> Vec<Vec<Standing>> {
    if entrants.is_empty() {
        return vec![Vec::new()];
    }
    let mut matches = matches_by_group(schedule);
    let table = |(group, members): (Option<u32>, Vec<&Entrant>)| {
        let own = matches.remove(&group).unwrap_or_default();
        of_group(&members, own).into_iter().map(|row| Standing { group, ..row }).collect()
    };
    members(entrants, schedule).into_iter().map(table).collect()
}

/// Ranks one group. The matches of a player whose results are annulled count for nobody.
fn of_group(entrants: &[&Entrant], matches: Vec<&Match>) -> Vec<Standing> {
    let entries: Vec<EntryId> = entrants.iter().map(|entrant| entrant.id).collect();
    let mut results = results(&entries, matches.into_iter());
    let is_annulled = |player: usize| entrants[player].attendance.is_annulled();
    for (player, played) in results.iter_mut().enumerate() {
        played.retain(|played| !is_annulled(player) && !is_annulled(played.opponent));
    }
    let mut rows = tally(&entries, &results);
    for player in 0..rows.len() {
        let earned = results[player].iter().map(|played| rows[played.opponent].points.times(played.score));
        rows[player].sonneborn_berger = Some(earned.sum());
    }
    ranked(rows, &results, &TIE_BREAKS)
}
