//! Warnings and incidents that the arbiter notes against a match. They change no result.

use chrono::Utc;

use crate::app::{App, Duty, Error, Field, Official, Result, TournamentView};
use crate::referee::Side;
pub use crate::store::incidents::{Incident, Kind};
use crate::store::{HistoryEvent, MatchEvent, incidents};
use crate::tournament::{IncidentId, MatchId, Tournament, TournamentId};

pub async fn list(app: &App, duty: Duty, of: &Tournament) -> Result<Vec<Incident>> {
    duty.check(of)?;
    Ok(incidents::of(&mut *app.store.read().await?, of.id).await?)
}

/// Names the players of these categories who have had more than one warning, each with their count, the most first.
pub async fn repeated_warnings(app: &App, duty: Duty, categories: &[TournamentView]) -> Result<Vec<(String, u32)>> {
    categories.iter().try_for_each(|category| duty.check(&category.tournament))?;
    let ids: Vec<TournamentId> = categories.iter().map(|category| category.tournament.id).collect();
    let warned = incidents::repeated_warnings(&mut *app.store.read_once().await?, &ids).await?;
    let entrants = || categories.iter().flat_map(|category| category.entrants());
    let named = |(entry, count)| Some((entrants().find(|entrant| entrant.id == entry)?.label(), count));
    Ok(warned.into_iter().filter_map(named).collect())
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
