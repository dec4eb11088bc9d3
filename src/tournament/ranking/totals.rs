//! Adding up the results of several tournaments, for a school, a class or a season.

use std::collections::HashMap;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::Standing;
use crate::tournament::model::Score;

/// What a player's result in one tournament is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The share of the field that is not ahead, in per cent, which compares across formats and sizes.
    #[default]
    Place,
    Points,
}

impl Measure {
    /// Returns each ranked row of whole standings, with its worth. Those who share a rank get the mean of their places.
    pub fn worth(self, standings: &[Standing]) -> Vec<(Standing, Score)> {
        let ranked: Vec<Standing> = standings.iter().copied().filter(|row| !row.unranked).collect();
        let field = ranked.len();
        let mut behind = ranked.len();
        let mut worth = Vec::new();
        for level in ranked.chunk_by(|a, b| a.rank == b.rank) {
            behind -= level.len();
            let per_cent = Score::wins((100 * (2 * behind + level.len() + 1) + field) / (2 * field));
            worth.extend(level.iter().map(|&row| (row, if self == Self::Place { per_cent } else { row.points })));
        }
        worth
    }
}

/// One line of a table that adds results up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total<T> {
    pub rank: usize,
    pub shared: bool,
    pub sum: Score,
    /// All its results, best first.
    pub results: Vec<(T, Score)>,
    /// How many of those are in the sum.
    pub counted: usize,
}

/// Ranks each key by the sum of its `best` results. Equal sums go by the best single result, then the next, and so on.
pub fn totals<K: Eq + Hash, T>(results: impl IntoIterator<Item = (K, T, Score)>, best: Option<usize>) -> Vec<Total<T>> {
    let mut index_of = HashMap::new();
    let mut lists = Vec::<Vec<(T, Score)>>::new();
    for (key, result, worth) in results {
        let index = *index_of.entry(key).or_insert(lists.len());
        lists.resize_with(lists.len().max(index + 1), Vec::new);
        lists[index].push((result, worth));
    }
    let total = |mut results: Vec<(T, Score)>| {
        results.sort_by_key(|&(_, worth)| std::cmp::Reverse(worth));
        let counted = results.len().min(best.unwrap_or(usize::MAX));
        Total {
            rank: 0,
            shared: false,
            sum: results[..counted].iter().map(|&(_, worth)| worth).sum(),
            results,
            counted,
        }
    };
    let mut totals: Vec<Total<T>> = lists.into_iter().map(total).collect();
    let strength = |total: &Total<T>| {
        (total.sum, total.results[..total.counted].iter().map(|&(_, worth)| worth).collect::<Vec<_>>())
    };
    totals.sort_by_cached_key(|total| std::cmp::Reverse(strength(total)));
    let mut rank = 1;
    for level in totals.chunk_by_mut(|a, b| strength(a) == strength(b)) {
        let size = level.len();
        for total in level {
            (total.rank, total.shared) = (rank, size > 1);
        }
        rank += size;
    }
    totals
}
