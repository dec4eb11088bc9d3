//! A match that is played on a screen, with its clocks. Time and lots come in as arguments.

use serde::{Deserialize, Serialize};

use super::{Ending, GameReport, Leg, Report, Ruling, Settings, Side, judge};
use crate::game::notation::numbered;
use crate::game::{Point, Position, Turn, replay_each};

pub type Millis = u64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveGame {
    pub settings: Settings,
    /// The game, and then any rematch.
    games: Vec<Game>,
    toss: Option<Side>,
    resigned: Option<Side>,
    /// This is when the clocks were last read, and `None` while they stand still.
    since: Option<Millis>,
    /// Grows with every change, so that a command given twice, or from an older view, does nothing.
    pub step: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Game {
    starter: Side,
    moves: String,
    /// The points of a turn that needs more. A stone that is touched stays in it.
    begun: Vec<String>,
    match_left: Millis,
    turn_left: Millis,
    ended: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Starts the clocks, the first time or after a pause.
    Start,
    Touch(Point),
    Resign(Side),
    Pause,
    /// The turn that is begun, or else the last one. The clocks stop.
    TakeBack,
}

/// The lot without which a live game cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Starter(Leg),
    Toss,
}

impl LiveGame {
    pub fn new(settings: Settings) -> Self {
        Self { settings, games: Vec::new(), toss: None, resigned: None, since: None, step: 0 }
    }

    /// Returns the game under these settings and with this starter, if its clocks have yet to be started.
    #[must_use]
    pub fn laid_out(&self, settings: Settings, starter: Side) -> Self {
        let mut live_game = Self::new(settings);
        live_game.supply(starter, 0);
        Self { step: self.step, ..live_game }
    }

    /// Returns the report of the games that are over.
    pub fn report(&self) -> Report {
        let told = |game: &Game| {
            let moves = Some(game.moves.clone()).filter(|moves| !moves.is_empty());
            // Without a turn there is no list to show the count.
            let ended =
                game.ended.map(|ended| if ended == Ending::Time && moves.is_none() { Ending::Level } else { ended })?;
            Some(GameReport { starter: Some(game.starter), moves, ..GameReport::new(ended) })
        };
        let [game, rematch] = [0, 1].map(|nth| self.games.get(nth).and_then(told));
        Report { winner: self.resigned.map(|side| !side), game, rematch, toss: self.toss, no_show: false }
    }

    pub fn ruling(&self) -> Option<Ruling> {
        judge(&self.report(), &self.settings).ok()
    }

    pub fn need(&self) -> Option<Need> {
        match self.ruling() {
            _ if self.games.is_empty() => Some(Need::Starter(Leg::Game)),
            Some(Ruling::NeedsRematch) if self.games.len() == 1 => Some(Need::Starter(Leg::Rematch)),
            Some(Ruling::NeedsToss) => Some(Need::Toss),
            _ => None,
        }
    }

    /// Gives the lot that it needs. A rematch starts at once.
    pub fn supply(&mut self, side: Side, now: Millis) {
        match self.need() {
            Some(Need::Toss) => self.toss = Some(side),
            Some(Need::Starter(leg)) => {
                let minutes = if leg == Leg::Game { self.settings.game_minutes } else { self.settings.rematch_minutes };
                self.games.push(Game {
                    starter: self.settings.starter(Some(side)).unwrap_or(side),
                    moves: String::new(),
                    begun: Vec::new(),
                    match_left: minutes.millis(),
                    turn_left: self.settings.turn_minutes.millis(),
                    ended: None,
                });
                self.since = (leg == Leg::Rematch).then_some(now);
            }
            None => return,
        }
        self.step += 1;
    }

    pub fn leg(&self) -> Leg {
        if self.games.len() > 1 { Leg::Rematch } else { Leg::Game }
    }

    pub fn starter(&self) -> Side {
        self.games.last().map_or(Side::Light, |game| game.starter)
    }

    pub fn mover(&self) -> Side {
        self.starter().as_starter_of(self.replay().1.to_move())
    }

    pub fn is_playing(&self) -> bool {
        self.games.last().is_some_and(|game| game.ended.is_none())
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    /// Whether the clocks have yet to be started.
    pub fn is_fresh(&self) -> bool {
        !self.is_running()
            && matches!(&self.games[..], [game] if game.moves.is_empty() && game.match_left == self.settings.game_minutes.millis())
    }

    /// Replays the latest game's turns.
    pub fn replay(&self) -> (Vec<Turn>, Position) {
        let rules = self.settings.rules(self.leg());
        let mut turns = Vec::new();
        let replayed = replay_each(rules, self.games.last().map_or("", |game| &game.moves), |turn, _| turns.push(turn));
        (turns, replayed.map_or_else(|error| error.position, |game| game.position))
    }

    pub fn begun(&self) -> Vec<Point> {
        self.games.last().into_iter().flat_map(|game| &game.begun).filter_map(|name| Point::named(name)).collect()
    }

    /// Returns what is left of the game's time and of the turn's.
    pub fn clocks(&self, now: Millis) -> [Millis; 2] {
        let passed = self.since.map_or(0, |since| now.saturating_sub(since));
        self.games
            .last()
            .map_or([0; 2], |game| [game.match_left, game.turn_left].map(|left| left.saturating_sub(passed)))
    }

    /// Returns when a clock next runs out.
    pub fn due(&self) -> Option<Millis> {
        self.games.last().zip(self.since).map(|(game, since)| since + game.match_left.min(game.turn_left))
    }

    /// Passes each turn, and ends the game, whose time has run out by `now`.
    pub fn advance(&mut self, now: Millis) {
        while let Some(due) = self.due().filter(|&due| due <= now) {
            self.read_clocks(due);
            if self.clocks(due)[0] == 0 {
                self.end(Ending::Time);
            } else {
                self.play(Turn::Pass);
            }
            self.step += 1;
        }
    }

    /// Carries out a command, and ignores one that does not fit. The game must have been advanced to `now`.
    pub fn obey(&mut self, command: Command, now: Millis) {
        let (mut turns, position) = self.replay();
        let mut begun = self.begun();
        match command {
            Command::Start if self.is_playing() && !self.is_running() => self.since = Some(now),
            Command::Pause if self.is_running() => self.stop(now),
            Command::Touch(point) if self.is_running() && position.next_points(&begun).contains(point) => {
                self.read_clocks(now);
                begun.push(point);
                match position.turn_through(&begun) {
                    Some(turn) => self.play(turn),
                    None => self.change(|game| game.begun.push(point.to_string())),
                }
            }
            Command::Resign(side) if self.is_playing() => {
                self.stop(now);
                self.resigned = Some(side);
                self.end(Ending::Resignation);
            }
            Command::TakeBack if self.can_take_back() => {
                self.stop(now);
                if self.resigned.take().is_none() && begun.is_empty() {
                    turns.pop();
                }
                self.set_turns(&turns);
            }
            _ => return,
        }
        self.step += 1;
    }

    /// Stops the clocks as they were last read, so that nobody is charged for the time since.
    pub fn halt(&mut self) {
        self.since = None;
        self.step += 1;
    }

    /// Whether the last step can be taken back. What the clock or a lot has settled stays.
    pub fn can_take_back(&self) -> bool {
        let has_something = |game: &Game| !game.moves.is_empty() || !game.begun.is_empty() || self.resigned.is_some();
        self.toss.is_none() && self.games.last().is_some_and(|game| game.match_left > 0 && has_something(game))
    }

    fn play(&mut self, turn: Turn) {
        let (mut turns, mut position) = self.replay();
        turns.push(turn);
        self.set_turns(&turns);
        if position.play(turn).is_ok() && position.outcome().is_some() {
            self.end(Ending::Board);
        }
    }

    fn set_turns(&mut self, turns: &[Turn]) {
        let turn_left = self.settings.turn_minutes.millis();
        self.change(|game| *game = Game { moves: numbered(turns), begun: Vec::new(), turn_left, ended: None, ..*game });
    }

    fn end(&mut self, ended: Ending) {
        self.since = None;
        self.change(|game| (game.begun, game.ended) = (Vec::new(), Some(ended)));
    }

    fn stop(&mut self, now: Millis) {
        self.read_clocks(now);
        self.since = None;
    }

    fn read_clocks(&mut self, now: Millis) {
        let [match_left, turn_left] = self.clocks(now);
        self.change(|game| (game.match_left, game.turn_left) = (match_left, turn_left));
        self.since = self.since.and(Some(now));
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        if let Some(game) = self.games.last_mut() {
            change(game);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::samples::ALL_PLACED;
    use crate::referee::{Decision, Reason};

    const MINUTE: Millis = 60_000;

    fn started() -> LiveGame {
        let mut live_game = LiveGame::new(Settings::default());
        live_game.supply(Side::Dark, 0);
        live_game.obey(Command::Start, 0);
        live_game
    }

    fn touch(live_game: &mut LiveGame, points: &str, now: Millis) {
        live_game.advance(now);
        for name in points.split([' ', '-', 'x', '\n']) {
            live_game.obey(Command::Touch(Point::named(name).unwrap()), now);
        }
    }

    fn turns(live_game: &LiveGame) -> String {
        live_game.replay().0.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_turn_passes_after_its_three_minutes_also_with_a_mill_half_made() {
        let mut live_game = started();
        touch(&mut live_game, "c3 g1 c4 g4 c5", MINUTE);
        live_game.advance(4 * MINUTE - 1);
        assert_eq!((turns(&live_game).as_str(), live_game.begun().len()), ("c3 g1 c4 g4", 1));
        live_game.advance(7 * MINUTE + 5);
        assert_eq!((turns(&live_game).as_str(), live_game.begun().len()), ("c3 g1 c4 g4 pass pass", 0));
        assert_eq!(live_game.clocks(7 * MINUTE + 5), [13 * MINUTE - 5, 3 * MINUTE - 5]);
    }

    #[test]
    fn a_touched_stone_must_move() {
        let mut live_game = started();
        touch(&mut live_game, ALL_PLACED, 0);
        touch(&mut live_game, "a1 g4", 0);
        assert_eq!(live_game.begun(), [Point::named("a1").unwrap()]);
        live_game.obey(Command::TakeBack, 0);
        assert_eq!((live_game.begun().len(), live_game.replay().0.len(), live_game.is_running()), (0, 18, false));
    }

    #[test]
    fn a_pause_is_charged_to_nobody_and_takes_no_turns() {
        let mut live_game = started();
        live_game.obey(Command::Pause, MINUTE);
        touch(&mut live_game, "a1", 60 * MINUTE);
        live_game.obey(Command::Start, 60 * MINUTE);
        assert_eq!((turns(&live_game).as_str(), live_game.clocks(61 * MINUTE)), ("", [18 * MINUTE, MINUTE]));
    }

    #[test]
    fn the_count_at_time_decides_and_is_verified() {
        let mut live_game = started();
        touch(&mut live_game, "a1 d1 a4", 0);
        live_game.advance(25 * MINUTE);
        let won = Decision { winner: Some(Side::Dark), reason: Reason::StoneCount, verified: true };
        assert_eq!(
            (live_game.ruling(), live_game.due(), live_game.can_take_back()),
            (Some(Ruling::Decided(won)), None, false)
        );
    }

    #[test]
    fn a_rematch_ends_at_the_first_capture_which_can_be_taken_back() {
        let mut live_game = started();
        live_game.advance(20 * MINUTE);
        assert_eq!(live_game.need(), Some(Need::Starter(Leg::Rematch)));
        live_game.supply(Side::Light, 20 * MINUTE);
        touch(&mut live_game, "c3 g1 c4 g4 c5 g1", 21 * MINUTE);
        let won = Decision { winner: Some(Side::Light), reason: Reason::FirstCapture, verified: true };
        assert_eq!(live_game.ruling(), Some(Ruling::Decided(won)));
        live_game.obey(Command::TakeBack, 22 * MINUTE);
        assert_eq!(
            (live_game.ruling(), live_game.need(), live_game.clocks(0)[0]),
            (Some(Ruling::NeedsRematch), None, 9 * MINUTE)
        );
    }
}
