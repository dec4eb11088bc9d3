//! A move list while it is being typed or clicked in.

use crate::game::notation::numbered;
use crate::game::{Point, Points, Position, ReplayError, Rules, Turn, replay_each};

pub struct MoveList {
    rules: Rules,
    /// The legal turns, up to any fault.
    pub turns: Vec<Turn>,
    pub position: Position,
    pub fault: Option<ReplayError>,
    /// The points clicked so far of a turn that needs more.
    pub pending: Vec<Point>,
}

impl MoveList {
    pub fn read(rules: Rules, text: &str, pending: &str) -> Self {
        let mut turns = Vec::new();
        let (position, fault) = match replay_each(rules, text, |turn, _| turns.push(turn)) {
            Ok(game) => (game.position, None),
            Err(fault) => (fault.position, Some(fault)),
        };
        let mut sheet =
            Self { rules, turns, position, fault, pending: pending.split(' ').filter_map(Point::named).collect() };
        // The text may have been edited since the click.
        if sheet.next_points(&sheet.pending).is_empty() {
            sheet.pending.clear();
        }
        sheet
    }

    pub fn text(&self) -> String {
        numbered(&self.turns)
    }

    /// Whether the board takes clicks. A list with a fault takes none, since rewriting it would lose what follows the
    /// fault.
    pub fn is_open(&self) -> bool {
        self.fault.is_none() && self.position.outcome().is_none()
    }

    pub fn is_placing(&self) -> bool {
        self.position.in_hand(self.position.to_move()) > 0
    }

    /// Whether the stone has landed, and the next click takes one.
    pub fn is_taking(&self) -> bool {
        self.pending.len() == if self.is_placing() { 1 } else { 2 }
    }

    pub fn clickable(&self) -> Points {
        let other_stones = if self.is_taking() { Points::NONE } else { self.next_points(&[]) };
        self.next_points(&self.pending) | other_stones
    }

    pub fn click(&mut self, point: Point) {
        if !self.clickable().contains(point) {
            return;
        }
        if !self.next_points(&self.pending).contains(point) {
            self.pending.clear();
        }
        self.pending.push(point);
        if let Some(turn) = self.position.turn_through(&self.pending) {
            self.play(turn);
        }
    }

    pub fn play(&mut self, turn: Turn) {
        if self.position.play(turn).is_ok() {
            self.turns.push(turn);
            self.pending.clear();
        }
    }

    /// Takes back the turn that was begun, or else the last whole one.
    pub fn take_back(&mut self) {
        if self.pending.is_empty() {
            self.turns.pop();
        }
        *self = Self::read(self.rules, &self.text(), "");
    }

    fn next_points(&self, begun: &[Point]) -> Points {
        if self.fault.is_none() { self.position.next_points(begun) } else { Points::NONE }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::samples::{ALL_PLACED, random_game};

    fn clicked(text: &str, clicks: &str) -> MoveList {
        let mut sheet = MoveList::read(Rules::default(), text, "");
        clicks.split(' ').for_each(|name| sheet.click(Point::named(name).unwrap()));
        sheet
    }

    #[test]
    fn a_whole_game_can_be_clicked_in() {
        let (game, mut sheet) = (random_game(Rules::default(), 3), MoveList::read(Rules::default(), "", ""));
        for &turn in &game {
            match turn {
                Turn::Pass => sheet.play(turn),
                Turn::Stone { .. } => turn.points().for_each(|point| sheet.click(point)),
            }
        }
        assert_eq!(sheet.turns, game);
    }

    #[test]
    fn clicking_another_stone_picks_that_one_up_instead() {
        assert_eq!(clicked(ALL_PLACED, "a1 g4 g1").turns.last().unwrap().to_string(), "g4-g1");
    }

    #[test]
    fn a_begun_turn_is_taken_back_before_a_whole_one() {
        let mut sheet = clicked("", "c3 g1 c4 g4 c5");
        assert!(sheet.is_taking());
        sheet.take_back();
        assert_eq!(sheet.text(), "1. c3 g1\n2. c4 g4\n");
        sheet.take_back();
        assert_eq!(sheet.text(), "1. c3 g1\n2. c4\n");
    }
}
