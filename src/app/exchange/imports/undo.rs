//! Taking an import back, and bringing its results back again. What has been changed by hand since then stays.

use std::collections::HashMap;

use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::{Action, App, Consent, Error, Operation, Organiser, RepairEffect, Result, Topic, TournamentView};
use crate::store::backups::Cause;
use crate::store::imports::{self, Import, ImportId, ImportKind, Trace};
use crate::store::matches::reports;
use crate::store::matches::set_aside::{self, Of};
use crate::store::players::{self, schools};
use crate::store::{HistoryEvent, entries};
use crate::tournament::{PlayerId, PlayerRecord, TournamentId};

pub async fn undo(app: &App, by: &Organiser, id: ImportId, consent: &Consent) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    let import = imports::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    if import.undone {
        return Ok(());
    }
    match import.kind {
        ImportKind::Players => change.undo_players(&import).await?,
        ImportKind::Results => change.undo_results(&import, consent).await?,
    }
    imports::mark_undone(&mut change, id).await?;
    change.log(import.tournament, HistoryEvent::ImportUndone(import.kind)).await?;
    change.announce(Topic::All);
    change.commit().await
}

/// Brings back the results of an import that was undone, at the matches that are as that left them.
pub async fn redo(app: &App, by: &Organiser, id: ImportId, consent: &Consent) -> Result<()> {
    let mut change = app.change(by).await?;
    let import = imports::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    let tournament = import.tournament.filter(|_| import.kind == ImportKind::Results).ok_or(Error::NotFound)?;
    let before = change.state(tournament).await?;
    let mut voided = Vec::new();
    let mut is_any_redone = false;
    for each in set_aside::list(&mut change, Of::Import(id)).await? {
        let is_as_left = reports::in_force(&mut change, each.match_id).await?.map(|filing| filing.id) == each.successor;
        match change.load_held(each.match_id, None).await {
            Ok(loaded) if is_as_left && loaded.entries == each.players => {
                voided.extend(change.act(loaded, Action::Redo(Some(each.report))).await?.voided);
                is_any_redone = true;
            }
            Ok(_) | Err(Error::NotPlayable) => {}
            Err(error) => return Err(error),
        }
    }
    if !is_any_redone {
        return Err(Error::NothingToRedo);
    }
    let after = change.tidy_up(tournament).await?;
    if !voided.is_empty() {
        consent.check(RepairEffect::new(Operation::ImportRedo, before, after, voided))?;
    }
    imports::mark_redone(&mut change, id).await?;
    change.log(tournament, HistoryEvent::ImportRedone).await?;
    change.commit().await
}

impl Change {
    async fn undo_players(&mut self, import: &Import) -> Result<()> {
        if imports::is_drawn_on(self, import.id).await? {
            return Err(Error::ImportInUse);
        }
        let traces = imports::traces(self, import.id).await?;
        let those = |did: fn(&Trace) -> bool| {
            traces.iter().filter(|trace| did(trace)).map(|trace| trace.player).collect::<Vec<PlayerId>>()
        };
        let created = those(|trace| trace.created);
        let entered = those(|trace| trace.entered);
        let updated = those(|trace| trace.update.is_some());
        let now: HashMap<_, _> =
            players::among(self, &updated).await?.into_iter().map(|player| (player.id, player.details)).collect();
        let schools = schools::all(self).await?;
        let restore = |trace: Trace| {
            let [before, after] = trace.update?;
            (now.get(&trace.player) == Some(&schools.respell(after)))
                .then_some(PlayerRecord { id: trace.player, details: before })
        };
        self.update_players(&traces.into_iter().filter_map(restore).collect::<Vec<_>>()).await?;
        entries::delete_undrawn(self, &entered, import.tournament).await?;
        entries::delete_undrawn(self, &created, None).await?;
        Ok(players::unlist(self, &created).await?)
    }

    /// Undoes each of its results that is still in force. That is shown first, as a repair is, where later play rests
    /// on them or they have moves.
    async fn undo_results(&mut self, import: &Import, consent: &Consent) -> Result<()> {
        let id = import.tournament.ok_or(Error::NotFound)?;
        let before = self.state(id).await?;
        let mut lost = Vec::new();
        let mut is_built_upon = false;
        let mut loses_moves = false;
        for subject in imports::reported_matches(self, import.id).await? {
            let loaded = self.load_held(subject, None).await?;
            is_built_upon |= !loaded.subject.pairing.part.is_in_bracket() && before.is_built_upon(&loaded.subject);
            let saved = self.act(loaded, Action::Undo).await?;
            is_built_upon |= !saved.voided.is_empty();
            loses_moves |= saved.lost_moves;
            lost.extend(saved.voided.into_iter().chain([subject]));
        }
        let after = self.tidy_up(id).await?;
        if is_built_upon || loses_moves {
            consent
                .check(RepairEffect { loses_moves, ..RepairEffect::new(Operation::ImportUndo, before, after, lost) })?;
        }
        Ok(())
    }

    /// Files the forfeits and finds the tables that many changed results call for, and returns the outcome.
    async fn tidy_up(&mut self, id: TournamentId) -> Result<TournamentView> {
        self.forfeit_the_absent(id).await?;
        self.seat(id, &[]).await?;
        self.state(id).await
    }
}
