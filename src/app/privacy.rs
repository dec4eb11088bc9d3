//! All that is stored about one pupil: handing it out, and erasing it.

use serde_json::{Value, json};

use super::archive::Archive;
use super::change::Change;
use super::{App, Error, Organiser, Result};
use crate::store::{Deed, archives, entries, erasure, incidents, merges, players};
use crate::tournament::{EntryId, MatchId, Player, PlayerDetails, PlayerId, Schedule};

impl App {
    /// Opponents are left out, since their names are not this pupil's data.
    pub async fn personal_data(&self, by: &Organiser, id: PlayerId) -> Result<Value> {
        let (player, club, mut tournaments) = (self.player(by, id).await?, self.club(by).await?, Vec::new());
        let career = club.career(id);
        for (overview, row) in &career.tournaments {
            let meetings =
                career.meetings.iter().filter(|meeting| meeting.overview.tournament.id == overview.tournament.id);
            let matches = meetings.map(|meeting| {
                let (round, reason) = (meeting.subject.pairing.round, meeting.subject.decision().map(|decision| decision.reason));
                json!({"round": round, "score": meeting.score, "reason": reason, "rating": meeting.rated.map(|(_, after)| after)})
            });
            let matches: Vec<Value> = matches.collect();
            let notes = self.incidents(overview).await?.into_iter().filter(|note| note.about == Some(row.entry));
            let (setup, entrant) = (&overview.tournament.setup, overview.entrant(row.entry));
            tournaments.push(json!({
                "event": setup.event,
                "tournament": setup.name,
                "checked_in": entrant.checked_in,
                "attendance": entrant.attendance,
                "rank": (!row.unranked).then_some(row.rank),
                "points": row.points,
                "matches": matches,
                "notes": notes.map(|note| json!({"at": note.at, "kind": note.kind, "remark": note.remark})).collect::<Vec<_>>(),
            }));
        }
        Ok(json!({"player": player, "merged_records": self.merged_into(by, id).await?, "tournaments": tournaments}))
    }

    /// The pupil's places and results stay, under the `placeholder`, so that everyone else's standings do.
    /// No backup is taken first, since it would keep what is to go.
    pub async fn erase_player(&self, by: &Organiser, id: PlayerId, placeholder: &str) -> Result<()> {
        let mut change = self.change(by).await?;
        players::get(&mut change, id).await?.ok_or(Error::NotFound)?;
        let mut records = vec![id];
        while let Some(id) = records.pop() {
            records.extend(merges::dropped_for(&mut change, id).await?);
            change.erase(Player { id, details: PlayerDetails::named(placeholder) }).await?;
        }
        players::unlist(&mut change, &[id]).await?;
        change.log(None, Deed::PlayerErased).await?;
        change.commit().await?;
        Ok(self.store.flush_log().await?)
    }
}

impl Change {
    async fn erase(&mut self, blank: Player) -> Result<()> {
        entries::delete_undrawn(self, &[blank.id], None).await?;
        for id in merges::tournaments_of(self, blank.id).await? {
            let overview = self.overview(id).await?;
            let entry = overview.entrant_of(blank.id)?.id;
            for note in incidents::of(self, id).await? {
                if note.about == Some(entry) || is_in(&overview.schedule, note.match_id, entry) {
                    incidents::delete(self, note.match_id, note.id).await?;
                }
            }
            // A voided report no longer says whose it was, so all of the tournament's lose their remarks.
            for (report_id, report, settings) in erasure::typed_reports(self, id).await? {
                erasure::rewrite_report(self, report_id, &report.without_remarks(&settings)).await?;
            }
        }
        for (id, text) in archives::naming(self, blank.id).await? {
            let mut archive: Archive = serde_json::from_str(&text).map_err(Error::internal)?;
            erase_in(&mut archive, &blank);
            archives::rewrite(self, id, &serde_json::to_string(&archive).map_err(Error::internal)?).await?;
        }
        erasure::forget_traces(self, blank.id).await?;
        Ok(players::update(self, &[blank]).await?)
    }
}

fn is_in(schedule: &Schedule, id: MatchId, entry: EntryId) -> bool {
    schedule.get(id).is_some_and(|each| each.side_of(entry).is_some())
}

fn erase_in(archive: &mut Archive, blank: &Player) {
    archive.players.retain(|player| player.id != blank.id);
    archive.players.push(blank.clone());
    archive.unlisted.push(blank.id);
    for category in &mut archive.categories {
        let Some(entry) = category.entries.iter().find(|entry| entry.player == blank.id).map(|entry| entry.id) else {
            continue;
        };
        let schedule = category.schedule();
        category.incidents.retain(|note| note.about != Some(entry) && !is_in(&schedule, note.match_id, entry));
        for result in category.matches.iter_mut().filter_map(|each| each.result.as_mut()) {
            result.report = result.report.without_remarks(&result.settings);
        }
    }
}
