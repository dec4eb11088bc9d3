use askama::Template;
use chrono::Utc;

use crate::app::EventView;
use crate::referee::{Millis, Settings};
use crate::text::{Language, t};
use crate::tournament::EventId;
use crate::web::pages::shared::words;
use crate::web::paths;

/// The hall's clock: the game's time, and then the rematch's. It has buttons for an arbiter.
#[derive(Template)]
#[template(path = "hall/parts/round_clock.html")]
pub struct RoundClockFace {
    l: Language,
    event: EventId,
    can_work: bool,
    is_running: bool,
    is_untouched: bool,
    game_left: Millis,
    rematch_left: Millis,
}

impl RoundClockFace {
    /// Sets up the clock with the times of the first category that is still being played.
    pub fn new(l: Language, of: &EventView) -> Self {
        let playing = of.categories.iter().find(|category| !category.is_finished());
        let settings = playing.map_or_else(Settings::default, |category| category.tournament.setup.settings);
        let game = settings.game_minutes.millis();
        let rematch = if settings.draws { 0 } else { settings.rematch_minutes.millis() };
        let elapsed = of.clock.elapsed(Utc::now());
        Self {
            l,
            event: of.id,
            can_work: of.access.is_official(),
            is_running: of.clock.is_running(),
            is_untouched: elapsed == 0 && !of.clock.is_running(),
            game_left: game.saturating_sub(elapsed),
            rematch_left: rematch.saturating_sub(elapsed.saturating_sub(game)),
        }
    }

    fn phase(&self) -> usize {
        [self.game_left, self.rematch_left, 1].iter().position(|&left| left > 0).unwrap_or_default()
    }

    fn face(&self) -> String {
        words::clock(if self.game_left > 0 { self.game_left } else { self.rematch_left })
    }
}
