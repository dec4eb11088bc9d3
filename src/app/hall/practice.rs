//! Boards for practice. Anyone may open one, so they are few, and are kept in memory only.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::app::{App, Error, Result, Topic};
use crate::referee::{Command, LiveGame, Millis, Settings, Side};

/// Beyond so many practice boards, a new one replaces the one that was used longest ago.
const MOST_BOARDS: usize = 200;

#[derive(Default)]
pub(in crate::app) struct PracticeBoards(Mutex<VecDeque<(i64, LiveGame)>>);

impl PracticeBoards {
    fn lock(&self) -> MutexGuard<'_, VecDeque<(i64, LiveGame)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Returns its id, which cannot be guessed.
pub fn open(app: &App, settings: Settings) -> i64 {
    let id = rand::random_range(1..i64::MAX);
    let mut live_game = LiveGame::new(settings);
    draw_lots(&mut live_game, app.uptime.now());
    let mut boards = app.practice.lock();
    boards.truncate(MOST_BOARDS - 1);
    boards.push_front((id, live_game));
    id
}

/// Loads a practice board, with the current time.
pub fn load(app: &App, id: i64) -> Result<(LiveGame, Millis)> {
    let found = app.practice.lock().iter().find(|(own, _)| *own == id).map(|(_, live_game)| live_game.clone());
    Ok((found.ok_or(Error::NotFound)?, app.uptime.now()))
}

pub fn command(app: &App, id: i64, step: u32, command: Command) -> Result<()> {
    let mut boards = app.practice.lock();
    let now = app.uptime.now();
    let place = boards.iter().position(|(own, _)| *own == id);
    let (_, mut live_game) = place.and_then(|place| boards.remove(place)).ok_or(Error::NotFound)?;
    live_game.advance(now);
    if live_game.step == step {
        live_game.obey(command, now);
    }
    draw_lots(&mut live_game, now);
    boards.push_front((id, live_game));
    app.revisions.announce(Topic::Practice(id));
    Ok(())
}

pub(in crate::app) fn advance(app: &App, now: Millis) {
    for (id, live_game) in
        app.practice.lock().iter_mut().filter(|(_, live_game)| live_game.due().is_some_and(|due| due <= now))
    {
        live_game.advance(now);
        draw_lots(live_game, now);
        app.revisions.announce(Topic::Practice(*id));
    }
}

fn draw_lots(live_game: &mut LiveGame, now: Millis) {
    while live_game.need().is_some() {
        live_game.supply(if rand::random() { Side::Light } else { Side::Dark }, now);
    }
}
