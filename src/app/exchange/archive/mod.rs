//! An event as one file, to carry to another laptop.

mod delegations;
mod file;
mod unpack;

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::app::admin::{backups, letterhead};
use crate::app::core::blocking::run_blocking;
use crate::app::{App, Error, EventView, Organiser, Result, Topic, TournamentView};
use crate::store::backups::Cause;
use crate::store::events;
use crate::store::events::letterheads::{self, Letterhead};
use crate::store::matches::objections;
use crate::store::matches::reports;
use crate::store::{Db, HistoryEvent, archives, club, incidents, players};
use crate::tournament::{EventId, PlayerId, Setup};
pub use file::{Archive, ArchiveError, LARGEST_EVENT_FILE};
use file::{Category, Entry, Played};
pub(in crate::app) use unpack::finish_upgrade;

/// Returns an event's name and its event file.
pub async fn export(app: &App, by: &Organiser, id: EventId) -> Result<(String, Vec<u8>)> {
    let mut db = app.store.read().await?;
    let view = app.cache.event(&mut db, (*by).into(), id).await?;
    let archive = pack(&mut db, &view).await?;
    Ok((view.name().to_owned(), serde_json::to_vec(&archive).map_err(Error::internal)?))
}

/// Makes a new event of the file.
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
    if archives::has_twin(&mut change, &archive.lots_with_results(), &[]).await? {
        return Err(Error::Archive(ArchiveError::Twin));
    }
    let event = events::insert(&mut change, &archive.event).await?;
    change.unpack_event(event, &archive).await?;
    if let Some(packed) = &archive.letterhead {
        let letterhead = packed.read().and_then(|own| letterhead::tidied(&own).ok());
        letterheads::set(&mut change, Some(event), &letterhead.ok_or(Error::Archive(ArchiveError::Damaged))?).await?;
    }
    for id in change.unpack_categories(event, &archive, HashMap::new()).await? {
        change.seat(id, &[]).await?;
        let state = change.state(id).await?;
        if let Some(day) = state.season_day() {
            change.add_to_seasons(&state.tournament, day).await?;
        }
        change.log(id, HistoryEvent::EventImported).await?;
    }
    change.announce(Topic::All);
    change.commit().await?;
    Ok(event)
}

async fn pack(db: &mut Db, view: &EventView) -> Result<Archive> {
    let mut archive = Archive::new(view.details.clone(), view.tables, view.visibility);
    archive.queued = view.is_queued();
    let letterhead = letterheads::get(db, Some(view.id)).await?;
    archive.letterhead = (letterhead != Letterhead::default()).then(|| letterhead.into());
    for state in &view.categories {
        archive.categories.push(pack_category(db, state).await?);
    }
    let entrants = || view.categories.iter().flat_map(|state| state.entrants());
    let delegations = events::delegations::of(db, view.id).await?;
    let nominated = delegations.iter().flat_map(|delegation| &delegation.nominees).map(|nominee| nominee.player.id);
    let ids: BTreeSet<PlayerId> = entrants().map(|entrant| entrant.player.id).chain(nominated).collect();
    archive.delegations = delegations.into_iter().map(Into::into).collect();
    archive.arrangements = view.arrangements.clone();
    let listed: HashSet<PlayerId> = players::listed(db).await?.into_iter().map(|player| player.id).collect();
    archive.unlisted = ids.iter().copied().filter(|player| !listed.contains(player)).collect();
    archive.erased = entrants().filter(|entrant| entrant.is_erased).map(|entrant| entrant.player.id).collect();
    archive.players = players::among(db, &ids.into_iter().collect::<Vec<PlayerId>>()).await?;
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
        timing: each.timing,
        result: results.remove(&each.id),
    });
    let club = if let Some(own) = state.tournament.club { club::get(db, own).await? } else { None };
    Ok(Category {
        id: Some(id),
        objections: objections::of(db, &[id]).await?.into_iter().map(|(_, objection)| objection).collect(),
        name,
        format,
        finals,
        settings,
        closing: state.tournament.closing,
        club: club.map(|club| club.name),
        friendly: state.tournament.friendly,
        entries,
        matches: matches.collect(),
        lots: archives::lots(db, id).await?,
        incidents: incidents::of(db, id).await?,
        history: archives::history(db, id).await?,
    })
}
