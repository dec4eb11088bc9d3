//! Serving connections, within limits, until the program is asked to stop.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tower::ServiceExt;

use crate::web::Listener;

/// A request's head must arrive within this time of the end of the request before it.
const PATIENCE: Duration = Duration::from_secs(20);
const LONGEST_HEAD: usize = 32 << 10;
/// A browser opens six. The laptop itself, and so a proxy on it, has no limit.
const MOST_CONNECTIONS_OF_A_DEVICE: usize = 32;
const TIME_TO_FINISH: Duration = Duration::from_secs(5);

/// The address that a connection comes from.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Counts each device's connections, each of which holds a clone of its device's ticket.
#[derive(Default)]
struct Tickets(HashMap<IpAddr, Arc<()>>);

impl Tickets {
    fn issue(&mut self, device: IpAddr) -> Option<Arc<()>> {
        self.0.retain(|_, ticket| Arc::strong_count(ticket) > 1);
        let ticket = self.0.entry(device).or_default();
        (device.is_loopback() || Arc::strong_count(ticket) <= MOST_CONNECTIONS_OF_A_DEVICE).then(|| Arc::clone(ticket))
    }
}

pub async fn serve(mut listener: Listener, router: Router, stop: impl Future<Output = ()>) {
    let mut http = http1::Builder::new();
    let shutdown = GracefulShutdown::new();
    let mut stop = std::pin::pin!(stop);
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LONGEST_HEAD);
    let mut tickets = Tickets::default();
    loop {
        let (stream, peer) = tokio::select! {
            (stream, address) = listener.accept() => (stream, address.ip()),
            () = &mut stop => break,
        };
        let Some(ticket) = tickets.issue(peer).filter(|_| stream.set_nodelay(true).is_ok()) else { continue };
        let service = router.clone().map_request(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(Peer(peer));
            request
        });
        let connection = shutdown.watch(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service)));
        // A connection that breaks is nobody's fault here.
        tokio::spawn(async move { drop((connection.await, ticket)) });
    }
    drop(listener);
    drop(tokio::time::timeout(TIME_TO_FINISH, shutdown.shutdown()).await);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_holds_connections_open_shuts_out_only_itself() {
        let (mut tickets, [pupil, arbiter, laptop]) =
            (Tickets::default(), [[10, 0, 0, 2], [10, 0, 0, 3], [127, 0, 0, 1]].map(IpAddr::from));
        let mut ask_often = |device| (0..100).filter_map(|_| tickets.issue(device)).collect::<Vec<_>>();
        let mut held = ask_often(pupil);
        assert_eq!([held.len(), ask_often(arbiter).len(), ask_often(laptop).len()], [32, 32, 100]);
        held.pop();
        assert_eq!(ask_often(pupil).len(), 1);
    }
}
