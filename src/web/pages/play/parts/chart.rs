use std::ops::Range;

use askama::Template;

use super::cross_table::CrossTable;
use super::round_table::RoundTable;
use super::tree::Tree;
use crate::app::{Error, Result, TournamentView};
use crate::text::{Language, t};
use crate::tournament::MatchId;
use crate::tournament::formats::ChartKind;
use crate::web::pages::club::parts::race::Race;

/// One picture of a draw: a tree, or the cross table of a field or a group.
pub struct Chart {
    pub title: String,
    /// How its sheet is laid out.
    pub sheet_classes: String,
    pub html: String,
}

impl Chart {
    /// Builds the charts for the screen, with the latest stage first. Only the `shown` groups, or rows of a table by
    /// rounds, are among them, and the trees go with the first of those.
    pub fn page(l: Language, state: &TournamentView, shown: Range<usize>) -> Result<Vec<Self>> {
        let trees = if shown.start == 0 { Tree::whole(l, state) } else { Vec::new() };
        Self::all(l, state, &trees, CrossTable::whole, shown)
    }

    /// Builds the chart for a projector, which shows trees only.
    pub fn screens(l: Language, state: &TournamentView) -> Result<Vec<Self>> {
        Tree::screens(l, state).iter().map(|tree| Self::new(tree.title.clone(), String::new(), tree)).collect()
    }

    /// Builds the trees for a file of its own, in which each match leads where `link` says.
    pub fn trees(l: Language, state: &TournamentView, link: fn(MatchId) -> String) -> Result<Vec<Self>> {
        let chart = |mut tree: Tree| {
            tree.link = link;
            Self::new(tree.title.clone(), String::new(), &tree)
        };
        Tree::whole(l, state).into_iter().map(chart).collect()
    }

    /// Builds the race of a club ladder.
    pub fn race(l: Language, state: &TournamentView) -> Result<Option<Self>> {
        Race::new(l, state, None).map(|race| Self::new(t!(l, "race"), String::new(), &race)).transpose()
    }

    pub fn sheets(l: Language, state: &TournamentView) -> Result<Vec<Self>> {
        Self::all(l, state, &Tree::sheets(l, state), CrossTable::sheets, 0..usize::MAX)
    }

    fn all(
        l: Language,
        state: &TournamentView,
        trees: &[Tree],
        tables: fn(Language, &TournamentView, Range<usize>) -> Vec<CrossTable>,
        shown: Range<usize>,
    ) -> Result<Vec<Self>> {
        let mut charts = Vec::new();
        for tree in trees {
            let (rounds, height) = (tree.columns.len(), tree.columns[0].cells.len());
            let is_wide = height <= 8 && (trees.len() == 1 || state.schedule.has_losers_side());
            // The type is as small as the width or the height needs.
            let size = rounds.max(height.ilog2() as usize + 1).min(if is_wide { 4 } else { 5 });
            charts.push(Self::new(tree.title.clone(), format!("rounds-{size}{}", class(is_wide, "landscape")), tree)?);
        }
        match state.format().chart() {
            ChartKind::Bracket => {}
            ChartKind::Race => charts.extend(Self::race(l, state)?),
            ChartKind::RoundTable => {
                let table = RoundTable::new(l, state, shown);
                let classes = format!("dense{}", class(table.columns() > 7, "landscape"));
                charts.push(Self::new(t!(l, "cross-table"), classes, &table)?);
            }
            ChartKind::CrossTable => {
                for table in tables(l, state, shown) {
                    let is_small = table.players() <= 8 && state.format().group_count(state.entrants().len()) > 1;
                    let classes = class(is_small, "small")
                        + &class(table.is_whole() && !is_small, "landscape")
                        + &class(table.players() > 12, "dense");
                    charts.push(Self::new(table.title.clone(), classes, &table)?);
                }
            }
        }
        Ok(charts)
    }

    fn new(title: String, sheet_classes: String, picture: &impl Template) -> Result<Self> {
        Ok(Self { title, sheet_classes, html: picture.render().map_err(Error::internal)? })
    }
}

fn class(is_on: bool, name: &str) -> String {
    if is_on { format!(" {name}") } else { String::new() }
}
