//! A puzzle in words and as a board, for the screen and for paper.

use crate::app::practice::puzzles::Found;
use crate::engine::Goal;
use crate::game::{DiagonalMills, Position, Variant};
use crate::referee::Side;
use crate::text::phrases::Named;
use crate::text::{Language, rounds, t};
use crate::web::pages::play::parts::board::{Advice, BoardDiagram};

pub struct PuzzleCard<'a> {
    pub l: Language,
    pub found: &'a Found,
}

impl PuzzleCard<'_> {
    pub fn solver(&self) -> Side {
        self.found.starter.as_starter_of(self.found.puzzle.position.to_move())
    }

    pub fn task(&self) -> String {
        let (l, puzzle) = (self.l, &self.found.puzzle);
        match puzzle.goal {
            Goal::Take => t!(l, "puzzle-take", player = self.solver().name(l), turns = puzzle.length),
            Goal::Win => t!(l, "puzzle-win", player = self.solver().name(l), turns = puzzle.length),
        }
    }

    /// Says how each side moves in a `position` of the puzzle, which its picture does not show.
    pub fn hands(&self, position: &Position) -> [(Side, String); 2] {
        Side::BOTH.map(|side| {
            let player = side.player(self.found.starter);
            let words = match (position.in_hand(player), position.on_board(player)) {
                (0, 3) => t!(self.l, "puzzle-flies"),
                (count, _) => t!(self.l, "puzzle-in-hand", count = count),
            };
            (side, words)
        })
    }

    /// Names the match that it comes from, or else the starter set.
    pub fn origin(&self) -> String {
        let named = self.found.origin.as_ref().and_then(|(state, subject)| {
            let names = subject.players()?.map(|entry| state.name(entry));
            Some(format!("{} – {} · {}", names.light, names.dark, rounds::occasion(self.l, state, subject)))
        });
        named.unwrap_or_else(|| t!(self.l, "puzzles-starter"))
    }

    /// Says when a diagonal is a mill, on a board that has any.
    pub fn diagonals(&self) -> Option<String> {
        let rules = self.found.puzzle.position.rules();
        (rules.variant == Variant::Twelve).then(|| match rules.diagonal_mills {
            DiagonalMills::Placing => t!(self.l, "setting-diagonals-placing"),
            DiagonalMills::Always => t!(self.l, "setting-diagonals-always"),
        })
    }

    pub fn board(&self) -> BoardDiagram {
        BoardDiagram::new(self.l, &self.found.puzzle.position, self.found.starter)
    }

    pub fn board_with_answer(&self) -> BoardDiagram {
        self.board().with_arrow(self.found.puzzle.solution[0], Advice::Good)
    }

    /// Returns each turn of the solution in words, with its side.
    pub fn solution(&self) -> Vec<(Side, String)> {
        let sides = [self.solver(), !self.solver()].into_iter().cycle();
        sides.zip(&self.found.puzzle.solution).map(|(side, &turn)| (side, super::words::turn(self.l, turn))).collect()
    }
}
