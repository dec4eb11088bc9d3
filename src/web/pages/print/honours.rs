//! What is signed at the end of the day: the result form and the certificates.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::batch::{Batch, Scope};
use super::hall::empty_board;
use crate::app::{App, Organiser, Overview, Result};
use crate::store::installation::Letterhead;
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{PlayerDetails, Setup, Standing};
use crate::web::view::StandingsTable;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "print/result_form.html")]
struct ResultForm<'a> {
    visit: &'a Visit,
    batch: &'a Batch,
    letterhead: Letterhead,
    sheets: Vec<(&'a Overview, StandingsTable<'a>)>,
}

pub async fn result_form<Id: Into<Scope>>(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<Id>,
) -> Result<Response> {
    let (batch, letterhead) = (&Batch::load(&app, by, id).await?, app.letterhead().await?);
    let sheets = batch.categories.iter().map(|category| (category, StandingsTable::new(visit.l, category))).collect();
    visit.show(&ResultForm { visit: &visit, batch, letterhead, sheets })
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
    /// What the name on it is the name of, which Turkish must say.
    fn kind(&self) -> &'static str {
        if self.setup.event.name.is_some() { "category" } else { "tournament" }
    }
}

impl Order {
    fn certificates<'a>(&self, overview: &'a Overview) -> Vec<Certificate<'a>> {
        // A rank can change until the last match, so nobody is placed before it.
        let places = if self.to != Recipients::Participants && overview.is_finished() { self.places } else { 0 };
        let certificate = |row: Standing| Certificate {
            player: &overview.entrant(row.entry).player.details,
            rank: Some(row.rank).filter(|&rank| rank <= places && !row.unranked),
            setup: &overview.tournament.setup,
        };
        let mut certificates: Vec<Certificate> = overview.standings().into_iter().map(certificate).collect();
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
#[template(path = "print/certificates.html")]
struct CertificateSheets<'a> {
    visit: &'a Visit,
    batch: &'a Batch,
    letterhead: Letterhead,
    certificates: Vec<Certificate<'a>>,
}

pub async fn certificates<Id: Into<Scope>>(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<Id>,
    Query(order): Query<Order>,
) -> Result<Response> {
    let (batch, letterhead) = (&Batch::load(&app, by, id).await?, app.letterhead().await?);
    let certificates = batch.categories.iter().flat_map(|category| order.certificates(category)).collect();
    visit.show(&CertificateSheets { visit: &visit, batch, letterhead, certificates })
}
