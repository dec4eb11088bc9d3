//! Looking a round over, changing it by hand, and publishing it.

use std::time::Duration;

use askama::Template;
use axum::extract::State;
use axum::http::header::REFRESH;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::parts::why::why;
use crate::app::play::rounds;
use crate::app::{App, Draft, Error, Organiser, PendingDraft, Result, TournamentView};
use crate::referee::Side;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::score_card::points;
use crate::tournament::{Concession, Entrant, Lineup, Warning, Why};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// A pairing that takes longer than this shows its progress.
const QUICK_ENOUGH: Duration = Duration::from_millis(900);

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PairingForm {
    basis: String,
    /// The lineup is written as places among the seeds, with spaces between.
    lineup: String,
    /// The player who was clicked first, to change places with the next.
    picked: Option<usize>,
    clicked: Option<usize>,
    afresh: bool,
    publish: bool,
    accept_repeats: bool,
}

struct Row {
    table: Option<u32>,
    seats: Vec<usize>,
    why: String,
    /// The reason is shown without being asked for.
    is_unusual: bool,
    warnings: Vec<String>,
}

#[derive(Template)]
#[template(path = "play/pairing.html")]
struct PairingPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    draft: &'a Draft,
    picked: Option<usize>,
}

impl PairingPage<'_> {
    fn player(&self, seed: usize) -> &Entrant {
        &self.state.entrants()[seed]
    }

    fn points(&self, seed: usize) -> String {
        self.context.l.score(points(&self.draft.cards[seed]))
    }

    fn rows(&self) -> Vec<Row> {
        let l = self.context.l;
        let pairings = self.draft.seated_pairings();
        let words = |warning| match warning {
            Warning::MetBefore => t!(l, "warning-met-before"),
            Warning::SecondBye => t!(l, "warning-second-bye"),
            Warning::Forbidden => t!(l, "warning-forbidden"),
            Warning::Schoolmates => t!(l, "warning-schoolmates"),
            Warning::ThirdRunning(seed) => t!(l, "warning-third-running", name = self.player(seed).label()),
        };
        let rows = pairings.iter().zip(self.draft.lineup.seats()).map(|(pairing, seats)| Row {
            table: pairing.table,
            seats: seats.to_vec(),
            why: why(l, self.state, pairing).unwrap_or_default(),
            is_unusual: pairing.why.is_some_and(Why::is_unusual),
            warnings: self.draft.warnings(seats).into_iter().map(words).collect(),
        });
        rows.collect()
    }

    fn left_out(&self) -> String {
        let out = self.state.entrants().iter().filter(|entrant| !entrant.attendance.plays_in(self.draft.round()));
        out.map(Entrant::label).collect::<Vec<_>>().join(", ")
    }
}

#[derive(Template)]
#[template(path = "play/pairing_under_way.html")]
struct UnderWayPage<'a> {
    context: &'a PageContext,
    draft: &'a PendingDraft,
}

pub async fn show(
    paths::Pairing(id): paths::Pairing,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let mut pending = rounds::begin_draft(&app, &by, id, true).await?;
    if !pending.is_ready_within(QUICK_ENOUGH).await {
        let page = context.show(&UnderWayPage { context: &context, draft: &pending })?;
        return Ok(([(REFRESH, "1")], page).into_response());
    }
    let draft = pending.wait().await?;
    context.show(&PairingPage { context: &context, state: &draft.state, draft: &draft, picked: None })
}

pub async fn submit(
    paths::Pairing(id): paths::Pairing,
    State(app): State<App>,
    by: Organiser,
    mut context: PageContext,
    Posted((form,)): Posted<(PairingForm,)>,
) -> Result<Response> {
    let mut draft = rounds::draft(&app, &by, id, true).await?;
    let mut picked = None;
    let lineup = Lineup(form.lineup.split(' ').filter_map(|seed| seed.parse().ok()).collect());
    if form.basis != draft.basis || !draft.arrange(lineup) {
        context = context.failed(Error::ChangedMeanwhile)?;
    } else if form.afresh {
        draft.return_to_proposal();
    } else if form.publish {
        match rounds::publish(&app, &by, &draft, form.accept_repeats).await {
            Ok(()) => return Ok(redirect(paths::Tournament(id))),
            Err(error) => context = context.failed(error)?,
        }
    } else if let Some((first, second)) = form.picked.zip(form.clicked) {
        draft.lineup.swap(first, second);
    } else {
        picked = form.clicked;
    }
    context.show(&PairingPage { context: &context, state: &draft.state, draft: &draft, picked })
}

pub async fn take_back(
    paths::TakeBackRound(id, round): paths::TakeBackRound,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    rounds::take_back(&app, &by, id, round).await?;
    Ok(redirect(paths::Tournament(id)))
}

pub async fn break_off(
    paths::BreakOff(id): paths::BreakOff,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    rounds::break_off(&app, &by, id).await?;
    Ok(redirect(paths::Tournament(id)))
}

pub async fn finish(paths::Finish(id): paths::Finish, State(app): State<App>, by: Organiser) -> Result<Response> {
    rounds::finish_early(&app, &by, id).await?;
    Ok(redirect(paths::Tournament(id)))
}
