//! The race over a ladder's season: each member's place after each evening, as a line.

use askama::Template;

use crate::app::TournamentView;
use crate::text::{Language, rounds, t};
use crate::tournament::EntryId;

/// So many places fit a sheet. A line that is lower runs under the chart's edge.
const MOST_PLACES: usize = 40;
/// The lines of so many leaders have colours, and the rest are grey.
const COLOURED: usize = 5;
/// The drawing has so many units for each place, and for each evening.
const STEP: usize = 10;

/// The drawing is stretched between two lists of text, so that names keep their size on a phone.
#[derive(Template)]
#[template(path = "club/parts/race.html")]
pub struct Race {
    l: Language,
    /// They are in the order of the ranking.
    lanes: Vec<Lane>,
    width: usize,
    /// These name the first evening and the last, and between them the middle one if there is one.
    marks: Vec<String>,
}

struct Lane {
    name: String,
    points: String,
    /// The colours count from 1, and 0 is grey.
    colour: usize,
}

impl Race {
    /// Draws the race once a ladder has a ranking. With a member to `follow`, only their line has a colour.
    pub fn new(l: Language, state: &TournamentView, follow: Option<EntryId>) -> Option<Self> {
        let evenings = &state.ladder()?.evenings;
        let ranking = &evenings.last()?.ranking;
        let followed = ranking.iter().position(|&entry| Some(entry) == follow);
        let width = STEP * (evenings.len() - 1).max(1);
        let lane = |(place, &entry): (usize, &EntryId)| {
            let places = evenings.iter().filter_map(|evening| evening.ranking.iter().position(|&own| own == entry));
            // The last point is given twice, so that a single evening still makes a line.
            let points = (0..).step_by(STEP).zip(places).chain([(width, place)]);
            let points: Vec<String> = points.map(|(x, place)| format!("{x},{}", STEP * place + STEP / 2)).collect();
            let colour = match follow {
                Some(own) => usize::from(own == entry),
                None if place < COLOURED => place + 1,
                None => 0,
            };
            Lane { name: state.name(entry), points: points.join(" "), colour }
        };
        let shown = followed.map_or(MOST_PLACES, |place| MOST_PLACES.max(place + 1));
        let mut marked = vec![0, evenings.len() / 2, evenings.len() - 1];
        marked.dedup();
        let mark = |index: usize| rounds::evening(l, evenings[index].date, evenings[index].last_round);
        Some(Self {
            l,
            lanes: ranking.iter().enumerate().take(shown).map(lane).collect(),
            width,
            marks: marked.into_iter().map(mark).collect(),
        })
    }
}
