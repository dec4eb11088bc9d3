//! The preview of a result sheet or a PGN file.

use std::sync::Arc;

use askama::Template;
use axum::response::Response;

use super::PreviewForm;
use super::columns::{ColumnChoice, corrections};
use crate::app::events::tournaments;
use crate::app::exchange::imports::{self, Outcome, Problem, ResultChoices, ResultPlan, ResultRow, Upload};
use crate::app::{App, Error, Organiser, Result, TournamentView};
use crate::files::results::Role;
use crate::referee::Ruling;
use crate::text::phrases::Named;
use crate::text::{rounds, t, verdicts};
use crate::tournament::{PlayerRecord, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::messages;
use crate::web::pages::exchange::files;
use crate::web::pages::play::parts::changes::tie_remarks;
use crate::web::pages::play::parts::round::RoundView;
use crate::web::paths;

pub(super) fn choices(form: &PreviewForm) -> ResultChoices {
    let tick = |value: &String| {
        value.split_once(':').and_then(|(row, version)| Some((row.parse().ok()?, version.parse().ok()?)))
    };
    ResultChoices {
        corrections: corrections(&form.column),
        round: form.round,
        aliases: form.aliases().collect(),
        ticked: form.has_seen_its_rows().then(|| form.row.iter().filter_map(tick).collect()),
    }
}

#[derive(Template)]
#[template(path = "exchange/import_results.html")]
struct ResultsPage<'a> {
    context: &'a PageContext,
    upload: &'a Upload,
    form: &'a PreviewForm,
    state: &'a TournamentView,
    plan: ResultPlan,
    columns: ColumnChoice,
}

pub(super) async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    upload: &Arc<Upload>,
    id: TournamentId,
    form: &PreviewForm,
) -> Result<Response> {
    let state = tournaments::load(app, by, id).await?;
    let plan = imports::plan_results(app, &by, upload, &choices(form)).await?;
    // A PGN file has no columns to choose among.
    let layouts = if upload.is_pgn { &[] } else { &plan.layouts[..] };
    context.show(&ResultsPage {
        context,
        upload,
        form,
        state: &state,
        columns: ColumnChoice::new(context.l, layouts, &Role::ALL),
        plan,
    })
}

impl ResultsPage<'_> {
    fn count(&self, is: fn(&Outcome) -> bool) -> usize {
        self.plan.rows.iter().filter(|row| is(&row.outcome)).count()
    }

    fn fresh(&self) -> usize {
        self.count(|outcome| matches!(outcome, Outcome::Files(_)))
    }

    fn summary(&self) -> String {
        let failing = self.count(|outcome| matches!(outcome, Outcome::Fails(_)));
        t!(
            self.context.l,
            "results-summary",
            fresh = self.fresh(),
            same = self.plan.rows.len() - self.fresh() - failing,
            failing = failing
        )
    }

    fn asks_for_round(&self) -> bool {
        self.form.round.is_some() || self.count(|outcome| matches!(outcome, Outcome::Fails(Problem::RoundNeeded))) > 0
    }

    fn is_alias(&self, typed: &str, of: &PlayerRecord) -> bool {
        self.form.aliases().any(|(name, player)| name == typed && player == of.id)
    }

    fn place(&self, row: &ResultRow) -> String {
        if self.upload.is_pgn {
            t!(self.context.l, "place-game", game = row.place.row)
        } else {
            row.place.name(self.context.l)
        }
    }

    fn round(&self, row: &ResultRow) -> Option<String> {
        Some(rounds::place_and_table(self.context.l, &self.state.schedule, &row.subject.as_ref()?.0.pairing))
    }

    fn ruling(&self, row: &ResultRow, ruling: Ruling) -> String {
        verdicts::ruling(
            self.context.l,
            ruling,
            &row.subject.as_ref().map(|(_, names)| names.clone()).unwrap_or_default(),
        )
    }

    /// Returns the stored result that the row would replace.
    fn replaces(&self, row: &ResultRow) -> Option<String> {
        Some(t!(self.context.l, "results-replaces", before = self.ruling(row, row.subject.as_ref()?.0.ruling?)))
    }

    fn problem(&self, row: &ResultRow, problem: &Problem) -> String {
        let l = self.context.l;
        match problem {
            Problem::Cell(cell) => cell.name(l),
            Problem::NoKey => t!(l, "problem-no-key"),
            Problem::UnknownName(name) => t!(l, "problem-unknown-name", name = name),
            Problem::AmbiguousName(name) => t!(l, "problem-ambiguous-name", name = name),
            Problem::NotInMatch(name) => t!(l, "problem-not-in-match", name = name),
            Problem::NoSuchMatch => t!(l, "problem-no-such-match"),
            Problem::TableReused => t!(l, "problem-table-reused"),
            Problem::RoundNeeded => t!(l, "problem-round-needed"),
            Problem::WinnersDiffer => t!(l, "problem-winners-differ"),
            Problem::Twice(place) => t!(l, "problem-twice", place = place.name(l)),
            Problem::Refused(Error::LaterResults(_)) => t!(l, "problem-later-results"),
            Problem::Refused(error) => messages::error(l, error, row.subject.as_ref().map(|(_, names)| names.clone())),
        }
    }
}
