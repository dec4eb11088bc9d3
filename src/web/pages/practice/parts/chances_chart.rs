//! Who stood better through a game, as a chart.

use askama::Template;

use crate::app::practice::reviews::Game;
use crate::engine::review::Review;
use crate::referee::Side;
use crate::text::{Language, t};

const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 160.0;
/// With this share of the points to expect, a player stands better.
const BETTER: f64 = 0.6;

/// The light part grows from below as Light's chances do, and the dark part is the rest.
#[derive(Template)]
#[template(path = "practice/parts/chances_chart.html")]
pub struct ChancesChart {
    l: Language,
    /// Light's chances, on the empty board and after each turn.
    chances: Vec<f64>,
    /// Each moment is marked after so many single turns.
    marks: Vec<usize>,
    /// Says where the chart ends.
    end: String,
}

impl ChancesChart {
    pub fn new(l: Language, review: &Review, game: &Game) -> Self {
        let for_light = |&chances: &f64| if game.starter == Side::Light { chances } else { 1.0 - chances };
        let marks = review.moments.iter().map(|moment| moment.nth + 1).collect();
        let end = if game.is_doubtful { t!(l, "review-slip") } else { t!(l, "review-end") };
        Self { l, chances: review.chances.iter().map(for_light).collect(), marks, end }
    }

    #[expect(clippy::cast_precision_loss, reason = "a game has 2,000 turns at most")]
    fn place(&self, nth: usize) -> (String, String) {
        let x = WIDTH * nth as f64 / (self.chances.len() - 1) as f64;
        (format!("{x:.1}"), format!("{:.1}", HEIGHT * (1.0 - self.chances[nth])))
    }

    fn light_area(&self) -> String {
        let edge: Vec<String> =
            (0..self.chances.len()).map(|nth| self.place(nth)).map(|(x, y)| format!("{x},{y}")).collect();
        format!("0,{HEIGHT} {} {WIDTH},{HEIGHT}", edge.join(" "))
    }

    fn description(&self) -> String {
        let count =
            |is_better: fn(f64) -> bool| self.chances[1..].iter().filter(|&&chances| is_better(chances)).count();
        let (light, dark) = (count(|chances| chances >= BETTER), count(|chances| chances <= 1.0 - BETTER));
        t!(self.l, "review-chart", light = light, dark = dark, turns = (self.chances.len() - 1))
    }
}
