//! A set of six puzzles, to choose from on the screen or to print with its answers.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use chrono::{Local, NaiveDate};
use serde::Deserialize;

use super::parts::progress::ProgressPage;
use super::parts::pupil::Pupil;
use super::parts::puzzle_card::PuzzleCard;
use super::parts::selection::Selection;
use crate::app::practice::Studied;
use crate::app::practice::puzzles::{self, Collection, Found, IN_A_SET, PuzzleId, Source};
use crate::app::{App, Result};
use crate::engine::puzzle::LONGEST;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::pager::Pager;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Deserialize)]
pub struct SetQuery {
    page: Option<usize>,
    /// The puzzle after this one is wanted.
    after: Option<PuzzleId>,
    /// The set that has this puzzle is wanted.
    with: Option<PuzzleId>,
}

/// One set of a collection.
struct Set<'a> {
    selection: Selection,
    /// The name of its event or club.
    name: Option<String>,
    pager: Pager,
    cards: Vec<PuzzleCard<'a>>,
}

impl<'a> Set<'a> {
    fn new(l: Language, selection: Selection, name: Option<String>, all: &'a [Found], page: usize) -> Self {
        let numbers: Vec<usize> = (1..=all.len()).collect();
        let pager =
            Pager::new(t!(l, "puzzles"), format!("{}&", selection.at(paths::Puzzles)), &numbers, IN_A_SET, page);
        let cards = all[pager.shown.clone()].iter().map(|found| PuzzleCard { l, found }).collect();
        Self { selection, name, pager, cards }
    }

    fn title(&self, l: Language) -> String {
        self.name.clone().unwrap_or_else(|| t!(l, "puzzles-starter"))
    }

    fn at(&self, path: impl std::fmt::Display) -> String {
        format!("{}&page={}", self.selection.at(path), self.pager.shown.start / IN_A_SET + 1)
    }

    /// Whether an event's or a club's own games have not filled it.
    fn is_filled_up(&self) -> bool {
        self.name.is_some() && self.cards.iter().any(|card| card.found.origin.is_none())
    }
}

#[derive(Template)]
#[template(path = "practice/puzzles.html")]
struct PuzzlesPage<'a> {
    context: &'a PageContext,
    pupil: Option<Pupil>,
    set: Set<'a>,
}

#[derive(Template)]
#[template(path = "practice/worksheet.html")]
struct Worksheet<'a> {
    context: &'a PageContext,
    set: Set<'a>,
    /// It is on both sheets, so that the answers can be matched with their puzzles.
    today: NaiveDate,
}

fn grade(l: Language, length: u8) -> String {
    match length {
        1 => t!(l, "puzzles-easy"),
        2 => t!(l, "puzzles-medium"),
        _ => t!(l, "puzzles-hard"),
    }
}

pub async fn show(
    _: paths::Puzzles,
    State(app): State<App>,
    context: PageContext,
    Query(selection): Query<Selection>,
    Query(query): Query<SetQuery>,
) -> Result<Response> {
    // A set that changed with every result in the hall could not be worked through.
    let context = &context.not_live();
    let l = context.l;
    let Collection { name, puzzles } =
        puzzles::collect(&app, context.viewer, selection.source(), selection.length).await?;
    let all = match puzzles {
        Studied::Done(all) => all,
        Studied::UnderWay { done, of } => {
            return context.show(&ProgressPage { context, title: t!(l, "puzzles"), done, of });
        }
    };
    let place = |id: Option<PuzzleId>| all.iter().position(|found| Some(found.id) == id);
    if let Some(last) = place(query.after) {
        let next = all.get(last + 1).map(|next| redirect(selection.at(paths::Puzzle(next.id))));
        return Ok(next.unwrap_or_else(|| Notice::LastPuzzle.at(selection.at(paths::Puzzles))));
    }
    let page = place(query.with).map(|place| place / IN_A_SET + 1).or(query.page).unwrap_or(1);
    let pupil = Pupil::load(&app, context.viewer, l, selection.pupil()).await?;
    context.show(&PuzzlesPage { context, pupil, set: Set::new(l, selection, name, &all, page) })
}

pub async fn print(
    _: paths::PrintPuzzles,
    State(app): State<App>,
    context: PageContext,
    Query(selection): Query<Selection>,
    Query(query): Query<SetQuery>,
) -> Result<Response> {
    let Collection { name, puzzles } =
        puzzles::collect(&app, context.viewer, selection.source(), selection.length).await?;
    let page = query.page.unwrap_or(1);
    let Studied::Done(all) = puzzles else {
        return Ok(redirect(format!("{}&page={page}", selection.at(paths::Puzzles))));
    };
    let set = Set::new(context.l, selection, name, &all, page);
    context.show(&Worksheet { context: &context, set, today: Local::now().date_naive() })
}
