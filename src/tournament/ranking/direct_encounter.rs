//! The direct-encounter tie-break, as in FIDE's regulations (Handbook C.07).

use std::collections::{HashMap, HashSet};

use super::results::{Played, split_by};
use crate::tournament::model::Score;

/// What a player has made, and could still make, against the others of a group.
#[derive(Clone, Copy)]
struct Inside {
    score: Score,
    ceiling: Score,
}

/// Splits players who are level by their matches with each other, best first.
pub fn split(group: &[usize], results: &[Vec<Played>]) -> Vec<Vec<usize>> {
    let members: HashSet<usize> = group.iter().copied().collect();
    let inside: HashMap<usize, Inside> =
        group.iter().map(|&player| (player, inside(player, &members, results))).collect();
    let parts = if inside.values().all(|each| each.score == each.ceiling) {
        split_by(group, |player| inside[&player].score)
    } else {
        split_off_leaders(group, &inside)
    };
    if parts.len() == 1 { parts } else { parts.iter().flat_map(|part| split(part, results)).collect() }
}

/// Splits off the players who lead by direct encounter. With matches missing, a player goes ahead only if those matches
/// could not change that.
fn split_off_leaders(group: &[usize], inside: &HashMap<usize, Inside>) -> Vec<Vec<usize>> {
    let mut parts = Vec::new();
    let mut rest = group.to_vec();
    while rest.len() > 1
        && let Some(&best) = rest.iter().max_by_key(|player| inside[player].score)
        && rest.iter().all(|other| *other == best || inside[other].ceiling < inside[&best].score)
    {
        parts.push(vec![best]);
        rest.retain(|&other| other != best);
    }
    parts.push(rest);
    parts
}

fn inside(player: usize, group: &HashSet<usize>, results: &[Vec<Played>]) -> Inside {
    let mut meetings: Vec<Played> =
        results[player].iter().copied().filter(|played| group.contains(&played.opponent)).collect();
    meetings.sort_by_key(|played| played.opponent);
    let means: Vec<Score> = meetings
        .chunk_by(|a, b| a.opponent == b.opponent)
        .map(|games| Score::mean(games.iter().map(|game| game.score)))
        .collect();
    let score = means.iter().copied().sum();
    Inside { score, ceiling: score + Score::wins(group.len() - 1 - means.len()) }
}
