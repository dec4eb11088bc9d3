//! The matches of one round, where the day is spent.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::{Tab, go};
use crate::app::{App, Error, Next, Overview, Result};
use crate::referee::Side;
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::{Language, rounds, t};
use crate::tournament::{self, Entrant, Match, MatchId, Part, PlayerDetails, Progress, Slot, TournamentId};
use crate::web::view::{Card, Pager, StandingsTable, word};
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

/// Where one player sits.
#[derive(Clone)]
pub struct Seating {
    pub name: String,
    pub affiliation: String,
    pub table: Option<u32>,
    pub side: Side,
    pub opponent: String,
    pub score: Option<&'static str>,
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
            let name = rounds::round(l, &overview.schedule, number);
            Self { number, name, progress: Progress::of(matches), matches }
        };
        overview.schedule.rounds().map(round).collect()
    }

    pub fn part(&self) -> Part {
        self.matches[0].pairing.part
    }

    /// The matches that are played.
    pub fn cards(&self, l: Language, overview: &Overview) -> Vec<Card> {
        self.matches.iter().filter(|each| each.is_due()).map(|each| Card::new(l, overview, each)).collect()
    }

    /// Who has a bye, or sits the round out.
    pub fn resters<'o>(&self, overview: &'o Overview) -> Vec<&'o PlayerDetails> {
        if !self.has_idlers(overview) && !self.matches.iter().any(Match::is_bye) {
            return Vec::new();
        }
        let in_round = |each: &Match| each.pairing.round == self.number && each.pairing.part != Part::ThirdPlace;
        let (with_bye, playing) = (overview.seated(|each| in_round(each) && each.is_bye()), overview.seated(in_round));
        let is_idle = |entrant: &Entrant| !playing.contains(&entrant.id) && entrant.attendance.departure.is_none();
        let rests = |entrant: &&Entrant| {
            if self.has_idlers(overview) { is_idle(entrant) } else { with_bye.contains(&entrant.id) }
        };
        overview.entrants().iter().filter(rests).map(|entrant| &entrant.player.details).collect()
    }

    /// Where everyone sits, by name.
    pub fn seatings(&self, l: Language, overview: &Overview) -> Vec<Seating> {
        let (mut seatings, cards) = (Vec::new(), self.cards(l, overview));
        // Of a series, only the match that is on.
        let latest = cards.chunk_by(|a, b| a.table == b.table).filter_map(<[Card]>::last);
        for (card, own) in
            latest.flat_map(|card| card.lines.iter().map(move |own| (card, own))).filter(|(_, own)| own.is_known())
        {
            let (name, affiliation, opponent) =
                (own.name.clone(), own.affiliation.clone(), card.against(own.side).name.clone());
            seatings.push(Seating { name, affiliation, table: card.table, side: own.side, opponent, score: own.score });
        }
        seatings.extend(self.resters(overview).into_iter().map(|player| Seating {
            name: player.name.clone(),
            affiliation: player.affiliation(),
            table: None,
            side: Side::Light,
            opponent: t!(l, "paper-no-match"),
            score: None,
        }));
        seatings.sort_by(|a, b| compare(&a.name, &b.name));
        seatings
    }

    fn has_idlers(&self, overview: &Overview) -> bool {
        self.part() == Part::Main && overview.format().is_round_robin()
    }

    pub fn resting(&self, l: Language, overview: &Overview) -> Option<String> {
        let names = self.resters(overview).iter().map(|player| player.name.as_str()).collect::<Vec<_>>().join(", ");
        let sentence = match self.part() {
            _ if self.has_idlers(overview) => t!(l, "round-idle", name = names),
            Part::Main => t!(l, "round-swiss-bye", name = names),
            _ => t!(l, "round-byes", names = names),
        };
        (!names.is_empty()).then_some(sentence)
    }

    /// Whether a knockout that should keep schools apart opens with a match between schoolmates.
    fn has_schoolmates(&self, overview: &Overview) -> bool {
        let school = |slot| {
            if let Slot::Entry(entry) = slot { overview.entrant(entry).player.details.school_key() } else { None }
        };
        let are_schoolmates =
            |each: &Match| each.pairing.slots.map(school).both().is_some_and(|schools| schools.light == schools.dark);
        overview.format().is_knockout()
            && overview.format().keeps_schools_apart()
            && self.matches.iter().any(are_schoolmates)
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
    /// The round to go on to, once this one is over.
    next: Option<&'a Round<'a>>,
    /// Once the tournament is over.
    standings: Option<StandingsTable<'a>>,
    /// The matches with a slip's report that waits.
    claimed: HashSet<MatchId>,
    on_boards: Vec<MatchId>,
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
    page(&app, &visit, &overview, &choice).await
}

pub(super) async fn page(app: &App, visit: &Visit, overview: &Overview, choice: &Choice) -> Result<Response> {
    let number = choice.round.unwrap_or_else(|| overview.schedule.current_round());
    let claims = app.claims(overview.tournament.event_id, overview.can_report).await?;
    let claimed = claims.iter().map(|claim| claim.match_id).collect();
    let on_boards = app.boards(overview.tournament.event_id).await?;
    let rounds = Round::all(visit.l, overview);
    let round = rounds.iter().find(|round| round.number == number).ok_or(Error::NotFound)?;
    let next = rounds.iter().find(|other| round.progress.is_complete() && !other.progress.is_complete());
    let standings = overview.is_finished().then(|| StandingsTable::new(visit.l, overview));
    let due: Vec<&Match> = round.matches.iter().filter(|each| each.is_due()).collect();
    let tables: Vec<usize> = due.iter().map(|each| each.pairing.table.unwrap_or_default() as usize).collect();
    let path = format!("/tournaments/{}?round={number}&", overview.tournament.id);
    let pager = Pager::new(t!(visit.l, "table"), path, &tables, MATCHES_ON_A_PAGE, choice.page);
    let cards = due[pager.shown.clone()].iter().map(|each| Card::new(visit.l, overview, each)).collect();
    visit.show(&RoundPage {
        visit,
        overview,
        rounds: &rounds,
        round,
        cards,
        pager,
        next,
        standings,
        claimed,
        on_boards,
    })
}
