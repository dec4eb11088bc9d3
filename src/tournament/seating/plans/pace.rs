//! How long children's games take, and what follows from that for a whole lesson.
//!
//! The lengths are assumptions, and not measurements. A test holds the sums below to a simulation that draws each
//! game's length from them.

use std::ops::RangeInclusive;

use crate::referee::Settings;
use crate::tournament::formats::Format;

/// Without a clock, a game takes any of these numbers of seconds, each as likely as another.
pub const GAME: RangeInclusive<usize> = 5 * 60..=25 * 60;
/// The same holds for a rematch, which ends at the first capture.
pub const REMATCH: RangeInclusive<usize> = 60..=6 * 60;
/// Of the games that reach their time, one in so many has an equal count.
pub const ONE_LEVEL_IN: usize = 4;
/// These seconds pass at a table between two matches, for the result and for finding seats.
pub const CHANGEOVER: usize = 60;
/// These seconds pass while a round is paired from the results.
pub const PAIRING: usize = 2 * 60;

/// The seconds that a match holds its table for, under some clocks.
#[derive(Clone, Copy)]
pub struct Pace {
    mean: usize,
    /// Only by a rare chance does a match take longer.
    slow: usize,
    /// No match is called later than this before the end.
    reserved: usize,
}

/// A number of games for each player, in hundredths.
#[derive(Clone, Copy)]
pub struct Games(usize);

impl Games {
    pub fn whole(self) -> usize {
        self.0 / 100
    }

    pub fn rounded(self) -> usize {
        (self.0 + 50) / 100
    }
}

impl Pace {
    pub fn of(settings: Settings) -> Self {
        let game = 60 * usize::from(settings.game_minutes.get());
        let rematch = 60 * usize::from(settings.longest_match()) - game;
        let timed_out = GAME.filter(|&length| length >= game).count();
        let rematches = mean_within(REMATCH, rematch) * timed_out / GAME.count() / ONE_LEVEL_IN;
        Self {
            mean: mean_within(GAME, game) + rematches + CHANGEOVER,
            slow: game.min(*GAME.end()) + mean_within(REMATCH, rematch) + CHANGEOVER,
            reserved: game + rematch,
        }
    }

    /// Estimates the games of each player where whoever is free plays next.
    pub fn games_each(self, players: usize, tables: usize, minutes: u32) -> Games {
        let Some(calling) = (60 * minutes as usize).checked_sub(self.reserved + 1) else { return Games(0) };
        // With nobody waiting, two who have just met stay idle until another table finishes.
        let is_short_of_opponents = players > 2 && players == 2 * tables;
        let busy = 100 * tables - if is_short_of_opponents { 50 } else { 0 };
        // Each table has its first match, and the last of those after it is called half a match early on average.
        let later = (busy * calling / self.mean).saturating_sub(50 * tables);
        Games(2 * (100 * tables + later) / players)
    }

    /// Estimates the minutes within which rounds of these sizes are over nine times in ten, in steps of five.
    pub fn minutes_for(self, format: Format, sittings: &[usize], tables: usize) -> u32 {
        let one_after_another = |matches: usize| matches.saturating_sub(1) / tables * self.mean;
        let seconds = if format.pairs_round_by_round() {
            let round = |&matches: &usize| one_after_another(matches) + self.slow + PAIRING;
            sittings.iter().map(round).sum::<usize>() - PAIRING
        } else {
            // The next round begins on the tables that this one has done with.
            let round = |&matches: &usize| (matches * self.mean / tables).max(usize::midpoint(self.mean, self.slow));
            sittings.iter().map(round).sum::<usize>() + self.mean / 2
        };
        u32::try_from(seconds.div_ceil(60).next_multiple_of(5)).unwrap_or(u32::MAX)
    }
}

/// Returns the mean of these lengths, where none may go beyond the `clock`.
fn mean_within(lengths: RangeInclusive<usize>, clock: usize) -> usize {
    lengths.clone().map(|length| length.min(clock)).sum::<usize>() / lengths.count()
}
