//! What the projector shows, cut into slides. A script then sizes each to fill the screen.

use chrono::Utc;

use crate::app::{EventView, Result, TournamentView};
use crate::text::{Language, rounds, t};
use crate::tournament::ranking::teams::Team;
use crate::tournament::ranking::totals::{Measure, Total};
use crate::tournament::{MatchId, MatchState, PlayerDetails, Standing, Timing};
use crate::web::pages::hall::parts::match_clock::MatchClock;
use crate::web::pages::hall::parts::qr::Qr;
use crate::web::pages::play::parts::chart::Chart;
use crate::web::pages::play::parts::round::RoundView;
use crate::web::pages::play::parts::seating::Seating;
use crate::web::pages::play::parts::standings::{StandingsTable, rank, shared_rank};

/// More rows than two columns of eight cannot be read from the back of a hall.
const ROWS_ON_A_SLIDE: usize = 16;
/// A call has two names, and so needs more room.
const CALLS_ON_A_SLIDE: usize = 12;

pub struct Slide<'a> {
    /// The name of the category, or of the event.
    pub title: &'a str,
    pub subject: String,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    Seatings(Vec<Seating>),
    /// These matches have been called to their tables.
    Calls(Vec<Call>),
    Ranking(Vec<RankedRow>),
    Tree(String),
    Podium(Box<StandingsTable<'a>>),
    Code(&'a Qr),
    NotDrawn,
}

/// A match at its table.
#[derive(Clone)]
pub struct Call {
    pub subject: MatchId,
    pub table: u32,
    pub names: [String; 2],
    pub clock: Option<MatchClock>,
    /// It says so if the match has gone on to its rematch or its toss.
    pub step: Option<String>,
    /// It was called a moment ago, so its players may still be looking for it.
    pub is_new: bool,
}

/// A player, a school or a class in a ranking.
#[derive(Clone)]
pub struct RankedRow {
    pub rank: String,
    pub name: String,
    pub affiliation: String,
    pub points: Option<String>,
}

/// Shows one category, whose standings have only the `top` places if there is such a number.
pub fn of_category(l: Language, category: &TournamentView, top: Option<usize>) -> Result<Vec<Slide<'_>>> {
    let title = &category.tournament.setup.name;
    let ranking = |standings: &[Standing]| {
        let shown = standings.iter().filter(|row| top.is_none_or(|top| row.is_in_top(top)));
        let rows: Vec<RankedRow> = shown.map(|row| ranked_player(l, category, row)).collect();
        pages(&rows, ROWS_ON_A_SLIDE, Content::Ranking)
    };
    let whole = StandingsTable::new(l, category);
    let standings_title = whole.title();
    if !whole.podium().is_empty() {
        let mut slides = series(title, &standings_title, vec![Content::Podium(Box::new(whole))]);
        slides.extend(series(title, &standings_title, ranking(&category.standings())));
        return Ok(slides);
    }
    let mut slides = Vec::new();
    let current =
        RoundView::all(l, category).into_iter().find(|round| round.number == category.schedule.current_round());
    if let Some(round) = current.filter(|_| !category.is_finished() && !category.is_queued()) {
        let subject = t!(l, "projector-tables", round = round.name);
        slides.extend(series(
            title,
            &subject,
            pages(&Seating::all(l, category, &round), ROWS_ON_A_SLIDE, Content::Seatings),
        ));
    }
    for chart in Chart::screens(l, category)? {
        slides.push(Slide { title, subject: chart.title, content: Content::Tree(chart.html) });
    }
    let has_table = category.schedule.has_results() && (!category.schedule.has_bracket() || category.is_finished());
    for table in category.current_standings().iter().filter(|_| has_table) {
        let group = table.first().and_then(|row| row.group).filter(|_| !category.schedule.has_bracket());
        let subject = group.map_or_else(|| standings_title.clone(), |number| rounds::group(l, number));
        slides.extend(series(title, &subject, ranking(table)));
    }
    Ok(slides)
}

/// Shows who is at each table of an event's queue, over the categories that are `shown`.
pub fn of_queue<'a>(l: Language, event: &'a EventView, shown: &[TournamentView]) -> Vec<Slide<'a>> {
    let mut calls = Vec::new();
    for category in shown.iter().filter(|category| category.is_queued()) {
        let running = category.schedule.matches().iter().filter(|each| each.is_running());
        calls.extend(running.filter_map(|each| {
            Some(Call {
                subject: each.id,
                table: each.pairing.table?,
                names: each.players().map(|players| [players.light, players.dark].map(|entry| category.name(entry)))?,
                clock: MatchClock::of(category, each),
                step: match each.state() {
                    MatchState::NeedsRematch => Some(t!(l, "leg-rematch")),
                    MatchState::NeedsToss => Some(t!(l, "reason-toss")),
                    _ => None,
                },
                is_new: Utc::now() - each.timing.called? < Timing::GRACE,
            })
        }));
    }
    calls.sort_by_key(|call| call.table);
    series(event.name(), &t!(l, "tables-now"), pages(&calls, CALLS_ON_A_SLIDE, Content::Calls))
}

/// Shows the ranking of schools, or of one school's classes, over all categories and as its page first shows it.
pub fn of_teams(l: Language, event: &EventView) -> Vec<Slide<'_>> {
    let entrants = event.categories.iter().flat_map(|category| category.entrants());
    let team = Team::suggested(entrants.map(|entrant| &entrant.player.details));
    let played = event.categories.iter().filter(|category| category.schedule.has_results());
    let totals = team.rank(played.flat_map(|category| category.worths(Measure::default())), Team::USUAL_BEST);
    if totals.len() < 2 {
        return Vec::new();
    }
    let mut subject = match team {
        Team::School => t!(l, "projector-schools"),
        Team::Class => t!(l, "projector-classes"),
    };
    if !TournamentView::are_finished(&event.categories) {
        subject = t!(l, "projector-so-far", ranking = subject);
    }
    series(event.name(), &subject, ranked_teams(l, team, &totals))
}

/// Shows the ranking for each trophy that has one.
pub fn of_trophies(l: Language, event: &EventView) -> Vec<Slide<'_>> {
    let mut slides = Vec::new();
    for (_, contest) in event.contests() {
        let subject = if contest.is_decided() { t!(l, "standings-final") } else { t!(l, "standings-so-far") };
        slides.extend(series(&contest.trophy.name, &subject, ranked_teams(l, contest.trophy.team, &contest.ranking)));
    }
    slides
}

fn ranked_teams<'a>(l: Language, team: Team, totals: &[Total<&PlayerDetails>]) -> Vec<Content<'a>> {
    let rows = totals.iter().map(|total| RankedRow {
        rank: shared_rank(total.rank, total.shared),
        name: team.name_for(total.results[0].0),
        affiliation: String::new(),
        points: Some(l.score(total.sum)),
    });
    pages(&rows.collect::<Vec<_>>(), ROWS_ON_A_SLIDE, Content::Ranking)
}

fn ranked_player(l: Language, category: &TournamentView, row: &Standing) -> RankedRow {
    let entrant = category.entrant(row.entry);
    RankedRow {
        rank: rank(row),
        name: entrant.player.details.name.clone(),
        affiliation: entrant.affiliation(),
        points: (!category.schedule.has_bracket()).then(|| l.score(row.points)),
    }
}

/// Makes a slide of each page, and counts them in the subject if there are several.
fn series<'a>(title: &'a str, subject: &str, pages: Vec<Content<'a>>) -> Vec<Slide<'a>> {
    let count = pages.len();
    let slide = |(content, nth): (_, usize)| Slide {
        title,
        subject: if count > 1 { format!("{subject} ({nth}/{count})") } else { subject.to_owned() },
        content,
    };
    pages.into_iter().zip(1..).map(slide).collect()
}

/// Cuts rows into pages of about equal length, so that the last is not nearly empty.
fn pages<'a, T: Clone>(rows: &[T], most: usize, page: fn(Vec<T>) -> Content<'a>) -> Vec<Content<'a>> {
    let count = rows.len().div_ceil(most).max(1);
    rows.chunks(rows.len().div_ceil(count).max(1)).map(Vec::from).map(page).collect()
}
