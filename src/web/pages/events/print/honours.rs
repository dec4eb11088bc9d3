//! What is signed at the end of the day: the result form and the certificates.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::batch::{PrintBatch, Scope};
use super::hall::empty_board;
use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::{App, Organiser, Result, TournamentView};
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{PlayerDetails, Setup, Standing};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::StandingsTable;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/print/result_form.html")]
struct ResultForm<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    letterhead: Letterhead,
    sheets: Vec<(&'a TournamentView, StandingsTable<'a>)>,
}

pub async fn result_form<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, by, path.into()).await?;
    let letterhead = letterhead::load(&app).await?;
    let sheets = batch.categories.iter().map(|category| (category, StandingsTable::new(context.l, category))).collect();
    context.show(&ResultForm { context: &context, batch, letterhead, sheets })
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Recipients {
    /// A placing certificate for the best, and one for taking part for the rest.
    #[default]
    Everyone,
    Placed,
    /// One for taking part for all, which can be printed before the end.
    Participants,
}

#[derive(Deserialize)]
#[serde(default)]
pub struct Order {
    to: Recipients,
    places: usize,
}

impl Default for Order {
    fn default() -> Self {
        Self { to: Recipients::default(), places: 3 }
    }
}

struct Certificate<'a> {
    player: &'a PlayerDetails,
    rank: Option<usize>,
    setup: &'a Setup,
}

impl Certificate<'_> {
    /// Says what kind of name the certificate bears, which Turkish must know.
    fn kind(&self) -> &'static str {
        if self.setup.event.name.is_some() { "category" } else { "tournament" }
    }
}

impl Order {
    fn certificates<'a>(&self, state: &'a TournamentView) -> Vec<Certificate<'a>> {
        // A rank can change until the last match, so nobody is placed before it.
        let places = if self.to != Recipients::Participants && state.is_finished() { self.places } else { 0 };
        let certificate = |row: Standing| Certificate {
            player: &state.entrant(row.entry).player.details,
            rank: Some(row.rank).filter(|&rank| rank <= places && !row.unranked),
            setup: &state.tournament.setup,
        };
        let mut certificates: Vec<Certificate> = state.standings().into_iter().map(certificate).collect();
        certificates.retain(|certificate| self.to != Recipients::Placed || certificate.rank.is_some());
        // The rest are in the order that they are handed out in: class by class.
        certificates.sort_by(|a, b| {
            let by_rank = a.rank.unwrap_or(usize::MAX).cmp(&b.rank.unwrap_or(usize::MAX));
            by_rank
                .then_with(|| compare(&a.player.affiliation(), &b.player.affiliation()))
                .then_with(|| compare(&a.player.name, &b.player.name))
        });
        certificates
    }
}

#[derive(Template)]
#[template(path = "events/print/certificates.html")]
struct CertificateSheets<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    letterhead: Letterhead,
    certificates: Vec<Certificate<'a>>,
}

pub async fn certificates<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(order): Query<Order>,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, by, path.into()).await?;
    let letterhead = letterhead::load(&app).await?;
    let certificates = batch.categories.iter().flat_map(|category| order.certificates(category)).collect();
    context.show(&CertificateSheets { context: &context, batch, letterhead, certificates })
}
