//! The rating list of each variant.

use std::collections::HashMap;

use chrono::Local;

use super::narrower::Narrower;
use crate::app::club::narrowing::Selection;
use crate::app::club::ratings;
use crate::app::{App, Result};
use crate::game::Variant;
use crate::text::phrases::Named;
use crate::text::{Language, namesakes, t};
use crate::tournament::ranking::rating::{ESTABLISHED_AFTER, FIRST_RATING, K_FACTOR, Rating};
use crate::tournament::{PlayerId, PlayerRecord, told_apart};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::shared_rank;
use crate::web::pages::shared::listing::{Listing, Mark};
use crate::web::pages::shared::lists::Lists;
use crate::web::paths;

const RATING_COLUMN: usize = 3;

/// Whose ratings a page lists.
pub enum Scope<'a> {
    /// The names lead to the players' pages.
    Register(&'a [PlayerRecord]),
    /// These are the members of the club that the list is narrowed to, and the names lead to their progress.
    Members(&'a [PlayerRecord]),
}

pub async fn load<'a>(
    app: &App,
    context: &'a PageContext,
    scope: Scope<'_>,
    selection: Selection,
) -> Result<(Lists<'a>, Narrower)> {
    let l = context.l;
    let (players, club) = match scope {
        Scope::Register(players) => (players, None),
        Scope::Members(players) => (players, selection.club().cloned()),
    };
    let link = |player| match &club {
        Some(club) => paths::Member(club.id, player).to_string(),
        None => paths::Player(player).to_string(),
    };
    let mut narrower = Narrower::new(l, selection, players);
    narrower.is_club_fixed = club.is_some();
    let distinctions = namesakes::by_record(players);
    let mut listings = Vec::new();
    for (variant, ratings) in ratings::load(app).await? {
        let mut list = ratings.list(players);
        list.retain(|(player, _)| narrower.selection.admits(player));
        listings.extend((!list.is_empty()).then(|| listing(l, variant, &list, &distinctions, link)));
    }
    let name = narrower.title(club.as_ref().map_or_else(|| t!(l, "club"), |club| club.name.clone()));
    let lists = Lists {
        context,
        name: format!("{name} · {}", l.date(Local::now().date_naive())),
        subject: t!(l, "ratings"),
        note: t!(l, "ratings-note", first = FIRST_RATING, most = K_FACTOR, established = ESTABLISHED_AFTER),
        listings,
    };
    Ok((lists, narrower))
}

fn listing(
    l: Language,
    variant: Variant,
    list: &[(&PlayerRecord, Rating)],
    distinctions: &HashMap<PlayerId, String>,
    link: impl Fn(PlayerId) -> String,
) -> Listing {
    let headings =
        [t!(l, "rank"), t!(l, "player"), t!(l, "column-class-school"), t!(l, "rating"), t!(l, "column-played")];
    let mut listing = Listing::new(l, variant.name(l), headings);
    let mut rank = 1;
    for level in list.chunk_by(|a, b| a.1.value == b.1.value) {
        for (player, rating) in level {
            let affiliation =
                told_apart(&player.details.affiliation(), distinctions.get(&player.id).map(String::as_str));
            let [rank, name] = [shared_rank(rank, level.len() > 1), player.details.name.clone()];
            let value = u32::try_from(rating.value).unwrap_or_default();
            let cells = [rank.into(), name.into(), affiliation.into(), value.into(), rating.matches.into()];
            listing.push(cells, Some(link(player.id)));
            if rating.is_provisional() {
                listing.mark(RATING_COLUMN, Mark::Provisional);
            }
        }
        rank += level.len();
    }
    listing
}
