//! What the standings of every format share.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::direct_encounter;
use crate::referee::{Reason, Side};
use crate::tournament::formats::swiss::SwissValues;
use crate::tournament::model::{Entrant, EntryId, Match, Schedule, Score};

/// One row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entry: EntryId,
    pub rank: usize,
    /// Another player has the same rank.
    pub shared: bool,
    pub points: Score,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Not in knockouts.
    pub sonneborn_berger: Option<Score>,
    pub swiss: Option<SwissValues>,
    /// What puts this player above the next rank, where the points are equal.
    pub ahead_by: Option<TieBreak>,
    /// Knockouts only: the player has a match to come, and the rank is the best still in reach.
    pub still_in: bool,
    /// Disqualified, annulled, or gone without ever playing. The rank is the one after all the others'.
    pub unranked: bool,
    pub group: Option<u32>,
}

impl Standing {
    pub fn played(&self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    DirectEncounter,
    #[serde(rename = "buchholz_cut_1")]
    BuchholzCut1,
    Buchholz,
    SonnebornBerger,
    Wins,
    Progressive,
    StoneDifference,
    Lot,
}

impl TieBreak {
    pub const ALL: [Self; 8] = [
        Self::DirectEncounter,
        Self::BuchholzCut1,
        Self::Buchholz,
        Self::SonnebornBerger,
        Self::Wins,
        Self::Progressive,
        Self::StoneDifference,
        Self::Lot,
    ];
}

/// A decided match from one player's side. Players are indices into the entries.
#[derive(Clone, Copy)]
pub struct Played {
    pub opponent: usize,
    pub score: Score,
}

/// Each entry's decided matches against the others.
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

/// Rows with the results added up, and everyone ranked first.
pub fn tally(entries: &[EntryId], results: &[Vec<Played>]) -> Vec<Standing> {
    let row = |(&entry, results): (&EntryId, &Vec<Played>)| {
        let count = |score| results.iter().map(|played| u32::from(played.score == score)).sum();
        Standing {
            entry,
            rank: 1,
            shared: false,
            points: results.iter().map(|played| played.score).sum(),
            wins: count(Score::ONE),
            draws: count(Score::HALF),
            losses: count(Score::ZERO),
            sonneborn_berger: None,
            swiss: None,
            ahead_by: None,
            still_in: false,
            unranked: false,
            group: None,
        }
    };
    entries.iter().zip(results).map(row).collect()
}

/// Ranks by points, and then by each tie-break in turn.
pub fn ranked(mut rows: Vec<Standing>, results: &[Vec<Played>], tie_breaks: &[TieBreak]) -> Vec<Standing> {
    let everyone: Vec<usize> = (0..rows.len()).collect();
    // Each group of players who are level so far, with what puts it above the next.
    let mut groups: Vec<_> =
        split_by(&everyone, |player| rows[player].points).into_iter().map(|level| (level, None)).collect();
    for &tie_break in tie_breaks {
        let split = |(group, ahead_by): (Vec<usize>, Option<TieBreak>)| {
            let parts = match tie_break {
                TieBreak::DirectEncounter => direct_encounter::split(&group, results),
                TieBreak::BuchholzCut1 => {
                    split_by(&group, |player| rows[player].swiss.map(|values| values.buchholz_cut_1))
                }
                TieBreak::Buchholz => split_by(&group, |player| rows[player].swiss.map(|values| values.buchholz)),
                TieBreak::SonnebornBerger => split_by(&group, |player| rows[player].sonneborn_berger),
                TieBreak::Progressive => split_by(&group, |player| rows[player].swiss.map(|values| values.progressive)),
                TieBreak::StoneDifference => {
                    split_by(&group, |player| rows[player].swiss.map(|values| values.stone_difference))
                }
                TieBreak::Lot => split_by(&group, |player| rows[player].swiss.map(|values| values.lot)),
                TieBreak::Wins => split_by(&group, |player| rows[player].wins),
            };
            let reasons = std::iter::repeat_n(Some(tie_break), parts.len() - 1).chain([ahead_by]);
            parts.into_iter().zip(reasons)
        };
        groups = groups.into_iter().flat_map(split).collect();
    }
    let mut rank = 1;
    for (group, ahead_by) in groups {
        for &player in &group {
            (rows[player].rank, rows[player].ahead_by) = (rank, ahead_by);
        }
        rank += group.len();
    }
    in_rank_order(rows)
}

/// Sorts by rank, and marks the ranks that are shared.
pub fn in_rank_order(mut rows: Vec<Standing>) -> Vec<Standing> {
    rows.sort_by_key(|row| row.rank);
    for level in rows.chunk_by_mut(|a, b| a.rank == b.rank) {
        let shared = level.len() > 1;
        for row in level {
            row.shared = shared;
        }
    }
    rows
}

/// Those who are disqualified or annulled, and those who left or were put out as absent without ever playing.
pub fn unranked(entrants: &[Entrant], schedule: &Schedule) -> HashSet<EntryId> {
    let reason = |each: &Match| each.decision().map(|decision| decision.reason);
    let absent = schedule
        .matches()
        .iter()
        .filter(|each| each.pairing.part.is_knockout() && reason(each) == Some(Reason::NoShow));
    let absent: HashSet<EntryId> = absent.filter_map(Match::players).flat_map(|pair| [pair.light, pair.dark]).collect();
    let came_to = |each: &Match, entry| match (each.side_of(entry), reason(each)) {
        (None, _) | (_, None | Some(Reason::NoShow)) => false,
        (side, Some(reason)) => reason != Reason::Forfeit || side == each.winner(),
    };
    let is_gone = |entrant: &Entrant| entrant.attendance.departure.is_some() || absent.contains(&entrant.id);
    let never_came =
        |entrant: &Entrant| is_gone(entrant) && !schedule.matches().iter().any(|each| came_to(each, entrant.id));
    entrants
        .iter()
        .filter(|entrant| !entrant.attendance.is_ranked() || never_came(entrant))
        .map(|entrant| entrant.id)
        .collect()
}

/// Moves those who get no rank to the end of rows in rank order, and closes the gaps.
pub fn set_aside(mut rows: Vec<Standing>, unranked: &HashSet<EntryId>) -> Vec<Standing> {
    let gaps: Vec<usize> = rows.iter().filter(|row| unranked.contains(&row.entry)).map(|row| row.rank).collect();
    let last = rows.len() - gaps.len() + 1;
    for row in &mut rows {
        if unranked.contains(&row.entry) {
            *row = Standing { rank: last, unranked: true, still_in: false, ahead_by: None, ..*row };
        } else {
            row.rank -= gaps.partition_point(|&gap| gap < row.rank).min(row.rank - 1);
        }
    }
    rows.sort_by_key(|row| row.unranked);
    in_rank_order(rows)
}

/// Splits players into groups with equal keys, the greatest key first.
pub fn split_by<K: Ord>(players: &[usize], key: impl Fn(usize) -> K) -> Vec<Vec<usize>> {
    let mut keyed: Vec<(K, usize)> = players.iter().map(|&player| (key(player), player)).collect();
    keyed.sort_by(|a, b| b.0.cmp(&a.0));
    keyed.chunk_by(|a, b| a.0 == b.0).map(|level| level.iter().map(|&(_, player)| player).collect()).collect()
}
