//! Boards for practice. Anyone may open one, so they are few, and are kept in memory only.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{App, Error, Result, Topic};
use crate::referee::{Command, Millis, Settings, Side, Sitting};

/// Another one pushes out the one that was used longest ago.
const MOST_BOARDS: usize = 200;

#[derive(Default)]
pub(super) struct Boards(Mutex<VecDeque<(i64, Sitting)>>);

impl Boards {
    fn lock(&self) -> MutexGuard<'_, VecDeque<(i64, Sitting)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// Returns its id, which cannot be guessed.
    pub fn open_practice(&self, settings: Settings) -> i64 {
        let (id, mut sitting) = (rand::random_range(1..i64::MAX), Sitting::new(settings));
        draw_lots(&mut sitting, self.uptime.now());
        let mut boards = self.practice.lock();
        boards.truncate(MOST_BOARDS - 1);
        boards.push_front((id, sitting));
        id
    }

    /// With the time now.
    pub fn practice_board(&self, id: i64) -> Result<(Sitting, Millis)> {
        let found = self.practice.lock().iter().find(|(own, _)| *own == id).map(|(_, sitting)| sitting.clone());
        Ok((found.ok_or(Error::NotFound)?, self.uptime.now()))
    }

    pub fn command_practice(&self, id: i64, step: u32, command: Command) -> Result<()> {
        let (mut boards, now) = (self.practice.lock(), self.uptime.now());
        let place = boards.iter().position(|(own, _)| *own == id);
        let (_, mut sitting) = place.and_then(|place| boards.remove(place)).ok_or(Error::NotFound)?;
        sitting.advance(now);
        if sitting.step == step {
            sitting.obey(command, now);
        }
        draw_lots(&mut sitting, now);
        boards.push_front((id, sitting));
        self.revisions.announce(Topic::Practice(id));
        Ok(())
    }

    pub(super) fn advance_practice(&self, now: Millis) {
        for (id, sitting) in
            self.practice.lock().iter_mut().filter(|(_, sitting)| sitting.due().is_some_and(|due| due <= now))
        {
            sitting.advance(now);
            draw_lots(sitting, now);
            self.revisions.announce(Topic::Practice(*id));
        }
    }
}

fn draw_lots(sitting: &mut Sitting, now: Millis) {
    while sitting.need().is_some() {
        sitting.supply(if rand::random() { Side::Light } else { Side::Dark }, now);
    }
}
