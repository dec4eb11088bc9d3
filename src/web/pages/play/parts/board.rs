use askama::Template;

use crate::game::{Point, Points, Position, Turn};
use crate::referee::Side;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::web::pages::shared::words::word;

/// The distance between two columns or rows of the drawing, which is 8 of them square.
const STEP: u32 = 100;
/// The radius of the ring at which an arrow ends.
const RING: f64 = 40.0;

/// What a ring around a point says.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    From,
    To,
    Taken,
    Fault,
    /// The stone is picked up, and bound to move.
    Held,
}

/// What is said of a turn that is drawn on the position before it.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Advice {
    Good,
    Bad,
}

/// A turn that has yet to be played.
struct Arrow {
    from: Option<Point>,
    to: Point,
    takes: Option<Point>,
    advice: Advice,
}

impl Arrow {
    /// Returns the path from the stone to the ring in which it lands, with its head.
    fn path(&self) -> Option<String> {
        let [start, end] = [self.from?, self.to].map(|point| (f64::from(x(point)), f64::from(y(point))));
        let angle = (end.1 - start.1).atan2(end.0 - start.0);
        let towards =
            |(x, y): (f64, f64), angle: f64, length: f64| (x + length * angle.cos(), y + length * angle.sin());
        let tip = towards(end, angle, -RING);
        let [left, right] = [0.6, -0.6].map(|turn| towards(tip, angle + turn, -30.0));
        let [start, tip, left, right] = [start, tip, left, right].map(|(x, y)| format!("{x:.0} {y:.0}"));
        Some(format!("M{start}L{tip}M{left}L{tip}L{right}"))
    }
}

pub struct Spot {
    pub point: Point,
    pub stone: Option<Side>,
    pub mark: Option<Mark>,
}

impl Spot {
    pub fn describe(&self, l: Language) -> String {
        format!("{}, {}", self.point, self.stone.map_or_else(|| t!(l, "board-empty-point"), |side| side.name(l)))
    }
}

/// A position, drawn.
#[derive(Template)]
#[template(path = "play/parts/board.html")]
pub struct BoardDiagram {
    l: Language,
    lines: Vec<[Point; 3]>,
    pub spots: Vec<Spot>,
    mills: Vec<[Point; 3]>,
    arrows: Vec<Arrow>,
}

impl BoardDiagram {
    pub fn new(l: Language, position: &Position, starter: Side) -> Self {
        let spot = |point| Spot {
            point,
            stone: position.stone_at(point).map(|player| starter.as_starter_of(player)),
            mark: None,
        };
        Self {
            l,
            lines: position.variant().lines().collect(),
            spots: Point::all().map(spot).collect(),
            mills: Vec::new(),
            arrows: Vec::new(),
        }
    }

    pub fn marked(mut self, points: impl IntoIterator<Item = Point>, mark: Mark) -> Self {
        let points: Points = points.into_iter().collect();
        for spot in self.spots.iter_mut().filter(|spot| points.contains(spot.point)) {
            spot.mark = Some(mark);
        }
        self
    }

    /// Shows a turn that is `begun` in this position as far as it has got, and every mill that then stands.
    pub fn in_play(mut self, position: &Position, mover: Side, begun: &[Point]) -> Self {
        let is_placing = position.in_hand(position.to_move()) > 0;
        let (from, to) = if is_placing { (None, begun.first()) } else { (begun.first(), begun.get(1)) };
        for spot in self.spots.iter_mut().filter(|_| to.is_some()) {
            if Some(&spot.point) == from || Some(&spot.point) == to {
                spot.stone = (Some(&spot.point) == to).then_some(mover);
            }
        }
        let stone = |point: Point| self.spots.iter().find(|spot| spot.point == point).and_then(|spot| spot.stone);
        let is_mill = |line: &[Point; 3]| matches!(line.map(stone), [Some(a), Some(b), Some(c)] if a == b && b == c);
        self.mills =
            self.lines.iter().copied().filter(|line| is_mill(line) && position.counts_as_mill(*line)).collect();
        self.marked(to.or(from).copied(), Mark::Held)
    }

    /// Marks the turn that led here.
    pub fn after(self, turn: Option<Turn>) -> Self {
        match turn {
            Some(Turn::Stone { from, to, takes }) => {
                self.marked(from, Mark::From).marked([to], Mark::To).marked(takes, Mark::Taken)
            }
            Some(Turn::Pass) | None => self,
        }
    }

    /// Draws a turn of this position.
    pub fn with_arrow(mut self, turn: Turn, advice: Advice) -> Self {
        if let Turn::Stone { from, to, takes } = turn {
            self.arrows.push(Arrow { from, to, takes, advice });
        }
        self
    }

    fn description(&self) -> String {
        let [light, dark] = Side::BOTH.map(|side| {
            let points: Vec<String> =
                self.spots.iter().filter(|spot| spot.stone == Some(side)).map(|spot| spot.point.to_string()).collect();
            if points.is_empty() { t!(self.l, "board-no-stones") } else { points.join(" ") }
        });
        t!(self.l, "board-description", light = light, dark = dark)
    }
}

fn x(point: Point) -> u32 {
    STEP * u32::from(point.column() + 1)
}

fn y(point: Point) -> u32 {
    STEP * u32::from(7 - point.row())
}
