//! Exact answers to whether a player can force something within so many turns, whatever the opponent does.
//!
//! Unlike the search for a good turn it cuts no line short, so its no is as sure as its yes.

use super::budget::{Budget, Stopped};
use super::ordering::Ordering;
use super::table::Table;
use crate::game::{Outcome, Position, Touched};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// To take a stone. Winning the game is as good.
    Take,
    Win,
}

impl Goal {
    pub(super) fn is_reached_by(self, position: &Position, turn: Touched) -> bool {
        self == Self::Take && position.takes(turn) || matches!(position.after(turn).outcome(), Some(Outcome::Won(..)))
    }

    /// Whether the opponent has too many stones to lose in so many turns, and will still be placing and so not blocked.
    fn is_out_of_reach(self, position: &Position, turns: u8) -> bool {
        let opponent = position.opponent();
        self == Self::Win
            && !position.rules().first_capture_wins
            && opponent.in_hand >= turns
            && opponent.left - turns.min(opponent.left) > 2
    }
}

/// What is known of a position in which the player with the goal is to move.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// So many turns are too few.
    too_few: u8,
    /// So many turns are enough.
    enough: Option<u8>,
}

/// All its turns are counted as the mover's own, the next one included.
pub struct Prover<'a, 'b> {
    goal: Goal,
    budget: &'a mut Budget<'b>,
    table: Table<Entry>,
    ordering: Ordering,
}

impl<'a, 'b> Prover<'a, 'b> {
    pub fn new(goal: Goal, budget: &'a mut Budget<'b>) -> Self {
        Self { goal, table: Table::for_positions(budget.left()), budget, ordering: Ordering::default() }
    }

    /// Returns the fewest turns that force the goal, if `most` are enough.
    pub fn quickest(&mut self, position: &Position, most: u8) -> Result<Option<u8>, Stopped> {
        for turns in 1..=most {
            if self.can_force(position, turns)? {
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    /// Lists the turns that force the goal within so many.
    pub fn ways(&mut self, position: &Position, turns: u8) -> Result<Vec<Touched>, Stopped> {
        let mut ways = Vec::new();
        for turn in position.legal_turns().map(Touched::from) {
            ways.extend(self.forces(position, turn, turns)?.then_some(turn));
        }
        Ok(ways)
    }

    /// Returns the reply that holds out longest against a player who has so many turns left, and whether it holds out
    /// for all of them. The defender is to move, and has no reply once the game is over.
    pub fn defence(&mut self, position: &Position, turns: u8) -> Result<Option<(Touched, bool)>, Stopped> {
        let mut longest = None;
        // Of replies that hold out equally long, a child expects one that blocks a mill.
        let mut replies: Vec<Touched> = position.legal_turns().map(Touched::from).collect();
        replies.sort_by_cached_key(|&reply| position.after(reply).open_mills().count());
        for reply in replies {
            let Some(needed) = self.quickest(&position.after(reply), turns)? else { return Ok(Some((reply, true))) };
            if longest.is_none_or(|(_, most)| needed > most) {
                longest = Some((reply, needed));
            }
        }
        Ok(longest.map(|(reply, _)| (reply, false)))
    }

    fn can_force(&mut self, position: &Position, turns: u8) -> Result<bool, Stopped> {
        if position.outcome().is_some() || self.goal.is_out_of_reach(position, turns) {
            return Ok(false);
        }
        let known = self.table.get(position).unwrap_or_default();
        if turns <= known.too_few || known.enough.is_some_and(|enough| enough <= turns) {
            return Ok(turns > known.too_few);
        }
        let can = self.any_turn(position, 2 * u16::from(turns), |prover, turn| prover.forces(position, turn, turns))?;
        self.table.put(
            position,
            if can { Entry { enough: Some(turns), ..known } } else { Entry { too_few: turns, ..known } },
        );
        Ok(can)
    }

    fn forces(&mut self, position: &Position, turn: Touched, turns: u8) -> Result<bool, Stopped> {
        self.budget.spend()?;
        if self.goal.is_reached_by(position, turn) {
            return Ok(true);
        }
        let next = position.after(turn);
        if turns == 1 || next.outcome().is_some() {
            return Ok(false);
        }
        let holds = |prover: &mut Self, reply| {
            prover.budget.spend()?;
            Ok(!prover.can_force(&next.after(reply), turns - 1)?)
        };
        Ok(!self.any_turn(&next, 2 * u16::from(turns) - 1, holds)?)
    }

    /// Whether any turn passes the `test`. Turns that have passed it at this `depth` before are tried first.
    fn any_turn(
        &mut self,
        position: &Position,
        depth: u16,
        mut test: impl FnMut(&mut Self, Touched) -> Result<bool, Stopped>,
    ) -> Result<bool, Stopped> {
        let mut turns = self.ordering.list(position, None, depth.into());
        let mut passes = false;
        while !passes && let Some(turn) = turns.next() {
            passes = test(self, turn)?;
        }
        if passes {
            self.ordering.reward(&turns, depth.into());
        }
        self.ordering.give_back(turns);
        Ok(passes)
    }
}
