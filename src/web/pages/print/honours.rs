//! What is signed at the end of the day: the result form and the certificates.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::{App, Organiser, Overview, Result};
use crate::game::Position;
use crate::referee::{Leg, Side};
use crate::store::installation::Letterhead;
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{PlayerDetails, Progress, Standing, TournamentId};
use crate::web::view::{Board, StandingsTable};
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "print/result_form.html")]
struct ResultForm<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    letterhead: Letterhead,
    standings: StandingsTable<'a>,
    progress: Progress,
}

pub async fn result_form(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<TournamentId>,
) -> Result<Response> {
    let (overview, letterhead) = (&app.overview(by, id).await?, app.letterhead().await?);
    let (standings, progress) = (StandingsTable::new(visit.l, overview), overview.progress());
    visit.show(&ResultForm { visit: &visit, overview, letterhead, standings, progress })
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
}

#[derive(Template)]
#[template(path = "print/certificates.html")]
struct CertificateSheets<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    letterhead: Letterhead,
    certificates: Vec<Certificate<'a>>,
    emblem: Board,
}

pub async fn certificates(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<TournamentId>,
    Query(order): Query<Order>,
) -> Result<Response> {
    let (overview, letterhead) = (&app.overview(by, id).await?, app.letterhead().await?);
    // A rank can change until the last match, so nobody is placed before it.
    let places = if order.to != Recipients::Participants && overview.is_finished() { order.places } else { 0 };
    let certificate = |row: Standing| Certificate {
        player: &overview.entrant(row.entry).player.details,
        rank: Some(row.rank).filter(|&rank| rank <= places && !row.unranked),
    };
    let mut certificates: Vec<Certificate> = overview.standings().into_iter().map(certificate).collect();
    certificates.retain(|certificate| order.to != Recipients::Placed || certificate.rank.is_some());
    // The rest are in the order that they are handed out in: class by class.
    certificates.sort_by(|a, b| {
        let by_rank = a.rank.unwrap_or(usize::MAX).cmp(&b.rank.unwrap_or(usize::MAX));
        by_rank
            .then_with(|| compare(&a.player.affiliation(), &b.player.affiliation()))
            .then_with(|| compare(&a.player.name, &b.player.name))
    });
    let emblem = Board::new(visit.l, &Position::new(overview.tournament.setup.settings.rules(Leg::Game)), Side::Light);
    visit.show(&CertificateSheets { visit: &visit, overview, letterhead, certificates, emblem })
}
