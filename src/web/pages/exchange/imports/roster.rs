//! The preview of a class list.

use std::ops::Range;
use std::sync::Arc;

use askama::Template;
use axum::response::Response;

use super::PreviewForm;
use super::columns::{ColumnChoice, corrections};
use crate::app::exchange::imports::{self, RosterChoices, RosterPlan, RosterRow, RowEffect, Upload};
use crate::app::{App, Field, Identity, Organiser, Result};
use crate::files::roster::{Doubt, Fate, Line, Purpose, Role};
use crate::files::wording;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{PlayerDetails, PlayerId};
use crate::web::http::context::PageContext;
use crate::web::http::messages;
use crate::web::pages::exchange::files;
use crate::web::paths;

/// A list in more runs of one class than this share of its rows is not in class order.
const ROWS_TO_A_RUN: usize = 3;
/// A list of no more lines is seen at a glance, and needs neither groups nor a digest of what was left out.
const SHORT_LIST: usize = 15;
/// So many lines that were left out are listed without a click.
const FEW_LINES: usize = 6;

pub(super) fn choices(form: &PreviewForm) -> RosterChoices {
    let identity = |answer: &String| {
        let (row, player) = answer.split_once(':')?;
        Some((row.parse().ok()?, player.parse().map_or(Identity::New, |id| Identity::Known(PlayerId(id)))))
    };
    let is_current = form.has_seen_its_rows();
    RosterChoices {
        corrections: corrections(&form.column),
        class: form.class.clone(),
        school: form.school.clone(),
        schools_apart: form.apart.iter().cloned().collect(),
        identities: form.identity.iter().filter(|_| is_current).filter_map(identity).collect(),
        all_are_known: form.all_are_known,
        without_box: form.without_box.split(' ').filter_map(|row| row.parse().ok()).collect(),
        ticked: is_current.then(|| form.row.iter().filter_map(|row| row.parse().ok()).collect()),
    }
}

#[derive(Template)]
#[template(path = "exchange/import_roster.html")]
struct RosterPage<'a> {
    context: &'a PageContext,
    upload: &'a Upload,
    form: &'a PreviewForm,
    plan: RosterPlan,
    columns: ColumnChoice,
}

/// The lines of one class, or all the lines of a list that is not in class order.
struct Group<'a> {
    class: Option<&'a str>,
    lines: &'a [Line],
}

pub(super) async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    upload: &Arc<Upload>,
    form: &PreviewForm,
) -> Result<Response> {
    let plan = imports::plan_roster(app, &by, upload, &choices(form)).await?;
    context.show(&RosterPage {
        context,
        upload,
        form,
        columns: ColumnChoice::new(context.l, &plan.source.layouts, &Role::ALL),
        plan,
    })
}

impl RosterPage<'_> {
    fn rows_of(&self, line: &Line) -> Vec<&RosterRow> {
        line.pupils.iter().map(|&index| &self.plan.rows[index]).collect()
    }

    /// Returns the line's first pupil who is not in doubt.
    fn first_pupil(&self, line: &Line) -> Option<&PlayerDetails> {
        self.rows_of(line).into_iter().find(|row| row.pupil.doubt.is_none()).map(|row| &row.pupil.details)
    }

    /// Returns the lines by class where the file has them so, to be ticked a class at a time.
    fn groups(&self) -> Vec<Group<'_>> {
        let lines = &self.plan.source.lines;
        let mut runs: Vec<(Option<&str>, Range<usize>)> = Vec::new();
        for (index, class) in
            lines.iter().enumerate().filter_map(|(index, line)| Some((index, self.first_pupil(line)?.class.as_deref())))
        {
            match runs.last_mut() {
                Some((last, run)) if *last == class => run.end = index + 1,
                // The titles above a class go with it, and the totals under one stay with that.
                Some((_, run)) => {
                    run.end += lines[run.end..index]
                        .iter()
                        .rposition(|line| line.purpose == Purpose::Totals)
                        .map_or(0, |at| at + 1);
                    let start = run.end;
                    runs.push((class, start..index + 1));
                }
                None => runs.push((class, 0..index + 1)),
            }
        }
        if lines.len() <= SHORT_LIST || runs.len() < 2 || runs.len() * ROWS_TO_A_RUN > self.plan.rows.len() {
            return vec![Group { class: None, lines }];
        }
        let ends = runs.iter().skip(1).map(|(_, next)| next.start).chain([lines.len()]);
        runs.iter()
            .zip(ends)
            .map(|((class, run), end)| Group { class: *class, lines: &lines[run.start..end] })
            .collect()
    }

    /// Whether nothing of the line is taken, unless the user ticks it.
    fn is_left_out(&self, line: &Line) -> bool {
        line.purpose == Purpose::LeftOut || !line.pupils.is_empty() && self.first_pupil(line).is_none()
    }

    fn left_out(&self) -> Vec<&Line> {
        self.plan.source.lines.iter().filter(|line| self.is_left_out(line)).collect()
    }

    /// Lists the pupils' lines in which some words were not read.
    fn partly_read(&self) -> Vec<&Line> {
        let has_lost_words = |line: &&Line| self.first_pupil(line).is_some() && line.left_out().next().is_some();
        self.plan.source.lines.iter().filter(has_lost_words).collect()
    }

    fn summary(&self) -> String {
        let pupils = self.plan.rows.iter().filter(|row| row.pupil.doubt.is_none()).count();
        wording::summary(self.context.l, pupils, self.left_out().len(), self.partly_read().len())
    }

    fn details(&self, of: &PlayerDetails) -> String {
        let gender = of.gender.map(|gender| gender.name(self.context.l));
        let details = [&of.class, &of.number, &gender, &of.school].into_iter().flatten();
        details.map(String::as_str).collect::<Vec<_>>().join(" · ")
    }

    /// Says what a line without pupils was read as.
    fn purpose(&self, line: &Line) -> String {
        let l = self.context.l;
        match &line.purpose {
            Purpose::ColumnHeadings => t!(l, "line-column-headings"),
            Purpose::Heading(said) => {
                t!(l, "line-heading", details = self.details(&PlayerDetails::default().with_background(said.clone())))
            }
            Purpose::Totals => t!(l, "line-totals"),
            Purpose::Blank => t!(l, "line-blank"),
            Purpose::LeftOut | Purpose::Name | Purpose::Pupils => t!(l, "line-left-out"),
        }
    }

    fn without_box(&self) -> String {
        let rows = self.plan.rows.iter().filter(|row| !row.can_be_ticked());
        rows.map(|row| row.index.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// Puts the question for each ticked row that waits for an answer.
    fn questions(&self) -> Vec<String> {
        let open = self.plan.rows.iter().filter(|row| row.ticked && matches!(row.effect, RowEffect::Asks));
        let question = |row: &RosterRow| {
            let known = row.known.first().map(|known| known.details.particulars()).unwrap_or_default();
            t!(self.context.l, "preview-question", listed = row.pupil.details.particulars(), known = known)
        };
        open.map(question).collect()
    }

    fn is_all_known(&self) -> bool {
        self.plan.rows.iter().all(|row| matches!(row.effect, RowEffect::Nothing))
    }

    fn effect(&self, row: &RosterRow) -> String {
        let l = self.context.l;
        match &row.effect {
            RowEffect::Registers => t!(l, "effect-registers"),
            RowEffect::Updates { before, after }
                if *before == PlayerDetails { surname: before.surname.clone(), ..after.clone() } =>
            {
                t!(l, "effect-surname", surname = after.surname.clone().unwrap_or_default())
            }
            RowEffect::Updates { before, .. } => t!(l, "effect-updates", before = before.particulars()),
            RowEffect::Enters => t!(l, "effect-enters"),
            RowEffect::Asks => t!(l, "namesake-question"),
            RowEffect::Nothing => t!(l, "effect-nothing"),
            RowEffect::Invalid(error) => messages::error(l, error, None),
        }
    }

    fn cautions(&self, row: &RosterRow) -> Vec<String> {
        let l = self.context.l;
        let doubt = row.pupil.doubt.as_ref().map(|doubt| doubt.name(l));
        let namesake = (row.has_namesake && row.known.is_empty()).then(|| t!(l, "namesake-repeated"));
        row.pupil.cautions.iter().map(|caution| caution.name(l)).chain(doubt.or(namesake)).collect()
    }

    /// Lists who a namesake could be: each answer's value, its words, and whether it is chosen. A pupil's number leaves
    /// no doubt.
    fn identities(&self, row: &RosterRow) -> Vec<(String, String, bool)> {
        let l = self.context.l;
        let read = &row.pupil.details;
        let is_open = matches!(row.effect, RowEffect::Asks);
        let has_its_number =
            row.known.first().is_some_and(|known| read.number.is_some() && known.details.number == read.number);
        if row.known.is_empty() || has_its_number && row.identity != Identity::New && !is_open && !row.is_answered {
            return Vec::new();
        }
        let same = row.known.iter().map(|player| {
            (
                Identity::Known(player.id),
                player.id.to_string(),
                t!(l, "namesake-same", player = player.details.particulars()),
            )
        });
        let option = |(identity, value, words)| {
            let is_chosen = identity == row.identity && !is_open;
            // Our own guess is posted as no answer, so that it is made afresh when a school or class is typed.
            let value = if is_chosen && !row.is_answered { String::new() } else { format!("{}:{value}", row.index) };
            (value, words, is_chosen)
        };
        let unanswered = is_open.then(|| (String::new(), t!(l, "namesake-choose"), true));
        let answers = same.chain([(Identity::New, "new".to_owned(), t!(l, "namesake-new"))]).map(option);
        unanswered.into_iter().chain(answers).collect()
    }
}

/// Whether ticking all passes over the row.
fn is_ticked_alone(row: &RosterRow) -> bool {
    matches!(row.pupil.doubt, Some(Doubt::MayBeNoPupil | Doubt::Repeats(_)))
}
