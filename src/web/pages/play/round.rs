//! The matches of one round, where the day is spent.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;

use super::parts::match_card::MatchCard;
use super::parts::round::RoundView;
use super::parts::round_query::{MATCHES_ON_A_PAGE, RoundQuery};
use super::parts::standings::StandingsTable;
use crate::app::events::tournaments;
use crate::app::hall::{boards, slips};
use crate::app::play::match_record;
use crate::app::{App, Error, Result, TournamentView};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{self, Match, MatchId, NextStep, Part};
use crate::web::http::context::PageContext;
use crate::web::pages::events::parts::next_step::next_step;
use crate::web::pages::shared::pager::Pager;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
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
    /// The standings are shown once the tournament is over.
    standings: Option<StandingsTable<'a>>,
    /// The matches with a slip's report that waits.
    claimed: HashSet<MatchId>,
    on_boards: Vec<MatchId>,
    /// These matches are as an undo left them.
    undone: Vec<MatchId>,
}

impl RoundPage<'_> {
    const TAB: Tab = Tab::Matches;

    fn has_undone_in(&self, round: &RoundView) -> bool {
        round.matches.iter().any(|each| self.undone.contains(&each.id))
    }

    /// Returns where the day goes on once this round is over, and the words for that link.
    fn step(&self) -> Option<(String, String)> {
        let l = self.context.l;
        let here = Self::TAB.path(self.state.tournament.id);
        let open = self.rounds.iter().find(|other| self.round.progress.is_complete() && !other.progress.is_complete());
        match (open, self.state.next()) {
            (Some(next), _) => Some((format!("{here}?round={}", next.number), t!(l, "round-next", round = next.name))),
            (_, NextStep::Pairing(_) | NextStep::Finals) if self.context.is_organiser() => {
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
    if !state.schedule.is_drawn() {
        return Ok(redirect(paths::Entries(id)));
    }
    page(&app, &context, &state, &choice).await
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
    let due: Vec<&Match> = round.matches.iter().filter(|each| each.is_due()).collect();
    let tables: Vec<usize> = due.iter().map(|each| each.pairing.table.unwrap_or_default() as usize).collect();
    let path = format!("{}?round={number}&", paths::Tournament(state.tournament.id));
    let pager = Pager::new(t!(context.l, "table"), path, &tables, MATCHES_ON_A_PAGE, choice.page);
    let cards = due[pager.shown.clone()].iter().map(|each| MatchCard::new(context.l, state, each)).collect();
    context.show(&RoundPage {
        context,
        state,
        rounds: &rounds,
        round,
        cards,
        pager,
        standings,
        claimed,
        on_boards,
        undone,
    })
}
