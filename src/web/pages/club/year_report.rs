//! A ladder's year as a report for the school, on paper and for Word.

use std::collections::HashSet;
use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use chrono::Local;

use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::club::seasons::school_year;
use crate::app::club::{friendlies, ladders};
use crate::app::{App, Error, Organiser, Result, Summary, TournamentView};
use crate::files::document::{Block, Column, Document, Signer, Table};
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::{EntryId, Evening, Score, Standing, told_apart};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::{departure, rank};
use crate::web::pages::shared::replies::{DOCX, attachment};
use crate::web::paths;

struct Facts<'a> {
    l: Language,
    state: &'a TournamentView,
    evenings: Vec<Evening<'a>>,
    /// These are the club's friendly games that were played in the ladder's time.
    friendlies: Vec<Arc<Summary>>,
}

impl Facts<'_> {
    fn document(&self, letterhead: Letterhead) -> Document {
        let l = self.l;
        let office = letterhead.signer_title.unwrap_or_else(|| t!(l, "year-report-head"));
        Document {
            l,
            logo: letterhead.logo,
            letterhead: letterhead.school.into_iter().collect(),
            title: vec![self.state.tournament.setup.name.clone(), t!(l, "year-report-title")],
            blocks: vec![
                Block::Paragraph(self.introduction()),
                Block::Heading(format!("1. {}", t!(l, "members"))),
                Block::Table(self.members()),
                Block::Paragraph(t!(l, "year-report-legend")),
                Block::Heading(format!("2. {}", t!(l, "evenings"))),
                Block::Table(self.calendar()),
            ],
            closing: if self.state.is_finished() {
                t!(l, "year-report-final")
            } else {
                t!(l, "year-report-so-far", date = l.date(Local::now().date_naive()))
            },
            signers: vec![
                Signer { name: None, office: t!(l, "year-report-leader") },
                Signer { name: letterhead.signer, office },
            ],
        }
    }

    fn introduction(&self) -> String {
        let l = self.l;
        let came: HashSet<EntryId> = self.evenings.iter().flat_map(|evening| evening.present()).collect();
        let games: usize = self.evenings.iter().map(|evening| evening.games()).sum();
        let sentences = [
            Some(t!(l, "year-report-period", period = l.period(self.state.period()))),
            Some(t!(l, "report-games", games = self.state.variant().name(l))),
            Some(t!(l, "year-report-numbers", evenings = self.evenings.len(), members = came.len(), games = games)),
            (!self.friendlies.is_empty()).then(|| t!(l, "year-report-friendlies", count = self.friendlies.len())),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Lists the members by their places. Only games that were played are counted, and no forfeit.
    fn members(&self) -> Table {
        let l = self.l;
        let columns = [
            Column::number(t!(l, "rank")),
            Column::text(t!(l, "field-player-name"), 4),
            Column::number(t!(l, "year-report-came")),
            wide(t!(l, "year-report-games")),
            wide(t!(l, "year-report-results")),
            wide(t!(l, "points")),
        ];
        let present: Vec<HashSet<EntryId>> = self.evenings.iter().map(|evening| evening.present()).collect();
        let row = |standing: Standing| {
            let member = self.state.entrant(standing.entry);
            let played = self.state.schedule.matches().iter().filter(|each| each.is_played());
            let scores: Vec<Score> = played.filter_map(|each| Some(each.scores()?[each.side_of(member.id)?])).collect();
            let count = |wanted| scores.iter().filter(|&&score| score == wanted).count().to_string();
            let friendlies = self.friendlies.iter().filter(|game| game.players.contains(&member.player.id)).count();
            let details = &member.player.details;
            let name = told_apart(&told_apart(&details.name, details.class.as_deref()), member.distinction.as_deref());
            vec![
                rank(&standing),
                told_apart(&name, departure(l, member).as_deref()),
                present.iter().filter(|present| present.contains(&member.id)).count().to_string(),
                if friendlies > 0 { format!("{} + {friendlies}", scores.len()) } else { scores.len().to_string() },
                [Score::ONE, Score::HALF, Score::ZERO].map(count).join(" – "),
                l.score(standing.points),
            ]
        };
        let has_taken_part =
            |row: &Standing| !row.unranked || present.iter().any(|present| present.contains(&row.entry));
        Table::new(columns, self.state.standings().into_iter().filter(has_taken_part).map(row))
    }

    fn calendar(&self) -> Table {
        let l = self.l;
        let columns = [
            Column::number(t!(l, "column-start-number")),
            Column::text(t!(l, "field-date"), 4),
            wide(t!(l, "attendance-present")),
            wide(t!(l, "year-report-rounds")),
            wide(t!(l, "year-report-games")),
        ];
        let row = |(evening, number): (&Evening, usize)| {
            let counts = [evening.present().len(), evening.rounds().count(), evening.games()];
            let date = evening.date().map_or_else(|| "–".to_owned(), |date| l.date(date));
            [number.to_string(), date].into_iter().chain(counts.map(|count| count.to_string())).collect()
        };
        Table::new(columns, self.evenings.iter().zip(1..).map(row))
    }
}

/// Returns a column of numbers that is twice as wide as usual.
fn wide(heading: String) -> Column {
    Column { share: 2, ..Column::number(heading) }
}

/// Makes the report of a ladder that has begun. Its friendly games are those from its beginning until the end of
/// its school year, or until the club's next ladder began.
async fn document(app: &App, by: &Organiser, l: Language, state: &TournamentView) -> Result<Document> {
    if !state.schedule.is_drawn() {
        return Err(Error::NotFound);
    }
    let mut games = Vec::new();
    if let Some(club) = state.tournament.club {
        let (first, last) = state.period();
        let first = first.min(state.tournament.setup.event.date);
        let others = ladders::of_club(app, *by, club).await?;
        let next = others.iter().map(|other| other.period().0).filter(|&start| start > last).min();
        let is_in_time = |day| (first..=school_year(last).1).contains(&day) && next.is_none_or(|next| day < next);
        games = friendlies::summaries(app, by, club).await?;
        games.retain(|game| !game.last_played.is_empty() && is_in_time(game.period().0));
    }
    let facts = Facts { l, state, evenings: state.evenings(), friendlies: games };
    Ok(facts.document(letterhead::load(app, Some(state.tournament.event_id)).await?))
}

#[derive(Template)]
#[template(path = "club/year_report.html")]
struct ReportSheet<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    document: Document,
}

pub async fn print(
    paths::PrintYearReport(id): paths::PrintYearReport,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let state = &ladders::load(&app, by, id).await?;
    context.show(&ReportSheet { context: &context, state, document: document(&app, &by, context.l, state).await? })
}

pub async fn download(
    paths::YearReportForWord(id): paths::YearReportForWord,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let state = &ladders::load(&app, by, id).await?;
    let docx = document(&app, &by, context.l, state).await?.docx().map_err(Error::internal)?;
    Ok(attachment(&format!("{} {}", state.tournament.setup.name, t!(context.l, "year-report")), "docx", DOCX, docx))
}
