//! The listening socket, which can be moved between loopback and every address while the program runs.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot};

use crate::app::Switch;

const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(200);

pub struct Door {
    /// Missing only while neither address can be had.
    listener: Option<TcpListener>,
    is_open: bool,
    port: u16,
    requests: mpsc::Receiver<(bool, oneshot::Sender<io::Result<()>>)>,
    /// Keeps the channel open.
    switch: Switch,
}

/// Where a request comes from.
#[derive(Clone, Copy)]
pub struct Peer(pub SocketAddr);

impl Door {
    /// Port 0 is any free one.
    pub async fn bind(port: u16, is_open: bool) -> io::Result<Self> {
        let (listener, (switch, requests)) = (listen(port, is_open).await?, mpsc::channel(1));
        Ok(Self { port: listener.local_addr()?.port(), listener: Some(listener), is_open, requests, switch })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn switch(&self) -> Switch {
        self.switch.clone()
    }

    async fn rebind(&mut self, is_open: bool) -> io::Result<()> {
        // The two addresses overlap, so the old socket must go first.
        self.listener = None;
        self.listener = Some(listen(self.port, is_open).await?);
        self.is_open = is_open;
        Ok(())
    }
}

async fn listen(port: u16, is_open: bool) -> io::Result<TcpListener> {
    TcpListener::bind((if is_open { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port)).await
}

impl Listener for Door {
    type Io = TcpStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        loop {
            let outcome = match &self.listener {
                None => self.rebind(self.is_open).await,
                Some(listener) => tokio::select! {
                    accepted = listener.accept() => match accepted {
                        Ok(connection) => return connection,
                        Err(error) => Err(error),
                    },
                    Some((is_open, reply)) = self.requests.recv() => {
                        // Whoever asked may have gone.
                        drop(reply.send(self.rebind(is_open).await));
                        Ok(())
                    }
                },
            };
            if outcome.is_err() {
                tokio::time::sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.as_ref().ok_or(io::ErrorKind::NotConnected)?.local_addr()
    }
}

impl Connected<IncomingStream<'_, Door>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Door>) -> Self {
        Self(*stream.remote_addr())
    }
}
