//! The preview of a class list.

use std::sync::Arc;

use askama::Template;
use axum::response::Response;

use super::PreviewForm;
use super::columns::{ColumnChoice, corrections};
use crate::app::exchange::imports::{self, RosterChoices, RosterPlan, RosterRow, RowEffect, Upload};
use crate::app::{App, Field, Identity, Organiser, Result};
use crate::files::roster::Role;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{PlayerDetails, PlayerId};
use crate::web::http::context::PageContext;
use crate::web::http::messages;
use crate::web::pages::exchange::files;
use crate::web::paths;

/// A list in more runs of one class than this share of its rows is not in class order.
const ROWS_TO_A_RUN: usize = 3;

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
        columns: ColumnChoice::new(context.l, &plan.layouts, &Role::ALL),
        plan,
    })
}

impl RosterPage<'_> {
    /// Returns the rows by class where the file has them so, to be ticked a class at a time.
    fn groups(&self) -> Vec<(Option<&str>, &[RosterRow])> {
        let runs = self.plan.rows.chunk_by(|a, b| a.pupil.details.class == b.pupil.details.class);
        let runs: Vec<_> = runs.map(|run| (run[0].pupil.details.class.as_deref(), run)).collect();
        if runs.len() > 1 && runs.len() * ROWS_TO_A_RUN <= self.plan.rows.len() {
            runs
        } else {
            vec![(None, &self.plan.rows)]
        }
    }

    fn any(&self, has: fn(&PlayerDetails) -> bool) -> bool {
        self.plan.rows.iter().any(|row| has(&row.pupil.details))
    }

    fn has_schools(&self) -> bool {
        self.any(|details| details.school.is_some())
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
            RowEffect::Nothing => t!(l, "effect-nothing"),
            RowEffect::Invalid(error) => messages::error(l, error, None),
        }
    }

    fn cautions(&self, row: &RosterRow) -> Vec<String> {
        let l = self.context.l;
        let repeats = row.pupil.repeats.as_ref().map(|place| t!(l, "caution-repeats", place = place.name(l)));
        let namesake = (row.has_namesake && row.known.is_empty()).then(|| t!(l, "namesake-repeated"));
        row.pupil.cautions.iter().map(|caution| caution.name(l)).chain(repeats.or(namesake)).collect()
    }

    /// Lists who a namesake could be: each answer's value, its words, and whether it is chosen. A pupil's number leaves
    /// no doubt.
    fn identities(&self, row: &RosterRow) -> Vec<(String, String, bool)> {
        let l = self.context.l;
        let read = &row.pupil.details;
        if row.known.is_empty()
            || read.number.is_some() && row.identity != Identity::New && row.known[0].details.number == read.number
        {
            return Vec::new();
        }
        let same = row.known.iter().map(|player| {
            let words = t!(l, "namesake-same", player = player.details.particulars());
            (format!("{}:{}", row.index, player.id), words, row.identity == Identity::Known(player.id))
        });
        same.chain([(format!("{}:new", row.index), t!(l, "namesake-new"), row.identity == Identity::New)]).collect()
    }
}
