//! All that is stored about one pupil: handing it out, and erasing it.

use serde_json::{Value, json};

use super::register;
use crate::app::club::careers;
use crate::app::core::change::Change;
use crate::app::exchange::archive::Archive;
use crate::app::{App, Error, Organiser, Result};
use crate::referee::Report;
use crate::store::players::{self, erasure, merges};
use crate::store::{HistoryEvent, archives, entries};
use crate::tournament::{MatchId, PlayerDetails, PlayerId, PlayerRecord};

/// Opponents are left out, since their names are not this pupil's data. Typed text is given as it is.
pub async fn personal_data(app: &App, by: &Organiser, id: PlayerId) -> Result<Value> {
    let player = register::get(app, by, id).await?;
    let club = careers::load(app, by).await?;
    let mut tournaments = Vec::new();
    let career = club.career(id);
    for (state, row) in &career.tournaments {
        let meetings = career.meetings.iter().filter(|meeting| meeting.state.tournament.id == state.tournament.id);
        let matches = meetings.map(|meeting| {
            let round = meeting.subject.pairing.round;
            let reason = meeting.subject.decision().map(|decision| decision.reason);
            json!({"round": round, "score": meeting.score, "reason": reason, "rating": meeting.rated.map(|(_, after)| after)})
        });
        let matches: Vec<Value> = matches.collect();
        let setup = &state.tournament.setup;
        let entrant = state.entrant(row.entry);
        tournaments.push(json!({
            "event": setup.event,
            "tournament": setup.name,
            "checked_in": entrant.checked_in,
            "attendance": entrant.attendance,
            "rank": (!row.unranked).then_some(row.rank),
            "points": row.points,
            "matches": matches,
        }));
    }
    let merged = super::merges::merged_into(app, by, id).await?;
    let mut db = app.store.read().await?;
    let matches = erasure::matches_of(&mut db, id).await?;
    let notes = erasure::remarks(&mut db, &matches).await?.into_iter();
    let notes: Vec<Value> = notes.map(|(at, kind, remark)| json!({"at": at, "kind": kind, "remark": remark})).collect();
    let games: Vec<Report> =
        erasure::typed_reports(&mut db, &matches).await?.into_iter().map(|(_, report, _)| report).collect();
    let deleted =
        archives::all(&mut db).await?.into_iter().filter_map(|(_, text)| serde_json::from_str::<Archive>(&text).ok());
    let deleted: Vec<String> =
        deleted.filter(|each| each.players.iter().any(|own| own.id == id)).map(|each| each.name().to_owned()).collect();
    Ok(json!({
        "player": player,
        "merged_records": merged,
        "tournaments": tournaments,
        "notes": notes,
        "games": games,
        "deleted_events": deleted,
    }))
}

/// Erases a pupil. Their places and results stay, under the `placeholder`, so that everyone else's standings do. No
/// backup is taken first, since it would keep what is to go.
pub async fn erase(app: &App, by: &Organiser, id: PlayerId, placeholder: &str) -> Result<()> {
    let mut change = app.change(by).await?;
    players::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    let mut records = vec![id];
    while let Some(id) = records.pop() {
        records.extend(merges::dropped_for(&mut change, id).await?);
        change.erase(PlayerRecord { id, details: PlayerDetails::named(placeholder) }).await?;
    }
    players::unlist(&mut change, &[id]).await?;
    change.log(None, HistoryEvent::PlayerErased).await?;
    change.commit().await?;
    Ok(app.store.flush_log().await?)
}

impl Change {
    async fn erase(&mut self, blank: PlayerRecord) -> Result<()> {
        entries::delete_undrawn(self, &[blank.id], None).await?;
        let matches = erasure::matches_of(self, blank.id).await?;
        erasure::delete_notes(self, &matches).await?;
        for (id, report, settings) in erasure::typed_reports(self, &matches).await? {
            erasure::rewrite_report(self, id, &report.without_remarks(&settings)).await?;
        }
        for (id, text) in archives::all(self).await? {
            let mut archive: Archive = serde_json::from_str(&text).map_err(Error::internal)?;
            erase_in(&mut archive, &blank);
            archives::rewrite(self, id, &serde_json::to_string(&archive).map_err(Error::internal)?).await?;
        }
        erasure::forget_traces(self, blank.id).await?;
        Ok(players::update(self, &[blank]).await?)
    }
}

fn erase_in(archive: &mut Archive, blank: &PlayerRecord) {
    if let Some(player) = archive.players.iter_mut().find(|player| player.id == blank.id) {
        player.clone_from(blank);
        archive.unlisted.push(blank.id);
    }
    for category in &mut archive.categories {
        let own = category.history.iter().filter(|past| past.history_event.players().contains(&blank.id));
        let own: Vec<MatchId> = own.filter_map(|past| past.history_event.match_id()).collect();
        category.incidents.retain(|note| !own.contains(&note.match_id));
        for result in
            category.matches.iter_mut().filter(|each| own.contains(&each.id)).filter_map(|each| each.result.as_mut())
        {
            result.report = result.report.without_remarks(&result.settings);
        }
    }
}
