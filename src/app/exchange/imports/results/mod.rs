//! Importing results. Each row is judged as the form would judge it, on the tournament as the rows before it leave it.

mod finder;
mod report;

use std::collections::HashMap;
use std::sync::Arc;

use super::Upload;
use crate::app::admin::backups;
use crate::app::core::blocking::run_blocking;
use crate::app::core::fields;
use crate::app::exchange::tournament_reports::TournamentReports;
use crate::app::{App, Error, Organiser, Result};
use crate::files::columns::{Corrections, Layout};
use crate::files::results::{self, BadCell, Line, Role};
use crate::files::sheet::Place;
use crate::referee::{BySide, Ruling};
use crate::store::backups::Cause;
use crate::store::imports::{self, ImportId, ImportKind};
use crate::store::matches;
use crate::store::matches::reports::{self, JudgedReport};
use crate::store::{Db, HistoryEvent, MatchEvent, MatchNote};
use crate::tournament::state::TieChange;
use crate::tournament::{EntryId, Match, MatchId, PlayerId, PlayerRecord};
use finder::Finder;

#[derive(Clone, Default)]
pub struct ResultChoices {
    pub corrections: Corrections<Role>,
    /// This round is assumed for the rows that name none.
    pub round: Option<u32>,
    /// Each alias is a name as the file has it, and the player whom the user says it means.
    pub aliases: HashMap<String, PlayerId>,
    /// Each ticked row, with the version of its match in the preview. `None` takes all that replace no decided result.
    pub ticked: Option<HashMap<usize, u32>>,
}

pub struct ResultPlan {
    pub layouts: Vec<Layout<Role>>,
    /// The rows are in the order of the file. Rows without a result are left out.
    pub rows: Vec<ResultRow>,
    /// Each name that is not an entrant's, with the entrants that it is nearest to.
    pub unknown_names: Vec<(String, Vec<PlayerRecord>)>,
    pub tie_change: TieChange,
    /// The reports to file, in playing order.
    filings: Vec<(MatchNote, Option<Ruling>, JudgedReport)>,
    /// These later matches get other players, but have no result to lose.
    reseated: Vec<MatchId>,
}

pub struct ResultRow {
    /// Counts the file's rows from 0.
    pub index: usize,
    pub place: Place,
    /// The match as it stood before this row, and its players.
    pub subject: Option<(Match, BySide<String>)>,
    pub outcome: Outcome,
    /// It would take a move list from its match.
    pub loses_moves: bool,
    pub ticked: bool,
}

pub enum Outcome {
    /// It would put this ruling in force, in place of any that the match has.
    Files(Ruling),
    AlreadyThere(Ruling),
    Fails(Problem),
}

pub enum Problem {
    Cell(BadCell),
    /// The row has neither a table nor two names.
    NoKey,
    UnknownName(String),
    /// Two players could be meant by this name.
    AmbiguousName(String),
    /// The name is an entrant's, but not of either player of the match.
    NotInMatch(String),
    NoSuchMatch,
    RoundNeeded,
    /// A queue has called several matches of the round to the row's table.
    TableReused,
    WinnersDiffer,
    /// An earlier row has another result for the same match.
    Twice(Place),
    Refused(Error),
}

pub async fn plan_results(
    app: &App,
    by: &Organiser,
    upload: &Arc<Upload>,
    choices: &ResultChoices,
) -> Result<ResultPlan> {
    plan(&mut *app.store.read().await?, by, upload, choices).await
}

pub async fn import_results(
    app: &App,
    by: &Organiser,
    upload: &Arc<Upload>,
    choices: &ResultChoices,
) -> Result<ImportId> {
    backups::back_up(app, Cause::Import).await?;
    let tournament = upload.target.tournament().ok_or(Error::NotFound)?;
    let mut change = app.change(by).await?;
    let ResultPlan { filings, reseated, .. } = plan(&mut change, by, upload, choices).await?;
    if choices.ticked.as_ref().is_some_and(|ticked| ticked.len() != filings.len()) {
        return Err(Error::PreviewOutdated);
    }
    if filings.is_empty() {
        return Err(Error::NothingToImport);
    }
    let filed: Vec<_> = filings.iter().map(|(note, _, judged)| (note.id, Some(judged))).collect();
    let report_ids = reports::insert(&mut change, &filed).await?;
    matches::set_reports(&mut change, &reseated.into_iter().map(|id| (id, None)).collect::<Vec<_>>()).await?;
    let in_force: Vec<_> = filed.iter().zip(&report_ids).map(|(&(id, _), &report)| (id, Some(report))).collect();
    matches::set_reports(&mut change, &in_force).await?;
    let id = imports::insert(&mut change, ImportKind::Results, Some(tournament), filings.len()).await?;
    imports::claim_reports(&mut change, id, &report_ids).await?;
    let history_events = filings.iter().map(|&(note, before, ref judged)| {
        HistoryEvent::Match(note, MatchEvent::Reported { before, after: judged.ruling })
    });
    change
        .log_all(
            tournament,
            &history_events.chain([HistoryEvent::Imported(ImportKind::Results, filings.len())]).collect::<Vec<_>>(),
        )
        .await?;
    change.forfeit_the_absent(tournament).await?;
    // It may have reopened a category whose tables another has taken.
    change.seat(tournament, &[]).await?;
    change.commit().await?;
    app.uploads.forget(&upload.key);
    Ok(id)
}

async fn plan(db: &mut Db, by: &Organiser, upload: &Arc<Upload>, choices: &ResultChoices) -> Result<ResultPlan> {
    let recorded = TournamentReports::load(db, by, upload.target.tournament().ok_or(Error::NotFound)?).await?;
    let upload = Arc::clone(upload);
    let choices = choices.clone();
    run_blocking(move || {
        let read = results::read(&upload.book.sheets, &choices.corrections);
        let plan = ResultPlan {
            layouts: read.layouts,
            rows: Vec::new(),
            unknown_names: Vec::new(),
            tie_change: TieChange::default(),
            filings: Vec::new(),
            reseated: Vec::new(),
        };
        let finder = Finder::new(&recorded.state, &choices, upload.is_pgn);
        Planner { recorded, finder, choices: &choices, plan, told_by: HashMap::new() }.run(read.rows)
    })
    .await
}

enum Finding {
    New(Box<JudgedReport>),
    /// The row adds nothing to the ruling in force.
    OnRecord(Ruling),
}

struct Planner<'a> {
    /// Takes each ticked row as it comes, so that a knockout's later rounds find their players.
    recorded: TournamentReports,
    finder: Finder<'a>,
    choices: &'a ResultChoices,
    plan: ResultPlan,
    /// The first row about each match.
    told_by: HashMap<MatchId, Place>,
}

impl Planner<'_> {
    fn run(mut self, rows: Vec<(Place, std::result::Result<Line, BadCell>)>) -> ResultPlan {
        let before = self.recorded.state.clone();
        let mut waiting = Vec::new();
        for (index, (place, line)) in rows.into_iter().enumerate() {
            match line {
                Ok(line) if line.has_result() => waiting.push((index, place, line, Problem::NoSuchMatch)),
                Ok(_) => {}
                Err(cell) => self.fail(index, place, Problem::Cell(cell)),
            }
        }
        // A row may come before those that bring its players to the table, so it is tried again after them.
        loop {
            let before = self.plan.filings.len();
            self.finder.index(&self.recorded.state.schedule);
            for (index, place, line, _) in std::mem::take(&mut waiting) {
                match self.finder.find(&line, &self.recorded.state.schedule, |id| self.told_by.contains_key(&id)) {
                    Ok((subject, order)) => self.take(index, place, &line, subject, order),
                    Err(problem) => waiting.push((index, place, line, problem)),
                }
            }
            if waiting.is_empty() || self.plan.filings.len() == before || !self.recorded.state.schedule.has_bracket() {
                break;
            }
        }
        for (index, place, _, problem) in waiting {
            self.fail(index, place, problem);
        }
        self.plan.tie_change = before.tie_change(&self.recorded.state);
        self.plan.rows.sort_by_key(|row| row.index);
        self.plan.unknown_names = self.finder.suggestions(&self.recorded.state, &self.plan.rows);
        self.plan
    }

    fn fail(&mut self, index: usize, place: Place, problem: Problem) {
        self.plan.rows.push(ResultRow {
            index,
            place,
            subject: None,
            outcome: Outcome::Fails(problem),
            loses_moves: false,
            ticked: false,
        });
    }

    fn take(&mut self, index: usize, place: Place, line: &Line, subject: Match, order: finder::Order) {
        let names = order.players.map(|entry| self.recorded.state.name(entry));
        let mut loses_moves = false;
        let (outcome, ticked) = match self.judge(line, &subject, order) {
            Err(problem) => (Outcome::Fails(problem), false),
            Ok(Finding::OnRecord(ruling)) => (Outcome::AlreadyThere(ruling), false),
            Ok(Finding::New(judged)) => {
                let by_user = self.choices.ticked.as_ref().map(|ticked| ticked.get(&index) == Some(&subject.version));
                let ticked = by_user.unwrap_or(subject.decision().is_none());
                let ruling = judged.ruling;
                let stored = self.recorded.reports.get(&subject.id);
                loses_moves = stored.is_some_and(|stored| stored.report.has_more_moves_than(&judged.report));
                if ticked {
                    self.file(&subject, order.players, *judged);
                }
                (Outcome::Files(ruling), ticked)
            }
        };
        if !matches!(outcome, Outcome::Fails(_)) {
            self.told_by.entry(subject.id).or_insert_with(|| place.clone());
        }
        self.plan.rows.push(ResultRow { index, place, subject: Some((subject, names)), outcome, loses_moves, ticked });
    }

    fn judge(&self, line: &Line, subject: &Match, order: finder::Order) -> std::result::Result<Finding, Problem> {
        let settings = self.recorded.settings(subject);
        let report = report::build(line, &self.recorded, subject, |who| self.finder.side_of(who, order))?;
        let report = self.recorded.state.as_meant(subject, report);
        fields::check_report(&report).map_err(Problem::Refused)?;
        let earlier = self.recorded.reports.get(&subject.id);
        let judged =
            JudgedReport::after(earlier, report, settings).map_err(|refusal| Problem::Refused(refusal.into()))?;
        let ruling = judged.ruling;
        if let Some(stored) =
            self.recorded.reports.get(&subject.id).filter(|stored| report::adds_nothing(&judged, stored))
        {
            return Ok(Finding::OnRecord(stored.ruling));
        }
        if let Some(earlier) = self.told_by.get(&subject.id) {
            return Err(Problem::Twice(earlier.clone()));
        }
        let voided = self.recorded.state.schedule.voided_by(subject.pairing.number, Some(ruling));
        if voided.is_empty() {
            Ok(Finding::New(Box::new(judged)))
        } else {
            Err(Problem::Refused(Error::LaterResults(voided)))
        }
    }

    fn file(&mut self, subject: &Match, entries: BySide<EntryId>, judged: JudgedReport) {
        let state = &mut self.recorded.state;
        let players = entries.map(|entry| state.entrant(entry).player.id);
        let reseated = state.rule(subject.pairing.number, judged.ruling);
        self.plan.reseated.extend(reseated.iter().map(|later| later.id));
        self.recorded.reports.insert(subject.id, judged.clone());
        self.plan.filings.push((
            MatchNote { id: subject.id, round: subject.pairing.round, players },
            subject.ruling,
            judged,
        ));
    }
}
