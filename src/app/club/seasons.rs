//! Seasons, each of which adds up the events chosen for it.

use crate::app::admin::backups;
use crate::app::core::summaries::LOADED_AT_ONCE;
use crate::app::{App, Error, EventView, Field, Organiser, Result};
use crate::store::backups::Cause;
pub use crate::store::seasons::Season;
use crate::store::{HistoryEvent, seasons, tournaments};
use crate::tournament::ranking::totals::{self, Total};
use crate::tournament::{EventId, PlayerRecord, SeasonId};

/// The most results that can count is more than a school year has days.
const MOST_RESULTS: usize = 365;

pub struct SeasonView {
    pub season: Season,
    /// The earliest first.
    pub events: Vec<EventView>,
}

impl SeasonView {
    /// Works out a season's table, in which a tournament counts once it is finished.
    pub fn table(&self) -> Vec<Total<(&PlayerRecord, EventId)>> {
        let finished = self.events.iter().flat_map(|event| &event.categories).filter(|state| state.is_finished());
        let results = finished.flat_map(|state| {
            state
                .worths(self.season.measure)
                .into_iter()
                .map(|(player, worth)| (player.id, (player, state.tournament.event_id), worth))
        });
        totals::totals(results, self.season.best.map(|best| best as usize))
    }
}

pub async fn list(app: &App, _: &Organiser) -> Result<Vec<(SeasonId, Season)>> {
    Ok(seasons::all(&mut *app.store.read().await?).await?)
}

/// Loads a season's events a few at a time, and leaves the cache as it is.
pub async fn load(app: &App, by: &Organiser, id: SeasonId) -> Result<SeasonView> {
    let season = seasons::get(&mut *app.store.read().await?, id).await?.ok_or(Error::NotFound)?;
    let mut events = Vec::new();
    for some in season.events.chunks(LOADED_AT_ONCE) {
        let mut db = app.store.read().await?;
        let held = tournaments::of_events(&mut db, some).await?;
        events.extend(app.cache.copy_of(&held).events(&mut db, (*by).into(), some).await?);
    }
    events.sort_by_key(|event| (event.details.date, event.id));
    Ok(SeasonView { season, events })
}

/// Saves the season with this `id`, or creates one if there is no `id`.
pub async fn save(app: &App, by: &Organiser, id: Option<SeasonId>, typed: &Season) -> Result<SeasonId> {
    let season = Season { name: Field::SeasonName.required(&typed.name)?, ..typed.clone() };
    Field::BestResults.check_range(season.best.map(|best| best as usize), 1, MOST_RESULTS)?;
    let mut change = app.change(by).await?;
    if let Some(id) = id {
        seasons::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    }
    let id = seasons::save(&mut change, id, &season).await?;
    change.log(None, HistoryEvent::SeasonSaved { name: season.name }).await?;
    change.commit().await?;
    Ok(id)
}

pub async fn delete(app: &App, by: &Organiser, id: SeasonId) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    let season = seasons::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    seasons::delete(&mut change, id).await?;
    change.log(None, HistoryEvent::SeasonDeleted { name: season.name }).await?;
    change.commit().await
}
