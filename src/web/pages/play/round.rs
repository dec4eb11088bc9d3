//! The matches of one round, or in a queue those at the tables. The day is spent here.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use chrono::Utc;

use super::parts::incidents::repeated_warnings;
use super::parts::match_card::MatchCard;
use super::parts::round::RoundView;
use super::parts::round_query::{MATCHES_ON_A_PAGE, RoundQuery};
use super::parts::standings::StandingsTable;
use super::tables::{self, Tables};
use crate::app::events::{event, tournaments};
use crate::app::hall::{boards, slips};
use crate::app::play::match_record;
use crate::app::{App, Error, Field, Result, TournamentView};
use crate::text::phrases::Named;
use crate::text::{Language, t, time_of_day};
use crate::tournament::{self, Match, MatchId, NextStep, Part};
use crate::web::http::context::PageContext;
use crate::web::pages::club::parts::evenings::{EveningLinks, another_round};
use crate::web::pages::events::parts::next_step::next_step;
use crate::web::pages::hall::parts::round_clock::RoundClockFace;
use crate::web::pages::shared::forms::typed;
use crate::web::pages::shared::pager::Pager;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::{rules_query, word};
use crate::web::paths;

#[derive(Template)]
#[template(path = "play/round.html")]
struct RoundPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    rounds: &'a [RoundView<'a>],
    round: &'a RoundView<'a>,
    cards: Vec<MatchCard>,
    pager: Pager,
    /// These take the place of the round's matches while a queue is in play, unless a round is asked for.
    tables: Option<Tables<'a>>,
    /// An official has the hall's clock here, unless each match has its own.
    clock: Option<RoundClockFace>,
    /// The standings are shown once the tournament is over.
    standings: Option<StandingsTable<'a>>,
    /// The matches with a slip's report that waits.
    claimed: HashSet<MatchId>,
    on_boards: Vec<MatchId>,
    /// These matches are as an undo left them.
    undone: Vec<MatchId>,
    warnings: Option<String>,
}

impl RoundPage<'_> {
    const TAB: Tab = Tab::Matches;

    /// Whether an equal count is a draw in this match.
    fn allows_draw(&self, card: &MatchCard) -> bool {
        self.state.schedule.get(card.id).is_some_and(|each| self.state.settings_for(each).draws)
    }

    /// Says why the organiser may want to call this match off, unless that is only the end of the tournament.
    fn trouble(&self, card: &MatchCard) -> Option<String> {
        let (l, tournament) = (self.context.l, &self.state.tournament);
        let subject =
            self.state.schedule.get(card.id).filter(|_| self.context.is_organiser() && self.state.is_queued())?;
        match subject.pairing.table {
            _ if !self.state.can_call_off(subject) => None,
            Some(table) if subject.is_running() && !tournament.hall.has_table(table) => Some(t!(l, "call-off-table")),
            _ => (!tournament.closing.is_closed).then(|| t!(l, "call-off-deserted")),
        }
    }

    fn open_cards(&self) -> Vec<MatchCard> {
        let open = self.state.schedule.matches().iter().filter(|each| each.awaits_result());
        open.map(|each| MatchCard::new(self.context.l, self.state, each)).collect()
    }

    fn has_missed_its_time(&self) -> bool {
        self.state.has_missed_its_time(Utc::now())
    }

    /// Returns the end time for its field, which is blank once that time is past.
    fn end_time(&self) -> String {
        self.state.tournament.closing.ends_at.filter(|&end| end > Utc::now()).map(time_of_day).unwrap_or_default()
    }

    fn has_undone_in(&self, round: &RoundView) -> bool {
        round.matches.iter().any(|each| self.undone.contains(&each.id))
    }

    /// Returns where the day goes on once this round is over, and the words for that link.
    fn step(&self) -> Option<(String, String)> {
        let l = self.context.l;
        let here = Self::TAB.path(self.state.tournament.id);
        let open = self.rounds.iter().find(|other| self.round.progress.is_complete() && !other.progress.is_complete());
        match (open.filter(|_| self.tables.is_none()), self.state.next()) {
            (Some(next), _) => Some((format!("{here}?round={}", next.number), t!(l, "round-next", round = next.name))),
            (_, NextStep::Pairing(_) | NextStep::Attendance | NextStep::Finals) if self.context.is_organiser() => {
                Some(next_step(l, self.state))
            }
            _ => None,
        }
    }
}

pub async fn show(
    paths::Tournament(id): paths::Tournament,
    State(app): State<App>,
    context: PageContext,
    Query(choice): Query<RoundQuery>,
) -> Result<Response> {
    let state = tournaments::load(&app, context.viewer, id).await?;
    match state.tournament.friendly_of() {
        Some(club) => Ok(redirect(paths::Friendlies(club))),
        None if state.schedule.is_drawn() => page(&app, &context, &state, &choice).await,
        None if state.next() == NextStep::Attendance && context.is_organiser() => Ok(redirect(paths::Evening(id))),
        None => Ok(redirect(paths::Entries(id))),
    }
}

pub async fn page(app: &App, context: &PageContext, state: &TournamentView, choice: &RoundQuery) -> Result<Response> {
    let number = choice.round.unwrap_or_else(|| state.schedule.current_round());
    let (claims, undone) = match state.access().duty() {
        Some(duty) => (slips::claims(app, duty).await?, match_record::undone(app, duty, state).await?),
        None => (Vec::new(), Vec::new()),
    };
    let claimed = claims.iter().map(|claim| claim.match_id).collect();
    let on_boards = boards::in_use(app, state.tournament.event_id).await?;
    let rounds = RoundView::all(context.l, state);
    let round = rounds.iter().find(|round| round.number == number).ok_or(Error::NotFound)?;
    let standings = state.is_finished().then(|| StandingsTable::new(context.l, state));
    let is_between_evenings = state.next() == NextStep::Attendance;
    let shows_tables = state.is_queued() && state.is_in_play() && !is_between_evenings && choice.round.is_none();
    let shows_clock = !state.is_queued() && state.is_in_play() && state.access().is_official();
    let (mut tables, mut clock) = (None, None);
    if shows_tables || shows_clock {
        let event = &event::load(app, context.viewer, state.tournament.event_id).await?;
        tables = shows_tables.then(|| Tables::new(context.l, event, state, &undone, choice.page));
        clock = shows_clock.then(|| RoundClockFace::new(context.l, event, std::slice::from_ref(state)));
    }
    let (cards, pager) = listed(context.l, state, number, if shows_tables { &[] } else { round.matches }, choice.page);
    context.show(&RoundPage {
        context,
        state,
        rounds: &rounds,
        round,
        cards,
        pager,
        tables,
        clock,
        standings,
        claimed,
        on_boards,
        undone,
        warnings: repeated_warnings(app, context.l, std::slice::from_ref(state)).await?,
    })
}

/// Returns one page of those `matches` of a round that are played.
fn listed(l: Language, state: &TournamentView, round: u32, matches: &[Match], page: usize) -> (Vec<MatchCard>, Pager) {
    let due: Vec<&Match> = matches.iter().filter(|each| each.is_due() && !each.is_placeholder()).collect();
    // A queue's matches are not in the order of their tables, so they go by their places in the round.
    let name = |(each, nth): (&&Match, u32)| each.pairing.table.filter(|_| !state.is_queued()).unwrap_or(nth);
    let names: Vec<u32> = due.iter().zip(1..).map(name).collect();
    let title = if state.is_queued() { t!(l, "matches") } else { t!(l, "table") };
    let path = format!("{}?round={round}&", paths::Tournament(state.tournament.id));
    let pager = Pager::new(title, path, &names, MATCHES_ON_A_PAGE, page);
    (due[pager.shown.clone()].iter().map(|each| MatchCard::new(l, state, each)).collect(), pager)
}
