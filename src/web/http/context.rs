//! What every page knows about its request: the language, who is asking, and what to tell them.

use std::fmt::Display;
use std::net::IpAddr;

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, HOST, REFERER};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use axum_extra::extract::CookieJar;
use axum_extra::routing::TypedPath;

use super::notice::Notice;
use super::{failure, messages, paths};
use crate::app::access::accounts;
use crate::app::hall::network;
use crate::app::{App, Error, MatchRecord, Result, Viewer};
use crate::text::Language;

pub const SESSION_COOKIE: &str = "dokuztas_session";
pub const LANGUAGE_COOKIE: &str = "dokuztas_language";

#[derive(Clone)]
pub struct PageContext {
    pub l: Language,
    pub viewer: Viewer,
    /// The page to come back to after a login or a change of language.
    pub here: String,
    pub notice: Option<String>,
    pub problem: Option<String>,
    /// A page that can be fetched again has the revision that it shows.
    pub revision: Option<u64>,
    /// The revision as the request came in.
    pub began_at: u64,
    /// Phones can connect, through the open network or through a proxy.
    pub is_on_a_network: bool,
    /// The address that the request was sent to, unless it works only on this machine.
    shared_origin: Option<String>,
    status: StatusCode,
}

impl PageContext {
    /// Makes a visitor's context for a request, which needs no database.
    pub fn anonymous(parts: &Parts) -> Self {
        let chosen = CookieJar::from_headers(&parts.headers)
            .get(LANGUAGE_COOKIE)
            .and_then(|cookie| Language::from_tag(cookie.value()));
        let l = chosen.unwrap_or_else(|| browser_language(&parts.headers));
        let referer = || parts.headers.get(REFERER)?.to_str().ok()?.parse::<Uri>().ok();
        let page = if parts.method == Method::GET { Some(parts.uri.clone()) } else { referer() };
        let here =
            page.and_then(|uri| Some(uri.path_and_query()?.to_string())).unwrap_or_else(|| paths::Home.to_string());
        let notice = Notice::in_query(parts.uri.query().unwrap_or_default()).map(|notice| notice.text(l));
        let shared_origin = shared_origin(&parts.headers);
        Self {
            l,
            viewer: Viewer::Visitor,
            here,
            notice,
            problem: None,
            revision: None,
            began_at: 0,
            is_on_a_network: shared_origin.is_some(),
            shared_origin,
            status: StatusCode::OK,
        }
    }

    pub async fn identify(&mut self, app: &App, headers: &HeaderMap) -> Result<()> {
        if let Some(cookie) = CookieJar::from_headers(headers).get(SESSION_COOKIE)
            && let Some(official) = accounts::session_holder(app, cookie.value()).await?
        {
            self.viewer = official.into();
        }
        Ok(())
    }

    pub fn is_organiser(&self) -> bool {
        self.viewer.organiser().is_some()
    }

    pub fn is_official(&self) -> bool {
        self.viewer.official().is_some()
    }

    /// Returns the address that phones can reach, if there is one.
    pub async fn origin(&self, app: &App) -> Result<Option<String>> {
        match &self.shared_origin {
            Some(origin) => Ok(Some(origin.clone())),
            None => Ok(network::address(app).await?.map(|address| app.network.url(address))),
        }
    }

    pub fn is_at(&self, path: impl Display) -> bool {
        self.here.starts_with(&path.to_string())
    }

    /// Whether the page is a club's, or a season's.
    pub fn is_in_the_club(&self) -> bool {
        self.is_at(paths::Club) || paths::Season::PATH.split('{').next().is_some_and(|seasons| self.is_at(seasons))
    }

    pub fn is_in_practice(&self) -> bool {
        self.is_at(paths::Practice) || self.is_at(paths::Puzzles)
    }

    pub fn with_problem(self, status: StatusCode, problem: String) -> Self {
        Self { status, problem: Some(problem), notice: None, revision: None, ..self }
    }

    /// Keeps a page with a problem renewing itself, which is safe where it holds nothing typed.
    pub fn still_live(self) -> Self {
        Self { revision: Some(self.began_at), ..self }
    }

    /// Keeps a page from renewing itself when something changes.
    pub fn not_live(self) -> Self {
        Self { revision: None, ..self }
    }

    /// Whether the problem is with what was sent, so that a renewed page must keep it.
    pub fn is_refusal(&self) -> bool {
        self.status != StatusCode::NOT_FOUND
    }

    /// Prepares to show a form again under its error, unless the error leaves no form to show.
    pub fn failed(self, error: Error) -> Result<Self> {
        let problem = messages::error(self.l, &error, None);
        self.told(error, problem)
    }

    /// Does what [`Self::failed`] does, for an error about a match as it now stands.
    pub fn failed_at(self, error: Error, record: &MatchRecord) -> Result<Self> {
        let problem = messages::error_at(self.l, &error, record);
        self.told(error, problem)
    }

    fn told(self, error: Error, words: String) -> Result<Self> {
        let status = failure::classify(&error).0;
        match &error {
            Error::NotFound | Error::Forbidden => return Err(error),
            // A question, and nobody's mistake.
            Error::Namesakes(_) => return Ok(Self { status, notice: Some(words), ..self }),
            // Even a full disk keeps what was typed on the screen.
            Error::Internal(cause) => tracing::error!(%cause, "a change failed"),
            _ => {}
        }
        Ok(self.with_problem(status, words))
    }

    pub fn show(&self, page: &impl Template) -> Result<Response> {
        Ok((self.status, Html(page.render().map_err(Error::internal)?)).into_response())
    }
}

fn shared_origin(headers: &HeaderMap) -> Option<String> {
    let host: Authority = headers.get(HOST)?.to_str().ok()?.parse().ok()?;
    let is_local = host.host() == "localhost"
        || host.host().trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    (!is_local).then(|| format!("{}://{host}", if is_behind_https(headers) { "https" } else { "http" }))
}

/// Whether a reverse proxy says that the request came by HTTPS. Whoever lies about it only spoils their own cookies and
/// links.
pub fn is_behind_https(headers: &HeaderMap) -> bool {
    headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https")
}

pub fn browser_language(headers: &HeaderMap) -> Language {
    headers.get(ACCEPT_LANGUAGE).and_then(|header| Language::preferred(header.to_str().ok()?)).unwrap_or_default()
}

impl FromRequestParts<App> for PageContext {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        parts.extensions.get().cloned().ok_or_else(|| Error::internal("a page outside the page frame"))
    }
}
