//! The players' ratings, which all the tournaments together make.

use std::sync::Arc;

use crate::app::core::blocking::run_blocking;
use crate::app::core::change::Change;
use crate::app::events::listing;
use crate::app::{App, Organiser, Result, Summary};
use crate::game::Variant;
use crate::tournament::ranking::rating::Ratings;

/// Works out the ratings in each variant of the game.
pub async fn load(app: &App, by: &Organiser) -> Result<[(Variant, Ratings); 2]> {
    let all = listing::tournaments(app, *by).await?;
    run_blocking(move || [Variant::Nine, Variant::Twelve].map(|variant| (variant, after(&all, variant)))).await
}

impl Change {
    pub(in crate::app) async fn ratings(&mut self, variant: Variant) -> Result<Ratings> {
        let all = self.summaries().await?;
        run_blocking(move || after(&all, variant)).await
    }
}

/// Rates the matches of those of the `tournaments` that are of this variant, in their order.
fn after(tournaments: &[Arc<Summary>], variant: Variant) -> Ratings {
    let mut ratings = Ratings::default();
    for summary in tournaments.iter().filter(|each| each.tournament.setup.settings.variant == variant) {
        for &each in &summary.rated {
            ratings.rate(each);
        }
    }
    ratings
}
