//! Taking an import back. What has been changed by hand since then stays as it is.

use std::collections::HashMap;

use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::{Action, App, Error, Organiser, Result, Topic};
use crate::store::backups::Cause;
use crate::store::imports::{self, Import, ImportId, ImportKind, Trace};
use crate::store::{HistoryEvent, entries, players};
use crate::tournament::{PlayerId, PlayerRecord};

pub async fn undo(app: &App, by: &Organiser, id: ImportId) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    let import = imports::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    if import.undone {
        return Ok(());
    }
    match import.kind {
        ImportKind::Players => change.undo_players(&import).await?,
        ImportKind::Results => change.undo_results(&import).await?,
    }
    imports::mark_undone(&mut change, id).await?;
    change.log(import.tournament, HistoryEvent::ImportUndone(import.kind)).await?;
    change.announce(Topic::All);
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
        let restore = |trace: Trace| {
            let [before, after] = trace.update?;
            (now.get(&trace.player) == Some(&after)).then_some(PlayerRecord { id: trace.player, details: before })
        };
        players::update(self, &traces.into_iter().filter_map(restore).collect::<Vec<_>>()).await?;
        entries::delete_undrawn(self, &entered, import.tournament).await?;
        entries::delete_undrawn(self, &created, None).await?;
        Ok(players::unlist(self, &created).await?)
    }

    async fn undo_results(&mut self, import: &Import) -> Result<()> {
        for id in imports::reported_matches(self, import.id).await? {
            let loaded = self.load_match(id, None).await?;
            if !self.act(loaded, Action::Undo).await?.voided.is_empty() {
                return Err(Error::ImportInUse);
            }
        }
        self.seat(import.tournament.ok_or(Error::NotFound)?, &[]).await
    }
}
