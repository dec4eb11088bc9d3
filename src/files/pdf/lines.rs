//! Putting a page's letters together into pieces, and the pieces into lines. Distances are in sizes of the letters.

use crate::files::sheet::{Position, Row};

/// Letters that are further apart than this are not of one word.
const WIDEST_KERNING: f64 = 0.15;
/// Words that are further apart than this are not of one cell.
const WIDEST_SPACE: f64 = 0.75;
/// A letter that starts further back than this is of another cell, into which a long text has run.
const DEEPEST_OVERLAP: f64 = 0.35;
/// e-Okul sets the fields of one row on baselines that differ by less than this.
const LINE_TOLERANCE: f64 = 0.45;

/// A letter, or a run of them that has been put together.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub text: String,
    pub left: f64,
    /// This grows down the page.
    pub baseline: f64,
    pub width: f64,
    pub size: f64,
    /// This is the direction of the writing, in radians.
    pub angle: f64,
}

impl Glyph {
    fn is_space(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn direction(&self) -> i32 {
        whole(self.angle * 10.0)
    }

    fn is_level_with(&self, other: &Self) -> bool {
        let size = self.size.min(other.size);
        self.direction() == other.direction() && (self.baseline - other.baseline).abs() <= LINE_TOLERANCE * size
    }

    /// Adds the `next` letters to these if they are of the same cell, and returns whether they were. Where a page
    /// `draws_spaces`, a gap without one is the edge of a cell, however narrow.
    fn take_in(&mut self, next: &Self, draws_spaces: bool) -> bool {
        let gap = (next.left - self.left - self.width) / self.size;
        let has_space = self.text.ends_with(' ');
        let widest = if has_space || !draws_spaces { WIDEST_SPACE } else { WIDEST_KERNING };
        if !self.is_level_with(next) || !(-DEEPEST_OVERLAP..=widest).contains(&gap) {
            return false;
        }
        if gap > WIDEST_KERNING && !has_space {
            self.text.push(' ');
        }
        self.text.push_str(&next.text);
        self.width = next.left + next.width - self.left;
        true
    }

    /// Whether this is the other drawn once more, which is how some programs make bold type.
    fn repeats(&self, other: &Self) -> bool {
        self.text.trim_end() == other.text.trim_end() && (self.left - other.left).abs() < self.size / 10.0
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the value is rounded, and held far inside the range")]
fn whole(value: f64) -> i32 {
    value.round().clamp(-1e8, 1e8) as i32
}

/// Returns a page's lines from the top, numbered from `first`.
pub(super) fn rows(glyphs: Vec<Glyph>, first: usize) -> Vec<Row> {
    let draws_spaces = glyphs.iter().any(Glyph::is_space);
    let mut pieces = joined(glyphs, draws_spaces);
    pieces.sort_by(|a, b| a.direction().cmp(&b.direction()).then(a.baseline.total_cmp(&b.baseline)));
    let mut rows = Vec::new();
    let mut above: Option<Glyph> = None;
    for line in pieces.chunk_by_mut(Glyph::is_level_with) {
        line.sort_by(|a, b| a.left.total_cmp(&b.left));
        let mut line = line.to_vec();
        line.dedup_by(|a, b| a.repeats(b));
        let line = joined(line, draws_spaces);
        let leading = above.replace(line[0].clone()).map(|above| (line[0].baseline - above.baseline) / above.size);
        let position = Position {
            spans: line
                .iter()
                .map(|piece| whole(piece.left * 10.0)..whole((piece.left + piece.width) * 10.0))
                .collect(),
            leading: leading.filter(|&leading| leading > 0.0).map(|leading| whole(leading * 100.0)),
        };
        let cells = line.iter().map(|piece| piece.text.trim().to_owned()).collect();
        rows.push(Row { position: Some(position), ..Row::new(first + rows.len(), cells) });
    }
    rows
}

/// Joins each letter to the one before it, where the two are of one cell.
fn joined(glyphs: Vec<Glyph>, draws_spaces: bool) -> Vec<Glyph> {
    let mut pieces: Vec<Glyph> = Vec::new();
    for glyph in glyphs {
        match pieces.last_mut() {
            Some(last) if glyph.is_space() => last.text.extend((!last.text.ends_with(' ')).then_some(' ')),
            None if glyph.is_space() => {}
            last => {
                if !last.is_some_and(|last| last.take_in(&glyph, draws_spaces)) {
                    pieces.push(glyph);
                }
            }
        }
    }
    pieces
}
