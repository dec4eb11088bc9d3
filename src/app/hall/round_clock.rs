//! The clock that a whole hall plays by.

use chrono::Utc;
use serde::Deserialize;

use crate::app::{App, Error, Official, Result, Topic};
use crate::referee::RoundClock;
use crate::store::events;
use crate::tournament::EventId;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClockCommand {
    Start,
    Pause,
    Reset,
    /// Sets the clock back for the next round.
    Restart,
}

pub async fn command(app: &App, by: Official, id: EventId, command: ClockCommand) -> Result<()> {
    let mut change = app.official_change(by).await?;
    change.check_duty(id).await?;
    let clock = match (command, events::get(&mut change, id).await?.ok_or(Error::NotFound)?.clock) {
        (ClockCommand::Reset, _) => RoundClock::default(),
        (ClockCommand::Restart, _) => RoundClock::default().running(true, Utc::now()),
        (command, clock) => clock.running(matches!(command, ClockCommand::Start), Utc::now()),
    };
    events::set_clock(&mut change, id, clock).await?;
    change.announce(Topic::All);
    change.commit().await
}
