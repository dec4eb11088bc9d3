//! Boards for practice, for two or against the computer. Anyone may open one, so they are few, and are kept in memory
//! only.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rand::SeedableRng;

use super::admission;
use crate::app::{App, Error, Result, Topic, Viewer};
use crate::engine::{Dice, Level, Played};
use crate::game::{Position, Turn};
use crate::referee::{Command, LiveGame, Millis, Settings, Side};
use crate::tournament::{EntryId, EventId};

/// The side that the computer plays.
pub const COMPUTER: Side = Side::Dark;
/// Beyond so many practice boards, a new one replaces the one that was used longest ago.
const MOST_BOARDS: usize = 200;

#[derive(Clone)]
pub struct Board {
    pub live_game: LiveGame,
    /// A board for two has none.
    pub opponent: Option<Level>,
    /// The event and the entry of a pupil who is filling in time.
    pub pupil: Option<(EventId, EntryId)>,
    /// The hint for this turn, with the position that it is for.
    hint: Option<(Position, Turn)>,
}

impl Board {
    pub fn is_the_computers_turn(&self) -> bool {
        self.opponent.is_some() && self.live_game.is_playing() && self.live_game.mover() == COMPUTER
    }

    /// Whether the child has done anything that can be taken back.
    pub fn can_take_back(&self) -> bool {
        let live_game = &self.live_game;
        let has_only_its_opening = self.opponent.is_some()
            && live_game.starter() == COMPUTER
            && live_game.replay().0.len() + live_game.begun().len() == 1;
        live_game.can_take_back() && !has_only_its_opening
    }

    /// Returns the hint for as long as the child follows it.
    pub fn hint(&self) -> Option<Turn> {
        let (position, turn) = self.hint?;
        let is_followed =
            self.live_game.begun().into_iter().zip(turn.points()).all(|(touched, hinted)| touched == hinted);
        (position == self.live_game.replay().1 && is_followed).then_some(turn)
    }

    fn obey(&mut self, command: Command, now: Millis) {
        match command {
            Command::Touch(_) if self.is_the_computers_turn() => {}
            // The computer's reply goes back with the turn that it answered, and the game goes on at once.
            Command::TakeBack if self.opponent.is_some() => {
                self.live_game.obey(Command::TakeBack, now);
                if self.is_the_computers_turn() {
                    self.live_game.obey(Command::TakeBack, now);
                }
                self.live_game.obey(Command::Start, now);
            }
            _ => self.live_game.obey(command, now),
        }
    }

    /// Runs the clocks on, and draws any lot that the game then needs.
    fn advance(&mut self, now: Millis) {
        self.live_game.advance(now);
        while self.live_game.need().is_some() {
            self.live_game.supply(if rand::random() { Side::Light } else { Side::Dark }, now);
        }
    }
}

#[derive(Default)]
pub(super) struct Boards(Mutex<VecDeque<(i64, Board)>>);

impl Boards {
    fn lock(&self) -> MutexGuard<'_, VecDeque<(i64, Board)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Returns its id, which cannot be guessed.
pub async fn open(
    app: &App,
    viewer: Viewer,
    settings: Settings,
    opponent: Option<Level>,
    pupil: Option<(EventId, EntryId)>,
) -> Result<i64> {
    let id = rand::random_range(1..i64::MAX);
    let now = app.uptime.now();
    let mut board = Board { live_game: LiveGame::new(settings), opponent, pupil, hint: None };
    board.advance(now);
    if opponent.is_some() {
        admission::require(app, viewer).await?;
        board.obey(Command::Start, now);
    }
    let mut boards = app.practice.boards.lock();
    boards.truncate(MOST_BOARDS - 1);
    boards.push_front((id, board));
    Ok(id)
}

/// Loads a practice board, with the current time.
pub async fn load(app: &App, viewer: Viewer, id: i64) -> Result<(Board, Millis)> {
    let found = app.practice.boards.lock().iter().find(|(own, _)| *own == id).map(|(_, board)| board.clone());
    let board = found.ok_or(Error::PracticeBoardGone)?;
    if board.opponent.is_some() {
        admission::require(app, viewer).await?;
    }
    Ok((board, app.uptime.now()))
}

pub fn command(app: &App, id: i64, step: u32, command: Command) -> Result<()> {
    change(app, id, step, |board, now| board.obey(command, now))
}

/// Has the computer play its turn, if the game is at that `step` and waits for it.
pub async fn reply(app: &App, viewer: Viewer, id: i64, step: u32) -> Result<()> {
    let (board, _) = load(app, viewer, id).await?;
    let level = board.opponent.filter(|_| board.is_the_computers_turn());
    let Some(turn) = think(app, &board, step, level).await? else { return Ok(()) };
    change(app, id, step, |board, now| {
        board.hint = None;
        turn.points().for_each(|point| board.live_game.obey(Command::Touch(point), now));
    })
}

/// Finds a good turn for whoever plays against the computer.
pub async fn give_a_hint(app: &App, viewer: Viewer, id: i64, step: u32) -> Result<()> {
    let (board, _) = load(app, viewer, id).await?;
    let level = board.opponent.and(Some(Level::Master)).filter(|_| !board.is_the_computers_turn());
    let Some(turn) = think(app, &board, step, level).await? else { return Ok(()) };
    change(app, id, step, |board, _| board.hint = Some((board.live_game.replay().1, turn)))
}

/// Returns the turn that this level would play, provided that the game is running and still at that `step`.
async fn think(app: &App, board: &Board, step: u32, level: Option<Level>) -> Result<Option<Turn>> {
    let live_game = &board.live_game;
    let Some(level) = level.filter(|_| live_game.step == step && live_game.is_running()) else { return Ok(None) };
    let played = Played { rules: live_game.settings.rules(live_game.leg()), turns: live_game.replay().0 };
    let mut dice = Dice::seed_from_u64(rand::random());
    app.practice.searches.run(move |must_stop| level.turn(&played.positions(), &mut dice, must_stop)).await
}

/// Changes a board, unless its game has gone past that `step`.
fn change(app: &App, id: i64, step: u32, change: impl FnOnce(&mut Board, Millis)) -> Result<()> {
    let mut boards = app.practice.boards.lock();
    let now = app.uptime.now();
    let place = boards.iter().position(|(own, _)| *own == id);
    let (_, mut board) = place.and_then(|place| boards.remove(place)).ok_or(Error::PracticeBoardGone)?;
    board.advance(now);
    if board.live_game.step == step {
        change(&mut board, now);
    }
    board.advance(now);
    boards.push_front((id, board));
    app.revisions.announce(Topic::Practice(id));
    Ok(())
}

pub(in crate::app) fn advance(app: &App, now: Millis) {
    let mut boards = app.practice.boards.lock();
    for (id, board) in boards.iter_mut().filter(|(_, board)| board.live_game.due().is_some_and(|due| due <= now)) {
        board.advance(now);
        app.revisions.announce(Topic::Practice(*id));
    }
}
