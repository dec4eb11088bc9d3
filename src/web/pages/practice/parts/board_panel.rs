//! What a practice board has that a match's board does not.

use askama::Template;
use serde::{Deserialize, Serialize};

use super::pupil::Pupil;
use super::words;
use crate::app::Topic;
use crate::app::practice::boards::{Board, COMPUTER};
use crate::engine::Level;
use crate::game::Position;
use crate::referee::{BySide, Reason, Ruling};
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::{EntryId, EventId};
use crate::web::pages::shared::words::{fields, rules_query};
use crate::web::paths;

#[derive(Template)]
#[template(path = "practice/parts/board_panel.html")]
pub struct BoardPanel<'a> {
    pub l: Language,
    pub id: i64,
    pub board: &'a Board,
    pub pupil: Option<Pupil>,
}

impl BoardPanel<'_> {
    pub fn names(&self) -> BySide<String> {
        let l = self.l;
        BySide::from_fn(|side| match self.board.opponent {
            Some(level) if side == COMPUTER => t!(l, "opponent-name", level = level.name(l)),
            Some(_) => t!(l, "opponent-you"),
            None => side.name(l),
        })
    }

    /// Returns the name and the address of the page that the board was opened from.
    pub fn way_back(&self) -> (String, String) {
        match &self.pupil {
            Some(pupil) => (t!(self.l, "find"), pupil.find.clone()),
            None => {
                (t!(self.l, "practice"), format!("{}?{}", paths::Practice, rules_query(&self.board.live_game.settings)))
            }
        }
    }

    pub fn topics(&self) -> String {
        let own = Topic::Practice(self.id);
        self.pupil.as_ref().map_or_else(|| own.to_string(), |pupil| format!("{own},{}", pupil.topic))
    }

    /// Speaks to the child who plays against the computer, unless the clocks are stopped.
    pub fn prompt(&self, position: &Position) -> Option<String> {
        let l = self.l;
        let live_game = &self.board.live_game;
        match live_game.ruling().and_then(Ruling::decision).filter(|_| !live_game.is_playing()) {
            Some(decision) if decision.winner == Some(COMPUTER) => Some(match decision.reason {
                Reason::TwoStones => t!(l, "opponent-won-two-stones"),
                Reason::Blocked => t!(l, "opponent-won-blocked"),
                reason => t!(l, "opponent-won", reason = reason.name(l)),
            }),
            Some(decision) => decision.winner.map(|_| t!(l, "opponent-lost", reason = decision.reason.name(l))),
            None if !live_game.is_running() => None,
            None if self.board.is_the_computers_turn() => Some(t!(l, "opponent-thinks")),
            None => Some(match self.board.hint() {
                Some(hint) => t!(l, "practice-hint-is", turn = words::turn(l, hint)),
                None => words::what_to_touch(l, position, &live_game.begun()),
            }),
        }
    }

    pub fn offers_a_hint(&self) -> bool {
        let live_game = &self.board.live_game;
        live_game.is_running() && live_game.begun().is_empty() && !self.board.is_the_computers_turn()
    }

    /// Returns the next level, once this one is beaten.
    fn next_level(&self) -> Option<Level> {
        let live_game = &self.board.live_game;
        let has_won = !live_game.is_playing() && live_game.ruling()?.decision()?.winner == Some(!COMPUTER);
        Level::ALL.into_iter().skip_while(|&level| Some(level) != self.board.opponent).nth(1).filter(|_| has_won)
    }
}

/// What a new board has besides its rules, which are in the form.
#[derive(Serialize, Deserialize)]
pub struct NewBoard {
    pub level: Option<Level>,
    event: Option<EventId>,
    entry: Option<EntryId>,
}

impl NewBoard {
    pub fn pupil(&self) -> Option<(EventId, EntryId)> {
        self.event.zip(self.entry)
    }
}

/// Returns where to send the form that opens a board.
pub fn new_board(level: Option<Level>, pupil: Option<(EventId, EntryId)>) -> String {
    let (event, entry) = pupil.unzip();
    format!("{}?{}", paths::Practice, serde_html_form::to_string(NewBoard { level, event, entry }).unwrap_or_default())
}
