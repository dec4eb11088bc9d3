//! Players are ranked by points, then by fewer games, and then by their opponents' mean points.

use crate::tournament::model::{Entrant, Mean, Schedule, entry_ids};
use crate::tournament::ranking::results::results;
use crate::tournament::ranking::standings::{ranked, tally};
use crate::tournament::ranking::{Standing, TieBreak};

pub const TIE_BREAKS: [TieBreak; 2] = [TieBreak::FewerGames, TieBreak::OpponentsMean];

pub fn standings(entrants: &[Entrant], schedule: &Schedule) -> Vec<Standing> {
    let entries = entry_ids(entrants);
    let results = results(&entries, schedule.matches().iter());
    let mut rows = tally(&entries, &results);
    for player in 0..rows.len() {
        rows[player].opponents_mean = Some(Mean::of(results[player].iter().map(|played| rows[played.opponent].points)));
    }
    ranked(rows, &results, &TIE_BREAKS)
}
