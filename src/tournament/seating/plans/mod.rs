//! Ways to spend a lesson with so many players, boards and minutes.

mod pace;
#[cfg(test)]
mod tests;

use std::iter;

use super::TableDemand;
use crate::referee::{Minutes, Settings};
use crate::tournament::formats::Format;
use crate::tournament::formats::arena::Arena;
use crate::tournament::formats::swiss::Swiss;
use crate::tournament::state::Setup;
use pace::Pace;

/// A game's clock is shortened to one of these where the time needs it.
const SHORTER_GAMES: [u8; 6] = [15, 12, 10, 8, 6, 5];
/// The clocks are shortened until everyone gets so many games in an arena.
const GAMES_WANTED: usize = 4;
/// Fewer rounds than this rank nobody.
const FEWEST_ROUNDS: u32 = 3;
/// In a smaller field, a knockout is over too soon to be worth offering.
const SMALLEST_KNOCKOUT: usize = 6;

/// What a teacher has.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub players: usize,
    pub boards: Option<u32>,
    pub minutes: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub setup: Setup,
    pub promise: Promise,
    /// It is over within so many minutes, unless it goes on until it is ended.
    pub minutes: Option<u32>,
}

/// What a plan means for the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    /// Whoever is free plays, and everyone gets about so many games if there is an end time.
    FreePlay { games: Option<usize> },
    /// Everyone plays in each of so many rounds, but for a bye.
    Rounds { games: usize },
    /// About so many are out after their first game.
    Knockout { play_once: usize },
}

impl Lesson {
    /// Counts the boards that are lacking for everyone to play at once.
    pub fn boards_lacking(self) -> usize {
        self.players / 2 - self.tables()
    }

    /// Returns the plans that fit, the best first. They keep the rules of the `wanted` set-up, and its clocks as far as
    /// the time allows.
    pub fn plans(self, wanted: &Setup) -> Vec<Plan> {
        if self.players < 2 || self.boards == Some(0) || self.boards.or(self.minutes).is_none() {
            return Vec::new();
        }
        let (free_play, rounds) = (self.free_play(wanted), self.rounds(wanted));
        // Rounds rank more fairly, but make everyone wait for the slowest table, and for the boards.
        let are_rounds_best =
            self.boards_lacking() == 0 && rounds.as_ref().is_some_and(|plan| plan.setup.settings == wanted.settings);
        let [first, second] = if are_rounds_best { [rounds, free_play] } else { [free_play, rounds] };
        [first, second, self.knockout(wanted)].into_iter().flatten().collect()
    }

    fn tables(self) -> usize {
        self.boards.map_or(self.players / 2, |boards| (boards as usize).min(self.players / 2))
    }

    fn free_play(self, wanted: &Setup) -> Option<Plan> {
        let format = Format::Arena(Arena { minutes: self.minutes });
        format.check(self.players).ok()?;
        let mut shortest = None;
        for settings in clocks(wanted.settings) {
            let games = self.minutes.map(|minutes| Pace::of(settings).games_each(self.players, self.tables(), minutes));
            let setup = Setup { format, finals: None, settings, ..wanted.clone() };
            let promise = Promise::FreePlay { games: games.map(pace::Games::rounded) };
            let plan = Plan { setup, promise, minutes: self.minutes };
            match games {
                Some(games) if games.whole() < GAMES_WANTED => shortest = (games.whole() > 0).then_some(plan),
                _ => return Some(plan),
            }
        }
        shortest
    }

    fn rounds(self, wanted: &Setup) -> Option<Plan> {
        let suggested = Format::suggested(self.players);
        let formats: Vec<(Format, usize)> = match suggested.planned_rounds(self.players) {
            Some(most) => {
                let swiss = |rounds| (Format::Swiss(Swiss::default()).with_rounds(Some(rounds)), rounds as usize);
                (FEWEST_ROUNDS..=most).rev().map(swiss).collect()
            }
            None if self.players > FEWEST_ROUNDS as usize => vec![(suggested, self.players - 1)],
            None => Vec::new(),
        };
        clocks(wanted.settings).find_map(|settings| {
            formats.iter().find_map(|&(format, games)| {
                self.fitted(Setup { format, finals: None, settings, ..wanted.clone() }, Promise::Rounds { games })
            })
        })
    }

    fn knockout(self, wanted: &Setup) -> Option<Plan> {
        let promise = Promise::Knockout { play_once: self.players / 2 };
        let plan = |settings| {
            self.fitted(Setup { format: Format::default(), finals: None, settings, ..wanted.clone() }, promise)
        };
        clocks(Settings { draws: false, ..wanted.settings })
            .find_map(plan)
            .filter(|_| self.players >= SMALLEST_KNOCKOUT)
    }

    /// Makes a plan of a set-up with rounds, if that is over in time.
    fn fitted(self, setup: Setup, promise: Promise) -> Option<Plan> {
        setup.format.check(self.players).ok()?;
        let sittings = TableDemand::of(&setup, self.players).sittings;
        let minutes = Pace::of(setup.settings).minutes_for(setup.format, &sittings, self.tables());
        self.minutes.is_none_or(|most| minutes <= most).then_some(Plan { setup, promise, minutes: Some(minutes) })
    }
}

/// Lists these settings, and then the same with ever shorter clocks. A rematch gets half of a game's time at most,
/// and a turn a quarter.
fn clocks(wanted: Settings) -> impl Iterator<Item = Settings> {
    let shorter = SHORTER_GAMES.into_iter().filter(move |&game| game < wanted.game_minutes.get());
    iter::once(wanted).chain(shorter.filter_map(move |game| {
        let within = |clock: Minutes, most: u8| Minutes::try_from(clock.get().min(most)).ok();
        Some(Settings {
            game_minutes: within(wanted.game_minutes, game)?,
            rematch_minutes: within(wanted.rematch_minutes, game.div_ceil(2))?,
            turn_minutes: within(wanted.turn_minutes, game / 4)?,
            ..wanted
        })
    }))
}
