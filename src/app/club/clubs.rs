//! Clubs and their members.

use std::collections::HashMap;

use chrono::{Local, NaiveDate};

use super::ladders::NewLadder;
use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::core::entrant_names::hide_from_visitors;
use crate::app::{App, EntryList, Error, Field, Flaw, Organiser, Result, Viewer};
use crate::store::backups::Cause;
pub use crate::store::club::Club;
use crate::store::{Db, HistoryEvent, club, players, tournaments};
use crate::text::names::{compare, loose};
use crate::tournament::{ClubId, Entrant, Friendly, PlayerId, PlayerRecord, TournamentId, Visibility};

/// A club as one viewer may see it.
pub struct ClubView {
    pub club: Club,
    /// They are in the order of their names, which a visitor gets as the club shows them.
    pub members: Vec<PlayerRecord>,
}

/// Lists the clubs that this viewer may see.
pub async fn list(app: &App, viewer: impl Into<Viewer>) -> Result<Vec<Club>> {
    visible(&mut *app.store.read().await?, viewer.into()).await
}

pub(super) async fn visible(db: &mut Db, viewer: Viewer) -> Result<Vec<Club>> {
    let mut clubs = club::all(db).await?;
    clubs.retain(|club| viewer.organiser().is_some() || club.visibility != Visibility::Private);
    Ok(clubs)
}

pub(in crate::app) async fn get(db: &mut Db, viewer: Viewer, id: ClubId) -> Result<Club> {
    visible(db, viewer).await?.into_iter().find(|club| club.id == id).ok_or(Error::NotFound)
}

pub async fn load(app: &App, viewer: impl Into<Viewer>, id: ClubId) -> Result<ClubView> {
    let viewer = viewer.into();
    let mut db = app.store.read().await?;
    let club = get(&mut db, viewer, id).await?;
    let mut members = named(&mut db, viewer, &club, &club.members).await?;
    members.sort_by(|a, b| compare(&a.details.name, &b.details.name));
    Ok(ClubView { club, members })
}

/// Returns these players as the club's pages show them to this viewer. A club that shows full names does so only for
/// its members.
async fn named(db: &mut Db, viewer: Viewer, club: &Club, ids: &[PlayerId]) -> Result<Vec<PlayerRecord>> {
    let mut players = players::among(db, ids).await?;
    for player in players.iter_mut().filter(|_| viewer.organiser().is_none()) {
        let has_full_name = club.visibility == Visibility::FullNames && club.members.contains(&player.id);
        hide_from_visitors(&mut player.details, has_full_name);
    }
    Ok(players)
}

/// Returns the names that a visitor gets for these entrants on the club's pages, whatever their events show. The
/// organiser gets none, and nor does an erased player, since their entries' names serve.
pub async fn public_names(
    app: &App,
    viewer: Viewer,
    club: &Club,
    entrants: &[&Entrant],
) -> Result<HashMap<PlayerId, String>> {
    let hidden = entrants.iter().filter(|each| viewer.organiser().is_none() && !each.is_erased);
    let ids: Vec<PlayerId> = hidden.map(|each| each.player.id).collect();
    let players = named(&mut *app.store.read().await?, viewer, club, &ids).await?;
    Ok(players.into_iter().map(|player| (player.id, player.details.name)).collect())
}

/// Creates a club with a season and a ladder, and returns the ladder.
pub async fn create(
    app: &App,
    by: &Organiser,
    name: &str,
    visibility: Visibility,
    members: &EntryList,
    ladder: &NewLadder,
) -> Result<TournamentId> {
    let mut change = app.change(by).await?;
    let name = change.free_club_name(name, None).await?;
    let club = change.found_club(name, visibility, Local::now().date_naive()).await?;
    let members = change.admit_all(members).await?;
    let ladder = change.begin_ladder(&club, ladder, members).await?;
    change.commit().await?;
    Ok(ladder)
}

/// Renames a club, and says what visitors see of it. That passes to its tournaments and friendly games.
pub async fn edit(app: &App, by: &Organiser, id: ClubId, name: &str, visibility: Visibility) -> Result<()> {
    let mut change = app.change(by).await?;
    let before = get(&mut change, (*by).into(), id).await?;
    let name = change.free_club_name(name, Some(id)).await?;
    club::set_name(&mut change, id, &name).await?;
    if visibility != before.visibility {
        club::set_visibility(&mut change, id, visibility).await?;
        change.log(None, HistoryEvent::VisibilityChanged { name: name.clone(), visibility }).await?;
    }
    change.log(None, HistoryEvent::ClubSaved { name }).await?;
    change.commit().await
}

/// Whether a club has no tournament or friendly game, not even one that could be brought back, and so can be deleted.
pub async fn is_unused(app: &App, _: &Organiser, id: ClubId) -> Result<bool> {
    Ok(!club::has_tournaments(&mut *app.store.read().await?, id).await?)
}

/// Deletes a club that is unused. Its members stay in the register, and its seasons keep their events.
pub async fn delete(app: &App, by: &Organiser, id: ClubId) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    let Club { name, .. } = get(&mut change, (*by).into(), id).await?;
    if club::has_tournaments(&mut change, id).await? {
        return Err(Error::ChangedMeanwhile);
    }
    club::delete(&mut change, id).await?;
    change.log(None, HistoryEvent::ClubDeleted { name }).await?;
    change.commit().await
}

/// Makes these players members, and puts them on the club's ladders that go on.
pub async fn add_members(app: &App, by: &Organiser, id: ClubId, entry_list: &EntryList) -> Result<()> {
    let mut change = app.change(by).await?;
    let registered = change.admit_all(entry_list).await?;
    change.add_members(id, &registered).await?;
    let members = EntryList { applicants: Vec::new(), registered };
    for ladder in change.running_ladders(Some(id)).await? {
        let welcomed = change.welcome(ladder.tournament.id, &members).await?;
        change.bring_back(ladder.tournament.id, &welcomed).await?;
    }
    change.commit().await
}

/// Ends a membership, and takes the player off the club's ladders that go on.
pub async fn remove_member(app: &App, by: &Organiser, id: ClubId, player: PlayerId) -> Result<()> {
    let mut change = app.change(by).await?;
    let Club { name, .. } = get(&mut change, (*by).into(), id).await?;
    if !club::remove_member(&mut change, id, player).await? {
        return Err(Error::NotFound);
    }
    change.take_off_ladders(Some(id), player).await?;
    change.log(None, HistoryEvent::Membership { club: name, players: vec![player], have_joined: false }).await?;
    change.commit().await
}

impl Change {
    pub(in crate::app) async fn add_members(&mut self, id: ClubId, players: &[PlayerId]) -> Result<()> {
        let Club { name, .. } = club::get(self, id).await?.ok_or(Error::NotFound)?;
        let players = club::add_members(self, id, players).await?;
        if players.is_empty() {
            return Ok(());
        }
        self.log(None, HistoryEvent::Membership { club: name, players, have_joined: true }).await
    }

    /// Creates a club, with a season for the school year of this `day`.
    pub(in crate::app) async fn found_club(
        &mut self,
        name: String,
        visibility: Visibility,
        day: NaiveDate,
    ) -> Result<Club> {
        let id = club::insert(self, &name, visibility).await?;
        self.log(None, HistoryEvent::ClubSaved { name: name.clone() }).await?;
        let club = Club { id, name, visibility, members: Vec::new() };
        self.begin_season(&club, day, None).await?;
        Ok(club)
    }

    pub(in crate::app) async fn club_named(&mut self, name: &str) -> Result<Option<Club>> {
        Ok(club::all(self).await?.into_iter().find(|club| loose(&club.name) == loose(name)))
    }

    /// Gives a tournament to a club. Visitors then see its event as they see the club.
    pub(in crate::app) async fn give_to_club(
        &mut self,
        id: TournamentId,
        club: ClubId,
        friendly: Option<Friendly>,
    ) -> Result<()> {
        club::get(self, club).await?.ok_or(Error::NotFound)?;
        tournaments::set_club(self, id, club, friendly).await?;
        Ok(club::pass_on_visibility(self, club, Some(id)).await?)
    }

    /// Tidies a club's name, and refuses one that a club other than its `own` has.
    async fn free_club_name(&mut self, typed: &str, own: Option<ClubId>) -> Result<String> {
        let name = Field::ClubName.required(typed)?;
        let is_taken = self.club_named(&name).await?.is_some_and(|other| Some(other.id) != own);
        if is_taken { Err(Field::ClubName.flaw(Flaw::Taken)) } else { Ok(name) }
    }
}
