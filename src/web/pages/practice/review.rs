//! The review of a game: who stood better, and the moments that mattered.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::chances_chart::ChancesChart;
use super::parts::progress::ProgressPage;
use super::parts::words;
use crate::app::practice::Studied;
use crate::app::practice::reviews::{self, Game, Reviewed};
use crate::app::{App, MatchRecord, Result};
use crate::engine::review::{Moment, Review};
use crate::game::Turn;
use crate::referee::{BySide, Leg, Side};
use crate::text::phrases::Named;
use crate::text::{t, verdicts};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::board::{Advice, BoardDiagram};
use crate::web::pages::play::parts::match_heading::MatchHeading;
use crate::web::pages::play::parts::replay;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Deserialize)]
pub struct ReviewQuery {
    #[serde(default)]
    leg: Leg,
}

#[derive(Template)]
#[template(path = "practice/review.html")]
struct ReviewPage<'a> {
    context: &'a PageContext,
    heading: MatchHeading,
    record: MatchRecord,
    names: BySide<String>,
    leg: Leg,
    game: Game,
    review: Review,
}

impl ReviewPage<'_> {
    fn result(&self) -> String {
        self.record
            .subject
            .ruling
            .map(|ruling| verdicts::ruling(self.context.l, ruling, &self.names))
            .unwrap_or_default()
    }

    fn side(&self, moment: &Moment) -> Side {
        self.game.starter.as_starter_of(moment.position.to_move())
    }

    fn board(&self, moment: &Moment) -> BoardDiagram {
        let board = BoardDiagram::new(self.context.l, &moment.position, self.game.starter);
        let board = if moment.played == moment.best { board } else { board.with_arrow(moment.played, Advice::Bad) };
        board.with_arrow(moment.best, Advice::Good)
    }

    /// Returns the club's puzzles for a club's game, and otherwise the event's.
    fn puzzles(&self) -> String {
        let tournament = &self.record.state.tournament;
        match tournament.club {
            Some(club) => format!("{}?club={club}", paths::Puzzles),
            None => format!("{}?event={}", paths::Puzzles, tournament.event_id),
        }
    }
}

pub async fn show(
    paths::Review(id): paths::Review,
    State(app): State<App>,
    context: PageContext,
    Query(ReviewQuery { leg }): Query<ReviewQuery>,
) -> Result<Response> {
    let context = &context.not_live();
    let l = context.l;
    let Reviewed { record, game, review } = reviews::advance(&app, context.viewer, id, leg).await?;
    match review {
        Studied::UnderWay { done, of } => context.show(&ProgressPage { context, title: t!(l, "review"), done, of }),
        Studied::Done(review) => context.show(&ReviewPage {
            context,
            heading: MatchHeading::of(l, &record),
            names: record.names().unwrap_or_default(),
            record,
            leg,
            game,
            review,
        }),
    }
}
