//! The preview of the schools' files: who goes where, who does not fit, and what a second file changes.

use std::collections::HashSet;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::event;
use crate::app::events::schools::intake::{self, Batch, Choices, Difference, Handling, Line, Outcome, Placement};
use crate::app::players::schools::{self, ListedSchool};
use crate::app::{App, EventView, Field, Organiser, Result};
use crate::files::entry_form::{Listed, SchoolList};
use crate::text::phrases::Named;
use crate::text::{entries, t};
use crate::tournament::PlayerDetails;
use crate::tournament::categories::delegation::Status;
use crate::web::http::context::PageContext;
use crate::web::http::messages;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct IntakeForm {
    /// These two have a value for each list.
    school: Vec<String>,
    handling: Vec<Handling>,
    /// These two name rows, as `list:row`.
    taken: Vec<String>,
    stranger: Vec<String>,
    confirm: bool,
}

impl IntakeForm {
    fn choices(&self) -> Choices {
        let rows = |ticked: &[String]| -> HashSet<(usize, usize)> {
            let read =
                |value: &String| value.split_once(':').and_then(|(list, row)| list.parse().ok().zip(row.parse().ok()));
            ticked.iter().filter_map(read).collect()
        };
        Choices {
            schools: self.school.iter().cloned().enumerate().collect(),
            handlings: self.handling.iter().copied().enumerate().collect(),
            taken: rows(&self.taken),
            strangers: rows(&self.stranger),
        }
    }
}

#[derive(Template)]
#[template(path = "events/schools/intake.html")]
struct IntakePage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    key: &'a str,
    batch: &'a Batch,
    choices: &'a Choices,
    outcomes: Vec<Outcome>,
    schools: Vec<ListedSchool>,
}

impl IntakePage<'_> {
    fn taken(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.is_taken()).count()
    }

    /// Counts a list's pupils by what becomes of them, and marks those counts that leave pupils without a place.
    fn tally(&self, outcome: &Outcome) -> Vec<(String, bool)> {
        let l = self.context.l;
        let listed = || outcome.lines.iter().filter(|line| line.row.is_some());
        let statuses = [
            Status::Plays,
            Status::Reserve,
            Status::Absent,
            Status::TakenOut,
            Status::NoCategory,
            Status::OverTheLimit,
            Status::TooLate,
        ];
        let counted = statuses.into_iter().filter_map(|status| {
            let count = listed().filter(|line| line.placement.is_some_and(|own| own.status == status)).count();
            (count > 0).then(|| (format!("{}: {count}", status.name(l)), status.is_unplaced()))
        });
        counted.collect()
    }

    fn differences(&self, outcome: &Outcome) -> String {
        let count = |is: fn(&Difference) -> bool| outcome.lines.iter().filter(|line| is(&line.difference)).count();
        let added = count(|each| *each == Difference::Added);
        let changed = count(|each| matches!(each, Difference::Changed(..)));
        let dropped = count(|each| *each == Difference::Dropped);
        if added + changed + dropped == 0 {
            return t!(self.context.l, "intake-same");
        }
        t!(self.context.l, "intake-differences", added = added, changed = changed, dropped = dropped)
    }

    /// Whether an earlier file of this upload is the same school's.
    fn repeats_a_school(&self, nth: usize) -> bool {
        self.outcomes[..nth].iter().any(|other| other.is_taken() && other.school == self.outcomes[nth].school)
    }

    fn needs_a_look(&self, nth: usize) -> bool {
        let (outcome, (_, list)) = (&self.outcomes[nth], &self.batch.lists[nth]);
        let is_notable = |line: &Line| {
            !self.remarks(list, line).is_empty()
                || line.taken_for.is_some()
                || line.placement.is_some_and(|own| own.status.is_unplaced())
                || outcome.has_earlier && line.difference != Difference::None
        };
        self.outcomes.len() == 1 || outcome.lines.iter().any(is_notable)
    }

    fn details(&self, of: &PlayerDetails) -> String {
        let gender = of.gender.map(|gender| gender.name(self.context.l));
        of.class.clone().into_iter().chain(gender).collect::<Vec<_>>().join(" · ")
    }

    fn category(&self, of: Option<Placement>) -> &str {
        let category = of.and_then(|placement| self.event.category(placement.category?));
        category.map_or("", |category| &category.tournament.setup.name)
    }

    /// Says how a pupil differs from the school's earlier list.
    fn difference(&self, line: &Line) -> Option<String> {
        let l = self.context.l;
        Some(match &line.difference {
            Difference::None => return None,
            Difference::Added => t!(l, "intake-added"),
            Difference::Dropped if line.placement.is_some() => t!(l, "intake-stays"),
            Difference::Dropped => t!(l, "intake-dropped"),
            Difference::Changed(was, placement) => {
                let facts = |details: &PlayerDetails, placement: Option<Placement>| {
                    [
                        details.name.clone(),
                        self.details(details),
                        details.number.clone().unwrap_or_default(),
                        self.category(placement).to_owned(),
                        placement.map(|own| own.status.name(l)).unwrap_or_default(),
                        format!("{}: {}", t!(l, "consent"), entries::consent(l, details.consent)),
                    ]
                };
                let both = facts(was, *placement).into_iter().zip(facts(&line.details, line.placement));
                let before: Vec<String> =
                    both.filter(|(old, new)| old != new && !old.is_empty()).map(|(old, _)| old).collect();
                if before.is_empty() {
                    t!(l, "intake-completed")
                } else {
                    t!(l, "intake-changed", before = before.join(" · "))
                }
            }
        })
    }

    /// Lists what was odd about a pupil's row.
    fn remarks(&self, list: &SchoolList, line: &Line) -> Vec<String> {
        let l = self.context.l;
        let Some(Listed { cautions, unclear, category, .. }) = line.row.map(|row| &list.pupils[row]) else {
            return Vec::new();
        };
        let overruled = category.as_ref().filter(|&named| named != self.category(line.placement));
        let cautions = cautions.iter().map(|caution| caution.name(l));
        let unclear = unclear.iter().map(|answer| t!(l, "intake-unclear", answer = answer));
        cautions.chain(unclear).chain(overruled.map(|named| t!(l, "intake-overruled", category = named))).collect()
    }

    fn is_ticked(rows: &HashSet<(usize, usize)>, list: usize, row: usize) -> bool {
        rows.contains(&(list, row))
    }
}

async fn page(app: &App, by: Organiser, context: &PageContext, key: &str, choices: &Choices) -> Result<Response> {
    let batch = &intake::batch(app, &by, key)?;
    let event = &event::load(app, by, batch.event).await?;
    let outcomes = intake::preview(app, &by, batch, choices).await?;
    context.show(&IntakePage { context, event, key, batch, choices, outcomes, schools: schools::list(app, &by).await? })
}

pub async fn show(
    paths::Intake(key): paths::Intake,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    page(&app, by, &context, &key, &Choices::default()).await
}

pub async fn submit(
    paths::Intake(key): paths::Intake,
    State(app): State<App>,
    by: Organiser,
    mut context: PageContext,
    Posted((form,)): Posted<(IntakeForm,)>,
) -> Result<Response> {
    let choices = form.choices();
    let event = intake::batch(&app, &by, &key)?.event;
    if form.confirm {
        match intake::take_in(&app, &by, &key, &choices).await {
            Ok(()) => return Ok(Notice::ListsTaken.at(paths::EventSchools(event))),
            Err(error) => context = context.failed(error)?,
        }
    }
    page(&app, by, &context, &key, &choices).await
}
