//! The rules, with diagrams that the rules engine itself has played.

use askama::Template;
use axum::extract::Query;
use axum::response::Response;

use super::parts::board::BoardDiagram;
use crate::app::Result;
use crate::game::{Position, Rules, Variant, replay_each};
use crate::referee::{Settings, Side};
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::web::http::context::PageContext;
use crate::web::pages::shared::words::word;
use crate::web::paths;

const MILL: &str = "b6 d2 d6 f4 f6xd2";
const DIAGONAL_MILL: &str = "a7 d2 b6 f4 c5xd2";
const SLIDE: &str = "d6 f4 b4 d2 b6 f6 f2 b2 a4 c4 e4 d7 d5 a1 g1 d3 d1 e3 d5-c5";

#[derive(Template)]
#[template(path = "play/rules.html")]
struct RulesPage<'a> {
    context: &'a PageContext,
    /// A tournament with other clocks than the rule sheet's links here with them in the query.
    settings: Settings,
    mill: BoardDiagram,
    slide: BoardDiagram,
    diagonal_mill: BoardDiagram,
}

pub async fn show(_: paths::Rules, context: PageContext, Query(settings): Query<Settings>) -> Result<Response> {
    let l = context.l;
    let (mill, slide) = (diagram(l, Variant::Nine, MILL), diagram(l, Variant::Nine, SLIDE));
    context.show(&RulesPage {
        context: &context,
        settings,
        mill,
        slide,
        diagonal_mill: diagram(l, Variant::Twelve, DIAGONAL_MILL),
    })
}

/// Draws a game in full swing, to show what the program is about.
pub fn emblem(l: Language) -> BoardDiagram {
    diagram(l, Variant::Nine, SLIDE)
}

fn diagram(l: Language, variant: Variant, moves: &str) -> BoardDiagram {
    let rules = Rules::new(variant);
    let mut position = Position::new(rules);
    let mut last = None;
    replay_each(rules, moves, |turn, after| (position, last) = (*after, Some(turn)))
        .expect("a diagram's moves are legal");
    BoardDiagram::new(l, &position, Side::Light).after(last)
}
