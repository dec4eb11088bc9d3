//! Warnings and incidents that the arbiter notes against a match. They change no result.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::Utc;

use crate::app::{App, Duty, Error, Field, Official, Result};
use crate::referee::Side;
pub use crate::store::incidents::{Incident, Kind};
use crate::store::{HistoryEvent, MatchEvent, incidents};
use crate::tournament::{EntryId, IncidentId, MatchId, Tournament};

pub async fn list(app: &App, duty: Duty, of: &Tournament) -> Result<Vec<Incident>> {
    duty.check(of)?;
    Ok(incidents::of(&mut *app.store.read().await?, of.id).await?)
}

/// Lists the players who have had more than one warning, each with their count, the most first.
pub fn repeated_warnings(incidents: &[Incident]) -> Vec<(EntryId, usize)> {
    let mut counts: BTreeMap<EntryId, usize> = BTreeMap::new();
    for entry in incidents.iter().filter(|each| each.kind == Kind::Warning).filter_map(|each| each.about) {
        *counts.entry(entry).or_default() += 1;
    }
    let mut repeated: Vec<(EntryId, usize)> = counts.into_iter().filter(|&(_, count)| count > 1).collect();
    repeated.sort_by_key(|&(_, count)| Reverse(count));
    repeated
}

pub async fn note(app: &App, by: Official, id: MatchId, kind: Kind, about: Option<Side>, remark: &str) -> Result<()> {
    let remark = if kind == Kind::Other {
        Some(Field::Remark.required(remark)?)
    } else {
        Field::Remark.optional(Some(remark))?
    };
    let mut change = app.official_change(by).await?;
    let loaded = change.load_match(id, None).await?;
    let about = about.map(|side| loaded.entries[side]);
    incidents::insert(&mut change, &Incident { id: IncidentId(0), match_id: id, about, at: Utc::now(), kind, remark })
        .await?;
    change.log(loaded.tournament.id, HistoryEvent::Match(loaded.note, MatchEvent::IncidentNoted(kind))).await?;
    change.commit().await
}

pub async fn strike(app: &App, by: Official, id: MatchId, incident: IncidentId) -> Result<()> {
    let mut change = app.official_change(by).await?;
    let kind = incidents::delete(&mut change, id, incident).await?.ok_or(Error::NotFound)?;
    match change.load_match(id, None).await {
        Ok(loaded) => {
            change
                .log(loaded.tournament.id, HistoryEvent::Match(loaded.note, MatchEvent::IncidentStruck(kind)))
                .await?;
        }
        // The history names a match by its players, and a correction has taken them away.
        Err(Error::NotPlayable) => {}
        Err(error) => return Err(error),
    }
    change.commit().await
}
