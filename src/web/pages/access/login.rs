//! Logging in and out, choosing the password, and accepting an invitation.

use askama::Template;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::http::header::USER_AGENT;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::Cookie;
use serde::Deserialize;

use crate::app::access::{accounts, arbiters};
use crate::app::{App, Error, Official, Organiser, Result, SESSION_LIFE, SHORTEST_PASSWORD, Secret};
use crate::text::t;
use crate::web::http::context::{PageContext, SESSION_COOKIE, is_behind_https};
use crate::web::http::notice::Notice;
use crate::web::http::security::{local_or_home, origin_of};
use crate::web::http::server::Peer;
use crate::web::pages::shared::replies::{cookie, redirect};
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    next: String,
    name: String,
    old_password: String,
    password: String,
}

/// Returns the kind of device, to tell sessions apart in their list.
fn device(headers: &HeaderMap) -> Option<&'static str> {
    let agent = headers.get(USER_AGENT)?.to_str().ok()?;
    ["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"].into_iter().find(|system| agent.contains(system))
}

fn logged_in(headers: &HeaderMap, session: Secret, then: Response) -> Response {
    let life = time::Duration::seconds(SESSION_LIFE.num_seconds());
    let mut cookie = cookie(SESSION_COOKIE, session.reveal(), life);
    // On the hall's plain HTTP a browser would drop a secure one.
    cookie.set_secure(is_behind_https(headers));
    (CookieJar::new().add(cookie), then).into_response()
}

#[derive(Template)]
#[template(path = "access/login.html")]
struct LoginPage<'a> {
    context: &'a PageContext,
    next: &'a str,
    has_password: bool,
    is_at_the_laptop: bool,
}

pub async fn login_form(
    _: paths::Login,
    State(app): State<App>,
    context: PageContext,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    Query(query): Query<Fields>,
) -> Result<Response> {
    if context.is_organiser() && context.problem.is_none() {
        return Ok(redirect(local_or_home(&query.next)));
    }
    context.show(&LoginPage {
        context: &context,
        next: &query.next,
        has_password: accounts::has_password(&app).await?,
        is_at_the_laptop: origin_of(peer, &headers).is_loopback(),
    })
}

/// Has a link shown in the program's window. Phones cannot, so that pupils do not fill the window with links.
pub async fn forgotten_password(
    _: paths::ForgottenPassword,
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
) -> Result<Response> {
    if !origin_of(peer, &headers).is_loopback() {
        return Err(Error::Forbidden);
    }
    accounts::report_forgotten_password(&app);
    Ok(Notice::LinkShown.at(paths::Login))
}

pub async fn log_in(
    _: paths::Login,
    State(app): State<App>,
    context: PageContext,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    Form(form): Form<Fields>,
) -> Result<Response> {
    match accounts::log_in(&app, form.password.clone(), origin_of(peer, &headers), device(&headers)).await {
        Ok(session) => Ok(logged_in(&headers, session, redirect(local_or_home(&form.next)))),
        Err(error) => {
            login_form(paths::Login, State(app), context.failed(error)?, Extension(peer), headers, Query(form)).await
        }
    }
}

pub async fn log_out(_: paths::Logout, State(app): State<App>, cookies: CookieJar) -> Result<Response> {
    if let Some(session) = cookies.get(SESSION_COOKIE) {
        accounts::log_out(&app, session.value()).await?;
    }
    Ok((cookies.remove(Cookie::build(SESSION_COOKIE).path("/")), redirect(paths::Home)).into_response())
}

#[derive(Template)]
#[template(path = "access/password.html")]
struct PasswordPage<'a> {
    context: &'a PageContext,
    name: &'a str,
    /// The page was reached by a set-up link, so there is no old password to ask for.
    by_link: bool,
}

pub async fn setup_form(
    paths::SetupLink(link): paths::SetupLink,
    State(app): State<App>,
    context: PageContext,
) -> Result<Response> {
    if !accounts::is_setup_link(&app, &link).await? {
        return Err(Error::LinkExpired);
    }
    context.show(&PasswordPage {
        context: &context,
        name: &accounts::organiser_name(&app).await?.unwrap_or_default(),
        by_link: true,
    })
}

pub async fn set_up(
    paths::SetupLink(link): paths::SetupLink,
    State(app): State<App>,
    context: PageContext,
    headers: HeaderMap,
    Form(form): Form<Fields>,
) -> Result<Response> {
    let saved = accounts::set_up(&app, &link, &form.name, form.password).await;
    after_new_password(context, &headers, saved, &form.name, true)
}

pub async fn account_form(
    _: paths::Account,
    State(app): State<App>,
    _: Official,
    context: PageContext,
) -> Result<Response> {
    context.show(&PasswordPage {
        context: &context,
        name: &accounts::organiser_name(&app).await?.unwrap_or_default(),
        by_link: false,
    })
}

pub async fn change_password(
    _: paths::Account,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    Form(form): Form<Fields>,
) -> Result<Response> {
    let saved =
        accounts::change_password(&app, &by, origin_of(peer, &headers), &form.name, form.old_password, form.password)
            .await;
    after_new_password(context, &headers, saved, &form.name, false)
}

fn after_new_password(
    context: PageContext,
    headers: &HeaderMap,
    saved: Result<Secret>,
    name: &str,
    by_link: bool,
) -> Result<Response> {
    match saved {
        Ok(session) => Ok(logged_in(headers, session, Notice::PasswordSaved.at(paths::Home))),
        Err(error) => {
            let context = context.failed(error)?;
            context.show(&PasswordPage { context: &context, name, by_link })
        }
    }
}

#[derive(Template)]
#[template(path = "access/invitation.html")]
struct InvitationPage<'a> {
    context: &'a PageContext,
    name: String,
}

/// Shows an invitation. Opening the link uses nothing up, since a chat app opens it too, for its preview.
pub async fn invitation(
    paths::Invitation(link): paths::Invitation,
    State(app): State<App>,
    context: PageContext,
) -> Result<Response> {
    context.show(&InvitationPage { context: &context, name: arbiters::invitee(&app, &link).await? })
}

pub async fn accept_invitation(
    paths::Invitation(link): paths::Invitation,
    State(app): State<App>,
    headers: HeaderMap,
) -> Result<Response> {
    let (session, events) = arbiters::accept_invitation(&app, &link, device(&headers)).await?;
    Ok(logged_in(
        &headers,
        session,
        redirect(events.last().map_or(paths::Home.to_string(), |&id| paths::Event(id).to_string())),
    ))
}
