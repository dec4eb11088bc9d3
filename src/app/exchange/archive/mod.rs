//! An event as one view: to carry to another laptop, and to bring back after a deletion.

mod file;

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::app::admin::backups;
use crate::app::core::blocking::run_blocking;
use crate::app::core::change::Change;
use crate::app::{App, Error, EventView, Organiser, Result, Topic, TournamentView};
pub use crate::store::archives::{DAYS_KEPT, Deleted};
use crate::store::backups::Cause;
use crate::store::incidents::{self, Incident};
use crate::store::matches::{self, lots, reports};
use crate::store::players::{self, merges};
use crate::store::{Db, HistoryEvent, archives, entries, events, seasons, tournaments};
use crate::tournament::{
    EntryId, EventId, MatchId, Pairing, PlayerDetails, PlayerId, PlayerRecord, Setup, Slot, TournamentId,
};
pub use file::{Archive, ArchiveError};
use file::{Category, Entry, Played};

type Renumbering<Id> = HashMap<Id, Id>;

/// Returns an event's name and its event file.
pub async fn export(app: &App, by: &Organiser, id: EventId) -> Result<(String, Vec<u8>)> {
    let mut db = app.store.read().await?;
    let view = app.cache.event(&mut db, (*by).into(), id).await?;
    let archive = pack(&mut db, &view, None).await?;
    Ok((view.name().to_owned(), serde_json::to_vec(&archive).map_err(Error::internal)?))
}

/// Makes a new event of the file. A player whose details are all those of a registered one is taken for them.
pub async fn import(app: &App, by: &Organiser, bytes: Vec<u8>) -> Result<EventId> {
    let archive = run_blocking(move || Archive::read(&bytes)).await?.map_err(Error::Archive)?;
    backups::back_up(app, Cause::Import).await?;
    let mut change = app.change(by).await?;
    // Its results would count twice in the ratings.
    if events::headings(&mut change)
        .await?
        .iter()
        .any(|own| (own.name.as_str(), own.date) == (archive.name(), archive.event.date))
    {
        return Err(Error::Archive(ArchiveError::Twice));
    }
    let event = change.unpack(archive, None, Renumbering::new(), HistoryEvent::EventImported).await?;
    change.commit().await?;
    Ok(event)
}

pub async fn deleted(app: &App, _: &Organiser) -> Result<Vec<Deleted>> {
    Ok(archives::deleted(&mut *app.store.read().await?).await?)
}

/// Restores a deleted event or category. A category goes back into its event, if that is still there.
pub async fn bring_back(app: &App, by: &Organiser, deleted: i64) -> Result<EventId> {
    let mut change = app.change(by).await?;
    let (text, event) = archives::take(&mut change, deleted).await?.ok_or(Error::NotFound)?;
    let archive: Archive = serde_json::from_str(&text).map_err(Error::internal)?;
    let (ids, mut known): (Vec<PlayerId>, _) =
        (archive.players.iter().map(|player| player.id).collect(), Renumbering::new());
    for PlayerRecord { id, .. } in players::among(&mut change, &ids).await? {
        // One tournament cannot have two records that have since been merged.
        known.insert(id, merges::kept_for(&mut change, id).await?.filter(|kept| !ids.contains(kept)).unwrap_or(id));
    }
    let within = events::among(&mut change, event.as_slice()).await?.pop().map(|row| row.id);
    let counted_in = archive.seasons.clone();
    let event = change.unpack(archive, within, known, HistoryEvent::BroughtBack).await?;
    for (id, mut season) in seasons::all(&mut change).await?.into_iter().filter(|(id, _)| counted_in.contains(id)) {
        season.events.push(event);
        seasons::save(&mut change, Some(id), &season).await?;
    }
    change.commit().await?;
    Ok(event)
}

pub async fn forget_deleted(app: &App, by: &Organiser, deleted: i64) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    archives::take(&mut change, deleted).await?;
    players::purge_unlisted(&mut change).await?;
    change.announce(Topic::All);
    change.commit().await
}

/// Packs the whole event, or `only` one of its categories.
async fn pack(db: &mut Db, view: &EventView, only: Option<TournamentId>) -> Result<Archive> {
    let mut archive = Archive::new(view.details.clone(), view.tables, view.visibility);
    let mut players = BTreeMap::new();
    for state in view.categories.iter().filter(|state| only.is_none_or(|id| id == state.tournament.id)) {
        players.extend(state.entrants().iter().map(|entrant| (entrant.player.id, entrant.player.clone())));
        archive.categories.push(pack_category(db, state).await?);
    }
    let listed: HashSet<PlayerId> = players::listed(db).await?.into_iter().map(|player| player.id).collect();
    archive.unlisted = players.keys().copied().filter(|player| !listed.contains(player)).collect();
    archive.players = players.into_values().collect();
    Ok(archive)
}

async fn pack_category(db: &mut Db, state: &TournamentView) -> Result<Category> {
    let id = state.tournament.id;
    let Setup { name, format, finals, settings, .. } = state.tournament.setup.clone();
    let mut results = reports::all_in_force(db, id).await?;
    let mut entries = state.entrants().iter().map(Entry::of).collect::<Vec<_>>();
    entries.sort_by_key(|entry| entry.id);
    let matches = state.schedule.matches().iter().map(|each| Played {
        id: each.id,
        pairing: each.pairing,
        result: results.remove(&each.id),
    });
    Ok(Category {
        name,
        format,
        finals,
        settings,
        entries,
        matches: matches.collect(),
        lots: archives::lots(db, id).await?,
        incidents: incidents::of(db, id).await?,
        history: archives::history(db, id).await?,
    })
}

impl Change {
    /// Keeps a copy of the event, or of `only` one of its categories. Call it before deleting them.
    pub(in crate::app) async fn keep_deleted(&mut self, view: &EventView, only: Option<TournamentId>) -> Result<()> {
        let seasons = seasons::all(self)
            .await?
            .into_iter()
            .filter(|(_, season)| season.events.contains(&view.id))
            .map(|(id, _)| id)
            .collect();
        let mut archive = pack(self, view, only).await?;
        archive.seasons = seasons;
        let name = only.and(archive.categories.first()).map_or(view.name(), |category| &category.name).to_owned();
        Ok(archives::keep(self, &name, view.id, &serde_json::to_string(&archive).map_err(Error::internal)?).await?)
    }

    async fn unpack(
        &mut self,
        archive: Archive,
        within: Option<EventId>,
        known: Renumbering<PlayerId>,
        history_event: HistoryEvent,
    ) -> Result<EventId> {
        let event = if let Some(event) = within {
            event
        } else {
            let event = events::insert(self, &archive.event).await?;
            events::set_tables(self, event, archive.tables).await?;
            events::set_visibility(self, event, archive.visibility).await?;
            event
        };
        let (players, unlisted) = self.unpack_players(&archive, known).await?;
        for category in &archive.categories {
            let id = tournaments::insert(self, event, &archive.setup(category)).await?;
            self.unpack_category(id, category, &players).await?;
            self.seat(id, &[]).await?;
            self.log(id, history_event.clone()).await?;
        }
        players::unlist(self, &unlisted).await?;
        self.announce(Topic::All);
        Ok(event)
    }

    /// Returns each player's id here, and those of the new ones who do not belong on the register.
    async fn unpack_players(
        &mut self,
        archive: &Archive,
        mut known: Renumbering<PlayerId>,
    ) -> Result<(Renumbering<PlayerId>, Vec<PlayerId>)> {
        let (taken, mut register): (HashSet<PlayerId>, HashMap<PlayerDetails, Vec<PlayerId>>) =
            (known.values().copied().collect(), HashMap::new());
        for player in players::listed(self).await?.into_iter().rev().filter(|player| !taken.contains(&player.id)) {
            register.entry(player.details).or_default().push(player.id);
        }
        let mut new = Vec::new();
        for player in &archive.players {
            if known.contains_key(&player.id) {
                continue;
            }
            match register.get_mut(&player.details).and_then(Vec::pop) {
                Some(same) => known.extend([(player.id, same)]),
                None => new.push(player),
            }
        }
        let ids = players::insert(self, &new.iter().map(|player| player.details.clone()).collect::<Vec<_>>()).await?;
        known.extend(new.iter().map(|player| player.id).zip(ids));
        let unlisted =
            new.iter().filter(|player| archive.unlisted.contains(&player.id)).map(|player| known[&player.id]).collect();
        Ok((known, unlisted))
    }

    async fn unpack_category(
        &mut self,
        id: TournamentId,
        category: &Category,
        players: &Renumbering<PlayerId>,
    ) -> Result<()> {
        let mut entries: Renumbering<EntryId> = HashMap::new();
        for entry in &category.entries {
            entries.insert(entry.id, entries::insert_whole(self, id, &entry.entrant(players)).await?);
        }
        let slot = |slot| if let Slot::Entry(entry) = slot { Slot::Entry(entries[&entry]) } else { slot };
        let pairings: Vec<Pairing> = category
            .matches
            .iter()
            .map(|each| Pairing { slots: each.pairing.slots.map(slot), ..each.pairing })
            .collect();
        matches::save(self, id, &pairings).await?;
        let schedule = matches::schedule(self, id).await?;
        let matches: Renumbering<MatchId> = category
            .matches
            .iter()
            .filter_map(|each| Some((each.id, schedule.numbered(each.pairing.number)?.id)))
            .collect();

        let results: Vec<_> =
            category.matches.iter().filter_map(|each| Some((matches[&each.id], Some(each.result.as_ref()?)))).collect();
        let filed = reports::insert(self, &results).await?;
        matches::set_reports(
            self,
            &results.iter().zip(filed).map(|(&(id, _), report)| (id, Some(report))).collect::<Vec<_>>(),
        )
        .await?;
        for past in &category.lots {
            if let Some((&subject, pair)) =
                matches.get(&past.match_id).zip(past.players.map(|entry| entries.get(&entry).copied()).both())
            {
                lots::set(self, subject, pair, past.lot).await?;
            }
        }
        for note in &category.incidents {
            incidents::insert(
                self,
                &Incident {
                    match_id: matches[&note.match_id],
                    about: note.about.map(|entry| entries[&entry]),
                    ..note.clone()
                },
            )
            .await?;
        }
        // No row has the id 0, so whoever or whatever is not in the file reads as deleted.
        let mut history = category.history.clone();
        for past in &mut history {
            past.history_event.renumber(
                &mut |player| *player = players.get(player).copied().unwrap_or(PlayerId(0)),
                &mut |subject| *subject = matches.get(subject).copied().unwrap_or(MatchId(0)),
            );
        }
        Ok(archives::insert_history(self, id, &history).await?)
    }
}
