//! The hall's clock. All categories start on it together, and each counts down its own times.

use askama::Template;
use chrono::Utc;

use crate::app::{EventView, TournamentView};
use crate::referee::{Millis, Settings};
use crate::text::{Language, t};
use crate::tournament::EventId;
use crate::web::pages::shared::words;
use crate::web::paths;

/// A countdown for more categories than this is that of "the others", where it can be.
const MOST_NAMED: usize = 2;

/// The clock, with a countdown for each length of game, and buttons for an arbiter.
#[derive(Template)]
#[template(path = "hall/parts/round_clock.html")]
pub struct RoundClockFace {
    l: Language,
    event: EventId,
    can_work: bool,
    is_running: bool,
    elapsed: Millis,
    /// Categories that are not shown play by this clock too.
    is_shared: bool,
    countdowns: Vec<Countdown>,
}

/// The lengths of a game and of its rematch.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Times {
    game: Millis,
    rematch: Millis,
}

impl Times {
    fn new(settings: Settings) -> Self {
        let rematch = if settings.draws { 0 } else { settings.rematch_minutes.millis() };
        Self { game: settings.game_minutes.millis(), rematch }
    }

    fn left_after(self, elapsed: Millis) -> Self {
        Self {
            game: self.game.saturating_sub(elapsed),
            rematch: self.rematch.saturating_sub(elapsed.saturating_sub(self.game)),
        }
    }
}

struct Countdown {
    /// Whose time it is, where the event's categories differ.
    owners: Option<String>,
    full: Times,
    left: Times,
}

impl Countdown {
    /// Returns 0 during the game, 1 during the rematch, and 2 after it.
    fn phase(&self) -> usize {
        [self.left.game, self.left.rematch].iter().take_while(|&&left| left == 0).count()
    }

    fn face(&self) -> String {
        words::clock(if self.left.game > 0 { self.left.game } else { self.left.rematch })
    }
}

impl RoundClockFace {
    /// Sets up the clock for the categories that are `shown`.
    pub fn new(l: Language, event: &EventView, shown: &[TournamentView]) -> Self {
        let elapsed = event.clock.elapsed(Utc::now());
        let mut groups = by_times(shown);
        if groups.is_empty() {
            groups.push((Times::new(Settings::default()), Vec::new()));
        }
        groups.sort_by_key(|(_, names)| names.len());
        let times_differ = groups.len() > 1 || by_times(&event.categories).len() > 1;
        let countdown = |(index, (full, names)): (usize, &(Times, Vec<&str>))| {
            let are_the_others = index > 0 && index == groups.len() - 1 && names.len() > MOST_NAMED;
            let owners = if are_the_others { t!(l, "clock-others") } else { names.join(", ") };
            Countdown { owners: times_differ.then_some(owners), full: *full, left: full.left_after(elapsed) }
        };
        Self {
            l,
            event: event.id,
            can_work: event.access.is_official(),
            is_running: event.clock.is_running(),
            elapsed,
            is_shared: in_play(&event.categories).len() > in_play(shown).len(),
            countdowns: groups.iter().enumerate().map(countdown).collect(),
        }
    }

    /// Returns the phase of the countdown that has furthest to go.
    fn phase(&self) -> usize {
        self.countdowns.iter().map(Countdown::phase).min().unwrap_or_default()
    }
}

/// Returns the categories that are being played, or before any draw those that are going to be.
fn in_play(categories: &[TournamentView]) -> Vec<&TournamentView> {
    let unfinished = categories.iter().filter(|category| !category.is_finished());
    let (drawn, undrawn): (Vec<_>, Vec<_>) = unfinished.partition(|category| category.schedule.is_drawn());
    if drawn.is_empty() { undrawn } else { drawn }
}

/// Groups the names of the categories in play by their times.
fn by_times(categories: &[TournamentView]) -> Vec<(Times, Vec<&str>)> {
    let mut groups: Vec<(Times, Vec<&str>)> = Vec::new();
    for category in in_play(categories) {
        let setup = &category.tournament.setup;
        let times = Times::new(setup.settings);
        match groups.iter_mut().find(|(own, _)| *own == times) {
            Some((_, names)) => names.push(&setup.name),
            None => groups.push((times, vec![&setup.name])),
        }
    }
    groups
}
