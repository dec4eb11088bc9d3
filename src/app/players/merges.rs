//! Merging two records of one pupil.

use crate::app::{App, Error, Organiser, Result, Topic};
use crate::store::players::{self, club_merges, merges, schools};
use crate::store::{Db, HistoryEvent, RepairNote, entries, matches, tournaments};
use crate::tournament::{Match, PlayerDetails, PlayerId, PlayerRecord, Tournament, TournamentId};

/// What a merge does: the `kept` record takes over the other's tournaments, and the details that it lacks.
pub struct Merge {
    pub kept: PlayerRecord,
    pub dropped: PlayerRecord,
    pub moved: Vec<Tournament>,
    /// Both records are on these ladders, and were never in one round. Their two places become one.
    ladders: Vec<TournamentId>,
}

impl Merge {
    pub fn details(&self) -> PlayerDetails {
        self.kept.details.completed_from(&self.dropped.details)
    }
}

/// Finds the record that this one was merged into.
pub async fn successor(app: &App, _: &Organiser, of: PlayerId) -> Result<Option<PlayerId>> {
    Ok(merges::kept_for(&mut *app.store.read().await?, of).await?)
}

pub async fn preview(app: &App, _: &Organiser, dropped: PlayerId, kept: PlayerId) -> Result<Merge> {
    plan(&mut *app.store.read().await?, dropped, kept).await
}

pub async fn merge(app: &App, by: &Organiser, dropped: PlayerId, kept: PlayerId) -> Result<()> {
    let mut change = app.change(by).await?;
    let merge = plan(&mut change, dropped, kept).await?;
    change.settle_events_of(&[dropped]).await?;
    merges::merge(&mut change, dropped, &merge.kept).await?;
    club_merges::take_over(&mut change, dropped, kept, &merge.ladders).await?;
    change.update_players(&[PlayerRecord { id: kept, details: merge.details() }]).await?;
    change.log(None, HistoryEvent::Repaired(RepairNote::Merge { dropped, kept })).await?;
    // The two records may be at two tables of one hall.
    for tournament in merge.moved.iter().filter(|tournament| tournament.hall.is_queued) {
        change.announce(Topic::Tournament(tournament.id));
    }
    change.commit().await
}

/// Lists the records that were merged into this one.
pub async fn merged_into(app: &App, _: &Organiser, kept: PlayerId) -> Result<Vec<PlayerRecord>> {
    let mut db = app.store.read().await?;
    let dropped = merges::dropped_for(&mut db, kept).await?;
    Ok(players::among(&mut db, &dropped).await?)
}

pub async fn undo(app: &App, by: &Organiser, dropped: PlayerId) -> Result<()> {
    let mut change = app.change(by).await?;
    let kept = merges::kept_for(&mut change, dropped).await?.ok_or(Error::NotFound)?;
    if merges::kept_for(&mut change, kept).await?.is_some() {
        return Err(Error::RepairInUse);
    }
    change.settle_events_of(&[kept]).await?;
    club_merges::give_back(&mut change, dropped, kept).await?;
    let was = merges::undo(&mut change, dropped).await?;
    let was = schools::all(&mut change).await?.respell(was);
    // Details that have been edited since then stay.
    let now = unmerged(&mut change, kept).await?.details;
    let merged = was.completed_from(&unmerged(&mut change, dropped).await?.details);
    if now == merged {
        change.update_players(&[PlayerRecord { id: kept, details: was }]).await?;
    } else if now.has_refused_consent() && !merged.has_refused_consent() {
        // The refusal may have been meant for either.
        players::set_consent(&mut change, &[dropped], Some(false)).await?;
    }
    change.log(None, HistoryEvent::RepairUndone(RepairNote::Merge { dropped, kept })).await?;
    change.commit().await
}

async fn plan(db: &mut Db, dropped: PlayerId, kept: PlayerId) -> Result<Merge> {
    if dropped == kept {
        return Err(Error::UnknownPlayer(dropped));
    }
    let kept = unmerged(db, kept).await?;
    let dropped = unmerged(db, dropped).await?;
    let own = merges::tournaments_of(db, kept.id).await?;
    let moved = merges::tournaments_of(db, dropped.id).await?;
    let moved = tournaments::among(db, &moved).await?;
    let mut ladders = Vec::new();
    for shared in moved.iter().filter(|tournament| own.contains(&tournament.id)) {
        if !shared.setup.format.plays_by_evenings() {
            return Err(Error::BothEntered(shared.setup.name.clone()));
        }
        if let Some(round) = shared_round(db, shared.id, [kept.id, dropped.id]).await? {
            return Err(Error::BothInRound(shared.setup.name.clone(), round));
        }
        ladders.push(shared.id);
    }
    Ok(Merge { kept, dropped, moved, ladders })
}

async fn shared_round(db: &mut Db, id: TournamentId, players: [PlayerId; 2]) -> Result<Option<u32>> {
    let mut both = entries::of(db, id).await?;
    both.retain(|entrant| players.contains(&entrant.player.id));
    let is_in = |round: &[Match], entry| round.iter().any(|each| each.side_of(entry).is_some());
    let schedule = matches::schedule(db, id).await?;
    let shared = schedule.rounds().find(|(_, round)| both.iter().all(|entrant| is_in(round, entrant.id)));
    Ok(shared.map(|(number, _)| number))
}

async fn unmerged(db: &mut Db, id: PlayerId) -> Result<PlayerRecord> {
    let is_merged = merges::kept_for(db, id).await?.is_some();
    players::get(db, id).await?.filter(|_| !is_merged).ok_or(Error::UnknownPlayer(id))
}
