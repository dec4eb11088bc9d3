//! The matches of one round, where the day is spent.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::{Tab, go};
use crate::app::{App, Error, Overview, Result};
use crate::text::phrases::{self, Named};
use crate::text::{Language, t};
use crate::tournament::{self, Format, Match, PlayerDetails, Progress, TournamentId};
use crate::web::view::{Card, StandingsTable, word};
use crate::web::visit::Visit;

#[derive(Deserialize)]
pub struct Choice {
    pub round: Option<u32>,
}

impl Choice {
    /// A Swiss tournament as it stood after the chosen round.
    pub fn as_of(&self, overview: Overview) -> Overview {
        match self.round.filter(|&round| round > 0 && overview.format().is_swiss()) {
            Some(round) => overview.after_round(round),
            None => overview,
        }
    }
}

pub struct Round<'a> {
    pub number: u32,
    pub name: String,
    pub progress: Progress,
    matches: &'a [Match],
}

impl<'a> Round<'a> {
    pub fn all(l: Language, overview: &'a Overview) -> Vec<Self> {
        let round = |(number, matches)| {
            let name = phrases::round(l, overview.format(), number, overview.schedule.last_round());
            Self { number, name, progress: Progress::of(matches), matches }
        };
        overview.schedule.rounds().map(round).collect()
    }

    /// The matches that have a table.
    pub fn cards(&self, l: Language, overview: &Overview) -> Vec<Card> {
        self.matches.iter().filter(|each| !each.is_bye()).map(|each| Card::new(l, overview, each)).collect()
    }

    /// Who has a bye, or sits the round out.
    pub fn resters<'o>(&self, overview: &'o Overview) -> Vec<&'o PlayerDetails> {
        let seated = |byes: bool| overview.seated(|each| each.pairing.round == self.number && each.is_bye() == byes);
        let (with_bye, playing) = (seated(true), seated(false));
        let rests = |entry| {
            if overview.format().is_knockout() || overview.format().is_swiss() {
                with_bye.contains(&entry)
            } else {
                !playing.contains(&entry)
            }
        };
        overview.entrants().iter().filter(|entrant| rests(entrant.id)).map(|entrant| &entrant.player.details).collect()
    }

    pub fn resting(&self, l: Language, overview: &Overview) -> Option<String> {
        let names = self.resters(overview).iter().map(|player| player.name.as_str()).collect::<Vec<_>>().join(", ");
        let sentence = match overview.format() {
            Format::Knockout { .. } => t!(l, "round-byes", names = names),
            Format::Swiss(_) => t!(l, "round-swiss-bye", name = names),
            Format::RoundRobin | Format::DoubleRoundRobin => t!(l, "round-idle", name = names),
        };
        (!names.is_empty()).then_some(sentence)
    }
}

#[derive(Template)]
#[template(path = "pages/round.html")]
struct RoundPage<'a> {
    visit: &'a Visit,
    overview: &'a Overview,
    rounds: &'a [Round<'a>],
    round: &'a Round<'a>,
    /// The round to go on to, once this one is over.
    next: Option<&'a Round<'a>>,
    /// Once the tournament is over.
    standings: Option<StandingsTable<'a>>,
}

impl RoundPage<'_> {
    const TAB: Tab = Tab::Matches;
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
    page(&visit, &overview, choice.round.unwrap_or(overview.schedule.current_round()))
}

pub(super) fn page(visit: &Visit, overview: &Overview, number: u32) -> Result<Response> {
    let rounds = Round::all(visit.l, overview);
    let round = rounds.iter().find(|round| round.number == number).ok_or(Error::NotFound)?;
    let next = rounds.iter().find(|other| round.progress.is_complete() && !other.progress.is_complete());
    let standings = overview.is_finished().then(|| StandingsTable::new(visit.l, overview));
    visit.show(&RoundPage { visit, overview, rounds: &rounds, round, next, standings })
}
