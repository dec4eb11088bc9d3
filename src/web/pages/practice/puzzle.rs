//! Solving one puzzle. The attempt is in the address, so nothing about the solver is stored.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::pupil::Pupil;
use super::parts::puzzle_card::PuzzleCard;
use super::parts::selection::Selection;
use super::parts::words;
use crate::app::practice::puzzles;
use crate::app::{App, Error, Result};
use crate::engine::attempt::{Attempt, Verdict};
use crate::game::{Outcome, Point, Win};
use crate::text::phrases::Named;
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::board::{Advice, BoardDiagram};
use crate::web::pages::shared::words::{fields, word};
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AttemptQuery {
    /// The points that the solver has touched, with spaces between them.
    touched: String,
    /// The point that they have touched now.
    point: String,
}

#[derive(Template)]
#[template(path = "practice/puzzle.html")]
struct PuzzlePage<'a> {
    context: &'a PageContext,
    selection: Selection,
    pupil: Option<Pupil>,
    card: PuzzleCard<'a>,
    attempt: Attempt,
}

impl PuzzlePage<'_> {
    fn board(&self) -> BoardDiagram {
        let Attempt { position, begun, last, verdict, .. } = &self.attempt;
        let board = BoardDiagram::new(self.context.l, position, self.card.found.starter);
        match verdict {
            Verdict::Wrong { turn, .. } | Verdict::WrongStone(turn) => board.with_arrow(*turn, Advice::Bad),
            _ => board.after(last.filter(|_| begun.is_empty())).in_play(position, self.card.solver(), begun),
        }
    }

    fn touched(&self) -> String {
        self.attempt.touches().iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
    }

    fn prompt(&self) -> String {
        let l = self.context.l;
        let Attempt { position, begun, last, verdict, .. } = &self.attempt;
        let opponent = (!self.card.solver()).name(l);
        let next = words::what_to_touch(l, position, begun);
        match (*verdict, *last) {
            (Verdict::Solved, _) if matches!(position.outcome(), Some(Outcome::Won(_, Win::Blocked))) => {
                t!(l, "puzzle-solved-blocked", opponent = opponent)
            }
            (Verdict::Solved, _) => t!(l, "puzzle-solved"),
            (Verdict::WrongStone(_), _) => t!(l, "puzzle-wrong-stone"),
            (Verdict::Wrong { reply: Some(reply), .. }, _) => {
                t!(l, "puzzle-refuted", opponent = opponent, reply = words::turn(l, reply))
            }
            (Verdict::Wrong { reply: None, .. }, _) => t!(l, "puzzle-wrong"),
            (Verdict::Open, Some(reply)) if begun.is_empty() => {
                format!("{} {next}", t!(l, "puzzle-right", opponent = opponent, reply = words::turn(l, reply)))
            }
            (Verdict::Open, _) => next,
        }
    }

    /// Returns the list's address with this puzzle's id under the `key`.
    fn in_list(&self, key: &str) -> String {
        format!("{}&{key}={}", self.selection.at(paths::Puzzles), self.card.found.id)
    }
}

pub async fn show(
    paths::Puzzle(id): paths::Puzzle,
    State(app): State<App>,
    context: PageContext,
    Query(selection): Query<Selection>,
    Query(query): Query<AttemptQuery>,
) -> Result<Response> {
    let names = query.touched.split_whitespace().chain(query.point.split_whitespace());
    let touches = names.map(Point::named).collect::<Option<Vec<Point>>>().ok_or(Error::NotFound)?;
    let (found, attempt) = puzzles::attempt(&app, context.viewer, id, touches).await?;
    let pupil = Pupil::load(&app, context.viewer, context.l, selection.pupil()).await?;
    // Only the call to a table is worth renewing the page for.
    let context = &if pupil.is_some() { context } else { context.not_live() };
    context.show(&PuzzlePage { context, selection, pupil, card: PuzzleCard { l: context.l, found: &found }, attempt })
}
