//! What is signed at the end of the day: the result form and the certificates.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::batch::{PrintBatch, Scope};
use super::hall::empty_board;
use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::events::event;
use crate::app::play::repairs::{self, RepairNote, Repairs};
use crate::app::{App, Organiser, Result, TournamentView};
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::{formats, t};
use crate::tournament::{PlayerDetails, Setup, Standing, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::play::parts::round::RoundView;
use crate::web::pages::play::parts::standings::StandingsTable;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/print/result_form.html")]
struct ResultForm<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    letterhead: Letterhead,
    sheets: Vec<(&'a TournamentView, StandingsTable<'a>)>,
    has_annex: bool,
    /// Says for each category who took over whose place, since its matches all bear the substitute's name.
    substitutions: HashMap<TournamentId, Vec<String>>,
}

impl ResultForm<'_> {
    /// Says who took part and what was played, which leaves out absentees and forfeits.
    fn facts(&self, of: &TournamentView) -> String {
        let l = self.context.l;
        if is_called_off(of) {
            return t!(l, "check-in-called-off", present = of.expected(), total = of.entrants().len());
        }
        let setup = &of.tournament.setup;
        let absent = of.absentees().len();
        let played = of.schedule.matches().iter().filter(|each| each.is_played()).count();
        let walkovers = of.schedule.matches().iter().filter(|each| each.walkover().is_some()).count();
        let unplayed = of.progress().decided - played + walkovers;
        let players = of.entrants().len() - absent;
        let date = l.date(setup.event.date);
        let sentences = [
            Some(t!(
                l,
                "result-form-facts",
                date = date,
                players = players,
                format = formats::plan(l, setup),
                matches = played
            )),
            (unplayed > 0).then(|| t!(l, "result-form-unplayed", count = unplayed)),
            (absent > 0).then(|| t!(l, "result-form-absent", count = absent)),
        ];
        let substitutions = self.substitutions.get(&of.tournament.id).into_iter().flatten().cloned();
        sentences.into_iter().flatten().chain(substitutions).collect::<Vec<_>>().join(" ")
    }

    /// Returns the rounds that the annex lists, which are those with a result.
    fn annex<'o>(&self, of: &'o TournamentView) -> Vec<RoundView<'o>> {
        let mut rounds = RoundView::all(self.context.l, of);
        rounds.retain(|round| self.has_annex && (round.progress.decided > 0 || round.walkovers().next().is_some()));
        rounds
    }

    fn path(&self) -> &str {
        self.context.here.split('?').next().unwrap_or_default()
    }
}

#[derive(Deserialize)]
pub struct Annex {
    /// The list of matches follows the form, unless this is false.
    annex: Option<bool>,
}

pub async fn result_form<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(Annex { annex }): Query<Annex>,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, by, path.into()).await?;
    let letterhead = letterhead::load(&app, Some(batch.event())).await?;
    let is_any_drawn = batch.categories.iter().any(|category| category.schedule.is_drawn());
    let held = batch.categories.iter().filter(|category| category.schedule.is_drawn() || !is_any_drawn);
    let sheets = held.map(|category| (category, StandingsTable::new(context.l, category))).collect();
    let mut substitutions = HashMap::new();
    for id in batch.categories.iter().map(|category| category.tournament.id) {
        let Repairs { list, names } = repairs::list(&app, &by, id).await?;
        let name = |player| names.get(&player).cloned().unwrap_or_default();
        let tell = |note| {
            let RepairNote::Replacement { old, new } = note else { return None };
            Some(t!(context.l, "result-form-substitute", old = name(old), new = name(new)))
        };
        substitutions.insert(id, list.iter().rev().filter_map(|made| tell(made.note)).collect());
    }
    let has_annex = annex.unwrap_or(true);
    context.show(&ResultForm { context: &context, batch, letterhead, sheets, has_annex, substitutions })
}

/// Whether too few have come for a category to be drawn, so that nobody took part in it.
fn is_called_off(of: &TournamentView) -> bool {
    !of.schedule.is_drawn() && of.expected() < 2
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

impl Order {
    fn certificates<'a>(&self, state: &'a TournamentView) -> Vec<Certificate<'a>> {
        // A rank can change until the last match, so nobody is placed before it.
        let places = if self.to != Recipients::Participants && state.is_finished() { self.places } else { 0 };
        let certificate = |row: Standing| Certificate {
            player: &state.entrant(row.entry).player.details,
            rank: row.is_in_top(places).then_some(row.rank),
            setup: &state.tournament.setup,
        };
        let absentees = state.absentees();
        let is_honoured = |row: &Standing| {
            let entrant = state.entrant(row.entry);
            let is_disqualified = entrant.attendance.departure.is_some_and(|departure| departure.disqualified);
            !absentees.contains(&row.entry) && !is_disqualified && !entrant.is_erased
        };
        let is_held = !is_called_off(state);
        let rows = state.standings().into_iter().filter(|row| is_held && is_honoured(row));
        let mut certificates: Vec<Certificate> = rows.map(certificate).collect();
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
    /// Says whether they name a category or a tournament, which Turkish must know.
    kind: &'static str,
}

pub async fn certificates<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(order): Query<Order>,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, by, path.into()).await?;
    let letterhead = letterhead::load(&app, Some(batch.event())).await?;
    let certificates = batch.categories.iter().flat_map(|category| order.certificates(category)).collect();
    let kind = if event::load(&app, by, batch.event()).await?.categories.len() > 1 { "category" } else { "tournament" };
    context.show(&CertificateSheets { context: &context, batch, letterhead, certificates, kind })
}
