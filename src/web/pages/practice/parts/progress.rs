//! The page that stands in for one whose games are still being searched.

use askama::Template;

use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::paths;

/// It asks for its own address again, and each request does more of the work.
#[derive(Template)]
#[template(path = "practice/parts/progress.html")]
pub struct ProgressPage<'a> {
    pub context: &'a PageContext,
    pub title: String,
    pub done: usize,
    pub of: usize,
}
