//! Objections against a match, and their decisions. Upholding one changes no result: the repair is a step of its own.

use chrono::{DateTime, Utc};

use crate::app::core::change::Change;
use crate::app::players::register;
use crate::app::{App, Duty, Error, Field, Official, Result, TournamentView};
use crate::referee::{BySide, Side};
use crate::store::matches::objections;
pub use crate::store::matches::objections::{Decision, Objection};
use crate::store::{HistoryEvent, MatchEvent, tournaments};
use crate::tournament::{EventId, MatchId, ObjectionId, PlayerId, TournamentId};

/// An objection, with its category and the names of the two players. One whose record is gone has none.
pub struct Case<'a> {
    pub category: &'a TournamentView,
    pub objection: Objection,
    pub names: BySide<Option<String>>,
}

impl Case<'_> {
    /// Whether it is upheld, and the result that it was made against still stands.
    pub fn awaits_repair(&self) -> bool {
        let Objection { decision, ruling, subject, .. } = &self.objection;
        decision.as_ref().is_some_and(|decision| decision.is_upheld)
            && ruling.is_some()
            && self.category.schedule.get(subject.id).is_some_and(|now| now.ruling == *ruling)
    }
}

pub fn count_open(cases: &[Case]) -> usize {
    cases.iter().filter(|case| case.objection.decision.is_none()).count()
}

/// Lists the objections in these categories, the earliest first.
pub async fn list<'a>(app: &App, duty: Duty, categories: &'a [TournamentView]) -> Result<Vec<Case<'a>>> {
    categories.iter().try_for_each(|category| duty.check(&category.tournament))?;
    let ids: Vec<TournamentId> = categories.iter().map(|category| category.tournament.id).collect();
    let mut db = app.store.read_once().await?;
    let all = objections::of(&mut db, &ids).await?;
    if all.is_empty() {
        return Ok(Vec::new());
    }
    let players: Vec<PlayerId> =
        all.iter().flat_map(|(_, each)| Side::BOTH.map(|side| each.subject.players[side])).collect();
    let labels = register::labels(&mut db, &players).await?;
    let case = |(id, objection): (TournamentId, Objection)| {
        let category = categories.iter().find(|category| category.tournament.id == id)?;
        Some(Case { category, names: objection.subject.players.map(|player| labels.get(&player).cloned()), objection })
    };
    Ok(all.into_iter().filter_map(case).collect())
}

/// Records an objection that was made `at` this time, for the player on a `side` or for neither.
pub async fn lodge(
    app: &App,
    by: Official,
    id: MatchId,
    side: Option<Side>,
    at: DateTime<Utc>,
    text: &str,
) -> Result<()> {
    let mut change = app.official_change(by).await?;
    let loaded = change.load_held(id, None).await?;
    let objection = Objection {
        id: ObjectionId(0),
        subject: loaded.note,
        table: loaded.subject.pairing.table,
        ruling: loaded.subject.ruling,
        side,
        at,
        text: Some(Field::Objection.required(text)?),
        decision: None,
    };
    objections::insert(&mut change, loaded.tournament.id, &objection).await?;
    change.log(loaded.tournament.id, HistoryEvent::Match(loaded.note, MatchEvent::ObjectionLodged)).await?;
    change.commit().await
}

/// Upholds or rejects an objection, or with `None` opens it again.
pub async fn decide(
    app: &App,
    by: Official,
    id: ObjectionId,
    is_upheld: Option<bool>,
    reason: &str,
) -> Result<Subject> {
    let mut change = app.official_change(by).await?;
    let subject = change.log_objection(id, MatchEvent::ObjectionDecided(is_upheld)).await?;
    let reason = Field::Reason.optional(Some(reason))?;
    let decision = is_upheld.map(|is_upheld| Decision { is_upheld, at: Utc::now(), reason });
    objections::set_decision(&mut change, id, decision.as_ref()).await?;
    change.commit().await?;
    Ok(subject)
}

/// Deletes an objection that was recorded by mistake.
pub async fn strike(app: &App, by: Official, id: ObjectionId) -> Result<Subject> {
    let mut change = app.official_change(by).await?;
    let subject = change.log_objection(id, MatchEvent::ObjectionStruck).await?;
    objections::delete(&mut change, id).await?;
    change.commit().await?;
    Ok(subject)
}

/// What an objection is about.
pub struct Subject {
    pub event: EventId,
    /// The match is gone if its round has been taken back.
    pub against: Option<MatchId>,
}

impl Change {
    /// Logs what is done to an objection, provided that its event is among the author's duties.
    async fn log_objection(&mut self, id: ObjectionId, done: MatchEvent) -> Result<Subject> {
        let (tournament, note) = objections::subject(self, id).await?.ok_or(Error::NotFound)?;
        let event = tournaments::get(self, tournament).await?.ok_or(Error::NotFound)?.event_id;
        self.check_duty(event).await?;
        self.log(tournament, HistoryEvent::Match(note, done)).await?;
        let against = self.state(tournament).await?.schedule.get(note.id).map(|subject| subject.id);
        Ok(Subject { event, against })
    }
}
