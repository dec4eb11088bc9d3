//! Entering players in a tournament, and taking them out until they are paired.

use std::collections::HashSet;

use crate::app::core::change::Change;
use crate::app::{App, Applicant, Error, Organiser, Result};
use crate::store::{HistoryEvent, entries, matches, players, tournaments};
use crate::tournament::{DrawError, Format, PlayerId, TournamentId};

/// The players to enter: some from the register, and some perhaps new to it.
#[derive(Clone, Debug, Default)]
pub struct EntryList {
    pub applicants: Vec<Applicant>,
    pub registered: Vec<PlayerId>,
}

impl EntryList {
    pub fn is_empty(&self) -> bool {
        self.applicants.is_empty() && self.registered.is_empty()
    }
}

pub async fn enter(app: &App, by: &Organiser, id: TournamentId, entry_list: &EntryList) -> Result<()> {
    let mut change = app.change(by).await?;
    change.check_takes_entries(id).await?;
    change.enter(id, entry_list).await?;
    change.commit().await
}

pub async fn remove(app: &App, by: &Organiser, id: TournamentId, player: PlayerId) -> Result<()> {
    let mut change = app.change(by).await?;
    if !change.state(id).await?.never_paired().contains(&player) {
        change.check_undrawn(id).await?;
    }
    if !entries::delete(&mut change, id, player).await? {
        return Err(Error::NotFound);
    }
    change.log(id, HistoryEvent::EntryRemoved(player)).await?;
    change.commit().await
}

impl Change {
    pub(in crate::app) async fn check_undrawn(&mut self, id: TournamentId) -> Result<()> {
        tournaments::get(self, id).await?.ok_or(Error::NotFound)?;
        if matches::schedule(self, id).await?.is_drawn() { Err(Error::AlreadyDrawn) } else { Ok(()) }
    }

    /// Refuses a tournament that has been drawn, unless it is a club ladder that goes on.
    pub(in crate::app) async fn check_takes_entries(&mut self, id: TournamentId) -> Result<()> {
        let tournament = tournaments::get(self, id).await?.ok_or(Error::NotFound)?;
        if tournament.takes_evenings() { Ok(()) } else { self.check_undrawn(id).await }
    }

    /// Enters players in a tournament, and returns all of them. Entering a player twice changes nothing.
    pub(in crate::app) async fn enter(&mut self, id: TournamentId, entry_list: &EntryList) -> Result<Vec<PlayerId>> {
        let wanted = self.admit_all(entry_list).await?;
        let entered = self.enter_players(id, &wanted).await?;
        if !entered.is_empty() {
            self.log(id, HistoryEvent::PlayersEntered(entered)).await?;
        }
        Ok(wanted)
    }

    /// Registers those of the list who are new, and returns everyone on it.
    pub(in crate::app) async fn admit_all(&mut self, entry_list: &EntryList) -> Result<Vec<PlayerId>> {
        let mut wanted = self.admit(&entry_list.applicants).await?;
        wanted.extend(&entry_list.registered);
        let existing: HashSet<PlayerId> = players::among(self, &wanted).await?.iter().map(|player| player.id).collect();
        match wanted.iter().find(|player| !existing.contains(player)) {
            Some(&unknown) => Err(Error::UnknownPlayer(unknown)),
            None => Ok(wanted),
        }
    }

    /// Returns those who were not in already.
    pub(in crate::app) async fn enter_players(
        &mut self,
        id: TournamentId,
        players: &[PlayerId],
    ) -> Result<Vec<PlayerId>> {
        let entered = entries::insert(self, id, players).await?;
        if entries::of(self, id).await?.len() > Format::MOST_PLAYERS {
            return Err(Error::Draw(DrawError::TooManyPlayers { most: Format::MOST_PLAYERS }));
        }
        self.take_onto_ladder(id, &entered).await?;
        Ok(entered)
    }
}
