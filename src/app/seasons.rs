//! Seasons, each of which adds up the events chosen for it.

use super::{App, Error, EventFile, Field, Organiser, Result};
use crate::store::Deed;
use crate::store::backups::Cause;
use crate::store::seasons::{self, Season};
use crate::tournament::merit::{self, Total};
use crate::tournament::{EventId, Player, SeasonId};

/// More results than a school year has days.
const MOST_RESULTS: usize = 365;

pub struct SeasonFile {
    pub season: Season,
    /// The earliest first.
    pub events: Vec<EventFile>,
}

impl SeasonFile {
    /// A tournament counts once it is finished.
    pub fn table(&self) -> Vec<Total<(&Player, EventId)>> {
        let finished = self.events.iter().flat_map(|event| &event.categories).filter(|overview| overview.is_finished());
        let results = finished.flat_map(|overview| {
            self.season.measure.worth(&overview.standings()).into_iter().map(|(row, worth)| {
                let player = &overview.entrant(row.entry).player;
                (player.id, (player, overview.tournament.event_id), worth)
            })
        });
        merit::totals(results, self.season.best.map(|best| best as usize))
    }
}

impl App {
    pub async fn seasons(&self, _: &Organiser) -> Result<Vec<(SeasonId, Season)>> {
        Ok(seasons::all(&mut *self.store.read().await?).await?)
    }

    pub async fn season(&self, by: &Organiser, id: SeasonId) -> Result<SeasonFile> {
        let mut db = self.store.read().await?;
        let season = seasons::get(&mut db, id).await?.ok_or(Error::NotFound)?;
        let mut events = self.shelf.events(&mut db, (*by).into(), &season.events).await?;
        events.reverse();
        Ok(SeasonFile { season, events })
    }

    /// Without an `id`, it is a new one.
    pub async fn save_season(&self, by: &Organiser, id: Option<SeasonId>, typed: &Season) -> Result<SeasonId> {
        let season = Season { name: Field::SeasonName.required(&typed.name)?, ..typed.clone() };
        Field::BestResults.check_range(season.best.map(|best| best as usize), 1, MOST_RESULTS)?;
        let mut change = self.change(by).await?;
        if let Some(id) = id {
            seasons::get(&mut change, id).await?.ok_or(Error::NotFound)?;
        }
        let id = seasons::save(&mut change, id, &season).await?;
        change.log(None, Deed::SeasonSaved { name: season.name }).await?;
        change.commit().await?;
        Ok(id)
    }

    pub async fn delete_season(&self, by: &Organiser, id: SeasonId) -> Result<()> {
        self.back_up(Cause::Deletion).await?;
        let mut change = self.change(by).await?;
        let season = seasons::get(&mut change, id).await?.ok_or(Error::NotFound)?;
        seasons::delete(&mut change, id).await?;
        change.log(None, Deed::SeasonDeleted { name: season.name }).await?;
        change.commit().await
    }
}
