//! What the page for a move list posts, and what its buttons do to the list.

use serde::Deserialize;

use super::sheet::MoveList;
use crate::app::{Field, Flaw, MatchRecord, Result};
use crate::game::mend::{self, Mend, is_same_game};
use crate::game::{Point, Rules, Turn};
use crate::referee::{BySide, Ending, GameReport, Leg, Side, Step};
use crate::web::pages::shared::forms;
use crate::web::pages::shared::words::word;

/// A list may be mended again as it is typed on, and this stands between its versions.
const BETWEEN_VERSIONS: &str = "\n⋯\n";

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Intent {
    Save,
    /// Saves the result in spite of the move list.
    Keep,
    Pass,
    TakeBack,
    /// Brings back the list as it was typed.
    Unmend,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MovesForm {
    pub(super) version: u32,
    pub(super) leg: Leg,
    pub(super) starter: Option<Side>,
    pub(super) moves: String,
    /// This is the list as it was typed, once a mend has changed it.
    pub(super) typed: String,
    /// These are the turns of the mend that was chosen.
    mend: String,
    ended: Option<Ending>,
    /// A side, or blank for whoever the moves show.
    pub(super) winner: String,
    pub(super) light: String,
    pub(super) dark: String,
    pub(super) reason: String,
    pending: String,
    /// With neither an intent nor a `point`, the form is only shown again.
    pub(super) intent: Option<Intent>,
    point: String,
}

impl MovesForm {
    /// Starts from what is on record, so that the moves are checked against it.
    pub(super) fn of(record: &MatchRecord, leg: Leg) -> Self {
        let report = record.judged.as_ref().map(|judged| &judged.report);
        let game = report.and_then(|report| report.leg(leg));
        let is_last = report.is_some_and(|report| report.last_leg() == Some(leg));
        let stones =
            game.and_then(|game| game.stones).map(|stones| stones.map(|count| count.to_string())).unwrap_or_default();
        Self {
            version: record.subject.version,
            leg,
            starter: record.starter(leg),
            moves: game.and_then(|game| game.moves.clone()).unwrap_or_default(),
            typed: game.and_then(|game| game.mended_from.clone()).unwrap_or_default(),
            ended: game.map(|game| game.ended).filter(|&ended| ended != Ending::Capture),
            winner: record.subject.winner().filter(|_| is_last).map(word).unwrap_or_default(),
            light: stones.light,
            dark: stones.dark,
            reason: game.and_then(|game| game.kept_because.clone()).unwrap_or_default(),
            ..Self::default()
        }
    }

    pub(super) fn ended(&self) -> Ending {
        self.ended.unwrap_or(Ending::Board)
    }

    pub(super) fn step(&self, record: &MatchRecord) -> Result<Step> {
        if self.moves.trim().is_empty() {
            return Err(Field::Moves.flaw(Flaw::Missing));
        }
        let game = GameReport {
            starter: self.starter,
            moves: Some(self.moves.clone()),
            stones: forms::stones(BySide { light: &self.light, dark: &self.dark }, &record.settings())?,
            kept_because: (self.intent == Some(Intent::Keep)).then(|| self.reason.clone()),
            mended_from: Some(self.typed.clone()).filter(|typed| !typed.is_empty()),
            ..GameReport::new(self.ended())
        };
        Ok(Step::Played { leg: self.leg, game, winner: serde_plain::from_str(&self.winner).ok() })
    }

    /// Applies the mend that was chosen, or takes one back. A list that is no longer the game that was typed is not
    /// a mended one.
    pub(super) fn settle_mend(&mut self, rules: Rules) {
        // A browser sends every line break as two characters.
        self.typed = self.typed.replace("\r\n", "\n");
        let offered = if self.mend.is_empty() { Vec::new() } else { mend::mends(rules, &self.moves) };
        if let Some(chosen) = offered.iter().find(|mend| mend.plain() == self.mend) {
            let before = std::mem::replace(&mut self.moves, chosen.text()).replace("\r\n", "\n");
            self.typed = if self.typed.is_empty() { before } else { [&self.typed, BETWEEN_VERSIONS, &before].concat() };
        } else if self.intent == Some(Intent::Unmend) && self.last_mend(rules).is_some() {
            let (earlier, last) = self.typed_versions();
            (self.typed, self.moves) = (earlier.to_owned(), last.to_owned());
        } else if self.moves.trim().is_empty() || !is_same_game(rules, self.typed_versions().1, &self.moves) {
            self.typed.clear();
        }
    }

    /// Splits what was typed into the versions before earlier mends, and the one before the last.
    fn typed_versions(&self) -> (&str, &str) {
        self.typed.rsplit_once(BETWEEN_VERSIONS).unwrap_or(("", &self.typed))
    }

    /// Returns the mend that made the list, as long as nothing has been typed since that going back would lose.
    pub(super) fn last_mend(&self, rules: Rules) -> Option<Mend> {
        let is_the_list = |mend: &Mend| mend.text().split_whitespace().eq(self.moves.split_whitespace());
        mend::mends(rules, self.typed_versions().1).into_iter().find(is_the_list)
    }

    /// Applies a click on or under the board.
    pub(super) fn sheet(&mut self, record: &MatchRecord) -> MoveList {
        let mut sheet = MoveList::read(record.settings().rules(self.leg), &self.moves, &self.pending);
        match (self.intent, Point::named(&self.point)) {
            _ if sheet.fault.is_some() => return sheet,
            (Some(Intent::Pass), _) => sheet.play(Turn::Pass),
            (Some(Intent::TakeBack), _) => sheet.take_back(),
            (None, Some(point)) => sheet.click(point),
            _ => return sheet,
        }
        self.moves = sheet.text();
        sheet
    }
}
