//! A school's proxy between the browser and the program, which can be slow or answer in the program's place.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::http::request::Parts;
use axum::http::{Method, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

#[derive(Clone, Copy)]
pub enum Mood {
    Passes,
    Delays(Duration),
    Answers(StatusCode, &'static str),
    /// Forms neither arrive nor fail.
    SwallowsReports,
}

pub struct Proxy {
    pub port: u16,
    mood: Arc<Mutex<Mood>>,
}

impl Proxy {
    pub async fn before(server: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let proxy = Self { port: listener.local_addr().unwrap().port(), mood: Arc::new(Mutex::new(Mood::Passes)) };
        let mood = Arc::clone(&proxy.mood);
        let handle = async move |head: Parts, body: Bytes| {
            let mood = *mood.lock().unwrap();
            let delay = match mood {
                Mood::SwallowsReports if head.method == Method::POST => return std::future::pending().await,
                Mood::Passes | Mood::SwallowsReports => Duration::ZERO,
                Mood::Delays(delay) => delay,
                Mood::Answers(status, page) => return (status, axum::response::Html(page)).into_response(),
            };
            let reply = tokio::task::spawn_blocking(move || forward(server, head, &body)).await.unwrap();
            tokio::time::sleep(delay).await;
            reply
        };
        let service = TowerToHyperService::new(Router::new().fallback(handle));
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service.clone()));
            }
        });
        proxy
    }

    pub fn now(&self, mood: Mood) {
        *self.mood.lock().unwrap() = mood;
    }
}

fn forward(server: u16, mut head: Parts, body: &[u8]) -> Response {
    head.uri = format!("http://127.0.0.1:{server}{}", head.uri).parse().unwrap();
    head.headers.remove(header::ACCEPT_ENCODING);
    let agent = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None).build();
    match agent.new_agent().run(Request::from_parts(head, body)) {
        Ok(reply) => reply.map(|mut body| Body::from(body.read_to_vec().unwrap())),
        Err(_) => StatusCode::BAD_GATEWAY.into_response(),
    }
}
