//! All that is stored about one pupil: handing it out, and erasing it.

use serde::Serialize;

use super::register;
use crate::app::club::careers;
use crate::app::core::change::Change;
use crate::app::{App, Error, Meeting, Organiser, Result};
use crate::referee::{Reason, Report};
use crate::store::entries::{self, settling};
use crate::store::events::{delegations, deletions};
use crate::store::matches::objections;
use crate::store::players::erasure::Note;
use crate::store::players::{self, erasure, merges};
use crate::store::{HistoryEvent, club};
use crate::tournament::{Attendance, Background, Event, PlayerDetails, PlayerId, PlayerRecord, Score};

/// What is stored about a pupil. Opponents are left out, since their names are not this pupil's data. Typed text is
/// given as it is.
#[derive(Serialize)]
pub struct PersonalData {
    pub player: PlayerRecord,
    pub merged_records: Vec<PlayerRecord>,
    pub tournaments: Vec<Participation>,
    pub notes: Vec<Note>,
    pub objections: Vec<String>,
    pub games: Vec<Report>,
    /// A school has named the pupil for these events.
    pub listed_for: Vec<String>,
    /// The pupil is a member of these.
    pub clubs: Vec<String>,
    pub deleted_events: Vec<String>,
}

#[derive(Serialize)]
pub struct Participation {
    pub event: Event,
    pub tournament: String,
    pub played_as: Background,
    pub checked_in: bool,
    pub attendance: Attendance,
    pub finished: bool,
    pub rank: Option<usize>,
    pub points: Score,
    pub matches: Vec<OwnResult>,
}

#[derive(Serialize)]
pub struct OwnResult {
    pub round: u32,
    pub score: Score,
    pub reason: Option<Reason>,
    pub rating: Option<i32>,
}

impl From<&Meeting<'_>> for OwnResult {
    fn from(meeting: &Meeting) -> Self {
        Self {
            round: meeting.subject.pairing.round,
            score: meeting.score,
            reason: meeting.subject.decision().map(|decision| decision.reason),
            rating: meeting.rated.map(|(_, after)| after),
        }
    }
}

/// How far an erasure has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    Complete,
    /// Another reader keeps the old text in the database's log, until the program's next round of backups.
    LeftInTheLog,
}

pub async fn personal_data(app: &App, by: &Organiser, id: PlayerId) -> Result<PersonalData> {
    let player = register::get(app, by, id).await?;
    let appearances = careers::load(app, (*by).into(), id).await?;
    let career = appearances.career();
    let mut tournaments = Vec::new();
    for (state, row) in &career.tournaments {
        let meetings = career.meetings.iter().filter(|meeting| meeting.state.tournament.id == state.tournament.id);
        let setup = state.tournament.setup.clone();
        let entrant = state.entrant(row.entry);
        tournaments.push(Participation {
            event: setup.event,
            tournament: setup.name,
            played_as: entrant.player.details.background(),
            checked_in: entrant.is_checked_in(),
            attendance: entrant.attendance.clone(),
            finished: state.is_finished(),
            rank: (!row.unranked).then_some(row.rank),
            points: row.points,
            matches: meetings.map(OwnResult::from).collect(),
        });
    }
    let merged_records = super::merges::merged_into(app, by, id).await?;
    let mut db = app.store.read().await?;
    let matches = erasure::matches_of(&mut db, id).await?;
    let clubs = club::all(&mut db).await?.into_iter();
    Ok(PersonalData {
        player,
        merged_records,
        tournaments,
        notes: erasure::notes(&mut db, &matches).await?,
        games: erasure::typed_reports(&mut db, &matches).await?.into_iter().map(|(_, report, _)| report).collect(),
        objections: objections::texts_about(&mut db, id).await?,
        listed_for: delegations::events_with(&mut db, id).await?,
        clubs: clubs.filter(|club| club.members.contains(&id)).map(|club| club.name).collect(),
        deleted_events: deletions::with_player(&mut db, id).await?,
    })
}

/// Records that these pupils' parents have `refused` consent to publishing, and that those of the others among the
/// `asked` have not.
pub async fn set_refusals(app: &App, by: &Organiser, asked: &[PlayerId], refused: &[PlayerId]) -> Result<()> {
    let mut change = app.change(by).await?;
    for PlayerRecord { id, details } in players::among(&mut change, asked).await? {
        let is_refused = refused.contains(&id);
        if details.has_refused_consent() != is_refused {
            players::set_consent(&mut change, &[id], is_refused.then_some(false)).await?;
            change.log(None, HistoryEvent::PlayerEdited(id)).await?;
        }
    }
    change.commit().await
}

/// Erases a pupil, and withdraws them from running play. Their results stay under the `placeholder`, with the class,
/// gender and school that they played under, so that no ranking changes. No backup is taken first, since it would keep
/// what is to go.
pub async fn erase(app: &App, by: &Organiser, id: PlayerId, placeholder: &str) -> Result<Erasure> {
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
    Ok(if app.store.flush_log().await? { Erasure::Complete } else { Erasure::LeftInTheLog })
}

impl Change {
    async fn erase(&mut self, blank: PlayerRecord) -> Result<()> {
        let id = blank.id;
        entries::delete_undrawn(self, &[id], None).await?;
        settling::settle(self, None, Some(id)).await?;
        let matches = erasure::matches_of(self, id).await?;
        erasure::delete_notes(self, &matches).await?;
        for (report_id, report, settings) in erasure::typed_reports(self, &matches).await? {
            erasure::rewrite_report(self, report_id, &report.without_remarks(&settings)).await?;
        }
        objections::forget_texts_about(self, id).await?;
        erasure::forget_traces(self, id).await?;
        players::update(self, &[blank]).await?;
        erasure::mark_erased(self, id).await?;
        for tournament in merges::tournaments_of(self, id).await? {
            self.withdraw_the_erased(tournament).await?;
        }
        Ok(())
    }
}
