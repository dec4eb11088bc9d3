//! Which schools have answered, with how many, and what is missing. The returned files are dropped here.

use askama::Template;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use chrono::Local;

use crate::app::events::event;
use crate::app::events::schools::intake::{self, LARGEST_BATCH};
use crate::app::events::schools::{delegations, rolls};
use crate::app::{App, EventView, Organiser, Result};
use crate::text::names::likeness;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::categories::admission::EntryTerms;
use crate::tournament::categories::delegation::{Member, Roll, Status};
use crate::web::http::context::PageContext;
use crate::web::pages::events::parts::school_link::for_school;
use crate::web::pages::shared::multipart::Parts;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/schools/answers.html")]
struct AnswersPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    terms: &'a EntryTerms,
    rolls: Vec<Roll<'a>>,
}

impl AnswersPage<'_> {
    const TAB: EventTab = EventTab::Schools;

    fn summary(&self) -> String {
        let schools = || self.rolls.iter().filter(|roll| !roll.school.is_empty());
        t!(
            self.context.l,
            "schools-answered",
            answered = schools().filter(|roll| roll.has_answered()).count(),
            total = schools().count()
        )
    }

    fn deadline(&self) -> Option<String> {
        let (l, deadline) = (self.context.l, self.terms.deadline?);
        let date = l.date(deadline);
        Some(if self.terms.is_late(Local::now().date_naive()) {
            t!(l, "schools-deadline-passed", date = date)
        } else {
            t!(l, "schools-deadline", date = date)
        })
    }

    fn reserves(&self) -> usize {
        self.rolls.iter().map(|roll| roll.count(Status::Reserve)).sum()
    }

    /// Lists what the organiser has to see to, each with whether it keeps a pupil from playing.
    fn gaps(&self, roll: &Roll) -> Vec<(String, bool)> {
        let l = self.context.l;
        if !roll.has_answered() {
            return vec![(t!(l, "schools-no-answer"), true)];
        }
        let mut gaps = Vec::new();
        for status in [Status::NoCategory, Status::OverTheLimit, Status::TooLate] {
            let count = roll.count(status);
            gaps.extend((count > 0).then(|| (format!("{}: {count}", status.name(l)), true)));
        }
        if roll.school.is_empty() {
            return gaps;
        }
        let doubled = roll.members.iter().filter(|member| is_doubled(roll, member)).count();
        gaps.extend((doubled > 0).then(|| (format!("{}: {doubled}", t!(l, "schools-doubled")), true)));
        let misplaced = roll.members.iter().filter(|member| is_misplaced(self.event, member)).count();
        let absent = roll.count(Status::Absent);
        let exceeds = |count: usize, limit: Option<usize>| limit.is_some_and(|limit| count > limit);
        let mut ids = self.event.categories.iter().map(|category| category.tournament.id);
        let is_over = exceeds(roll.count(Status::Plays), self.terms.per_school)
            || ids.any(|id| exceeds(roll.playing_in(id), self.terms.admission(id).per_school));
        let unasked = roll.members.iter().filter(|member| member.player.details.consent.is_none()).count();
        let remarks = [
            is_over.then(|| t!(l, "schools-over")),
            (misplaced > 0).then(|| format!("{}: {misplaced}", t!(l, "schools-misplaced"))),
            (absent > 0).then(|| format!("{}: {absent}", Status::Absent.name(l))),
            roll.teacher().is_none().then(|| t!(l, "schools-no-teacher")),
            (unasked > 0).then(|| t!(l, "schools-no-consent", count = unasked)),
            roll.answered().filter(|&day| self.terms.is_late(day)).map(|_| t!(l, "schools-late")),
        ];
        gaps.extend(remarks.into_iter().flatten().map(|remark| (remark, false)));
        gaps
    }
}

/// Whether a pupil plays in a category that their grade or gender rules out.
pub fn is_misplaced(event: &EventView, pupil: &Member) -> bool {
    let terms = event.arrangements.terms.as_ref().zip(pupil.entrant.and(pupil.category_id()));
    terms.is_some_and(|(terms, category)| terms.admission(category).rules_out(&pupil.player.details))
}

/// Whether an earlier record on the roll reads like this pupil's, as after two spellings of a school are merged.
pub fn is_doubled(roll: &Roll, pupil: &Member) -> bool {
    let own = &pupil.player.details;
    roll.members.iter().map(|other| other.player).any(|other| {
        other.id < pupil.player.id
            && (&other.details.class, &other.details.number) == (&own.class, &own.number)
            && likeness(&other.details.name) == likeness(&own.name)
    })
}

pub async fn show(
    paths::EventSchools(id): paths::EventSchools,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let event = &event::load(&app, by, id).await?;
    let Some(terms) = &event.arrangements.terms else { return Ok(redirect(paths::EntryTerms(id))) };
    let delegations = delegations(&app, event.access.require()?).await?;
    context.show(&AnswersPage { context: &context, event, terms, rolls: rolls(event, &delegations) })
}

pub async fn receive(
    path: paths::EventSchools,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    let context = if parts.is_too_large {
        let problem = t!(context.l, "schools-too-large", most = LARGEST_BATCH >> 20);
        context.with_problem(StatusCode::PAYLOAD_TOO_LARGE, problem)
    } else {
        let files = parts.files.into_iter().map(|(name, bytes)| (name, bytes.to_vec())).collect();
        match intake::receive(&app, &by, path.0, files).await {
            Ok(key) => return Ok(redirect(paths::Intake(key))),
            Err(error) => context.failed(error)?,
        }
    };
    show(path, State(app), by, context).await
}
