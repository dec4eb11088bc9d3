//! Certificates: for pupils, for the winners of trophies, and of thanks to the adults.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use chrono::NaiveDate;
use serde::Deserialize;

use super::batch::{PrintBatch, Scope};
use super::hall::empty_board;
use super::result_form::is_called_off;
use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::events::event;
use crate::app::events::schools::{delegations, rolls};
use crate::app::{App, EventView, Organiser, Result, TournamentView};
use crate::referee::Settings;
use crate::text::names::compare;
use crate::text::{Language, entries, t};
use crate::tournament::categories::turnout::{participants, unopposed};
use crate::tournament::{CheckIn, EntryId, EventId, Standing};
use crate::web::http::context::PageContext;
use crate::web::paths;

struct Certificate {
    title: String,
    recipient: String,
    affiliation: String,
    /// The sentence has the occasion in its middle.
    before: String,
    occasion: String,
    after: String,
    /// A rank is shown as a medal.
    rank: Option<usize>,
    /// Without a rank, the board of these settings is shown.
    settings: Settings,
}

#[derive(Template)]
#[template(path = "events/print/certificates.html")]
struct CertificateSheets<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    letterhead: Letterhead,
    /// That of a ladder is its last evening.
    day: NaiveDate,
    certificates: Vec<Certificate>,
    if_none: String,
}

async fn print(
    app: &App,
    context: &PageContext,
    batch: &PrintBatch,
    certificates: Vec<Certificate>,
    if_none: String,
) -> Result<Response> {
    let letterhead = letterhead::load(app, Some(batch.event())).await?;
    let (_, day) = batch.categories[0].period();
    context.show(&CertificateSheets { context, batch, letterhead, day, certificates, if_none })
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

impl Order {
    /// The `kind` says whether they name a category or a tournament, which Turkish must know.
    fn certificates(&self, l: Language, state: &TournamentView, kind: &str) -> Vec<Certificate> {
        // A rank can change until the last match, so nobody is placed before it.
        let places = if self.to != Recipients::Participants && state.is_finished() { self.places } else { 0 };
        let setup = &state.tournament.setup;
        let certificate = |row: Standing| {
            let player = &state.entrant(row.entry).player.details;
            let rank = row.is_in_top(places).then_some(row.rank);
            let (title, before, after) = match rank {
                Some(rank) => (
                    t!(l, "certificate-placing"),
                    t!(l, "certificate-placed-before", rank = rank),
                    t!(l, "certificate-placed-after", rank = rank, kind = kind),
                ),
                None => (
                    t!(l, "certificate-participation"),
                    t!(l, "certificate-took-part-before"),
                    t!(l, "certificate-took-part-after", kind = kind),
                ),
            };
            Certificate {
                title,
                recipient: player.name.clone(),
                affiliation: player.affiliation(),
                before,
                occasion: setup.event_name().map_or(setup.name.clone(), |event| format!("{event} · {}", setup.name)),
                after,
                rank,
                settings: setup.settings,
            }
        };
        let absentees = state.absentees();
        let is_honoured = |row: &Standing| {
            let entrant = state.entrant(row.entry);
            let is_disqualified = entrant.attendance.departure.is_some_and(|departure| departure.disqualified);
            !absentees.contains(&row.entry) && !is_disqualified && !entrant.is_erased
        };
        let is_held = !is_called_off(state);
        let only = unopposed(state).map(|entrant| entrant.id);
        let rows = state.standings().into_iter().filter(|row| (is_held || only == Some(row.entry)) && is_honoured(row));
        let mut certificates: Vec<Certificate> = rows.map(certificate).collect();
        certificates.retain(|certificate| self.to != Recipients::Placed || certificate.rank.is_some());
        // The rest are in the order that they are handed out in: class by class.
        certificates.sort_by(|a, b| {
            let by_rank = a.rank.unwrap_or(usize::MAX).cmp(&b.rank.unwrap_or(usize::MAX));
            by_rank
                .then_with(|| compare(&a.affiliation, &b.affiliation))
                .then_with(|| compare(&a.recipient, &b.recipient))
        });
        certificates
    }
}

pub async fn for_pupils<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(order): Query<Order>,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, by, path.into()).await?;
    let kind = if event::load(&app, by, batch.event()).await?.categories.len() > 1 { "category" } else { "tournament" };
    let certificates =
        batch.categories.iter().flat_map(|category| order.certificates(context.l, category, kind)).collect();
    print(&app, &context, batch, certificates, t!(context.l, "certificates-none")).await
}

async fn load(app: &App, by: Organiser, id: EventId) -> Result<(EventView, PrintBatch)> {
    Ok((event::load(app, by, id).await?, PrintBatch::load(app, by, Scope::Event(id)).await?))
}

pub async fn for_trophies(
    paths::PrintTrophies(id): paths::PrintTrophies,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let l = context.l;
    let (event, batch) = &load(&app, by, id).await?;
    let mut certificates = Vec::new();
    for (_, contest) in event.contests().iter().filter(|(_, contest)| contest.is_decided()) {
        certificates.extend(contest.placed().map(|team| Certificate {
            title: t!(l, "certificate-placing"),
            recipient: contest.name_of(team),
            affiliation: String::new(),
            before: t!(l, "certificate-trophy-before", rank = team.rank),
            occasion: format!("{} · {}", event.name(), contest.trophy.name),
            after: t!(l, "certificate-trophy-after", rank = team.rank),
            rank: Some(team.rank),
            settings: Settings::default(),
        }));
    }
    print(&app, &context, batch, certificates, t!(l, "certificates-no-trophies")).await
}

/// Thanks the teachers of the schools that take part, and the officials.
pub async fn of_thanks(
    paths::PrintThanks(id): paths::PrintThanks,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let l = context.l;
    let (event, batch) = &load(&app, by, id).await?;
    let thanks = |recipient: &str, affiliation: String, role: &str| Certificate {
        title: t!(l, "certificate-thanks"),
        recipient: recipient.to_owned(),
        affiliation,
        before: t!(l, "certificate-thanks-before", role = role),
        occasion: event.name().to_owned(),
        after: t!(l, "certificate-thanks-after", role = role),
        rank: None,
        settings: batch.categories[0].tournament.setup.settings,
    };
    // They can be printed the day before, when everyone who is entered is still expected.
    let expected = |category: &TournamentView| -> Vec<EntryId> {
        if category.schedule.is_drawn() {
            participants(category).iter().map(|entrant| entrant.id).collect()
        } else {
            category
                .entrants()
                .iter()
                .filter(|entrant| entrant.check_in != CheckIn::Absent)
                .map(|entrant| entrant.id)
                .collect()
        }
    };
    let coming: HashSet<EntryId> = event.categories.iter().flat_map(expected).collect();
    let delegations = delegations(&app, event.access.require()?).await?;
    let mut certificates = Vec::new();
    for roll in rolls(event, &delegations) {
        if roll.playing().filter_map(|member| member.entrant).any(|entrant| coming.contains(&entrant.id)) {
            certificates.extend(roll.teachers().map(|teacher| thanks(teacher, roll.school.to_owned(), "teacher")));
        }
    }
    certificates.extend(
        event.arrangements.officials.iter().map(|each| thanks(&each.name, entries::office(l, each), "official")),
    );
    print(&app, &context, batch, certificates, t!(l, "certificates-no-adults")).await
}
