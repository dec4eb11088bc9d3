//! "Where do I play?": a name in, and a table, an opponent and a standing out.

use std::cmp::Ordering;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use chrono::Utc;

use super::controls;
use super::parts::line::{Waiter, waiters};
use crate::app::events::event;
use crate::app::hall::boards;
use crate::app::practice::admission;
use crate::app::{App, EventView, Result, Search, TournamentView};
use crate::referee::Side;
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::{Entrant, Match, Score, Standing};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::play::parts::standings::{departure, rank};
use crate::web::pages::practice::parts::pupil::match_due_now;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::pages::shared::words::{rules_query, word};
use crate::web::paths;

const MOST_FOUND: usize = 12;

struct Found<'a> {
    category: &'a TournamentView,
    entrant: &'a Entrant,
    /// The match to come, with the player's side in it.
    next: Option<(MatchCard, Side)>,
    /// What stands in its place, or is said with it.
    remark: Option<String>,
    last: Option<String>,
    standing: Option<String>,
    /// The player has a bye, is out, or waits for a table or a round.
    is_free: bool,
}

impl<'a> Found<'a> {
    /// Looks up a player, who may have a `place` in the line for a table.
    fn new(
        l: Language,
        category: &'a TournamentView,
        entrant: &'a Entrant,
        standings: &[Standing],
        place: Option<&Waiter>,
    ) -> Self {
        let own = category.schedule.matches().iter().filter_map(|each| Some((each, each.side_of(entrant.id)?)));
        let (own, round): (Vec<(&Match, Side)>, _) = (own.collect(), category.schedule.current_round());
        let own = || own.iter().copied();
        // A queue may call a player's matches out of the order of their rounds.
        let is_up = |each: &Match| {
            category.is_queued() && each.is_running() || place.is_some_and(|place| place.subject == Some(each.id))
        };
        let next = own()
            .find(|(each, _)| is_up(each))
            .or(own().find(|(each, _)| each.is_due() && each.decision().is_none() && !each.is_placeholder()));
        let row = standings
            .iter()
            .find(|row| row.entry == entrant.id)
            .filter(|row| row.played() > 0 || category.is_finished());
        let has_bye = own().any(|(each, _)| each.is_bye() && !each.is_sat_out() && each.pairing.round == round);
        let remark = match next {
            _ if category.is_finished() => Some(t!(l, "finished")),
            _ if entrant.attendance.departure.is_some() => departure(l, entrant),
            _ if !category.schedule.is_drawn() => Some(t!(l, "not-drawn")),
            Some((each, _)) if category.is_queued() => Some(about_a_queued_match(l, each, place)),
            Some((each, _)) => (each.pairing.round > round).then(|| t!(l, "find-later")),
            None if !category.format().has_rounds() => Some(between_matches(l, category, entrant, place)),
            None if category.schedule.has_bracket() => Some(t!(l, "find-out")),
            None if has_bye && !category.progress().is_complete() => Some(t!(l, "find-bye")),
            None => Some(t!(l, "find-wait")),
        };
        let is_taking_part = category.schedule.is_drawn() && entrant.attendance.departure.is_none();
        let is_free = category.is_finished() || is_taking_part && match_due_now(category, entrant.id).is_none();
        let last = |(each, side): (&Match, Side)| {
            let opponent = category.name(each.players()?[!side]);
            let score = each.scores()?;
            Some(match score[side].cmp(&score[!side]) {
                Ordering::Greater => t!(l, "find-won", opponent = opponent),
                Ordering::Equal if score[side] > Score::ZERO => t!(l, "find-drew", opponent = opponent),
                _ => t!(l, "find-lost", opponent = opponent),
            })
        };
        let standing = |row: &Standing| match () {
            () if row.still_in => None,
            () if category.schedule.has_bracket() => Some(t!(l, "effect-rank", rank = rank(row))),
            () => Some(t!(l, "effect-standing", rank = rank(row), points = l.score(row.points))),
        };
        let next =
            next.filter(|(each, _)| !each.is_reopened()).map(|(each, side)| (MatchCard::new(l, category, each), side));
        Self {
            category,
            entrant,
            next,
            remark,
            last: own().filter_map(last).next_back(),
            standing: row.and_then(standing),
            is_free,
        }
    }
}

fn about_a_queued_match(l: Language, next: &Match, place: Option<&Waiter>) -> String {
    match place {
        _ if next.is_running() => t!(l, "find-called"),
        _ if next.is_reopened() => t!(l, "find-result-awaited"),
        Some(waiter) => t!(l, "find-in-line", nth = waiter.place),
        None => t!(l, "find-not-called"),
    }
}

/// Says what a player waits for who has no match in a category without rounds.
fn between_matches(l: Language, category: &TournamentView, entrant: &Entrant, place: Option<&Waiter>) -> String {
    match place {
        Some(waiter) => t!(l, "find-in-line", nth = waiter.place),
        None if !category.has_time_for_a_match(Utc::now()) => t!(l, "find-out"),
        None if !category.present().contains(&entrant.id) => t!(l, "find-resting"),
        None => t!(l, "find-wait"),
    }
}

#[derive(Template)]
#[template(path = "hall/find.html")]
struct FindPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    search: &'a Search,
    found: Vec<Found<'a>>,
    /// So many more are found and not shown.
    more: usize,
    boards: Vec<MatchCard>,
    offers_practice: bool,
}

impl FindPage<'_> {
    const TAB: EventTab = EventTab::Find;
}

/// Leads here from an address that is short enough to copy from the projector.
pub async fn show_by_short_address(paths::ShortFind(id): paths::ShortFind) -> Response {
    redirect(paths::Find(id))
}

pub async fn show(
    paths::Find(id): paths::Find,
    State(app): State<App>,
    context: PageContext,
    search: Search,
) -> Result<Response> {
    let event = &event::load(&app, context.viewer, id).await?;
    let mut found = Vec::new();
    let mut more = 0;
    let is_searching = !search.q.trim().is_empty();
    let waiters = if is_searching { waiters(event) } else { Vec::new() };
    let place_of = |entrant: &Entrant| waiters.iter().find(|waiter| waiter.entries.contains(&entrant.id));
    for category in event.categories.iter().filter(|_| is_searching) {
        let mut entrants = category.find(&search);
        entrants.sort_by(|a, b| compare(&a.player.details.name, &b.player.details.name));
        more += entrants.split_off(entrants.len().min(MOST_FOUND - found.len())).len();
        let standings = if entrants.is_empty() { Vec::new() } else { category.current_standings().concat() };
        found.extend(
            entrants.into_iter().map(|entrant| Found::new(context.l, category, entrant, &standings, place_of(entrant))),
        );
    }
    let boards = controls::on_boards(&context, event, &boards::in_use(&app, event.id).await?);
    let offers_practice = found.iter().any(|each| each.is_free) && admission::admits(&app, context.viewer).await?;
    context.show(&FindPage { context: &context, event, search: &search, found, more, boards, offers_practice })
}
