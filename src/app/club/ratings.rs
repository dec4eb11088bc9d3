//! The players' ratings, which all the tournaments together make.

use std::sync::Arc;

use crate::app::core::blocking::run_blocking;
use crate::app::core::change::Change;
use crate::app::core::summaries;
use crate::app::{App, Result, Summary};
use crate::game::Variant;
use crate::tournament::ranking::rating::{RatedMatch, Ratings};

/// Works out the ratings in each variant of the game. They have no names, and are the same for every viewer.
pub async fn load(app: &App) -> Result<[(Variant, Ratings); 2]> {
    let all = summaries::all(app).await?;
    let of = move |variant| (variant, after(&all, variant));
    run_blocking(move || [Variant::Nine, Variant::Twelve].map(of)).await
}

impl Change {
    pub(in crate::app) async fn ratings(&mut self, variant: Variant) -> Result<Ratings> {
        let all = self.summaries().await?;
        run_blocking(move || after(&all, variant)).await
    }
}

/// Lists the rated matches of one variant by their days, so that a ladder's evenings fall between the other events.
pub(super) fn in_playing_order(tournaments: &[Arc<Summary>], variant: Variant) -> Vec<&RatedMatch> {
    let own = tournaments.iter().filter(|each| each.tournament.setup.settings.variant == variant);
    let mut matches: Vec<&RatedMatch> = own.flat_map(|summary| &summary.rated).collect();
    matches.sort_by_key(|each| each.date);
    matches
}

fn after(tournaments: &[Arc<Summary>], variant: Variant) -> Ratings {
    let mut ratings = Ratings::default();
    for &each in in_playing_order(tournaments, variant) {
        ratings.rate(each);
    }
    ratings
}
