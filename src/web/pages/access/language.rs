use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;

use crate::text::Language;
use crate::web::http::context::LANGUAGE_COOKIE;
use crate::web::http::security::local_or_home;
use crate::web::pages::shared::forms::Return;
use crate::web::pages::shared::replies::{cookie, redirect};

pub async fn switch(Path(language): Path<Language>, Query(back): Query<Return>) -> Response {
    let choice = cookie(LANGUAGE_COOKIE, language.tag().to_owned(), time::Duration::days(365));
    (CookieJar::new().add(choice), redirect(local_or_home(&back.next))).into_response()
}
