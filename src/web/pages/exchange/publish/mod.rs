//! Publishing results: a web page, pictures and a text, each shown as the public will get it.

pub mod picture;
mod rankings;
pub mod site;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::event;
use crate::app::exchange::publication::for_the_public;
use crate::app::play::objections::{self, Case};
use crate::app::players::privacy;
use crate::app::{App, EventView, Organiser, Result};
use crate::text::namesakes::sort_by_name;
use crate::text::t;
use crate::tournament::{Entrant, PlayerId, Visibility};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::play::parts::standings::TOPS;
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::replies::file_stem;
use crate::web::pages::shared::tabs::EventTab;
use crate::web::pages::shared::words::word;
use crate::web::paths;
use picture::Shape;
use rankings::{Extent, Ranking};

/// A short text has so many places, unless another number is chosen.
const IN_A_SHORT_TEXT: usize = 3;

#[derive(Template)]
#[template(path = "exchange/publish/page.html")]
struct PublishPage<'a> {
    context: &'a PageContext,
    /// This has the whole names, for the organiser.
    event: &'a EventView,
    extent: Extent,
    /// These have the names that the public gets.
    rankings: Vec<Ranking>,
    cases: Vec<Case<'a>>,
}

impl PublishPage<'_> {
    const TAB: EventTab = EventTab::Publish;

    /// Returns the query of the page and the pictures. It changes with the results, so that they are loaded again.
    fn query(&self) -> String {
        format!("{}revision={}", self.extent.query(), self.context.began_at)
    }

    fn text(&self, places: Option<usize>) -> String {
        rankings::text(self.context.l, self.event, &self.rankings, places)
    }

    /// Returns the title and the address of a picture of the ranking with this index.
    fn picture(&self, of: usize, shape: Shape) -> (String, String) {
        let l = self.context.l;
        let title = format!("{} · {}", self.rankings[of].heading(l), shape.name(l));
        (title, format!("{}?{}&of={of}&shape={}", paths::Picture(self.event.id), self.query(), word(shape)))
    }

    fn file_name(&self, picture: &str) -> String {
        file_stem(&format!("{} {picture}", self.event.name()))
    }

    fn short_text(&self) -> String {
        self.text(self.extent.top().or(Some(IN_A_SHORT_TEXT)))
    }

    /// Lists each pupil once, by name.
    fn pupils(&self) -> Vec<&Entrant> {
        let entrants = self.event.categories.iter().flat_map(|category| category.entrants());
        let mut pupils: Vec<&Entrant> = entrants.filter(|each| !each.is_erased).collect();
        sort_by_name(&mut pupils);
        pupils.dedup_by_key(|pupil| pupil.player.id);
        pupils
    }

    fn refusals(&self) -> usize {
        self.pupils().iter().filter(|pupil| pupil.player.details.has_refused_consent()).count()
    }
}

pub async fn show(
    paths::Publish(id): paths::Publish,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(extent): Query<Extent>,
) -> Result<Response> {
    let event = &event::load(&app, by, id).await?;
    let rankings = rankings::all(context.l, &for_the_public(event.clone()), extent);
    let cases = objections::list(&app, event.access.require()?, &event.categories).await?;
    context.show(&PublishPage { context: &context, event, extent, rankings, cases })
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RefusalsForm {
    refused: Vec<PlayerId>,
    /// These were ticked when the page was shown. Only they can be unticked, so a refusal that came since stays.
    was_refused: Vec<PlayerId>,
}

pub async fn save_refusals(
    paths::Publish(id): paths::Publish,
    State(app): State<App>,
    by: Organiser,
    Query(extent): Query<Extent>,
    Posted((form,)): Posted<(RefusalsForm,)>,
) -> Result<Response> {
    privacy::set_refusals(&app, &by, &[&form.refused[..], &form.was_refused].concat(), &form.refused).await?;
    Ok(Notice::Saved.at(format!("{}?{}", paths::Publish(id), extent.query())))
}
