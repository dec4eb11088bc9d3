//! The school's name, logo and signer.

use askama::Template;
use axum::extract::{Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::{App, Field, Flaw, LARGEST_LOGO, LogoChange, Organiser, Result};
use crate::text::phrases::Named;
use crate::text::t;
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
    letterhead: Letterhead,
    next: &'a str,
}

const NOT_A_PICTURE: Flaw = Flaw::NotAPicture { most_megabytes: LARGEST_LOGO >> 20 };

pub async fn form(
    _: paths::Letterhead,
    State(app): State<App>,
    _: Organiser,
    context: PageContext,
    Query(origin): Query<Return>,
) -> Result<Response> {
    context.show(&LetterheadPage { context: &context, letterhead: letterhead::load(&app).await?, next: &origin.next })
}

pub async fn save(
    _: paths::Letterhead,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    parts: Parts,
) -> Result<Response> {
    let [school, signer, signer_title] = ["school", "signer", "signer_title"].map(|name| Some(parts.text(name)));
    let letterhead = Letterhead { school, signer, signer_title, ..letterhead::load(&app).await? };
    let next = parts.text("next");
    let saved = match parts.file("logo") {
        _ if parts.is_too_large => Err(Field::Logo.flaw(NOT_A_PICTURE)),
        Some(logo) => letterhead::save(&app, &by, &letterhead, LogoChange::Replace(logo)).await,
        None if parts.text("remove_logo").is_empty() => {
            letterhead::save(&app, &by, &letterhead, LogoChange::Keep).await
        }
        None => letterhead::save(&app, &by, &letterhead, LogoChange::Remove).await,
    };
    let Err(error) = saved else { return Ok(Notice::Saved.at(local_or_home(&next))) };
    let context = context.failed(error)?;
    context.show(&LetterheadPage { context: &context, letterhead, next: &next })
}

pub async fn logo(_: paths::Logo, State(app): State<App>) -> Result<Response> {
    let (picture, media_type) = letterhead::logo(&app).await?;
    Ok(([(CONTENT_TYPE, media_type)], picture).into_response())
}
