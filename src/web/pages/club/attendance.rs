//! Who came to which evening of a ladder, on paper and for Excel.

use std::collections::HashSet;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use chrono::NaiveDate;

use crate::app::club::ladders;
use crate::app::{App, Organiser, Result, TournamentView};
use crate::files::export::{Spreadsheet, Value};
use crate::text::namesakes::sort_by_name;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{Entrant, EntryId, Evening};
use crate::web::http::context::PageContext;
use crate::web::pages::exchange::files::{self, Kind};
use crate::web::pages::play::parts::standings::departure;
use crate::web::paths;

/// So many evenings fit a landscape sheet.
const ON_A_SHEET: usize = 20;
/// The sheet of a ladder that goes on has so many empty rows for newcomers.
const BLANK_ROWS: usize = 2;

/// One evening's column.
struct Column {
    date: Option<NaiveDate>,
    round: u32,
    present: HashSet<EntryId>,
}

impl Column {
    fn of(evening: Evening) -> Self {
        Self { date: evening.date(), round: evening.first_round(), present: evening.present() }
    }

    fn heading(&self, date_format: &str) -> String {
        self.date.map_or_else(|| self.round.to_string(), |date| date.format(date_format).to_string())
    }
}

#[derive(Template)]
#[template(path = "club/attendance.html")]
struct AttendanceSheet<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    /// They are in the order of their names.
    members: Vec<&'a Entrant>,
    columns: Vec<Column>,
}

impl<'a> AttendanceSheet<'a> {
    fn new(context: &'a PageContext, state: &'a TournamentView) -> Self {
        let never_paired = state.never_paired();
        let has_taken_part =
            |each: &&Entrant| each.attendance.departure.is_none() || !never_paired.contains(&each.player.id);
        let mut members: Vec<&Entrant> = state.entrants().iter().filter(has_taken_part).collect();
        sort_by_name(&mut members);
        Self { context, state, members, columns: state.evenings().into_iter().map(Column::of).collect() }
    }

    /// Returns the evenings of each sheet, and how many empty columns follow them. A ladder that goes on has at least
    /// one, to be ticked by hand.
    fn sheets(&self) -> Vec<(&[Column], usize)> {
        let goes_on = self.state.tournament.takes_evenings();
        let mut sheets: Vec<&[Column]> = self.columns.chunks(ON_A_SHEET).collect();
        if goes_on && self.columns.len().is_multiple_of(ON_A_SHEET) {
            sheets.push(&[]);
        }
        sheets.into_iter().map(|columns| (columns, if goes_on { ON_A_SHEET - columns.len() } else { 0 })).collect()
    }

    /// Returns whether a member came to an evening. It says nothing of those before their first, or if they have left
    /// after their last, since they may not have been a member then.
    fn came(&self, member: &Entrant, to: &Column) -> Option<bool> {
        let mut own =
            self.columns.iter().filter(|column| column.present.contains(&member.id)).map(|column| column.round);
        let first = own.next();
        let last = own.next_back().or(first).filter(|_| member.attendance.departure.is_some());
        let is_member = first.is_none_or(|first| first <= to.round) && last.is_none_or(|last| to.round <= last);
        is_member.then(|| to.present.contains(&member.id))
    }

    fn evenings_of(&self, member: &Entrant) -> u32 {
        self.columns.iter().map(|column| u32::from(column.present.contains(&member.id))).sum()
    }

    fn spreadsheet(&self) -> Spreadsheet {
        let l = self.context.l;
        let mut headings = vec![t!(l, "player"), t!(l, "field-class"), t!(l, "field-pupil-number"), t!(l, "total")];
        headings.extend(self.columns.iter().map(|column| column.heading("%d.%m.%Y")));
        let row = |member: &&Entrant| {
            let details = member.player.details.clone();
            let own =
                [member.label().into(), details.class.into(), details.number.into(), self.evenings_of(member).into()];
            let marks = self.columns.iter().map(|column| Value::from(self.came(member, column).map(u32::from)));
            own.into_iter().chain(marks).collect()
        };
        let rows = self.members.iter().map(row).collect();
        Spreadsheet { title: t!(l, "attendance-sheet"), headings, rows, ..Spreadsheet::default() }
    }
}

pub async fn print(
    paths::PrintAttendance(id): paths::PrintAttendance,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let state = ladders::load(&app, by, id).await?;
    context.show(&AttendanceSheet::new(&context, &state))
}

pub async fn download(
    paths::AttendanceForExcel(id): paths::AttendanceForExcel,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let state = ladders::load(&app, by, id).await?;
    let sheet = AttendanceSheet::new(&context, &state).spreadsheet();
    files::spreadsheet(context.l, &format!("{} {}", state.tournament.setup.name, sheet.title), &sheet, Kind::Xlsx)
}
