//! What the standings of every format share.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::results::{Played, split_by};
use super::{Column, Figure, TieBreak, direct_encounter};
use crate::referee::{Reason, Side};
use crate::tournament::model::{Entrant, EntryId, Match, Mean, Schedule, Score};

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
    // A tie-break has a value only in the formats that work it out.
    pub sonneborn_berger: Option<Score>,
    pub buchholz: Option<Score>,
    pub buchholz_cut_1: Option<Score>,
    pub buchholz_cut_2: Option<Score>,
    pub median_buchholz: Option<Score>,
    pub progressive: Option<Score>,
    pub opponents_mean: Option<Mean>,
    /// This counts only the games whose stones are on record.
    pub stone_difference: Option<i32>,
    /// The player's place in the lot, from 1. The higher number goes ahead.
    pub lot: Option<u32>,
    /// A club ladder has the places that the player gained over its last evening, from its second evening on.
    pub movement: Option<i32>,
    /// A club ladder counts the evenings that the player has come to.
    pub evenings: Option<u32>,
    /// What puts this player above the next rank, where the points are equal.
    pub ahead_by: Option<TieBreak>,
    /// Knockouts only: the player has a match to come, and the rank is the best still in reach.
    pub still_in: bool,
    /// The player is disqualified, annulled, or left without ever playing. The rank is the one after all the others'.
    pub unranked: bool,
    pub group: Option<u32>,
}

impl Standing {
    pub fn played(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Whether the player has one of these first `places`, alone or shared.
    pub fn is_in_top(&self, places: usize) -> bool {
        self.rank <= places && !self.unranked
    }

    /// Returns what this row has in the column, unless its format does not work that out.
    pub fn figure(&self, column: Column) -> Option<Figure> {
        match column {
            Column::Played => Some(Figure::Count(self.played())),
            Column::Wins | Column::TieBreak(TieBreak::Wins) => Some(Figure::Count(self.wins)),
            Column::Draws => Some(Figure::Count(self.draws)),
            Column::Losses => Some(Figure::Count(self.losses)),
            Column::Points => Some(Figure::Score(self.points)),
            Column::Movement => self.movement.map(Figure::Difference),
            Column::Evenings => self.evenings.map(Figure::Count),
            Column::TieBreak(TieBreak::DirectEncounter | TieBreak::FewerGames) => None,
            Column::TieBreak(TieBreak::OpponentsMean) => self.opponents_mean.map(Figure::Mean),
            Column::TieBreak(TieBreak::BuchholzCut1) => self.buchholz_cut_1.map(Figure::Score),
            Column::TieBreak(TieBreak::BuchholzCut2) => self.buchholz_cut_2.map(Figure::Score),
            Column::TieBreak(TieBreak::MedianBuchholz) => self.median_buchholz.map(Figure::Score),
            Column::TieBreak(TieBreak::Buchholz) => self.buchholz.map(Figure::Score),
            Column::TieBreak(TieBreak::SonnebornBerger) => self.sonneborn_berger.map(Figure::Score),
            Column::TieBreak(TieBreak::Progressive) => self.progressive.map(Figure::Score),
            Column::TieBreak(TieBreak::StoneDifference) => self.stone_difference.map(Figure::Difference),
            Column::TieBreak(TieBreak::Lot) => self.lot.map(Figure::Count),
        }
    }
}

/// Adds up each player's results. The rows all have rank 1 until [`ranked`] orders them.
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
            buchholz: None,
            buchholz_cut_1: None,
            buchholz_cut_2: None,
            median_buchholz: None,
            progressive: None,
            opponents_mean: None,
            stone_difference: None,
            lot: None,
            movement: None,
            evenings: None,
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
                TieBreak::FewerGames => split_by(&group, |player| Reverse(rows[player].played())),
                _ => split_by(&group, |player| rows[player].figure(Column::TieBreak(tie_break))),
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

/// Returns those who are disqualified or annulled, and those who have never played and have left, were put out as
/// absent, or are in a tournament without rounds.
pub fn unranked(entrants: &[Entrant], schedule: &Schedule) -> HashSet<EntryId> {
    let reason = |each: &Match| each.decision().map(|decision| decision.reason);
    let absent = schedule
        .matches()
        .iter()
        .filter(|each| each.pairing.part.is_in_bracket() && reason(each) == Some(Reason::NoShow));
    let absent: HashSet<EntryId> = absent.filter_map(Match::players).flat_map(|pair| [pair.light, pair.dark]).collect();
    // Outside rounds, fewer games would put someone without any above all who have played and lost.
    let has_no_rounds = schedule.is_outside_rounds();
    let is_gone =
        |entrant: &&Entrant| has_no_rounds || entrant.attendance.departure.is_some() || absent.contains(&entrant.id);
    let mut never_came: HashSet<EntryId> = entrants.iter().filter(is_gone).map(|entrant| entrant.id).collect();
    for (each, side) in schedule.matches().iter().flat_map(|each| Side::BOTH.map(|side| (each, side))) {
        let came = match reason(each) {
            None | Some(Reason::NoShow) => false,
            Some(reason) => reason != Reason::Forfeit || each.winner() == Some(side),
        };
        if let Some(entry) = each.seats()[side].holder().filter(|_| came && !never_came.is_empty()) {
            never_came.remove(&entry);
        }
    }
    entrants
        .iter()
        .filter(|entrant| !entrant.attendance.is_ranked() || never_came.contains(&entrant.id))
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
