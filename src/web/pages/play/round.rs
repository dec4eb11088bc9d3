//! The matches of one round, where the day is spent.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::match_card::MatchCard;
use super::parts::round::RoundView;
use super::parts::standings::StandingsTable;
use crate::app::events::tournaments;
use crate::app::hall::{boards, slips};
use crate::app::{App, Error, NextStep, Result, TournamentView};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{self, Match, MatchId, Part};
use crate::web::http::context::PageContext;
use crate::web::pages::events::categories::next_step;
use crate::web::pages::shared::pager::Pager;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

const MATCHES_ON_A_PAGE: usize = 64;

#[derive(Deserialize)]
pub struct RoundQuery {
    pub round: Option<u32>,
    #[serde(default)]
    pub page: usize,
}

impl RoundQuery {
    /// The page that has this match.
    pub fn showing(state: &TournamentView, subject: &Match) -> Self {
        let in_round = state.schedule.matches().iter().filter(|each| each.pairing.round == subject.pairing.round);
        let before = in_round.take_while(|each| each.id != subject.id).filter(|each| each.is_due()).count();
        Self { round: Some(subject.pairing.round), page: before / MATCHES_ON_A_PAGE + 1 }
    }

    pub fn query(&self) -> String {
        let parts =
            [self.round.map(|round| format!("round={round}")), (self.page > 1).then(|| format!("page={}", self.page))];
        parts.into_iter().flatten().collect::<Vec<_>>().join("&")
    }

    /// A Swiss tournament as it stood after the chosen round.
    pub fn as_of(&self, state: TournamentView) -> TournamentView {
        match self.round.filter(|&round| round > 0 && state.format().is_swiss()) {
            Some(round) => state.after_round(round),
            None => state,
        }
    }
}

#[derive(Template)]
#[template(path = "play/round.html")]
struct RoundPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    rounds: &'a [RoundView<'a>],
    round: &'a RoundView<'a>,
    cards: Vec<MatchCard>,
    pager: Pager,
    /// Once the tournament is over.
    standings: Option<StandingsTable<'a>>,
    /// The matches with a slip's report that waits.
    claimed: HashSet<MatchId>,
    on_boards: Vec<MatchId>,
}

impl RoundPage<'_> {
    const TAB: Tab = Tab::Matches;

    /// Once this round is over: where the day goes on, and in what words.
    fn step(&self) -> Option<(String, String)> {
        let (l, here) = (self.context.l, Self::TAB.path(self.state.tournament.id));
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
    let claims = slips::claims(app, state.tournament.event_id, state.can_report).await?;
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
    context.show(&RoundPage { context, state, rounds: &rounds, round, cards, pager, standings, claimed, on_boards })
}
