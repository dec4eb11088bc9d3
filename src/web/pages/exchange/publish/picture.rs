//! A picture of the podium or the top ten, sized for a chat group. It is SVG, which the browser turns into PNG.

use askama::Template;
use axum::extract::{Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

use super::rankings::{self, Extent, Ranking, Row};
use crate::app::events::event;
use crate::app::exchange::publication::for_the_public;
use crate::app::{App, Error, Organiser, Result};
use crate::text::{Language, t};
use crate::web::http::context::PageContext;
use crate::web::paths;

const WIDTH: usize = 1080;
/// The heading ends here, and the rows of a list have this height.
const TOP: usize = 270;
const ROW_HEIGHT: usize = 100;
const MARGIN: usize = 60;
const NAME_LINE: usize = 50;
const SCHOOL_LINE: usize = 32;
/// A list has room for a shared tenth place, and a step of the podium for two players.
const MOST_ROWS: usize = 12;
const MOST_ON_A_STEP: usize = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    #[default]
    Podium,
    List,
}

impl Shape {
    pub const ALL: [Self; 2] = [Self::Podium, Self::List];

    /// Returns the rows that this picture shows, which are none where it cannot show the ranking truly.
    pub fn rows(self, of: &Ranking) -> &[Row] {
        let within = |places: usize| &of.rows[..of.rows.partition_point(|row| row.rank <= places)];
        match self {
            Self::Podium => {
                let fits = within(3).chunk_by(|a, b| a.rank == b.rank).all(|step| step.len() <= MOST_ON_A_STEP);
                if of.is_final && fits { within(3) } else { &[] }
            }
            // Those who share a place are shown all or not at all.
            Self::List => (1..=10).rev().map(within).find(|rows| rows.len() <= MOST_ROWS).unwrap_or_default(),
        }
    }

    pub fn name(self, l: Language) -> String {
        match self {
            Self::Podium => t!(l, "picture-podium"),
            Self::List => t!(l, "picture-list"),
        }
    }
}

#[derive(Template)]
#[template(path = "exchange/publish/picture.svg")]
struct Picture<'a> {
    shape: Shape,
    event: &'a str,
    heading: String,
    occasion: String,
    rows: &'a [Row],
}

/// One step of the podium.
struct Step<'a> {
    rank: usize,
    middle: usize,
    top: usize,
    rows: Vec<&'a Row>,
}

/// The lines that name a player above a step, and where the last of them stands.
struct Caption<'a> {
    names: Vec<&'a str>,
    schools: Vec<&'a str>,
    foot: usize,
}

impl Step<'_> {
    fn captions(&self) -> Vec<Caption<'_>> {
        let mut foot = self.top - 24;
        let mut captions = Vec::new();
        for row in self.rows.iter().rev() {
            let (names, mut schools) = (lines(&row.name, 12), lines(&row.affiliation, 18));
            schools.retain(|line| !line.is_empty());
            let height = names.len() * NAME_LINE + schools.len() * SCHOOL_LINE + 20;
            captions.push(Caption { names, schools, foot });
            foot -= height;
        }
        captions
    }
}

impl Picture<'_> {
    /// Returns the room for a name in a list, which is less beside a ladder's arrows.
    fn name_width(&self) -> usize {
        if self.rows.iter().any(|row| row.movement.is_some()) { 560 } else { 720 }
    }

    fn height(&self) -> usize {
        match self.shape {
            Shape::Podium => WIDTH,
            Shape::List => TOP + self.rows.len() * ROW_HEIGHT + MARGIN,
        }
    }

    fn steps(&self) -> Vec<Step<'_>> {
        let step = |(rank, middle, top)| Step {
            rank,
            middle,
            top,
            rows: self.rows.iter().filter(|row| row.rank == rank).collect(),
        };
        [(2, 210, 770), (1, 540, 680), (3, 870, 840)]
            .into_iter()
            .map(step)
            .filter(|step| !step.rows.is_empty())
            .collect()
    }
}

/// Returns the largest size of type, up to `largest`, in which a text fits this width. SVG cannot measure it.
fn fitted(text: &str, width: usize, largest: usize) -> usize {
    const LETTER_WIDTH_PER_CENT: usize = 60;
    let capitals = text.chars().filter(|letter| letter.is_uppercase()).count();
    largest.min(100 * width / (LETTER_WIDTH_PER_CENT * (text.chars().count() + capitals / 3).max(1)))
}

/// Breaks a text that is longer than `length` into two lines, at the space nearest to its middle.
fn lines(text: &str, length: usize) -> Vec<&str> {
    let middle = text.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(text.len() / 2));
    match middle.filter(|_| text.chars().count() > length) {
        Some(at) => [&text[..at], &text[at..]].map(|line| line.trim_matches([' ', '·'])).into(),
        None => vec![text],
    }
}

fn medal(rank: usize) -> &'static str {
    match rank {
        1 => "#f0c94c",
        2 => "#d4d4d0",
        3 => "#e0aa78",
        _ => "#efe2c6",
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wanted {
    /// This is the index of the ranking among those that are published.
    of: usize,
    shape: Shape,
}

pub async fn show(
    paths::Picture(id): paths::Picture,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(extent): Query<Extent>,
    Query(Wanted { of, shape }): Query<Wanted>,
) -> Result<Response> {
    let l = context.l;
    let event = &for_the_public(event::load(&app, by, id).await?);
    let rankings = rankings::all(l, event, extent);
    let ranking = rankings.get(of).filter(|ranking| !shape.rows(ranking).is_empty()).ok_or(Error::NotFound)?;
    let picture = Picture {
        shape,
        event: event.name(),
        heading: ranking.heading(l),
        occasion: rankings::occasion(l, event),
        rows: shape.rows(ranking),
    };
    Ok(([(CONTENT_TYPE, "image/svg+xml")], picture.render().map_err(Error::internal)?).into_response())
}
