//! Friendly games. Each is a tournament of two, so that boards, move lists, undoing and erasure work as anywhere else.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use chrono::NaiveDate;

use super::ladders;
use crate::app::core::change::Change;
use crate::app::core::summaries;
use crate::app::events::deletions;
use crate::app::events::drawing::{Drawing, change_with_draws};
use crate::app::{
    Action, App, Consent, EntryList, Error, NewTournament, Organiser, Result, Submission, Summary, TournamentView,
    Viewer,
};
use crate::game::Variant;
use crate::referee::{BySide, Ending, GameReport, Report, Settings, Side};
use crate::store::{Db, HistoryEvent, tournaments};
use crate::tournament::{ClubId, Event, Format, Friendly, MatchId, PlayerId, Seeding, Setup, Tournament, TournamentId};

pub struct NewFriendly {
    /// This is what lists of matches call it.
    pub name: String,
    pub players: BySide<PlayerId>,
    pub date: NaiveDate,
    pub variant: Variant,
    pub friendly: Friendly,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Drawn,
    /// It is yet to be played, or its moves are yet to be entered.
    Open,
}

impl Outcome {
    fn report(self) -> Option<Report> {
        match self {
            Self::Won(winner) => Some(Report { winner: Some(winner), ..Report::default() }),
            Self::Drawn => Some(Report { game: Some(GameReport::new(Ending::Level)), ..Report::default() }),
            Self::Open => None,
        }
    }
}

/// Records a friendly game under the rules of the club's last ladder, and returns its match.
pub async fn record(app: &App, by: &Organiser, club: ClubId, new: &NewFriendly) -> Result<MatchId> {
    let work = async |change: &mut Change, drawing: &mut Drawing| {
        let usual = ladders::set_up(change, club).await?.pop().map(|last| last.setup.settings).unwrap_or_default();
        let settings = Settings { variant: new.variant, draws: usual.draws || new.outcome == Outcome::Drawn, ..usual };
        let event = Event::unnamed(new.date);
        let setup = Setup { name: new.name.clone(), format: Format::suggested(2), finals: None, settings, event };
        let players = EntryList { applicants: Vec::new(), registered: vec![new.players.light, new.players.dark] };
        let id = change.create_tournament(&NewTournament::new(setup, None, players)).await?;
        change.give_to_club(id, club, Some(new.friendly)).await?;
        change.draw(id, Seeding::EntryOrder, &HashMap::new(), drawing).await?;
        let game = *change.state(id).await?.schedule.matches().first().ok_or(Error::NotFound)?;
        if let Some(action) = new.outcome.report().map(Action::Report) {
            change.submit(Submission { id: game.id, version: game.version, action, consent: Consent::Pending }).await?;
        }
        Ok(game.id)
    };
    change_with_draws(app, by, work).await
}

/// Says whether a friendly game counts for the rating.
pub async fn set_rated(app: &App, by: &Organiser, club: ClubId, id: TournamentId, friendly: Friendly) -> Result<()> {
    let mut change = app.change(by).await?;
    check_is_friendly(&mut change, club, id).await?;
    tournaments::set_club(&mut change, id, club, Some(friendly)).await?;
    change.log(id, HistoryEvent::RatedChanged(friendly == Friendly::Rated)).await?;
    change.commit().await
}

/// Deletes a friendly game, which can be brought back as any tournament can.
pub async fn delete(app: &App, by: &Organiser, club: ClubId, id: TournamentId) -> Result<()> {
    check_is_friendly(&mut *app.store.read_once().await?, club, id).await?;
    deletions::delete_tournament(app, by, id).await
}

async fn check_is_friendly(db: &mut Db, club: ClubId, id: TournamentId) -> Result<()> {
    let game = tournaments::get(db, id).await?;
    game.filter(|game| game.friendly_of() == Some(club)).map(drop).ok_or(Error::NotFound)
}

/// Returns the friendly game of a club that was entered last, whatever its date, or else its last ladder.
pub async fn precedent(app: &App, _: &Organiser, club: ClubId) -> Result<Option<Tournament>> {
    let mut own = tournaments::of_club(&mut *app.store.read().await?, club).await?;
    own.retain(|each| each.friendly.is_some() || each.setup.format.plays_by_evenings());
    Ok(own.into_iter().max_by_key(|each| (each.friendly.is_some(), each.id)))
}

/// Returns the summaries of all a club's friendly games, the earliest first.
pub async fn summaries(app: &App, by: &Organiser, club: ClubId) -> Result<Vec<Arc<Summary>>> {
    let ids = ids_of(&mut *app.store.read().await?, club).await?;
    summaries::of(app, (*by).into(), &ids).await
}

/// Returns one page of a club's friendly games, the latest first, and how many there are.
pub async fn list(
    app: &App,
    viewer: Viewer,
    club: ClubId,
    places: Range<usize>,
) -> Result<(Vec<TournamentView>, usize)> {
    let mut db = app.store.read().await?;
    let all = ids_of(&mut db, club).await?;
    let ids: Vec<TournamentId> = all.iter().rev().skip(places.start).take(places.len()).copied().collect();
    let games = app.cache.copy_of(&ids).states(&mut db, viewer, &ids).await?;
    Ok((games.into_iter().rev().collect(), all.len()))
}

/// Lists a club's friendly games, the earliest first.
async fn ids_of(db: &mut Db, club: ClubId) -> Result<Vec<TournamentId>> {
    let own = tournaments::of_club(db, club).await?;
    Ok(own.iter().filter(|each| each.friendly.is_some()).map(|each| each.id).collect())
}
