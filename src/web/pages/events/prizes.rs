//! The best of each category, or of the girls, a grade or a school in it.

use std::collections::BTreeSet;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::event;
use crate::app::{App, EventView, Field, Result, TournamentView};
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::ranking::prizes::{self, Eligibility, Prize};
use crate::tournament::{Gender, PlayerDetails, Standing};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::{rank, shared_rank};
use crate::web::pages::shared::listing::Listing;
use crate::web::pages::shared::lists::{Lists, Output};
use crate::web::pages::shared::tabs::EventTab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// A blank field lets everyone in.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Filter {
    gender: String,
    grade: String,
    school: String,
    places: String,
}

impl Filter {
    fn gender(&self) -> Option<Gender> {
        serde_plain::from_str(&self.gender).ok()
    }

    fn grade(&self) -> Option<u8> {
        self.grade.parse().ok()
    }

    fn places(&self) -> usize {
        self.places.trim().parse().unwrap_or(3)
    }

    fn eligibility(&self) -> Eligibility {
        let school = Some(self.school.clone()).filter(|school| !school.is_empty());
        Eligibility { gender: self.gender(), grade: self.grade(), school }
    }

    fn words(&self, l: Language) -> Vec<String> {
        let Eligibility { gender, grade, school } = self.eligibility();
        let parts = [gender.map(|gender| gender.name(l)), grade.map(|grade| t!(l, "grade", grade = grade)), school];
        parts.into_iter().flatten().collect()
    }

    fn listing(&self, l: Language, of: &TournamentView) -> Listing {
        let name = &of.tournament.setup.name;
        let player = |row: &Standing| &of.entrant(row.entry).player.details;
        let title = if of.is_finished() { name.clone() } else { t!(l, "provisional", name = name) };
        let is_filtered = !self.words(l).is_empty();
        // Without a filter, the last column would repeat the first.
        let columns = if is_filtered { 4 } else { 3 };
        let headings = [t!(l, "rank"), t!(l, "player"), t!(l, "column-class-school"), t!(l, "prizes-overall")];
        let mut listing = Listing::new(l, title, &headings[..columns]);
        let eligibility = self.eligibility();
        let absentees = of.absentees();
        let has_come = |row: &Standing| !absentees.contains(&row.entry);
        // Without a filter the places are those of the standings, which rank absentees too.
        let competes = |row: &Standing| !is_filtered || eligibility.admits(player(row)) && has_come(row);
        let awarded = prizes::award(of.standings().into_iter().filter(competes), self.places());
        for Prize { place, shared, standing } in awarded.into_iter().filter(|prize| has_come(&prize.standing)) {
            let winner = of.entrant(standing.entry);
            let cells =
                [shared_rank(place, shared), winner.player.details.name.clone(), winner.affiliation(), rank(&standing)];
            listing.push(&cells.map(Into::into)[..columns], None);
        }
        listing
    }
}

#[derive(Template)]
#[template(path = "events/prizes.html")]
struct PrizesPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    filter: Filter,
    lists: Lists<'a>,
}

impl PrizesPage<'_> {
    const TAB: EventTab = EventTab::Prizes;

    fn players(&self) -> impl Iterator<Item = &PlayerDetails> {
        self.event.categories.iter().flat_map(|category| category.entrants()).map(|entrant| &entrant.player.details)
    }

    fn grades(&self) -> BTreeSet<u8> {
        self.players().filter_map(PlayerDetails::grade).collect()
    }

    fn schools(&self) -> Vec<&str> {
        let mut keys = BTreeSet::new();
        let distinct = self.players().filter(|player| keys.insert(player.school_key()));
        let mut schools: Vec<&str> = distinct.filter_map(|player| player.school.as_deref()).collect();
        schools.sort_by(|a, b| compare(a, b));
        schools
    }
}

pub async fn show(
    paths::Prizes(id): paths::Prizes,
    State(app): State<App>,
    context: PageContext,
    Query(filter): Query<Filter>,
    Query(output): Query<Output>,
) -> Result<Response> {
    let l = context.l;
    Field::School.check_length(&filter.school)?;
    let event = &event::load(&app, context.viewer, id).await?;
    let played = event.categories.iter().filter(|category| category.schedule.has_results());
    let listings = played.map(|category| filter.listing(l, category)).filter(|listing| !listing.is_empty()).collect();
    let eligibility = filter.eligibility();
    let entrants = event.categories.iter().flat_map(|category| category.entrants());
    let unknown = entrants.filter(|entrant| eligibility.cannot_tell(&entrant.player.details));
    let unknown = unknown.map(|entrant| entrant.player.id).collect::<BTreeSet<_>>().len();
    let mut notes = [vec![t!(l, "prizes-note", count = filter.places())], filter.words(l)].concat();
    // A visitor is given nobody's gender.
    let is_told = unknown > 0 && (event.access.is_official() || eligibility.gender.is_none());
    notes.extend(is_told.then(|| t!(l, "prizes-left-out", count = unknown)));
    let note = notes.join(" · ");
    let lists =
        Lists { context: &context, name: super::dated(l, event), subject: t!(l, "event-prizes"), note, listings };
    lists.off_screen(&output).unwrap_or_else(|| context.show(&PrizesPage { context: &context, event, filter, lists }))
}
