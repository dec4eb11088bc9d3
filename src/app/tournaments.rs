//! Creating, changing, listing and deleting tournaments.

use std::collections::HashMap;
use std::ops::Range;

use super::change::Change;
use super::{App, Error, Organiser, Result, Roll, fields};
use crate::store::{Deed, entries, matches, tournaments};
use crate::tournament::{EventId, Format, Progress, Seeding, Setup, Tournament, TournamentId};

pub struct NewTournament {
    pub setup: Setup,
    /// An event to join, in place of the one in `setup`.
    pub event: Option<EventId>,
    pub roll: Roll,
    /// How to seed, if it is to be drawn at once.
    pub draw: Option<Seeding>,
}

/// A tournament as a list shows it.
pub struct Summary {
    pub tournament: Tournament,
    pub players: usize,
    pub progress: Progress,
    pub last_round: u32,
}

impl Summary {
    pub fn is_finished(&self) -> bool {
        self.progress.is_complete() && self.tournament.setup.format.swiss_rounds(self.players) <= Some(self.last_round)
    }
}

impl App {
    /// These places in the list of all tournaments, the latest first, and the length of that list.
    pub async fn tournaments(&self, places: Range<usize>) -> Result<(Vec<Summary>, usize)> {
        let mut db = self.store.read().await?;
        let all = tournaments::ids(&mut db).await?;
        let ids: Vec<TournamentId> = all.iter().copied().skip(places.start).take(places.len()).collect();
        let tallies: HashMap<_, _> =
            tournaments::tallies(&mut db, &ids).await?.into_iter().map(|tally| (tally.id, tally)).collect();
        let summary = |tournament: Tournament| {
            let tally = tallies.get(&tournament.id)?;
            Some(Summary { tournament, players: tally.players, progress: tally.progress, last_round: tally.last_round })
        };
        Ok((tournaments::among(&mut db, &ids).await?.into_iter().filter_map(summary).collect(), all.len()))
    }

    /// Saves the tournament, its players and its draw, or none of them.
    pub async fn create_tournament(&self, by: &Organiser, new: &NewTournament) -> Result<TournamentId> {
        let mut change = self.change(by).await?;
        let id = change.create_tournament(new).await?;
        change.commit().await?;
        Ok(id)
    }

    /// New settings apply to matches without a report. The format can change until the first result.
    pub async fn edit_tournament(&self, by: &Organiser, id: TournamentId, typed: &Setup) -> Result<()> {
        let mut after = fields::setup(typed)?;
        let mut change = self.change(by).await?;
        if let Format::Swiss(options) = &mut after.format
            && matches::schedule(&mut change, id).await?.is_drawn()
        {
            options.rounds = Some(options.rounds_for(entries::of(&mut change, id).await?.len()));
        }
        let Tournament { event_id, setup: before, .. } =
            tournaments::get(&mut change, id).await?.ok_or(Error::NotFound)?;
        if (&before.name, &before.event) != (&after.name, &after.event) {
            change.log(id, Deed::TournamentDescribed).await?;
        }
        if before.format != after.format {
            change.recast(id, before.format, after.format).await?;
            change.log(id, Deed::FormatChanged(after.format)).await?;
        }
        if before.settings != after.settings {
            change.log(id, Deed::SettingsChanged { before: before.settings, after: after.settings }).await?;
        }
        tournaments::update(&mut change, &Tournament { id, event_id, setup: after }).await?;
        change.commit().await
    }

    pub async fn delete_tournament(&self, by: &Organiser, id: TournamentId) -> Result<()> {
        let mut change = self.change(by).await?;
        let tournament = tournaments::get(&mut change, id).await?.ok_or(Error::NotFound)?;
        tournaments::delete(&mut change, &tournament).await?;
        change.log(None, Deed::TournamentDeleted { name: tournament.setup.name }).await?;
        change.commit().await
    }
}

impl Change {
    pub(super) async fn create_tournament(&mut self, new: &NewTournament) -> Result<TournamentId> {
        let setup = fields::setup(&new.setup)?;
        let event = match new.event {
            Some(event) if tournaments::event_exists(self, event).await? => event,
            Some(event) => return Err(Error::UnknownEvent(event)),
            None => tournaments::insert_event(self, &setup.event).await?,
        };
        let id = tournaments::insert(self, event, &setup).await?;
        self.log(id, Deed::TournamentCreated).await?;
        self.enter(id, &new.roll).await?;
        if let Some(seeding) = new.draw {
            self.draw(id, seeding, &HashMap::new()).await?;
        }
        Ok(id)
    }
}
