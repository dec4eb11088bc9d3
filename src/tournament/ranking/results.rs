//! Decided matches as each player had them, which is what standings are counted from.

use std::collections::HashMap;

use crate::referee::Side;
use crate::tournament::model::{EntryId, Match, Score};

/// A decided match from one player's side. Players are indices into the entries.
#[derive(Clone, Copy)]
pub struct Played {
    pub opponent: usize,
    pub score: Score,
}

/// Returns each entry's decided matches against the others.
pub fn results<'a>(entries: &[EntryId], matches: impl Iterator<Item = &'a Match>) -> Vec<Vec<Played>> {
    let index_of: HashMap<EntryId, usize> = entries.iter().copied().zip(0..).collect();
    let mut results = vec![Vec::new(); entries.len()];
    for each in matches {
        let players = each.players().and_then(|players| players.map(|entry| index_of.get(&entry).copied()).both());
        if let Some((players, scores)) = players.zip(each.scores()) {
            for side in Side::BOTH {
                results[players[side]].push(Played { opponent: players[!side], score: scores[side] });
            }
        }
    }
    results
}

/// Splits players into groups with equal keys, the greatest key first.
pub fn split_by<K: Ord>(players: &[usize], key: impl Fn(usize) -> K) -> Vec<Vec<usize>> {
    let mut keyed: Vec<(K, usize)> = players.iter().map(|&player| (key(player), player)).collect();
    keyed.sort_by(|a, b| b.0.cmp(&a.0));
    keyed.chunk_by(|a, b| a.0 == b.0).map(|level| level.iter().map(|&(_, player)| player).collect()).collect()
}
