//! Which requests are let in, and what every reply tells the browser.

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Peer;
use crate::app::App;

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

/// A phone's connection can outlast the switch that shut the network out.
pub async fn admit(
    State(app): State<App>,
    ConnectInfo(Peer(peer)): ConnectInfo<Peer>,
    request: Request,
    next: Next,
) -> Response {
    if peer.ip().is_loopback() || app.network.is_open() {
        next.run(request).await
    } else {
        StatusCode::FORBIDDEN.into_response()
    }
}

pub async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Not `no-referrer`, which blanks the `Origin` that the cross-site check needs over plain HTTP.
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    // Results change and names are private, so no page is shown again from a cache.
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// `target` if it is a page of this site, so that a link cannot send anyone elsewhere.
pub fn local_or_home(target: &str) -> &str {
    let is_local = target.starts_with('/')
        && !target.starts_with("//")
        && target.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if is_local { target } else { "/" }
}

#[cfg(test)]
mod tests {
    use super::local_or_home;

    #[test]
    fn only_a_path_of_this_site_is_followed() {
        assert_eq!(local_or_home("/tournaments/1?round=2"), "/tournaments/1?round=2");
        for target in ["", "http://example.test", "//example.test", "/\\example.test", "/\t/example.test", "/a\r\nX: y"]
        {
            assert_eq!(local_or_home(target), "/");
        }
    }
}
