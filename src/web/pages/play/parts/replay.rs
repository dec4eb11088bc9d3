use askama::Template;

use super::board::BoardDiagram;
use crate::app::MatchRecord;
use crate::game::{Position, Turn};
use crate::referee::{BySide, Leg, Side};
use crate::text::phrases::Named;
use crate::text::{Language, t, verdicts};
use crate::tournament::MatchId;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// A stored game, stopped at one turn.
#[derive(Template)]
#[template(path = "play/parts/replay.html")]
pub struct Replay<'a> {
    l: Language,
    id: MatchId,
    leg: Leg,
    /// The games of this match that have moves.
    legs: Vec<Leg>,
    names: BySide<String>,
    starter: Side,
    turns: Vec<Turn>,
    /// How many of them are on the board.
    shown: usize,
    position: Position,
    /// It is text that someone typed, so a visitor has none.
    pub kept: Option<KeptList<'a>>,
    /// This is the list as it was typed before a mend, and a visitor has none either.
    mended_from: Option<&'a str>,
}

/// A move list that was refused, and that the arbiter kept the result over.
pub struct KeptList<'a> {
    pub reason: &'a str,
    pub moves: &'a str,
    /// Where the list breaks off, in words.
    pub fault: Option<String>,
}

impl<'a> Replay<'a> {
    /// Replays a game up to a turn. Without a `leg` it takes the last game that has moves, and without a `turn` its
    /// end.
    pub fn of(l: Language, record: &'a MatchRecord, leg: Option<Leg>, turn: Option<usize>) -> Option<Self> {
        let judged = record.judged.as_ref()?;
        let names = record.names()?;
        let legs: Vec<Leg> =
            judged.report.games().filter(|(_, game)| game.move_list().is_some()).map(|(leg, _)| leg).collect();
        let leg = leg.filter(|leg| legs.contains(leg)).or(legs.last().copied())?;
        let game = judged.report.leg(leg)?;
        let rules = judged.settings.rules(leg);
        let starter = record.starter(leg).unwrap_or(Side::Light);
        let mut turns = Vec::new();
        let mut position = Position::new(rules);
        let wanted = turn.unwrap_or(usize::MAX);
        let visit = |turn, after: &Position| {
            turns.push(turn);
            if turns.len() <= wanted {
                position = *after;
            }
        };
        let fault = game
            .replay(rules, visit)?
            .err()
            .map(|error| verdicts::bad_turn(l, &error, &names[starter.as_starter_of(error.position.to_move())]));
        let reason = game.kept_because.as_deref().filter(|_| record.state.access().is_official());
        let kept = reason.map(|reason| KeptList { reason, moves: game.moves.as_deref().unwrap_or_default(), fault });
        Some(Self {
            l,
            id: record.subject.id,
            leg,
            legs,
            names,
            starter,
            shown: wanted.min(turns.len()),
            turns,
            position,
            kept,
            mended_from: game.mended_from.as_deref().filter(|_| record.state.access().is_official()),
        })
    }

    fn board(&self) -> BoardDiagram {
        BoardDiagram::new(self.l, &self.position, self.starter).after(self.turns[..self.shown].last().copied())
    }

    fn link(&self, turn: usize) -> String {
        link(self.id, self.leg, turn.min(self.turns.len()))
    }
}

/// Returns the address of a game's replay, stopped after so many turns.
pub fn link(id: MatchId, leg: Leg, turn: usize) -> String {
    format!("{}?leg={}&turn={turn}#replay", paths::Match(id), word(leg))
}
