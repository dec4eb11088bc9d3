use axum::extract::Query;
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;

use crate::web::http::context::LANGUAGE_COOKIE;
use crate::web::http::security::local_or_home;
use crate::web::pages::shared::forms::Return;
use crate::web::pages::shared::replies::{cookie, redirect};
use crate::web::paths;

pub async fn switch(paths::SwitchLanguage(language): paths::SwitchLanguage, Query(back): Query<Return>) -> Response {
    let choice = cookie(LANGUAGE_COOKIE, language.tag().to_owned(), time::Duration::days(365));
    (CookieJar::new().add(choice), redirect(local_or_home(&back.next))).into_response()
}
