//! The rating list of each variant, and the way to the seasons.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use chrono::Local;

use crate::app::club::ratings;
use crate::app::club::seasons::{self, Season};
use crate::app::players::register;
use crate::app::{App, Organiser, Result, Search};
use crate::game::Variant;
use crate::text::namesakes::distinctions;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::ranking::rating::{FIRST_RATING, K_FACTOR, Ratings};
use crate::tournament::{SeasonId, told_apart};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::shared_rank;
use crate::web::pages::shared::listing::Listing;
use crate::web::pages::shared::lists::{Lists, Output};
use crate::web::paths;

#[derive(Template)]
#[template(path = "club/ratings.html")]
struct ClubPage<'a> {
    context: &'a PageContext,
    lists: Lists<'a>,
    seasons: Vec<(SeasonId, Season)>,
}

pub async fn show(
    _: paths::Club,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(output): Query<Output>,
) -> Result<Response> {
    let l = context.l;
    let ratings = ratings::load(&app, &by).await?;
    let register = register::search(&app, &by, &Search::default()).await?;
    let listing = |(variant, ratings): (Variant, Ratings)| {
        let headings =
            [t!(l, "rank"), t!(l, "player"), t!(l, "column-class-school"), t!(l, "rating"), t!(l, "column-played")];
        let mut listing = Listing::new(l, variant.name(l), headings);
        let mut rank = 1;
        let list = ratings.list(&register);
        let details: Vec<_> = list.iter().map(|(player, _)| &player.details).collect();
        let mut distinctions = distinctions(&details, |index| index + 1).into_iter();
        for level in list.chunk_by(|a, b| a.1.value == b.1.value) {
            for (player, rating) in level {
                let affiliation = told_apart(&player.details.affiliation(), distinctions.next().flatten().as_deref());
                let [rank, name] = [shared_rank(rank, level.len() > 1), player.details.name.clone()];
                let value = u32::try_from(rating.value).unwrap_or_default();
                listing.push(
                    [rank.into(), name.into(), affiliation.into(), value.into(), rating.matches.into()],
                    Some(paths::Player(player.id).to_string()),
                );
            }
            rank += level.len();
        }
        listing
    };
    let listings = ratings.into_iter().map(listing).filter(|listing| !listing.is_empty()).collect();
    let name = format!("{} · {}", t!(l, "club"), l.date(Local::now().date_naive()));
    let note = t!(l, "ratings-note", first = FIRST_RATING, most = K_FACTOR);
    let lists = Lists { context: &context, name, subject: t!(l, "ratings"), note, listings };
    let seasons = seasons::list(&app, &by).await?;
    lists.off_screen(&output).unwrap_or_else(|| context.show(&ClubPage { context: &context, lists, seasons }))
}
