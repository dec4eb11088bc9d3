//! Club ladders: finding them, beginning one, and who is on it.

use std::collections::HashMap;

use chrono::Local;

use super::clubs::{self, Club};
use super::evenings::AttendanceChange;
use crate::app::core::change::Change;
use crate::app::{App, EntryList, Error, NewTournament, Organiser, Result, TournamentView, Viewer};
use crate::game::Variant;
use crate::referee::Settings;
use crate::store::{Db, HistoryEvent, entries, players, tournaments};
use crate::text::names::compare;
use crate::tournament::{
    Attendance, ClubId, Departure, EntryId, Event, Format, Leaving, Match, PlayerId, Setup, Tournament, TournamentId,
};

pub struct NewLadder {
    pub name: String,
    pub variant: Variant,
    /// Without a number, it has as many tables as the club's last ladder, or else enough.
    pub tables: Option<u32>,
}

/// Loads the ladders that are not finished, of any club or of none, the latest first.
pub async fn running(app: &App, viewer: Viewer) -> Result<Vec<TournamentView>> {
    let mut db = app.store.read().await?;
    let ids = not_ended(&mut db, None).await?;
    Ok(app.cache.states(&mut db, viewer, &ids).await?.into_iter().rev().collect())
}

/// Lists the ladders that go on, either of one `club` or all of them.
async fn not_ended(db: &mut Db, club: Option<ClubId>) -> Result<Vec<TournamentId>> {
    let ids = tournaments::of_kind(db, Format::for_a_club()).await?;
    let mut all = tournaments::among(db, &ids).await?;
    all.retain(|each| each.takes_evenings() && (club.is_none() || each.club == club));
    Ok(all.iter().map(|each| each.id).collect())
}

/// Loads a tournament, provided that it is a ladder.
pub async fn load(app: &App, by: Organiser, id: TournamentId) -> Result<TournamentView> {
    as_ladder(crate::app::events::tournaments::load(app, by, id).await?)
}

pub(super) fn as_ladder(state: TournamentView) -> Result<TournamentView> {
    if state.format().plays_by_evenings() { Ok(state) } else { Err(Error::NotFound) }
}

/// Loads all the ladders of a club, the latest first.
pub async fn of_club(app: &App, viewer: impl Into<Viewer>, club: ClubId) -> Result<Vec<TournamentView>> {
    let mut db = app.store.read().await?;
    let ids: Vec<TournamentId> = set_up(&mut db, club).await?.iter().map(|each| each.id).collect();
    Ok(app.cache.states(&mut db, viewer.into(), &ids).await?.into_iter().rev().collect())
}

/// Returns how a club's ladders are set up, the earliest first.
pub(super) async fn set_up(db: &mut Db, club: ClubId) -> Result<Vec<Tournament>> {
    let mut own = tournaments::of_club(db, club).await?;
    own.retain(|each| each.setup.format.plays_by_evenings());
    Ok(own)
}

/// Begins another ladder for the members of a club.
pub async fn begin(app: &App, by: &Organiser, club: ClubId, new: &NewLadder) -> Result<TournamentId> {
    let mut change = app.change(by).await?;
    let club = clubs::get(&mut change, (*by).into(), club).await?;
    let mut members = players::among(&mut change, &club.members).await?;
    members.sort_by(|a, b| compare(&a.details.name, &b.details.name));
    let id = change.begin_ladder(&club, new, members.iter().map(|member| member.id).collect()).await?;
    change.commit().await?;
    Ok(id)
}

impl Change {
    /// Creates a ladder with the settings of the club's last one. Its `players` are entered in the order in which they
    /// ended that, and any others after them.
    pub(super) async fn begin_ladder(
        &mut self,
        club: &Club,
        new: &NewLadder,
        mut players: Vec<PlayerId>,
    ) -> Result<TournamentId> {
        let mut setup = Setup {
            name: new.name.clone(),
            format: Format::for_a_club(),
            finals: None,
            settings: Settings::default(),
            event: Event::unnamed(Local::now().date_naive()),
        };
        let mut tables = new.tables;
        if let Some(last) = set_up(self, club.id).await?.pop() {
            let state = self.state(last.id).await?;
            let ranks: HashMap<PlayerId, usize> =
                state.standings().iter().map(|row| (state.entrant(row.entry).player.id, row.rank)).collect();
            players.sort_by_key(|player| ranks.get(player).unwrap_or(&usize::MAX));
            tables = tables.or(last.hall.tables);
            setup = Setup { format: last.setup.format, settings: last.setup.settings, ..setup };
        }
        setup.settings.variant = new.variant;
        let members = EntryList { applicants: Vec::new(), registered: players };
        self.create_tournament(&NewTournament {
            tables,
            club: Some(club.id),
            ..NewTournament::new(setup, None, members)
        })
        .await
    }

    /// Loads the ladders that go on, either of one `club` or all of them.
    pub(super) async fn running_ladders(&mut self, club: Option<ClubId>) -> Result<Vec<TournamentView>> {
        let ids = not_ended(self, club).await?;
        self.states(&ids).await
    }

    /// Does for players who have just been `entered` what a ladder needs, and nothing in any other tournament. They
    /// become members of its club, and once it has begun they are seeded last.
    pub(in crate::app) async fn take_onto_ladder(&mut self, id: TournamentId, entered: &[PlayerId]) -> Result<()> {
        let tournament = tournaments::get(self, id).await?.ok_or(Error::NotFound)?;
        if entered.is_empty() || !tournament.setup.format.plays_by_evenings() {
            return Ok(());
        }
        let state = self.state(id).await?;
        // A ladder may wait for its second member, but never has too many.
        state.format().check(state.entrants().len().max(2)).map_err(Error::Draw)?;
        if state.schedule.is_drawn() {
            for (entrant, seed) in
                state.entrants().iter().filter(|entrant| entrant.seed.is_none()).zip(state.next_seed()..)
            {
                entries::set_seed(self, entrant.id, seed, false).await?;
            }
        }
        match tournament.club {
            Some(club) => self.add_members(club, entered).await,
            None => Ok(()),
        }
    }

    /// Takes a player off a ladder, if they are on it. Once it has begun they are only marked as gone, so that no result
    /// and nobody's value changes. A game that has not had a table yet is not played, and any other awaits its result.
    async fn take_off_ladder(&mut self, ladder: &TournamentView, player: PlayerId) -> Result<()> {
        let id = ladder.tournament.id;
        let Ok(entrant) = ladder.entrant_of(player) else { return Ok(()) };
        if !ladder.schedule.is_drawn() {
            entries::delete(self, id, player).await?;
            self.log(id, HistoryEvent::EntryRemoved(player)).await?;
        } else if entrant.attendance.departure.is_none() {
            let round = ladder.schedule.last_round();
            let own = ladder.schedule.round(round).iter().find(|each| each.side_of(entrant.id).is_some());
            let is_in_line =
                |game: &Match| game.awaits_result() && game.ruling.is_none() && game.timing.called.is_none();
            if ladder.is_queued() && own.is_some_and(is_in_line) {
                let leaves =
                    AttendanceChange { come: EntryList::default(), gone: vec![player], leaving: Leaving::SatOut };
                self.change_attendance(id, round, &leaves).await?;
            }
            let departure = Some(Departure { order: ladder.next_to_leave(), disqualified: false, annulled: false });
            entries::set_attendance(self, entrant.id, &Attendance { departure, ..Attendance::default() }).await?;
            self.log(id, HistoryEvent::Withdrawal { player, withdrawn: true }).await?;
        }
        Ok(())
    }

    /// Takes a player off the ladders that go on, either of one `club` or all of them.
    pub(in crate::app) async fn take_off_ladders(&mut self, club: Option<ClubId>, player: PlayerId) -> Result<()> {
        for ladder in self.running_ladders(club).await? {
            self.take_off_ladder(&ladder, player).await?;
        }
        Ok(())
    }

    /// Returns the entries of these players on a ladder. One who is new to it joins.
    pub(super) async fn welcome(&mut self, id: TournamentId, entry_list: &EntryList) -> Result<Vec<EntryId>> {
        let players = self.enter(id, entry_list).await?;
        let state = self.state(id).await?;
        let mut welcomed = Vec::new();
        for player in players {
            let entrant = state.entrant_of(player)?;
            if welcomed.contains(&entrant.id) {
                continue;
            }
            if entrant.is_erased || !entrant.attendance.is_ranked() {
                return Err(Error::AlreadyLeft);
            }
            welcomed.push(entrant.id);
        }
        Ok(welcomed)
    }

    /// Puts any of these entries who had left back on the ladder, and in its club.
    pub(super) async fn bring_back(&mut self, id: TournamentId, welcomed: &[EntryId]) -> Result<()> {
        let state = self.state(id).await?;
        let entrants = welcomed.iter().map(|&entry| state.entrant(entry));
        for entrant in entrants.filter(|entrant| entrant.attendance.departure.is_some()) {
            let player = entrant.player.id;
            entries::set_attendance(self, entrant.id, &Attendance::default()).await?;
            self.log(id, HistoryEvent::Withdrawal { player, withdrawn: false }).await?;
            if let Some(club) = state.tournament.club {
                self.add_members(club, &[player]).await?;
            }
        }
        Ok(())
    }
}
