//! The school's name, logo and signer: the usual ones, and those of one event.

use askama::Template;
use axum::extract::{Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use crate::app::admin::letterhead::{self, LARGEST_LOGO, Letterhead, NOT_A_PICTURE};
use crate::app::events::event;
use crate::app::{App, EventView, Field, Organiser, Result};
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::EventId;
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::http::security::local_or_home;
use crate::web::pages::shared::forms::Return;
use crate::web::pages::shared::multipart::Parts;
use crate::web::paths;

#[derive(Template)]
#[template(path = "admin/letterhead.html")]
struct LetterheadPage<'a> {
    context: &'a PageContext,
    /// Without an event, the page is about the usual letterhead.
    event: Option<EventView>,
    letterhead: Letterhead,
    /// The event whose letterhead the form starts from.
    source: Option<EventId>,
    is_usual: bool,
    next: &'a str,
}

impl<'a> LetterheadPage<'a> {
    /// An event with a blank letterhead starts from the usual one, and the first that is entered becomes the usual one.
    async fn load(app: &App, by: Organiser, context: &'a PageContext, id: Option<EventId>) -> Result<Self> {
        let event = if let Some(id) = id { Some(event::load(app, by, id).await?) } else { None };
        let usual = letterhead::load(app, None).await?;
        let own = letterhead::load(app, id).await?;
        let is_usual = id.is_none() || usual == Letterhead::default();
        let (letterhead, source) = if own == Letterhead::default() { (usual, None) } else { (own, id) };
        Ok(Self { context, event, letterhead, source, is_usual, next: "" })
    }

    fn action(&self) -> String {
        self.event.as_ref().map_or(paths::Letterhead.to_string(), |event| paths::EventLetterhead(event.id).to_string())
    }

    fn logo(&self) -> String {
        self.source.map_or(paths::Logo.to_string(), |id| paths::EventLogo(id).to_string())
    }
}

pub async fn form(
    _: paths::Letterhead,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(origin): Query<Return>,
) -> Result<Response> {
    context.show(&LetterheadPage { next: &origin.next, ..LetterheadPage::load(&app, by, &context, None).await? })
}

pub async fn event_form(
    paths::EventLetterhead(id): paths::EventLetterhead,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(origin): Query<Return>,
) -> Result<Response> {
    context.show(&LetterheadPage { next: &origin.next, ..LetterheadPage::load(&app, by, &context, Some(id)).await? })
}

pub async fn save(
    _: paths::Letterhead,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    store(&app, by, context, None, &parts).await
}

pub async fn save_for_event(
    paths::EventLetterhead(id): paths::EventLetterhead,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    store(&app, by, context, Some(id), &parts).await
}

async fn store(app: &App, by: Organiser, context: PageContext, id: Option<EventId>, parts: &Parts) -> Result<Response> {
    let shown = LetterheadPage::load(app, by, &context, id).await?;
    let [school, signer, signer_title] = ["school", "signer", "signer_title"].map(|name| Some(parts.text(name)));
    let letterhead = Letterhead { school, signer, signer_title, logo: shown.letterhead.logo.clone() };
    let kept = letterhead.logo.clone().filter(|_| parts.text("remove_logo").is_empty());
    let logo = parts.file("logo").map(|file| file.to_vec()).or(kept);
    let is_usual = id.is_none() || !parts.text("usual").is_empty();
    let next = parts.text("next");
    let saved = if parts.is_too_large {
        Err(Field::Logo.flaw(NOT_A_PICTURE))
    } else {
        letterhead::save(app, &by, id, is_usual, &Letterhead { logo, ..letterhead.clone() }).await
    };
    let Err(error) = saved else { return Ok(Notice::Saved.at(local_or_home(&next))) };
    let failed = context.clone().failed(error)?;
    failed.show(&LetterheadPage { context: &failed, letterhead, is_usual, next: &next, ..shown })
}

pub async fn logo(_: paths::Logo, State(app): State<App>) -> Result<Response> {
    let (picture, media_type) = letterhead::logo(&app, None).await?;
    Ok(([(CONTENT_TYPE, media_type)], picture).into_response())
}

pub async fn event_logo(
    paths::EventLogo(id): paths::EventLogo,
    State(app): State<App>,
    _: Organiser,
) -> Result<Response> {
    let (picture, media_type) = letterhead::logo(&app, Some(id)).await?;
    Ok(([(CONTENT_TYPE, media_type)], picture).into_response())
}
