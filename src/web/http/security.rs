//! Which requests are let in, and what every reply tells the browser.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::context::browser_language;
use super::server::Peer;
use crate::app::App;
use crate::text::t;

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

pub async fn admit(State((app, names)): State<(App, Arc<[String]>)>, request: Request, next: Next) -> Response {
    let host = request.headers().get(HOST).and_then(|host| host.to_str().ok()?.parse::<Authority>().ok());
    if !host.is_some_and(|host| is_own_name(host.host(), &names)) {
        return (StatusCode::MISDIRECTED_REQUEST, t!(browser_language(request.headers()), "error-unknown-host"))
            .into_response();
    }
    // A phone's connection can outlast the switch that shut the network out.
    let is_local = request.extensions().get().is_some_and(|Peer(peer)| peer.is_loopback());
    if !is_local && !app.network.is_open() {
        return (StatusCode::FORBIDDEN, t!(browser_language(request.headers()), "network-needed")).into_response();
    }
    next.run(request).await
}

/// Whether a host name is this machine's. A site on the internet can point its own name at this machine, but has no
/// address, bare name or `.local` to use.
fn is_own_name(host: &str, names: &[String]) -> bool {
    let is = |name: &str, other: &str| name.eq_ignore_ascii_case(other);
    host.parse::<IpAddr>().is_ok()
        || host.starts_with('[')
        || host.rsplit_once('.').is_none_or(|(_, ending)| is(ending, "local") || is(ending, "localhost"))
        || names.iter().any(|name| is(name, host))
}

/// Returns where a request comes from, as a proxy on this machine tells it if there is one.
pub fn origin_of(Peer(peer): Peer, headers: &HeaderMap) -> IpAddr {
    let forwarded = || headers.get("x-forwarded-for")?.to_str().ok()?.rsplit(',').next()?.trim().parse().ok();
    forwarded().filter(|_| peer.is_loopback()).unwrap_or(peer)
}

pub async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Not `no-referrer`, which blanks the `Origin` that the cross-site check needs over plain HTTP.
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    // Results change and names are private, so no page is shown again from a cache.
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Returns `target` if it is a page of this site and otherwise the home page, so that a link cannot send anyone
/// elsewhere.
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
