//! The matches of one round, where the day is spent.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::events::next_step;
use super::{Tab, go};
use crate::app::{App, Error, Next, Overview, Result};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{self, Match, MatchId, Part, TournamentId};
use crate::web::view::{Card, Pager, Round, StandingsTable, word};
use crate::web::visit::Visit;

const MATCHES_ON_A_PAGE: usize = 64;

#[derive(Deserialize)]
pub struct Choice {
    pub round: Option<u32>,
    #[serde(default)]
    pub page: usize,
}

impl Choice {
    /// The page that has this match.
    pub fn showing(overview: &Overview, subject: &Match) -> Self {
        let in_round = overview.schedule.matches().iter().filter(|each| each.pairing.round == subject.pairing.round);
        let before = in_round.take_while(|each| each.id != subject.id).filter(|each| each.is_due()).count();
        Self { round: Some(subject.pairing.round), page: before / MATCHES_ON_A_PAGE + 1 }
    }

    pub fn query(&self) -> String {
        let parts =
            [self.round.map(|round| format!("round={round}")), (self.page > 1).then(|| format!("page={}", self.page))];
        parts.into_iter().flatten().collect::<Vec<_>>().join("&")
    }

    /// A Swiss tournament as it stood after the chosen round.
    pub fn as_of(&self, overview: Overview) -> Overview {
        match self.round.filter(|&round| round > 0 && overview.format().is_swiss()) {
            Some(round) => overview.after_round(round),
            None => overview,
        }
    }
}

#[derive(Template)]
#[template(path = "pages/round.html")]
struct RoundPage<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    rounds: &'a [Round<'a>],
    round: &'a Round<'a>,
    cards: Vec<Card>,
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
        let (l, here) = (self.visit.l, Self::TAB.path(self.overview.tournament.id));
        let open = self.rounds.iter().find(|other| self.round.progress.is_complete() && !other.progress.is_complete());
        match (open, self.overview.next()) {
            (Some(next), _) => Some((format!("{here}?round={}", next.number), t!(l, "round-next", round = next.name))),
            (_, Next::Pairing(_) | Next::Finals) if self.visit.is_organiser() => Some(next_step(l, self.overview)),
            _ => None,
        }
    }
}

pub async fn show(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<TournamentId>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let overview = app.overview(visit.viewer, id).await?;
    if !overview.schedule.is_drawn() {
        return Ok(go(&format!("/tournaments/{id}/entries")));
    }
    page(&app, &visit, &overview, &choice).await
}

pub(super) async fn page(app: &App, visit: &Visit, overview: &Overview, choice: &Choice) -> Result<Response> {
    let number = choice.round.unwrap_or_else(|| overview.schedule.current_round());
    let claims = app.claims(overview.tournament.event_id, overview.can_report).await?;
    let claimed = claims.iter().map(|claim| claim.match_id).collect();
    let on_boards = app.boards(overview.tournament.event_id).await?;
    let rounds = Round::all(visit.l, overview);
    let round = rounds.iter().find(|round| round.number == number).ok_or(Error::NotFound)?;
    let standings = overview.is_finished().then(|| StandingsTable::new(visit.l, overview));
    let due: Vec<&Match> = round.matches.iter().filter(|each| each.is_due()).collect();
    let tables: Vec<usize> = due.iter().map(|each| each.pairing.table.unwrap_or_default() as usize).collect();
    let path = format!("/tournaments/{}?round={number}&", overview.tournament.id);
    let pager = Pager::new(t!(visit.l, "table"), path, &tables, MATCHES_ON_A_PAGE, choice.page);
    let cards = due[pager.shown.clone()].iter().map(|each| Card::new(visit.l, overview, each)).collect();
    visit.show(&RoundPage { visit, overview, rounds: &rounds, round, cards, pager, standings, claimed, on_boards })
}
